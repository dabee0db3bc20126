import {
  type ContextOptions,
  formatThreadRef,
  type Gap,
  mapFacet,
  type PullRequestContext,
  type PullRequestSnapshot,
  type ThreadRef,
} from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { type Apis, onOwnHost } from "../apis.ts";
import { type GitHubError, malformed } from "../errors.ts";
import { HEAD_MOVED, LIST_CHANGED, orMalformed, uniqueBy, withGap } from "../facets.ts";
import {
  MergeabilityOperation,
  type MergeabilityQuery,
  PullRequestContextOperation,
  PullRequestSnapshotOperation,
} from "../generated/operations.ts";
import { requestBatch } from "../graphql/batch.ts";
import { type Answer, type Graphql, graphqlIsClosed, PAGE_SIZE } from "../graphql/client.ts";
import type { Rest } from "../rest/client.ts";
import { askFirst, extrasFromGraphql, type SnapshotAnswer, snapshotFromGraphql } from "./from-graphql.ts";
import { contextFromRest, snapshotFromRest } from "./from-rest.ts";
import {
  type BranchRules,
  makeBranchRules,
  withClassicProtection,
  withTeamNames,
  withWorkflowRuns,
} from "./look-ups.ts";
import { withRestFiles } from "./patches.ts";
import { mergeable, mergeStatus } from "./states.ts";

type Viewer = Parameters<typeof withClassicProtection>[3];

const MAX_READINGS = 3;

const now = () => new Date().toISOString();

const variablesOf = ({ owner, name, number }: Pick<ThreadRef, "owner" | "name" | "number">) => ({
  owner,
  name,
  number,
});

const hasGap = (snapshot: PullRequestSnapshot, { reason }: Gap): boolean =>
  Object.values(snapshot).some((it) => typeof it === "object" && "reason" in it && it.reason === reason);

const isTorn = (snapshot: PullRequestSnapshot): boolean =>
  hasGap(snapshot, HEAD_MOVED) || hasGap(snapshot, LIST_CHANGED);

/** Reads again while the head or a list moves. If the head never rests, the last reading is given, and cannot pass for ready. */
const atOneHead = Effect.fnUntraced(function* <A extends PullRequestSnapshot>(
  first: Effect.Effect<A, GitHubError>,
  again: Effect.Effect<A, GitHubError>,
): Effect.fn.Return<A, GitHubError> {
  let reading = yield* first;
  for (let count = 1; count < MAX_READINGS && isTorn(reading); count++) reading = yield* again;
  return hasGap(reading, HEAD_MOVED)
    ? { ...reading, pr_merge_state: withGap(reading.pr_merge_state, HEAD_MOVED) }
    : reading;
});

const isComputing = ({ details, pr_merge_state: merge }: PullRequestSnapshot): boolean =>
  details.state === "open" &&
  merge.status === "complete" &&
  (merge.value.mergeable === "unknown" || (merge.value.mergeable === "mergeable" && merge.value.status === "unknown"));

const withMergeability = (snapshot: PullRequestSnapshot, { data }: Answer<MergeabilityQuery>): PullRequestSnapshot => {
  const pr = data.repository?.pullRequest;
  if (!pr) return snapshot;
  if (pr.headRefOid !== snapshot.details.head_sha) {
    return { ...snapshot, pr_merge_state: withGap(snapshot.pr_merge_state, HEAD_MOVED) };
  }
  const fresh = { mergeable: mergeable(pr.mergeable), status: mergeStatus(pr.mergeStateStatus) };
  return { ...snapshot, pr_merge_state: mapFacet(snapshot.pr_merge_state, (state) => ({ ...state, ...fresh })) };
};

const askMergeability = (graphql: Graphql, ref: Pick<ThreadRef, "owner" | "name" | "number">) =>
  graphql.request(MergeabilityOperation, variablesOf(ref), { subject: formatThreadRef(ref) });

const withLookUps = (
  rest: Rest,
  branches: BranchRules,
  ref: ThreadRef,
  snapshot: PullRequestSnapshot,
  viewer: Viewer,
) =>
  withTeamNames(rest, ref, snapshot).pipe(
    Effect.flatMap((named) => withClassicProtection(branches, ref, named, viewer)),
    Effect.flatMap((ruled) => withWorkflowRuns(rest, ref, ruled)),
  );

const restReading = (apis: Apis, branches: BranchRules, ref: ThreadRef, closed: GitHubError, patches: boolean) => ({
  rest: apis.rest,
  branches,
  ref,
  closed,
  observed_at: now(),
  patches,
  mergeabilityDelayMs: apis.config.mergeabilityDelayMs,
});

export const readContext = (
  apis: Apis,
  ref: ThreadRef,
  { patches = "threads" }: ContextOptions,
): Effect.Effect<PullRequestContext, GitHubError> => {
  const { graphql, rest, config } = apis;
  const once: Effect.Effect<PullRequestContext, GitHubError> = Effect.gen(function* () {
    const branches = makeBranchRules(rest);
    const options = { observed_at: now(), annotations: true };
    const first = yield* Effect.result(askFirst(graphql, PullRequestContextOperation, ref, options));
    if (Result.isFailure(first)) {
      if (!graphqlIsClosed(first.failure)) return yield* first.failure;
      return yield* contextFromRest(restReading(apis, branches, ref, first.failure, true));
    }
    const read = yield* snapshotFromGraphql(apis, branches, ref, first.success, options);
    const extras = yield* extrasFromGraphql(read.reading, read.pr);
    const files = yield* withRestFiles(apis, ref, read.snapshot, patches);
    let { snapshot } = files;
    // An ordinary pull request costs two requests at most, and the files have first claim on the second.
    if (isComputing(snapshot) && !files.requested) {
      yield* Effect.sleep(config.mergeabilityDelayMs);
      const again = yield* Effect.result(askMergeability(graphql, ref));
      if (Result.isSuccess(again)) snapshot = withMergeability(snapshot, again.success);
    }
    const finished = yield* withLookUps(rest, branches, ref, snapshot, read.viewer);
    return { ...finished, ...extras, pr_patches: files.pr_patches };
  }).pipe(orMalformed(formatThreadRef(ref)));
  return atOneHead(once, once);
};

const keyOf = (ref: Pick<ThreadRef, "owner" | "name" | "number">) => formatThreadRef(ref).toLowerCase();

/** Asks once more, in batches, about those whose mergeability the first reading set GitHub computing. */
const askMergeabilityAgain = Effect.fnUntraced(function* (
  { graphql, config }: Apis,
  answers: ReadonlyArray<readonly [ReturnType<typeof variablesOf>, Result.Result<SnapshotAnswer, unknown>]>,
) {
  const items = answers.flatMap(([item, answer]) => {
    const pr = Result.getOrUndefined(answer)?.data.repository?.pullRequest;
    const computing =
      pr?.mergeable === "UNKNOWN" || (pr?.mergeable === "MERGEABLE" && pr.mergeStateStatus === "UNKNOWN");
    return pr?.state === "OPEN" && computing ? [item] : [];
  });
  if (items.length > 0) yield* Effect.sleep(config.mergeabilityDelayMs);
  const alone = (item: (typeof items)[number]) => askMergeability(graphql, item);
  const results = yield* requestBatch(graphql, { operation: MergeabilityOperation, items, shared: {}, alone });
  return new Map(results.map(([item, result]) => [keyOf(item), Result.getOrUndefined(result)]));
});

const readAccepted = Effect.fnUntraced(function* (
  apis: Apis,
  refs: ReadonlyArray<ThreadRef>,
): Effect.fn.Return<Array<Result.Result<PullRequestSnapshot, GitHubError>>> {
  const { graphql, rest } = apis;
  const branches = makeBranchRules(rest);
  const options = { observed_at: now(), annotations: false };
  const alone = (item: ReturnType<typeof variablesOf>) =>
    askFirst(graphql, PullRequestSnapshotOperation, item, options);
  const answers = yield* requestBatch(graphql, {
    operation: PullRequestSnapshotOperation,
    items: uniqueBy(refs, keyOf).map(variablesOf),
    shared: { page: PAGE_SIZE, annotations: false },
    alone,
  });
  const mergeability = yield* askMergeabilityAgain(apis, answers);

  const finish = Effect.fnUntraced(function* (
    ref: ThreadRef,
    first: Result.Result<SnapshotAnswer, GitHubError>,
    again?: Answer<MergeabilityQuery>,
  ): Effect.fn.Return<PullRequestSnapshot, GitHubError> {
    if (Result.isFailure(first)) {
      if (!graphqlIsClosed(first.failure)) return yield* first.failure;
      return (yield* snapshotFromRest(restReading(apis, branches, ref, first.failure, false))).snapshot;
    }
    const answer = yield* askFirst(graphql, PullRequestSnapshotOperation, ref, { ...options, known: first.success });
    const read = yield* snapshotFromGraphql(apis, branches, ref, answer, options);
    const { snapshot } = yield* withRestFiles(apis, ref, read.snapshot, "none");
    return yield* withLookUps(rest, branches, ref, again ? withMergeability(snapshot, again) : snapshot, read.viewer);
  });

  const read = yield* Effect.forEach(
    answers,
    ([item, first]) => {
      const ref = { ...item, host: null };
      const afresh = Effect.flatMap(Effect.result(alone(item)), (answer) => finish(ref, answer));
      return atOneHead(finish(ref, first, mergeability.get(keyOf(item))), afresh).pipe(
        orMalformed(formatThreadRef(ref)),
        Effect.result,
        Effect.map((result) => [keyOf(item), result] as const),
      );
    },
    { concurrency: 4 },
  );
  const byKey = new Map(read);
  return refs.map((ref) => byKey.get(keyOf(ref)) ?? Result.fail(malformed(`${formatThreadRef(ref)} was not answered`)));
});

export const readSnapshots = (apis: Apis, refs: ReadonlyArray<ThreadRef>) =>
  onOwnHost(
    apis,
    refs,
    (ref) => ref,
    (accepted) => readAccepted(apis, accepted),
  );
