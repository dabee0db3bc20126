import * as Result from "effect/Result";
import type { GitHubError } from "../errors.ts";

/** Gives a page's readable rows, and one error for those that were lost: a retryable one, if there is any. */
export const sift = <Row>(rows: ReadonlyArray<Result.Result<Row, GitHubError>>) => {
  const failures = rows.filter(Result.isFailure).map(({ failure }) => failure);
  return {
    read: rows.filter(Result.isSuccess).map(({ success }) => success),
    lost: failures.find(({ status }) => status === "retryable") ?? failures[0],
  };
};
