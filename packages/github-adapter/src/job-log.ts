import * as Stream from "effect/Stream";
import { type GitHubError, httpErrors, PolicyRefusal, unavailable } from "./errors.ts";
import type { Route } from "./rest/client.ts";
import { ACCEPT, type GitHubTransport } from "./transport.ts";

const asLogError = (error: GitHubError): GitHubError => {
  if (error instanceof PolicyRefusal) return error;
  if (error.reason === "gone") return httpErrors.logExpired();
  if (error.reason === "not_found" || error.reason === "log_not_found") {
    const message = "Not found: the job has no log. It may still be running, or not be an Actions job.";
    return unavailable("log_not_found", message);
  }
  const needsAccess = error.reason === "forbidden" || error.reason === "token_required";
  return needsAccess ? httpErrors.logRefused("Logs need a token with read access to Actions.") : error;
};

/** An Enterprise Server may sign a link on the API's own host, which must not get the token either. */
export const streamJobLog = (transport: GitHubTransport, route: Route): Stream.Stream<Uint8Array, GitHubError> =>
  Stream.mapError(transport.streamLog({ ...route, headers: ACCEPT }, { alwaysSigned: true }), asLogError);
