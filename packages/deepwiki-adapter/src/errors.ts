import * as Schema from "effect/Schema";

/**
 * Why DeepWiki gave no answer: branch on `reason`. It has the fields of a `Problem`, so it can be an item's outcome.
 */
export class DeepWikiError extends Schema.TaggedError<DeepWikiError>()("DeepWikiError", {
  status: Schema.Literals(["retryable", "unavailable", "failed"]),
  reason: Schema.Literals([
    "invalid_configuration",
    "invalid_ref",
    "invalid_query",
    "not_indexed",
    "tool_missing",
    "upstream_error",
    "rate_limited",
    "request_rejected",
    "network",
    "timeout",
    "malformed_response",
    "response_too_large",
  ]),
  message: Schema.String,
  retry_after_ms: Schema.optionalKey(Schema.Finite),
}) {}

const withStatus = (status: DeepWikiError["status"]) => (reason: DeepWikiError["reason"], message: string) =>
  new DeepWikiError({ status, reason, message });

export const failed = withStatus("failed");
export const unavailable = withStatus("unavailable");
export const retryable = withStatus("retryable");
