import { toProblem } from "@pullscope/core";
import * as Effect from "effect/Effect";
import { failed, type GitError, unavailable } from "./git-error.ts";
import type { GitConfig } from "./git-process.ts";
import { mergeBase, pathsBetween } from "./history.ts";
import { sortedPaths } from "./parse.ts";
import { fetchIntoStore, fetchPullBranch } from "./store.ts";
import type { CloneRequest, PreparedClone, PullRequestBranch, PullRequestHead } from "./values.ts";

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

const originOf = (url: string) => (URL.canParse(url) ? new URL(url).origin : null);

const fetchBranch = Effect.fnUntraced(function* (config: GitConfig, request: CloneRequest, source: PullRequestBranch) {
  const { pull_request, url, branch, expected } = source;
  if (!isPullNumber(pull_request)) return yield* notFetched(pull_request);
  const token = originOf(url) === originOf(request.url) ? request.token : null;
  const oid = yield* fetchPullBranch(config, { ...request, url, branch, token }, pull_request);
  if (!expected || oid.startsWith(expected)) return oid;
  const message = `The branch of pull request #${pull_request} has moved on from its head, ${expected}. Prepare it without that one.`;
  return yield* unavailable("head_moved", message);
});

export const prepareClone = Effect.fnUntraced(function* (config: GitConfig, request: CloneRequest) {
  const numbers = [...new Set(request.pull_requests)];
  const { scratch, base, headOf } = yield* fetchIntoStore(config, "clone", request, numbers.filter(isPullNumber));

  const describe = (pull_request: number, oid: string | undefined): Effect.Effect<Outcome> => {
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

  const fromBranch = (source: PullRequestBranch) =>
    Effect.matchEffect(fetchBranch(config, request, source), {
      onSuccess: (oid) => describe(source.pull_request, oid),
      onFailure: (error) => Effect.succeed<Outcome>({ pull_request: source.pull_request, error }),
    });

  const outcomes = [
    ...(yield* Effect.forEach(numbers, (number) => describe(number, headOf(number)), { concurrency: 4 })),
    ...(yield* Effect.forEach(request.pull_branches ?? [], fromBranch)),
  ];
  const heads = outcomes.flatMap(({ head }) => head ?? []);
  const problems = outcomes.flatMap(({ pull_request, error }) => (error ? { pull_request, ...toProblem(error) } : []));
  const changed_paths = problems.length > 0 ? null : sortedPaths(heads.flatMap((head) => head.changed_paths ?? []));
  const clone: PreparedClone = { base_oid: base, heads, changed_paths, problems };
  return clone;
}, Effect.scoped);
