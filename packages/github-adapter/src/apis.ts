import type { RepositoryRef } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import type { Settings } from "./config.ts";
import { acceptsHost } from "./endpoints.ts";
import { type GitHubError, malformed } from "./errors.ts";
import { type Graphql, graphqlIsClosed } from "./graphql/client.ts";
import type { Rest } from "./rest/client.ts";

export interface Apis {
  readonly graphql: Graphql;
  readonly rest: Rest;
  readonly settings: Settings;
}

/** Turns to REST when there is no token or GraphQL is refused. `closed` says which. */
export const orRest = <A>(
  overGraphql: Effect.Effect<A, GitHubError>,
  overRest: (closed: GitHubError) => Effect.Effect<A, GitHubError>,
): Effect.Effect<A, GitHubError> =>
  Effect.catch(overGraphql, (error) => (graphqlIsClosed(error) ? overRest(error) : Effect.fail(error)));

/** Gives `read` only the inputs on a configured host, and puts its results back among the refusals, in order. */
export const onOwnHost = Effect.fnUntraced(function* <Input, A>(
  { settings }: Apis,
  inputs: ReadonlyArray<Input>,
  refOf: (input: Input) => RepositoryRef,
  read: (accepted: ReadonlyArray<Input>) => Effect.Effect<ReadonlyArray<Result.Result<A, GitHubError>>>,
): Effect.fn.Return<Array<Result.Result<A, GitHubError>>> {
  const check = (input: Input) => acceptsHost(settings.endpoints, refOf(input));
  const results = (yield* read(inputs.filter((input) => Result.isSuccess(check(input))))).values();
  return inputs.map((input) =>
    Result.flatMap(check(input), () => results.next().value ?? Result.fail(malformed("an item was not answered"))),
  );
});
