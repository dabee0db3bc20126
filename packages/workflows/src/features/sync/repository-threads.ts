import { type Facet, type Gap, gapOfProblem, partialFacet, type RepositoryRef, type ThreadKind } from "@pullscope/core";
import { SyncLedger } from "@pullscope/corpus";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { now } from "../../kit/environment/clock.ts";
import { Incomplete } from "../../kit/jobs/facet-ending.ts";
import { rememberWalk, savedAs, saveValue, withBookmarks, withoutClosedGaps } from "./earlier-syncs.ts";
import { syncAbsent } from "./headers.ts";
import { shrankOverRest, surplusOf } from "./surplus.ts";
import { replaced, type Walked, type Walker, walk } from "./walk.ts";
import { type FinishedListing, Plan, reachOf, type Scope, startWalk, type Walk } from "./walk-plan.ts";

export const SyncedRepository = Schema.Struct({
  /** Under its current name. */
  repository: Schema.String,
  /** Headers listed: all in scope the first time, and then those updated since. */
  threads: Schema.Finite,
  /** Stored threads that are new or different. */
  changed: Schema.Finite,
  /** The limit left threads out, so coverage is partial. */
  truncated: Schema.Boolean,
  incomplete: Incomplete,
});

export interface RepositorySync {
  readonly ref: RepositoryRef;
  readonly name: string;
  readonly kinds: ReadonlyArray<ThreadKind>;
  readonly scope: Scope;
  readonly onPage: Walker["onPage"];
  /** Only finish a sync that was cut short. Catching up as well could outrun a small request budget for ever. */
  readonly finishOnly: boolean;
}

const ALL_OPEN: Scope = { state: "open", updated_after: null, limit: Number.POSITIVE_INFINITY };
const FACETS = { issue: "issues", pull_request: "pull_requests" } as const;
const SPOILS_CHECKPOINT = ["invalid_cursor", "cursor_loop", replaced.reason];

/** How a limit was divided between the kinds when the same request last finished. */
const Shares = Schema.Record(Schema.String, Schema.NullOr(Schema.Finite));

const sharesKey = (checkpoint: string): string => `${checkpoint} shares`;

const freshPlan = (
  { kinds, scope }: Pick<RepositorySync, "kinds" | "scope">,
  listings: ReadonlyArray<FinishedListing & { readonly kind: ThreadKind; readonly repository_id: string }>,
  time: string,
  shares: typeof Shares.Type | null = null,
): Plan => ({
  repository_id: listings[0]?.repository_id ?? null,
  listed: 0,
  walks: kinds.map((kind) =>
    startWalk(
      kind,
      { ...scope, limit: shares?.[kind] ?? scope.limit },
      listings.filter((listing) => listing.kind === kind),
      time,
    ),
  ),
});

/** A cursor that the forge refuses is forgotten, so that the next try starts afresh. */
const walkFrom = (walker: Walker, plan: Plan) =>
  Effect.tapError(walk(walker, plan), ({ reason }) =>
    SPOILS_CHECKPOINT.includes(reason)
      ? SyncLedger.use((ledger) => ledger.clearCheckpoint(walker.checkpoint))
      : Effect.void,
  );

const RECONCILED: { readonly changed: number; readonly gap?: Gap | undefined } = { changed: 0 };

/**
 * A deleted or transferred thread shows in no list of changes, and where pages go by offset, one that closes hides its
 * neighbour. The forge's count of open threads reveals both, and then the open ones are listed again.
 */
const reconcile = Effect.fnUntraced(function* (walker: Walker, walked: Walked, done: Walk, resumed: boolean) {
  const { repository_id } = walked.plan;
  const { state, updated_after } = walker.scope;
  if (repository_id === null || done.truncated || state === "closed" || updated_after !== null) return RECONCILED;

  const checkpoint = `${walker.checkpoint} open ${done.kind}`;
  const notSeenSince = (time: string) =>
    SyncLedger.use((ledger) => ledger.openThreadsNotSeenSince(repository_id, done.kind, time));
  // Stored threads that a whole list left out are fetched one by one below, so they are no reason to list again.
  const explained = done.incremental ? 0 : (yield* notSeenSince(done.started_at)).length;
  // A pass over changes that reached the end of the list has seen every thread, which is surer than a count.
  const sawAll = done.incremental && walked.lastPages.get(done.kind)?.next === null;
  const surplus = sawAll ? 0 : (yield* surplusOf(walker, walked, done, repository_id)) - explained;
  const skipped = !done.incremental && ((surplus < 0 && (walked.shifted || resumed)) || shrankOverRest(walked, done));
  const fresh = { ...freshPlan({ kinds: [done.kind], scope: ALL_OPEN }, [], yield* now), repository_id };
  const again = (yield* savedAs(Plan, checkpoint)) ?? (skipped || surplus > 0 ? fresh : null);
  if (again === null && done.incremental && !sawAll) return RECONCILED;

  const relisted =
    again && (yield* walkFrom({ ...walker, scope: ALL_OPEN, checkpoint, onPage: () => Effect.void }, again));
  const absent = yield* notSeenSince((again?.walks[0] ?? done).started_at);
  const unread = yield* syncAbsent(absent);
  if (unread?.status === "retryable") return yield* Effect.fail(unread);
  if (again) yield* SyncLedger.use((ledger) => ledger.clearCheckpoint(checkpoint));
  return { changed: absent.length + (relisted?.changed ?? 0), gap: unread && gapOfProblem(unread) };
});

const finishPlan = Effect.fnUntraced(function* (
  sync: RepositorySync,
  checkpoint: string,
  plan: Plan,
  resumed: boolean,
) {
  const ledger = yield* SyncLedger;
  const { state, updated_after } = sync.scope;
  const walker = { ...sync, checkpoint };
  const walked = yield* walkFrom(walker, plan);
  const continued = plan.walks.some(({ continued_at }) => continued_at !== undefined);
  const { repository_id, walks, listed } = walked.plan;
  let { changed } = walked;
  const gaps: Record<string, Facet<null>> = {};
  for (const done of walks) {
    const reconciled = yield* reconcile(walker, walked, done, resumed || continued);
    changed += reconciled.changed;
    const { kind, watermark, gap = reconciled.gap } = done;
    if (gap) gaps[FACETS[kind]] = partialFacet(null, gap);
    if (repository_id === null) continue;
    const observed_at = done.continued_at ?? done.started_at;
    const listing = { repository_id, kind, state, updated_after, watermark, observed_at, gap };
    yield* rememberWalk(repository_id, sync.scope, done);
    yield* ledger.putListing({ ...listing, limit: reachOf(done) });
  }
  const truncated = walks.some((done) => done.truncated);
  if (truncated) {
    const value = Object.fromEntries(walks.map((done) => [done.kind, reachOf(done)]));
    yield* saveValue(sharesKey(checkpoint), value);
  }
  yield* ledger.clearCheckpoint(checkpoint);
  const repository = [...walked.lastPages.values()].at(-1)?.repository.ref ?? sync.name;
  return { repository, threads: listed, changed, truncated, gaps };
});

/**
 * Brings one repository's headers up to date, going on from where an earlier sync failed or reached its limit. `gaps`
 * names the lists from which the forge withheld rows.
 */
export const syncRepositoryThreads = Effect.fnUntraced(function* (sync: RepositorySync) {
  const ledger = yield* SyncLedger;
  const { state, updated_after, limit } = sync.scope;
  const checkpoint = ["threads", sync.name.toLowerCase(), ...sync.kinds, state, updated_after, limit].join(" ");

  const shares = yield* savedAs(Shares, sharesKey(checkpoint));
  const begin = Effect.fnUntraced(function* (listings: Parameters<typeof freshPlan>[1]) {
    const time = yield* now;
    const usable = yield* withoutClosedGaps(sync.ref, freshPlan(sync, listings, time, shares), listings);
    const fromTheTop = freshPlan(sync, usable, time, shares);
    const finish = (plan: Plan) => finishPlan(sync, checkpoint, plan, false);
    const continued = yield* withBookmarks(fromTheTop, sync.scope);
    if (continued === null) return yield* finish(fromTheTop);
    return yield* Effect.catch(finish(continued), (problem) =>
      problem.reason === "invalid_cursor" ? finish(fromTheTop) : Effect.fail(problem),
    );
  });
  const incrementally = Effect.flatMap(ledger.listings(sync.name), begin).pipe(
    Effect.catch((problem) => (problem.reason === replaced.reason ? begin([]) : Effect.fail(problem))),
  );

  const saved = yield* savedAs(Plan, checkpoint);
  if (saved === null) return yield* incrementally;
  const resumed = yield* finishPlan(sync, checkpoint, saved, true).pipe(
    Effect.catch((problem) =>
      SPOILS_CHECKPOINT.includes(problem.reason) ? Effect.succeed(null) : Effect.fail(problem),
    ),
  );
  // A walk that was past its list when it stopped has not seen what changed since then.
  if (resumed !== null && (sync.finishOnly || saved.walks.every(({ pass }) => pass === "list"))) return resumed;
  const caughtUp = yield* incrementally;
  if (resumed === null) return caughtUp;
  return { ...caughtUp, threads: resumed.threads + caughtUp.threads, changed: resumed.changed + caughtUp.changed };
});
