import {
  type Activity,
  type PullRequestDetails,
  type PullRequestSnapshot,
  type StackLayer,
  threadName,
} from "@pullscope/core";
import type * as Node from "../generated/operations.ts";
import { present } from "./graphql-nodes.ts";

const LONG_LIVED =
  /^(?:main|master|trunk|dev|devel|develop|development|next|canary|alpha|beta|nightly|stable|unstable|stage|staging|testing|qa|uat|integration|prod|production|release|releases?\/.+|(?:release|stable|maint(?:enance)?|support|branch)[-_/]v?\d.*|v?\d+(?:\.(?:\d+|x))*(?:[-_](?:stable|dev|branch|maintenance))?)$/i;

/** Such a branch can be the head of a release's pull request, and what targets it does not wait for that. */
export const isLongLived = (branch: string, defaultBranch: string | null | undefined): boolean =>
  branch === defaultBranch || LONG_LIVED.test(branch);

const stateOf = (layer: Node.LayerFragment): StackLayer["state"] => {
  if (layer.mergeable === "CONFLICTING") return "conflicted";
  const rollup = layer.commits?.nodes?.at(-1)?.commit?.statusCheckRollup?.state;
  // The rollup counts superseded runs too, so a clean merge state overrules it.
  if ((rollup === "FAILURE" || rollup === "ERROR") && layer.mergeStateStatus !== "CLEAN") return "checks_failing";
  if (layer.reviewDecision === "CHANGES_REQUESTED") return "changes_requested";
  return layer.isDraft ? "draft" : "open";
};

const toLayer = ({ repository }: PullRequestDetails, layer: Node.LayerFragment): StackLayer => ({
  ref: threadName({ repository, number: layer.number }),
  title: layer.title,
  url: layer.url,
  author: layer.author?.login ?? "ghost",
  state: stateOf(layer),
});

/** The open layers below this one in a stack that GitHub keeps, nearest first. Undefined when it lists none. */
export const ownStack = (details: PullRequestDetails, { stack }: Node.StackFragment): Array<StackLayer> | undefined => {
  const entries = present(stack?.entries?.nodes).sort((a, b) => b.position - a.position);
  if (entries.length === 0) return undefined;
  return entries
    .slice(entries.findIndex((entry) => entry.pullRequest?.number === details.number) + 1)
    .flatMap(({ pullRequest }) => (pullRequest?.state === "OPEN" ? [toLayer(details, pullRequest)] : []));
};

/** A base branch that has moved on since it was merged is still in use. */
export const mergedBase = (
  { details, pr_merge_state }: PullRequestSnapshot,
  base: Node.LayersBelowFragment | null | undefined,
): Pick<Activity, "base_merged"> => {
  const layer = present(base?.landed?.nodes).find(
    ({ isCrossRepository, headRefOid }) => !isCrossRepository && headRefOid === pr_merge_state.value?.base_sha,
  );
  return layer
    ? { base_merged: { ref: threadName({ ...details, number: layer.number }), into: layer.baseRefName } }
    : {};
};

type Linked = Node.LayerFragment & {
  readonly baseRef?: { readonly associatedPullRequests: { readonly nodes: Heads } } | null;
};
type Heads = ReadonlyArray<Linked | null> | null | undefined;

/** Follows base branches down. `heads` are the pull requests whose head is this one's base. */
export const plainStack = (details: PullRequestDetails, defaultBranch: string | undefined, heads: Heads) => {
  const below = (branch: string, candidates: Heads, seen: ReadonlyArray<number>): Array<StackLayer> => {
    const layer = present(candidates).find(
      (it) => it.state === "OPEN" && !it.isCrossRepository && !seen.includes(it.number),
    );
    if (layer === undefined || isLongLived(branch, defaultBranch)) return [];
    const further = layer.baseRef?.associatedPullRequests?.nodes;
    return [toLayer(details, layer), ...below(layer.baseRefName, further, [...seen, layer.number])];
  };
  return below(details.base_branch, heads, [details.number]);
};
