import { toProblem } from "@pullscope/core";
import * as Effect from "effect/Effect";
import { failed, type GitError, unavailable } from "./git-error.ts";
import type { GitConfig } from "./git-process.ts";
import { mergeBase, pathsBetween } from "./history.ts";
import { sortedPaths } from "./parse.ts";
import { fetchIntoStore } from "./store.ts";
import type { CloneRequest, PreparedClone, PullRequestHead } from "./values.ts";

interface Outcome {
  readonly pull_request: number;
  readonly head?: PullRequestHead;
  readonly error?: GitError;
}

const isPullNumber = (number: number): boolean => Number.isSafeInteger(number) && number > 0;

const notFetched = (number: number): GitError =>
  isPullNumber(number)
    ? unavailable("pull_request_not_found", `The repository has no pull request #${number}. Check the number.`)
    : failed("invalid_ref", "A pull request's number is a whole number above zero.");

export const prepareClone = Effect.fnUntraced(function* (config: GitConfig, request: CloneRequest) {
  const numbers = [...new Set(request.pull_requests)];
  const { scratch, base, headOf } = yield* fetchIntoStore(config, "clone", request, numbers.filter(isPullNumber));

  const describe = (pull_request: number): Effect.Effect<Outcome> => {
    const oid = headOf(pull_request);
    if (oid === undefined) return Effect.succeed({ pull_request, error: notFetched(pull_request) });
    return Effect.gen(function* () {
      const merge_base = yield* mergeBase(scratch, base, oid);
      const changed_paths = yield* pathsBetween(scratch, merge_base, oid);
      return { pull_request, head: { pull_request, oid, merge_base, changed_paths } };
    }).pipe(
      Effect.catch((error) =>
        Effect.succeed({ pull_request, head: { pull_request, oid, merge_base: null, changed_paths: null }, error }),
      ),
    );
  };

  const outcomes = yield* Effect.forEach(numbers, describe, { concurrency: 4 });
  const heads = outcomes.flatMap(({ head }) => head ?? []);
  const problems = outcomes.flatMap(({ pull_request, error }) => (error ? { pull_request, ...toProblem(error) } : []));
  const changed_paths = problems.length > 0 ? null : sortedPaths(heads.flatMap((head) => head.changed_paths ?? []));
  const clone: PreparedClone = { base_oid: base, heads, changed_paths, problems };
  return clone;
}, Effect.scoped);
