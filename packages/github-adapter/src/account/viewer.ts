import type { Viewer } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type Apis, orRest } from "../apis.ts";
import { AppRefusal, failed, type GitHubError } from "../errors.ts";
import { orMalformed } from "../facets.ts";
import { ViewerOperation } from "../generated/operations.ts";
import type { Rest } from "../rest/client.ts";

const SUBJECT = "the token's account";

export const User = Schema.Struct({ login: Schema.String, node_id: Schema.String });

const userTokenRequired = () =>
  failed(
    "user_token_required",
    "Authentication failed: this token belongs to an App or to Actions, not to a person. Use a personal access token.",
  );

/** Asked who it is, an App's token gets a refusal or the App's bot account. */
export const refusedAsApp = (error: GitHubError): GitHubError =>
  error instanceof AppRefusal ? userTokenRequired() : error;

export const asPerson = ({ login, id }: Viewer): Effect.Effect<Viewer, GitHubError> =>
  login.endsWith("[bot]") ? Effect.fail(userTokenRequired()) : Effect.succeed({ login, id });

export const restViewer = Effect.fnUntraced(function* (rest: Rest) {
  yield* rest.requireToken;
  const user = yield* Effect.mapError(rest.get({ ...rest.topLevel("user"), subject: SUBJECT }, User), refusedAsApp);
  return yield* asPerson({ login: user.login, id: user.node_id });
});

export const readViewer = ({ graphql, rest }: Apis): Effect.Effect<Viewer, GitHubError> =>
  orRest(
    graphql.request(ViewerOperation, {}, { subject: SUBJECT }).pipe(
      Effect.mapError(refusedAsApp),
      Effect.flatMap(({ data }) => asPerson(data.viewer)),
      orMalformed(SUBJECT),
    ),
    () => restViewer(rest),
  );
