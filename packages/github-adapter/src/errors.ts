import { makeErrors, type Wording } from "@pullscope/http";
import * as Schema from "effect/Schema";

/** Structurally a `Problem`. It holds no token, header, request or cause, so it is safe to print and to store. */
export class GitHubError extends Schema.TaggedError<GitHubError>()("GitHubError", {
  status: Schema.Literals(["retryable", "unavailable", "failed"]),
  reason: Schema.Literals([
    "invalid_ref",
    "invalid_query",
    "invalid_cursor",
    "cursor_loop",
    "request_budget",
    "user_token_required",
    "unconfigured_host",
    "invalid_configuration",
    "authentication_failed",
    "token_required",
    "rate_limited",
    "secondary_rate_limit",
    "forbidden",
    "graphql_refused",
    "sso_required",
    "not_found",
    "thread_not_found",
    "withheld",
    "not_a_pull_request",
    "gone",
    "blocked",
    "network",
    "timeout",
    "server_error",
    "too_heavy",
    "request_rejected",
    "malformed_response",
    "response_too_large",
    "log_expired",
    "log_forbidden",
    "log_not_found",
  ]),
  message: Schema.String,
  retry_after_ms: Schema.optionalKey(Schema.Finite),
}) {}

/** A `forbidden` that an organization's rule caused. No permission cures it, so its wording must reach the reader. */
export class PolicyRefusal extends GitHubError {}

/** A `forbidden` because the token is an App's or that of Actions. */
export class AppRefusal extends GitHubError {}

/** A `forbidden` because the repository's plan lacks the feature. */
export class PlanRefusal extends GitHubError {}

export type Reason = GitHubError["reason"];

export const RATE_LIMITS: ReadonlyArray<Reason> = ["rate_limited", "secondary_rate_limit"];

export const failed = (reason: Reason, message: string) => new GitHubError({ status: "failed", reason, message });

export const unavailable = (reason: Reason, message: string) =>
  new GitHubError({ status: "unavailable", reason, message });

export const retryable = (reason: Reason, message: string, retry_after_ms?: number) =>
  new GitHubError({
    status: "retryable",
    reason,
    message,
    ...(retry_after_ms === undefined ? {} : { retry_after_ms }),
  });

export const WORDING: Wording<GitHubError> = {
  name: "GitHub",
  addressVariable: "GITHUB_API_URL",
  errorClass: GitHubError,
  limitRemedy: ({ authenticated, tokenVariable }) =>
    authenticated
      ? `Try again then, or set a token with a budget of its own, such as a GitHub App's, in ${tokenVariable}.`
      : `Set a token in ${tokenVariable} (or GITHUB_TOKEN) to raise the limit from 60 to 5,000 requests an hour.`,
};

export const httpErrors = makeErrors(WORDING);

export const { foreignOrigin, malformed, primaryLimit, serverError, tokenRequired } = httpErrors;

/** `sign` completes "GitHub ...", and says how it showed that a query was more than it could answer. */
export const tooHeavy = (sign: string) =>
  retryable("too_heavy", `Server error: GitHub ${sign}, as it does when a query is too heavy. Try again later.`);

export const notFound = (subject: string, authenticated: boolean) =>
  httpErrors.notFound(subject, { authenticated, tokenVariable: "GH_TOKEN" });

export const blocked = (subject: string) =>
  unavailable("blocked", `Access forbidden: GitHub has blocked ${subject}. No token or retry will help.`);

export const notAPullRequest = (ref: string) =>
  failed("not_a_pull_request", `Not a pull request: ${ref} is an issue. Give the number or link of a pull request.`);

export const threadNotFound = (ref: string) =>
  unavailable(
    "thread_not_found",
    `Not found: the repository is readable, but ${ref} was deleted, was transferred or never existed. Check the number.`,
  );

export const invalidCursor = () =>
  failed("invalid_cursor", "Invalid cursor: it is damaged, or belongs to another list. Start again without it.");
