import {
  assessChecks,
  type Check,
  type Facet,
  formatThreadRef,
  gapOfProblem,
  mapFacet,
  type PullRequestSnapshot,
  unavailableFacet,
} from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import type { Apis } from "../apis.ts";
import type { GitHubError } from "../errors.ts";
import { facetOf, gapIn, HEAD_MOVED, orMalformed, withGap } from "../facets.ts";
import { FollowUpOperation, type FollowUpQuery, MergeabilityOperation } from "../generated/operations.ts";
import { requestBatch } from "../graphql/batch.ts";
import { type Answer, PAGE_SIZE } from "../graphql/client.ts";
import { WITHHELD } from "../graphql/connection.ts";
import { errorsUnder } from "../graphql/field-errors.ts";
import { OLDER_COMMENTS_UNREAD } from "./activity.ts";
import { signaturesMatter, withSignatures } from "./commit-rules.ts";
import { type FirstReading, readBaseChecks } from "./from-graphql.ts";
import { tailOf } from "./graphql-activity.ts";
import * as Lists from "./graphql-lists.ts";
import { present, toCheck } from "./graphql-nodes.ts";
import { plainStack } from "./stack.ts";
import { mergeable, mergeStatus } from "./states.ts";

// What a first reading shows a need for. One query asks it of all pull requests, and its failure costs only these facts.

/** Light enough for a whole portfolio at once. */
const BATCH_SIZE = 50;

type Reply = Answer<FollowUpQuery>;

const isComputing = ({ details, pr_merge_state: merge }: PullRequestSnapshot): boolean =>
  details.state === "open" &&
  merge.status === "complete" &&
  (merge.value.mergeable === "unknown" || (merge.value.mergeable === "mergeable" && merge.value.status === "unknown"));

const hasFailure = (snapshot: PullRequestSnapshot): boolean => {
  const { required, optional } = assessChecks(snapshot);
  return [...required, ...optional].some(({ status, check }) => status === "failure" && check !== null);
};

/** `spare` tells whether a pull request with nothing wrong may cost another request. */
export const needsOf = ({ snapshot, mayBeStacked, standing }: FirstReading, spare: boolean) => {
  const open = snapshot.details.state === "open";
  const activity = snapshot.pr_activity;
  return {
    computing: spare && isComputing(snapshot),
    failed: open && snapshot.base_checks === undefined && hasFailure(snapshot),
    signatures: signaturesMatter(snapshot),
    comments: open && activity?.status === "partial" && activity.reason === OLDER_COMMENTS_UNREAD.reason,
    // For a reader who may bypass the rules, the one optional request is used to read those rules.
    layers: mayBeStacked && spare && !standing.mayBypass,
  };
};

type Needs = ReturnType<typeof needsOf>;

export interface Wanted {
  readonly first: FirstReading;
  readonly needs: Needs;
}

export const needsAny = (needs: Needs): boolean => Object.values(needs).includes(true);

const ask = ({ graphql }: Apis, wanted: ReadonlyArray<Wanted>) => {
  const addressOf = ({ first: { reading } }: Wanted) => {
    const { owner, name, number } = reading.ref;
    return { owner, name, number };
  };
  const about = (item: ReturnType<typeof addressOf>) => ({ subject: formatThreadRef(item) });
  if (wanted.every(({ needs }) => !needsAny({ ...needs, computing: false }))) {
    return requestBatch(graphql, {
      operation: MergeabilityOperation,
      items: wanted.map(addressOf),
      shared: {},
      size: BATCH_SIZE,
      alone: (item) => graphql.request(MergeabilityOperation, item, about(item)),
    });
  }
  const shared = { page: PAGE_SIZE, annotations: true };
  return requestBatch(graphql, {
    operation: FollowUpOperation,
    items: wanted.map((it) => {
      const { computing: _, ...flags } = it.needs;
      return { ...addressOf(it), ...flags, base: it.first.snapshot.details.base_branch };
    }),
    shared,
    size: BATCH_SIZE,
    alone: (item) => graphql.requestPaged(FollowUpOperation, { ...item, ...shared }, about(item)),
  });
};

const apply = Effect.fnUntraced(function* (
  { first, needs }: Wanted,
  result: Result.Result<Reply, GitHubError>,
  baseChecksByTip: Map<string, Facet<ReadonlyArray<Check>>>,
): Effect.fn.Return<PullRequestSnapshot> {
  let { snapshot } = first;
  const { details } = snapshot;
  const answer = Result.getOrUndefined(result);
  const pr = answer?.data.repository?.pullRequest;
  if (!answer || !pr) {
    const gap = Result.isFailure(result)
      ? gapOfProblem(result.failure)
      : (Lists.whyLost(answer?.errors ?? []) ?? WITHHELD);
    return needs.failed ? { ...snapshot, base_checks: unavailableFacet(gap) } : snapshot;
  }
  if (pr.headRefOid !== details.head_sha) {
    return { ...snapshot, pr_merge_state: withGap(snapshot.pr_merge_state, HEAD_MOVED) };
  }
  const errors = errorsUnder(answer.errors, "repository", "pullRequest");
  if (isComputing(snapshot)) {
    const fresh = { mergeable: mergeable(pr.mergeable), status: mergeStatus(pr.mergeStateStatus) };
    snapshot = { ...snapshot, pr_merge_state: mapFacet(snapshot.pr_merge_state, (state) => ({ ...state, ...fresh })) };
  }
  if (needs.failed) {
    const { head = { nodes: null }, base = null } = pr;
    const annotated = present(Lists.HEAD_CHECKS.pick({ head })?.nodes).map(toCheck);
    const withAnnotations = (check: Check): Check =>
      check.state === "failure" && check.id !== null
        ? { ...check, annotations: annotated.find(({ id }) => id === check.id)?.annotations ?? null }
        : check;
    const tip = base?.target && `${details.repository_id} ${base.target.oid}`;
    const base_checks =
      (tip && baseChecksByTip.get(tip)) || (yield* readBaseChecks({ ...first.reading, errors }, { base }));
    if (tip) baseChecksByTip.set(tip, base_checks);
    const pr_checks = mapFacet(snapshot.pr_checks, (it) => ({ ...it, reported: it.reported.map(withAnnotations) }));
    snapshot = { ...snapshot, pr_checks, base_checks };
  }
  if (needs.signatures && errorsUnder(errors, "signed").length === 0) {
    const commits = present(pr.signed?.nodes).map(({ commit: { oid, signature } }) => ({
      sha: oid,
      verified: signature === null ? false : signature?.isValid,
    }));
    snapshot = withSignatures(snapshot, commits, pr.signed?.totalCount);
  }
  let activity = snapshot.pr_activity;
  if (needs.comments && activity?.value) {
    const tail = tailOf(pr.recent, Lists.gapAt(errors, "recent"), details.author.login, activity.value.pushed_at);
    if (tail.value) activity = facetOf({ ...activity.value, comments: tail.value }, gapIn(tail));
  }
  if (needs.layers && activity) {
    const heads = present(answer.data.repository?.layers?.nodes).filter((it) => it.headRefName === details.base_branch);
    activity = mapFacet(activity, (it) => ({ ...it, stack: plainStack(details, first.defaultBranch, heads) }));
  }
  return { ...snapshot, ...(activity && { pr_activity: activity }) };
});

/** The snapshots of those readings that needed more, with it. */
export const followUp = Effect.fnUntraced(function* (apis: Apis, all: ReadonlyArray<Wanted>) {
  const wanted = all.filter(({ needs }) => needsAny(needs));
  // The first reading is what sets GitHub computing whether the branch can be merged.
  if (wanted.some(({ needs }) => needs.computing)) yield* Effect.sleep(apis.config.mergeabilityDelayMs);
  const results: ReadonlyArray<readonly [unknown, Result.Result<Reply, GitHubError>]> = yield* ask(apis, wanted);
  const baseChecksByTip = new Map<string, Facet<ReadonlyArray<Check>>>();
  const snapshots = new Map<FirstReading, PullRequestSnapshot>();
  for (const [index, item] of wanted.entries()) {
    const result = results[index]?.[1];
    if (result === undefined) continue;
    const applied = apply(item, result, baseChecksByTip).pipe(orMalformed(item.first.snapshot.details.ref));
    snapshots.set(item.first, yield* Effect.orElseSucceed(applied, () => item.first.snapshot));
  }
  return snapshots;
});
