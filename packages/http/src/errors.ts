import type { Problem } from "@pullscope/core";
import * as Schema from "effect/Schema";
import { type Caller, describeWait, type Reply, resetWaitMs, retryAfterMs } from "./reply.ts";

type HttpReason =
  | "authentication_failed"
  | "forbidden"
  | "gone"
  | "invalid_configuration"
  | "log_expired"
  | "log_forbidden"
  | "log_not_found"
  | "malformed_response"
  | "network"
  | "not_found"
  | "rate_limited"
  | "request_budget"
  | "request_rejected"
  | "response_too_large"
  | "secondary_rate_limit"
  | "server_error"
  | "timeout"
  | "token_required"
  | "unconfigured_host";

/** A problem that this package can report. An adapter's error class must accept all of them. */
export type HttpProblem = Omit<Problem, "reason" | "next_action"> & { readonly reason: HttpReason };

/** An error class for adapters. It is a `Problem`, and holds no token, header or cause, so it is safe to print and store. */
export class HttpError extends Schema.TaggedError<HttpError>()("HttpError", {
  status: Schema.Literals(["retryable", "unavailable", "failed"]),
  reason: Schema.String,
  message: Schema.String,
  retry_after_ms: Schema.optionalKey(Schema.Finite),
}) {}

/** How errors speak of one forge. */
export interface Wording<E extends Problem> {
  /** Such as `GitLab`. */
  readonly name: string;
  /** The variable that sets the API's address. */
  readonly addressVariable: string;
  /** `HttpError`, or a class of the adapter's own. */
  readonly errorClass: new (
    problem: HttpProblem,
  ) => E;
  /** The sentence that ends a rate limit's message. */
  readonly limitRemedy?: (caller: Caller) => string;
}

const DEFAULT_WAIT_MS = 60_000;

const usualLimitRemedy = ({ authenticated, tokenVariable }: Caller) =>
  authenticated ? "Try again then." : `Try again then, or set a token in ${tokenVariable} for a higher limit.`;

/** The errors that any forge can cause, each naming this forge. Use them in `classify`, and wherever a reply is judged. */
export const makeErrors = <E extends Problem>(wording: Wording<E>) => {
  const { name, addressVariable, errorClass, limitRemedy = usualLimitRemedy } = wording;
  const withStatus = (status: Problem["status"]) => (reason: HttpReason, message: string, waitMs?: number) =>
    new errorClass({ status, reason, message, ...(waitMs === undefined ? {} : { retry_after_ms: waitMs }) });
  const failed = withStatus("failed");
  const unavailable = withStatus("unavailable");
  const retryable = withStatus("retryable");

  const malformed = (what: string) =>
    retryable(
      "malformed_response",
      `Malformed response: ${what}. Try again; if it persists, check ${addressVariable} and any proxy in between.`,
    );

  const timeout = (timeoutMs: number) =>
    retryable("timeout", `Network error: ${name} did not answer within ${timeoutMs / 1000} s. Try again.`);

  const foreignOrigin = (url: URL, configured: string) =>
    failed(
      "unconfigured_host",
      `Not followed: ${name} pointed to ${url.origin}, which is not the configured ${configured}. Check ${addressVariable}.`,
    );

  const tokenRequired = ({ tokenVariable }: Pick<Caller, "tokenVariable">) =>
    failed("token_required", `Authentication failed: this needs a token. Set one in ${tokenVariable}.`);

  const serverError = (what: string, caller: Caller, waitMs?: number) =>
    retryable(
      "server_error",
      `Server error: ${name} ${what}. Try again ${waitMs ? `at ${describeWait(waitMs, caller)}` : "shortly"}.`,
      waitMs,
    );

  const limitError = (reason: "rate_limited" | "secondary_rate_limit", waitMs: number, caller: Caller) => {
    const cause =
      reason === "rate_limited"
        ? `${name}'s budget is spent, and resets at ${describeWait(waitMs, caller)}`
        : `${name}'s secondary rate limit asks for a pause until ${describeWait(waitMs, caller)}`;
    return retryable(reason, `Rate limit exceeded: ${cause}. ${limitRemedy(caller)}`, waitMs);
  };

  const primaryLimit = (headers: Headers, caller: Caller) =>
    limitError(
      "rate_limited",
      retryAfterMs(headers, caller) ?? resetWaitMs(headers, caller) ?? DEFAULT_WAIT_MS,
      caller,
    );

  const notFound = (subject: string, { authenticated, tokenVariable }: Omit<Caller, "quote" | "now">) =>
    unavailable(
      "not_found",
      `Not found: ${subject} does not exist, or is private. Check the spelling, and ${
        authenticated ? "that the token may read the repository" : `set ${tokenVariable} if the repository is private`
      }.`,
    );

  const logExpired = () => unavailable("log_expired", "The log has expired. Re-run the job for a new one.");

  const logRefused = (remedy: string) =>
    unavailable("log_forbidden", `Access forbidden: the log may not be read. ${remedy}`);

  /** What a status of 400 or above usually means. `said` is the server's own explanation. */
  const ofStatus = ({ status, headers, text }: Reply, subject: string, caller: Caller, said = text): E => {
    const quoted = caller.quote(said) || "no reason given";
    if (status === 401) {
      if (!caller.authenticated) return tokenRequired(caller);
      return failed(
        "authentication_failed",
        `Authentication failed: ${name} rejected the token, which is invalid, expired or revoked. Put a valid one in ${caller.tokenVariable}.`,
      );
    }
    if (status === 403) {
      const remedy = `Set a token that may read it in ${caller.tokenVariable}.`;
      return unavailable("forbidden", `Access forbidden: ${name} refused ${subject} (${quoted}). ${remedy}`);
    }
    if (status === 404) return notFound(subject, caller);
    if (status === 410)
      return unavailable("gone", `Not found: ${subject} was deleted or disabled, and cannot be read.`);
    if (status === 429) return primaryLimit(headers, caller);
    if (status >= 500 || status === 408)
      return serverError(`answered ${status}`, caller, retryAfterMs(headers, caller));
    return failed(
      "request_rejected",
      `Request rejected: ${name} answered ${status} for ${subject} (${quoted}). Check the input and ${addressVariable}.`,
    );
  };

  return {
    name,
    isOwn: (thrown: unknown): thrown is E => thrown instanceof errorClass,
    failed,
    unavailable,
    retryable,
    malformed,
    timeout,
    foreignOrigin,
    tokenRequired,
    serverError,
    limitError,
    primaryLimit,
    notFound,
    logExpired,
    logRefused,
    ofStatus,
  };
};

export type Errors<E extends Problem> = ReturnType<typeof makeErrors<E>>;
