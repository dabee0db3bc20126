import {
  type ContextOptions,
  formatThreadRef,
  type Gap,
  type PullRequestContext,
  type PullRequestSnapshot,
  type ThreadRef,
} from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { type Apis, onOwnHost } from "../apis.ts";
import { type GitHubError, malformed } from "../errors.ts";
import { HEAD_MOVED, LIST_CHANGED, orMalformed, uniqueBy, withGap } from "../facets.ts";
import { PullRequestContextOperation, PullRequestSnapshotOperation } from "../generated/operations.ts";
import { requestBatch } from "../graphql/batch.ts";
import { graphqlIsClosed, PAGE_SIZE } from "../graphql/client.ts";
import type { Rest } from "../rest/client.ts";
import { followUp, needsAny, needsOf } from "./follow-up.ts";
import {
  askFirst,
  extrasFromGraphql,
  type FirstReading,
  readDiscussion,
  type SnapshotAnswer,
  snapshotFromGraphql,
} from "./from-graphql.ts";
import { contextFromRest, snapshotFromRest } from "./from-rest.ts";
import {
  type BranchRules,
  lacksARule,
  makeBranchRules,
  withClassicProtection,
  withRequirements,
  withTeamNames,
} from "./look-ups.ts";
import { withRestFiles } from "./patches.ts";
import { withWaitTimers } from "./wait-timers.ts";
import {
  jobsWithoutRun,
  lacksTellingRuns,
  mayHideRuns,
  needsRuns,
  wasCancelled,
  withWorkflowRuns,
} from "./workflow-runs.ts";

/** With more pull requests than this, GraphQL's answer is trusted, and REST is asked only for what it withholds. */
const FEW = 10;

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

/** `spare` tells whether a pull request with nothing wrong may still cost another request. */
const withLookUps = Effect.fnUntraced(function* (
  rest: Rest,
  branches: BranchRules,
  { reading: { ref }, standing, sawAllRuns }: FirstReading,
  read: PullRequestSnapshot,
  { few, spare }: { readonly few: boolean; readonly spare: boolean },
) {
  const named = few ? yield* withTeamNames(rest, ref, read) : read;
  if (read.details.state !== "open") return named;
  const { protection, mayBypass } = standing;
  const known = protection ? withRequirements(named, protection) : named;
  const asksRules = few ? mayBypass || lacksARule(known) : mayBypass && !protection;
  const sawClassicRule = standing.sawClassicRule || Boolean(protection?.checks.length);
  const snapshot = asksRules
    ? yield* withClassicProtection(branches, ref, known, { ...standing, sawClassicRule })
    : known;

  const needed = needsRuns(snapshot);
  const unspent = spare && named === read && !asksRules;
  const worthAsking = !sawAllRuns || jobsWithoutRun(snapshot).length > 0 || mayHideRuns(snapshot);
  const inDoubt = needed || wasCancelled(snapshot) || lacksTellingRuns(snapshot) || (unspent && worthAsking);
  const asksRuns = few ? inDoubt : needed && !sawAllRuns;
  const withRuns = asksRuns ? yield* withWorkflowRuns(rest, ref, snapshot, needed) : snapshot;
  return few ? yield* withWaitTimers(rest, ref, withRuns) : withRuns;
});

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
  const { graphql, rest } = apis;
  const once: Effect.Effect<PullRequestContext, GitHubError> = Effect.gen(function* () {
    const branches = makeBranchRules(rest);
    const options = { observed_at: now(), annotations: true };
    const first = yield* Effect.result(askFirst(graphql, PullRequestContextOperation, ref, options));
    if (Result.isFailure(first)) {
      if (!graphqlIsClosed(first.failure)) return yield* first.failure;
      return yield* contextFromRest(restReading(apis, branches, ref, first.failure, true));
    }
    const read = yield* snapshotFromGraphql(apis, branches, ref, first.success, options, readDiscussion);
    const extras = { ...(yield* extrasFromGraphql(read.reading, read.pr)), issue_comments: read.comments };
    const files = yield* withRestFiles(apis, ref, { ...read.snapshot, ...extras }, patches);
    // An ordinary pull request costs two requests at most, and the files have first claim on the second.
    const reading = { ...read, snapshot: files.snapshot };
    const needs = needsOf(reading, !files.requested);
    const snapshot = (yield* followUp(apis, [{ first: reading, needs }])).get(reading) ?? reading.snapshot;
    const spare = !files.requested && !needsAny(needs);
    const finished = yield* withLookUps(rest, branches, reading, snapshot, { few: true, spare });
    return { ...finished, ...extras, pr_patches: files.pr_patches };
  }).pipe(orMalformed(formatThreadRef(ref)));
  return atOneHead(once, once);
};

const keyOf = (ref: Pick<ThreadRef, "owner" | "name" | "number">) => formatThreadRef(ref).toLowerCase();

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
    burst: true,
    alone,
  });
  const few = answers.length <= FEW;

  /** A reading over REST is already complete, while one over GraphQL may need further requests. */
  const begin = Effect.fnUntraced(function* (
    ref: ThreadRef,
    first: Result.Result<SnapshotAnswer, GitHubError>,
  ): Effect.fn.Return<FirstReading | PullRequestSnapshot, GitHubError> {
    if (Result.isFailure(first)) {
      if (!graphqlIsClosed(first.failure)) return yield* first.failure;
      return yield* snapshotFromRest(restReading(apis, branches, ref, first.failure, false));
    }
    const answer = yield* askFirst(graphql, PullRequestSnapshotOperation, ref, { ...options, known: first.success });
    const read = yield* snapshotFromGraphql(apis, branches, ref, answer, options);
    return { ...read, snapshot: (yield* withRestFiles(apis, ref, read.snapshot, "none")).snapshot };
  });
  type Begun = Effect.Success<ReturnType<typeof begin>>;

  const followAll = (begun: ReadonlyArray<Begun>) =>
    followUp(
      apis,
      begun.flatMap((first) => ("reading" in first ? [{ first, needs: needsOf(first, true) }] : [])),
    );

  const finish = (begun: Begun, followed: ReadonlyMap<FirstReading, PullRequestSnapshot>) =>
    "reading" in begun
      ? withLookUps(rest, branches, begun, followed.get(begun) ?? begun.snapshot, { few, spare: !followed.has(begun) })
      : Effect.succeed(begun);

  const firsts = yield* Effect.forEach(
    answers,
    ([item, first]) => {
      const ref = { ...item, host: null };
      const begun = Effect.result(begin(ref, first).pipe(orMalformed(formatThreadRef(ref))));
      return Effect.map(begun, (result) => [ref, result] as const);
    },
    { concurrency: 4 },
  );
  const followed = yield* followAll(firsts.flatMap(([, first]) => (Result.isSuccess(first) ? [first.success] : [])));

  const read = yield* Effect.forEach(
    firsts,
    ([ref, first]) => {
      const afresh = Effect.gen(function* () {
        const begun = yield* begin(ref, yield* Effect.result(alone(ref)));
        return yield* finish(begun, yield* followAll([begun]));
      });
      const finished = Effect.flatMap(Effect.fromResult(first), (begun) => finish(begun, followed));
      return atOneHead(finished, afresh).pipe(
        orMalformed(formatThreadRef(ref)),
        Effect.result,
        Effect.map((result) => [keyOf(ref), result] as const),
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
