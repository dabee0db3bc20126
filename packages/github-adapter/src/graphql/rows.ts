import * as Result from "effect/Result";
import type { GitHubError } from "../errors.ts";

/** Parts the rows of a page that were read from why the others were not. A cause that may pass is named first. */
export const sift = <Row>(rows: ReadonlyArray<Result.Result<Row, GitHubError>>) => {
  const failures = rows.filter(Result.isFailure).map(({ failure }) => failure);
  return {
    read: rows.filter(Result.isSuccess).map(({ success }) => success),
    lost: failures.find(({ status }) => status === "retryable") ?? failures[0],
  };
};
