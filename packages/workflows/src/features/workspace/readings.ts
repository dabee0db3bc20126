import {
  formatRepositoryRef,
  formatThreadRef,
  type Problem,
  type RepositoryRef,
  threadIn,
  toProblem,
} from "@pullscope/core";
import { CorpusReader } from "@pullscope/corpus";
import { Git, type PullRequestBranch } from "@pullscope/workspace-git";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { Array as List, NullOr, optionalKey, Struct, String as Text } from "effect/Schema";
import { Forges, forgeOf } from "../../kit/forges/forges.ts";
import { endingOfFacets } from "../../kit/jobs/facet-ending.ts";
import type { Ending } from "../../kit/jobs/targets.ts";
import { managedFolder, remoteOf, workspaceId } from "./locations.ts";

export const Prepared = Struct({
  workspace_id: Text,
  repository: Text,
  /** The tip of the branch that the pull requests all target, or else of the default branch. */
  base_oid: NullOr(Text),
  /** A pull request's ref, or a checkout's branch. */
  heads: List(
    Struct({
      ref: Text,
      oid: Text,
      merge_base: NullOr(Text),
      pull_request: optionalKey(Schema.Int),
      target_branch: optionalKey(NullOr(Text)),
    }),
  ),
  /** Null when they could not be worked out. */
  changed_paths: NullOr(List(Text)),
});
export type Prepared = typeof Prepared.Type;

export interface WorkspaceFacts extends Omit<Prepared, "repository"> {
  readonly path: string;
  readonly problems: ReadonlyArray<Problem>;
}

/** The branch that each pull request targets, where the forge says so, and why it did not if asking again may help. */
const targetBranches = Effect.fnUntraced(function* (repository: RepositoryRef, numbers: ReadonlyArray<number>) {
  const wanted = numbers.map(
    (number) =>
      ({ ref: threadIn(repository, "pull_request", number), kind: "pull_request", facets: ["pr_details"] }) as const,
  );
  const readings = wanted.length === 0 ? [] : yield* Forges.use((forges) => forges.threadFacets(wanted));
  const branches = new Map<number | undefined, string>();
  let problem: Problem | undefined;
  for (const [index, reading] of readings.entries()) {
    const ending = Result.match(reading, {
      onSuccess: ({ facets }) => endingOfFacets({ branch: facets.pr_details?.value?.base_branch }, facets),
      onFailure: (failure): Ending<{ branch: string | undefined }> => ({ problem: toProblem(failure) }),
    });
    if (ending.value?.branch) branches.set(numbers[index], ending.value.branch);
    else if (ending.problem?.status === "retryable") problem ??= ending.problem;
  }
  const guess = "The target branch is unknown, so base_oid may be of the wrong one.";
  return { branches, problems: problem ? [{ ...problem, message: `${guess} ${problem.message}` }] : [] };
});

/** What to fetch for the pull requests: their refs, or their source branches on a forge that keeps no such refs. */
const locateHeads = Effect.fnUntraced(function* (repository: RepositoryRef, numbers: ReadonlyArray<number>) {
  const { git } = yield* forgeOf(repository);
  if (git?.pullSources === undefined) {
    return { ...(yield* targetBranches(repository, numbers)), fetch: { pull_requests: numbers }, whole: true };
  }
  const refs = numbers.map((number) => threadIn(repository, "pull_request", number));
  const sources = yield* git.pullSources(refs);
  const branches = new Map<number | undefined, string>();
  const pull_branches: Array<PullRequestBranch> = [];
  const problems: Array<Problem> = [];
  for (const [index, ref] of refs.entries()) {
    const source = sources[index];
    if (source && Result.isFailure(source)) problems.push(toProblem(source.failure));
    else if (source?.success.head) {
      const { base_branch, head, final_sha: expected } = source.success;
      const { url } = yield* git.remote(head.repository);
      branches.set(ref.number, base_branch);
      pull_branches.push({ pull_request: ref.number, url, branch: head.branch, expected });
    } else {
      const message = `Not found: the fork of ${formatThreadRef(ref)} was deleted, so its head cannot be fetched.`;
      problems.push({ status: "unavailable", reason: "fork_deleted", message });
    }
  }
  return { branches, problems, fetch: { pull_branches }, whole: problems.length === 0 };
});

export const readClone = Effect.fnUntraced(function* (repository: RepositoryRef, pull_requests: ReadonlyArray<number>) {
  const git = yield* Git;
  const workspace_id = workspaceId(repository);
  const remote = yield* remoteOf(repository, pull_requests);
  const { branches, problems, fetch, whole } = yield* locateHeads(repository, pull_requests);
  const request = { ...remote, ...fetch, directory: yield* managedFolder("workspaces", workspace_id) };
  // Unless they all target one branch, the default branch serves.
  const [branch] = new Set(branches.values()).size === 1 ? branches.values() : [];
  const clone = yield* git.prepareClone({ ...request, branch }).pipe(
    // The base of a closed pull request may have been deleted.
    Effect.catch((error) =>
      branch && error.status === "unavailable" ? git.prepareClone(request) : Effect.fail(error),
    ),
  );
  const heads = clone.heads.map(({ pull_request, oid, merge_base }) => {
    const ref = formatThreadRef(threadIn(repository, "pull_request", pull_request));
    return { ref, oid, merge_base, pull_request, target_branch: branches.get(pull_request) ?? null };
  });
  const found = { workspace_id, heads, path: request.directory, changed_paths: whole ? clone.changed_paths : null };
  return { ...clone, ...found, problems: [...clone.problems, ...problems] } satisfies WorkspaceFacts;
});

export const readCheckout = Effect.fnUntraced(function* (repository: RepositoryRef, path: string) {
  const { items } = yield* CorpusReader.use((corpus) => corpus.getRepositories([formatRepositoryRef(repository)]));
  const checkout = yield* Git.use((git) => git.inspectCheckout(path, { branch: items[0]?.value?.default_branch }));
  const { root, branch, head_oid: oid, base_oid: merge_base } = checkout;
  const heads = oid === null ? [] : [{ ref: branch ?? "HEAD", oid, merge_base }];
  const workspace_id = workspaceId(repository, root);
  return { ...checkout, workspace_id, heads, path: root, base_oid: checkout.base_tip_oid } satisfies WorkspaceFacts;
});
