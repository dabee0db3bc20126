import * as Schema from "effect/Schema";

/** Structurally a `Problem`, so it can stand as an item's outcome. */
export class GitError extends Schema.TaggedError<GitError>()("GitError", {
  status: Schema.Literals(["retryable", "unavailable", "failed"]),
  reason: Schema.String,
  message: Schema.String,
}) {}
