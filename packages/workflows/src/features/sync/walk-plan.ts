import { Gap, type ThreadHeader, ThreadKind } from "@pullscope/core";
import * as Schema from "effect/Schema";
import { Finite as Count, Boolean as Flag, Literals, NullOr, Struct, String as Text } from "effect/Schema";

// The decisions of a thread sync, apart from its requests and writes. Lists are read newest update first, so an edit
// made during a walk can only hide the edited thread, and a second, short pass over the newest updates finds it.

export interface Scope {
  readonly state: "open" | "closed" | "all";
  readonly updated_after: string | null;
  readonly limit: number;
}

/** What an earlier sync of one kind of thread finished. */
export interface FinishedListing {
  readonly state: Scope["state"];
  readonly updated_after: string | null;
  readonly limit: number | null;
  readonly watermark: string | null;
  readonly gap?: Gap | undefined;
}

/** The last page from which a list stored threads. A sync with a higher limit reads that page again, and goes on. */
export const Bookmark = Struct({
  cursor: Text,
  /** How many threads came before the page. */
  before: Count,
  /** How many were stored, the page's included. */
  held: Count,
  /** The oldest update that was stored. */
  frontier: Text,
  watermark: NullOr(Text),
  started_at: Text,
  gap: Schema.optional(Gap),
});
export type Bookmark = typeof Bookmark.Type;

/** Enough to ask for a page again. */
export const PagePlace = Struct({ state: Literals(["open", "closed", "all"]), after: NullOr(Text), size: Count });

const Walk = Struct({
  kind: ThreadKind,
  /** `list` reads the whole scope, `changes` what was updated after a watermark, `recheck` what moved meanwhile. */
  pass: Literals(["list", "changes", "recheck", "done"]),
  cursor: NullOr(Text),
  /** Where a pass over changes may stop. */
  since: NullOr(Text),
  /** The newest update that the forge showed when the current pass began. It is the forge's clock, never ours. */
  watermark: NullOr(Text),
  /** The oldest update read so far in this pass. */
  frontier: NullOr(Text),
  /** Whether a limit, now or in the listing that this one builds on, left threads out. */
  truncated: Flag,
  /** How many threads of this kind it has listed. */
  listed: Count,
  /** The size of the truncated listing that it builds on. Null once this walk is cut too, and no longer joins that one. */
  inherited: NullOr(Count),
  /** Whether it builds on a finished listing, and so reads only changes. */
  incremental: Flag,
  started_at: Text,
  /** The forge's count of open threads of both kinds when the first page was read. */
  open_total: Schema.optionalKey(NullOr(Count)),
  bookmark: Schema.optional(Bookmark),
  /** When it took up an earlier sync's bookmark. `started_at` is then that sync's. */
  continued_at: Schema.optional(Text),
  /** Why the forge withheld rows, from this walk or from the listing that it builds on. */
  gap: Schema.optional(Gap),
  /** The page on which this walk first met withheld rows. */
  gap_at: Schema.optional(PagePlace),
});
export type Walk = typeof Walk.Type;

/** Stored with each page, so that any later sync of the same scope goes on from there. */
export const Plan = Struct({ repository_id: NullOr(Text), walks: Schema.Array(Walk), listed: Count });
export type Plan = typeof Plan.Type;

export interface PageFacts {
  readonly headers: ReadonlyArray<ThreadHeader>;
  readonly next: string | null;
  readonly newest_update: string | null;
  readonly oldest_update: string | null;
  readonly open_total?: number | null;
  readonly incomplete?: Gap | undefined;
}

/** The forge's lists lag behind its writes. */
const OVERLAP_MS = 5 * 60_000;
const PAGE_SIZE = 100;

const time = Date.parse;

const covers = (listing: FinishedListing, scope: Scope): boolean =>
  (listing.state === "all" || listing.state === scope.state) &&
  (listing.limit === null || (listing.limit >= scope.limit && listing.state === scope.state)) &&
  (listing.updated_after === null ||
    (scope.updated_after !== null && time(listing.updated_after) <= time(scope.updated_after)));

export const startWalk = (
  kind: ThreadKind,
  scope: Scope,
  finished: ReadonlyArray<FinishedListing>,
  now: string,
): Walk => {
  const [base] = finished
    .filter((listing) => listing.watermark !== null && covers(listing, scope))
    .toSorted(
      (a, b) =>
        Number(a.limit !== null) - Number(b.limit !== null) || time(b.watermark ?? "") - time(a.watermark ?? ""),
    );
  return {
    kind,
    pass: base ? "changes" : "list",
    cursor: null,
    since: base?.watermark ?? null,
    watermark: null,
    frontier: null,
    truncated: base !== undefined && base.limit !== null,
    listed: 0,
    inherited: base?.limit ?? null,
    incremental: base !== undefined,
    started_at: now,
    gap: base?.gap,
  };
};

/** Turns a new list into the rest of an earlier one. Its recheck then covers all that changed since that one began. */
export const continueWalk = (walk: Walk, bookmark: Bookmark): Walk => {
  const { cursor, before: listed, watermark, started_at, gap } = bookmark;
  return { ...walk, cursor, listed, watermark, started_at, gap, bookmark, continued_at: walk.started_at };
};

/** Where pages go by offset, threads that left the list can move unread ones above the bookmarked page. */
export const overshotBookmark = ({ pass, cursor, bookmark }: Walk, page: PageFacts): boolean => {
  if (pass !== "list" || bookmark?.cursor !== cursor) return false;
  const newest = page.headers[0]?.updated_at ?? page.oldest_update;
  return newest === null || time(newest) < time(bookmark.frontier);
};

/** How many of the newest threads a truncated walk is sure to have stored. The two kinds share one limit. */
export const reachOf = (walk: Walk): number | null => (walk.truncated ? (walk.inherited ?? walk.listed) : null);

/** The walk that is furthest behind, so that a limit is shared by the newest threads of each kind. */
export const nextWalk = (plan: Plan): Walk | undefined =>
  plan.walks
    .filter((walk) => walk.pass !== "done")
    .toSorted((a, b) => time(b.frontier ?? "9999-01-01") - time(a.frontier ?? "9999-01-01"))[0];

export const pageRequest = (plan: Plan, walk: Walk, scope: Scope) => ({
  kind: walk.kind,
  // A thread that left the scope, by closing or reopening, shows only in the list of every state.
  state: walk.pass === "list" ? scope.state : ("all" as const),
  after: walk.cursor,
  // Following a REST link keeps the first page's size, so it stays the same throughout. Under a small limit, one
  // kind's first page must leave room for the other's.
  size: walk.pass === "list" ? Math.min(PAGE_SIZE, Math.ceil(scope.limit / plan.walks.length)) : PAGE_SIZE,
});

const inScope = (header: ThreadHeader, { state, updated_after }: Scope): boolean =>
  (state === "all" || (state === "open") === (header.state === "open")) &&
  (updated_after === null || time(header.updated_at) >= time(updated_after));

/** Which of a page's threads to store, and which only to bring up to date if they are stored already. */
export const sortPage = (plan: Plan, walk: Walk, page: PageFacts, scope: Scope) => {
  const floor = walk.pass === "list" || walk.since === null ? Number.NEGATIVE_INFINITY : time(walk.since);
  // A truncated listing gets no overlap, which would bring in threads that its limit left out.
  const from = walk.truncated ? floor + 1 : floor - OVERLAP_MS;
  const wanted = page.headers.filter((header) => inScope(header, scope) && time(header.updated_at) >= from);
  const counted = walk.pass === "list" ? wanted : wanted.filter((header) => time(header.updated_at) > floor);
  const room = walk.pass === "recheck" ? counted.length : scope.limit - plan.listed;
  const dropped = new Set(counted.slice(room));
  const store = wanted.filter((header) => !dropped.has(header));
  return {
    store,
    refresh: page.headers.filter((header) => !store.includes(header)),
    listed: walk.pass === "recheck" ? 0 : counted.length - dropped.size,
    cut: dropped.size > 0,
  };
};

/** True where only the write can tell whether the pass is over, so the next page cannot be asked for ahead of it. */
export const endsIfUnchanged = (walk: Walk, page: PageFacts): boolean =>
  walk.pass !== "list" &&
  walk.since !== null &&
  page.oldest_update !== null &&
  time(page.oldest_update) <= time(walk.since);

const passIsOver = (walk: Walk, page: PageFacts, scope: Scope, changed: boolean): boolean => {
  if (page.next === null) return true;
  if (page.oldest_update === null) return false;
  const oldest = time(page.oldest_update);
  if (scope.updated_after !== null && oldest < time(scope.updated_after)) return true;
  // A bulk edit can put thousands of threads inside the overlap; a page of them with nothing new is enough.
  return endsIfUnchanged(walk, page) && (!changed || oldest < time(walk.since ?? "") - OVERLAP_MS);
};

const toRecheck = (walk: Walk): Walk => ({
  ...walk,
  pass: "recheck",
  cursor: null,
  since: walk.watermark,
  frontier: null,
});

/** Ends a pass at the limit. A continued list has not yet read what changed above its bookmark. */
const cutShort = (walk: Walk): Walk => {
  const cut = { ...walk, truncated: true, inherited: null };
  return walk.continued_at === undefined ? { ...cut, pass: "done" } : toRecheck(cut);
};

export const advance = (plan: Plan, walk: Walk, page: PageFacts, scope: Scope, changed: boolean): Plan => {
  const { store, listed, cut } = sortPage(plan, walk, page, scope);
  const firstPage = walk.cursor === null;
  // REST lists pull requests among the issues, so a page can have rows and no headers.
  const newest = page.newest_update ?? page.headers[0]?.updated_at ?? page.oldest_update ?? walk.since;
  const watermark = firstPage ? newest : walk.watermark;
  const frontier = page.oldest_update ?? walk.frontier;
  const open_total = walk.open_total ?? page.open_total ?? null;
  const { state, after, size } = pageRequest(plan, walk, scope);
  const gap = walk.gap ?? page.incomplete;
  const gap_at = walk.gap_at ?? (page.incomplete && { state, after, size });
  const held = walk.listed + listed;
  const oldestStored = store.at(-1)?.updated_at;
  // A REST cursor keeps its page size, so going on from a small page would cost more than starting again.
  const bookmark =
    walk.pass === "list" && after !== null && size === PAGE_SIZE && oldestStored !== undefined
      ? {
          cursor: after,
          before: walk.listed,
          held,
          frontier: oldestStored,
          watermark,
          started_at: walk.started_at,
          gap,
        }
      : walk.bookmark;
  const moved = { ...walk, open_total, watermark, cursor: page.next, frontier, listed: held, gap, gap_at, bookmark };
  let next: Walk = moved;
  if (cut) next = cutShort(moved);
  else if (passIsOver(walk, page, scope, changed)) {
    // A list of one page was read at one moment, so no edit can have hidden a thread.
    const settled = firstPage || walk.pass === "recheck" || watermark === null;
    next = settled ? { ...moved, pass: "done" } : toRecheck(moved);
  }
  const total = plan.listed + listed;
  const walks = plan.walks.map((other) => (other.kind === walk.kind ? next : other));
  const stoppedByLimit = (other: Walk) => total >= scope.limit && other.pass === "list" && other.cursor !== null;
  return {
    ...plan,
    listed: total,
    walks: walks.map((other) => (stoppedByLimit(other) ? cutShort(other) : other)),
  };
};
