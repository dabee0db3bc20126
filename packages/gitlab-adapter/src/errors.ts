import { makeErrors } from "@pullscope/http";
import * as Schema from "effect/Schema";

/** Why GitLab could not be read. It is a `Problem`, and holds no token, so it is safe to print and store. */
export class GitLabError extends Schema.TaggedError<GitLabError>()("GitLabError", {
  status: Schema.Literals(["retryable", "unavailable", "failed"]),
  reason: Schema.String,
  message: Schema.String,
  retry_after_ms: Schema.optionalKey(Schema.Finite),
}) {}

export const errors = makeErrors({ name: "GitLab", addressVariable: "GITLAB_HOST", errorClass: GitLabError });

export const failed = (reason: string, message: string) => new GitLabError({ status: "failed", reason, message });

export const threadNotFound = (name: string) =>
  new GitLabError({
    status: "unavailable",
    reason: "thread_not_found",
    message: `Not found: ${name} does not exist on GitLab, or is confidential. Check the number, and its mark: ! is a merge request, and # an issue.`,
  });
