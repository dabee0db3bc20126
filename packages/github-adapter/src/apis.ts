import type { RepositoryRef } from "@pullscope/core";
import { readAccepted } from "@pullscope/http";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import type { ResolvedConfig } from "./config.ts";
import { acceptsHost } from "./endpoints.ts";
import type { GitHubError } from "./errors.ts";
import { type Graphql, graphqlIsClosed } from "./graphql/client.ts";
import type { Rest } from "./rest/client.ts";

export interface Apis {
  readonly graphql: Graphql;
  readonly rest: Rest;
  readonly config: ResolvedConfig;
}

/** Turns to REST when there is no token or GraphQL is refused. `closed` says which. */
export const orRest = <A>(
  overGraphql: Effect.Effect<A, GitHubError>,
  overRest: (closed: GitHubError) => Effect.Effect<A, GitHubError>,
): Effect.Effect<A, GitHubError> =>
  Effect.catch(overGraphql, (error) => (graphqlIsClosed(error) ? overRest(error) : Effect.fail(error)));

/** Gives `read` only the inputs on a configured host, and puts its results back among the refusals, in order. */
export const onOwnHost = <Input, A>(
  { config }: Apis,
  inputs: ReadonlyArray<Input>,
  refOf: (input: Input) => RepositoryRef,
  read: (accepted: ReadonlyArray<Input>) => Effect.Effect<ReadonlyArray<Result.Result<A, GitHubError>>>,
): Effect.Effect<Array<Result.Result<A, GitHubError>>> =>
  readAccepted(
    inputs.map((input) => Result.map(acceptsHost(config.endpoints, refOf(input)), () => input)),
    read,
  );
