import type { Gap, ThreadKind } from "@pullscope/core";
import type { Reader, Writer } from "@pullscope/sqlite";
import { type Coverage, missingCoverage } from "./coverage.ts";
import { type ListingState, syncListing } from "./next-actions.ts";
import { type RepositoryRow, repositoryByNodeId } from "./rows.ts";
import { keyOnHost, readSetting, writeSetting } from "./settings.ts";
import { isBefore } from "./time.ts";

/** A finished pass over a repository's issues or pull requests. */
export interface Listing {
  /** The repository's node id. */
  readonly repository_id: string;
  /** Needed only where two hosts give the same id. */
  readonly host?: string | undefined;
  readonly kind: ThreadKind;
  readonly state: ListingState;
  /** The bound of what is now stored. An incremental pass that extends an unbounded one passes null. */
  readonly updated_after: string | null;
  /** Set only when the limit cut the list short. */
  readonly limit: number | null;
  /** The `updated_at` from which the next pass may go on. */
  readonly watermark: string | null;
  readonly observed_at: string;
  /** Set when the forge withheld rows of the list, which makes its coverage partial. */
  readonly gap?: Gap | undefined;
}

export type Pass = Pick<Listing, "state" | "updated_after" | "limit" | "observed_at" | "gap">;

const NOUNS = { issue: "issues", pull_request: "pull requests" } as const;
const FACETS = { issue: "issues", pull_request: "pull_requests" } as const;

const newestFirst = (a: Pass, b: Pass): number => Date.parse(b.observed_at) - Date.parse(a.observed_at);

/** The `listings` table has no column for a gap, so a repository's gaps are one setting, keyed by listing. */
const gapsKey = (repository: RepositoryRow): string => keyOnHost(repository.host, `listing_gaps:${repository.node_id}`);

const keyOf = ({ kind, state, updated_after, limit, observed_at }: Omit<Listing, "repository_id">): string =>
  [kind, state, updated_after, limit, observed_at].join(" ");

export const listingsOf = (db: Reader, repository: RepositoryRow): Array<Listing> => {
  const gaps = readSetting<Record<string, Gap>>(db, gapsKey(repository));
  return db
    .all<Omit<Listing, "repository_id">>(
      `SELECT kind, state, updated_after, cut_at AS "limit", watermark, observed_at FROM listings WHERE repository = ?`,
      [repository.id],
    )
    .map((row) => {
      const gap = gaps?.[keyOf(row)];
      return { repository_id: repository.node_id, ...row, ...(gap && { gap }) };
    })
    .sort(newestFirst);
};

const isWhole = (pass: Pass): boolean => pass.limit === null && pass.updated_after === null;

/** Whether pass `a` covers every thread that `b` does, and is at least as recent. */
const subsumes = (a: Pass, b: Pass): boolean =>
  a.state === b.state &&
  !isBefore(a.observed_at, b.observed_at) &&
  (a.limit === null || (b.limit !== null && a.limit >= b.limit)) &&
  (a.updated_after === null || (b.updated_after !== null && !isBefore(b.updated_after, a.updated_after)));

const PARTIAL_PASSES_KEPT = 8;

/** The passes worth keeping once `pass` is added, newest first. */
export const withPass = <P extends Pass>(stored: ReadonlyArray<P>, pass: P): Array<P> => {
  const others = stored.filter((other) => !subsumes(pass, other));
  const kept = (others.some((other) => subsumes(other, pass)) ? others : [pass, ...others]).sort(newestFirst);
  return kept.filter((other, index) => isWhole(other) || index < PARTIAL_PASSES_KEPT);
};

/** Returns false, and stores nothing, when the repository is not in the corpus. `host` is as its column holds it. */
export const putListing = (db: Writer, listing: Listing): boolean => {
  const repository = repositoryByNodeId(db, listing.repository_id, listing.host);
  if (repository === undefined) return false;
  const before = listingsOf(db, repository);
  const kept = withPass(
    before.filter(({ kind }) => kind === listing.kind),
    listing,
  );
  db.run("DELETE FROM listings WHERE repository = ? AND kind = ?", [repository.id, listing.kind]);
  for (const { kind, state, updated_after, limit, watermark, observed_at } of kept) {
    const values = [repository.id, kind, state, updated_after, limit, watermark, observed_at];
    db.run("INSERT INTO listings VALUES (?, ?, ?, ?, ?, ?, ?)", values);
  }
  if ([listing, ...before].some(({ gap }) => gap)) {
    const all = [...kept, ...before.filter(({ kind }) => kind !== listing.kind)];
    writeSetting(db, gapsKey(repository), Object.fromEntries(all.map((one) => [keyOf(one), one.gap])));
  }
  return true;
};

const scopeOf = ({ state, limit, updated_after }: Omit<Pass, "observed_at">, noun: string): string =>
  [
    limit === null ? "all" : `the newest ${limit}`,
    ...(state === "all" ? [] : [state]),
    noun,
    ...(updated_after === null ? [] : [`updated after ${updated_after}`]),
  ].join(" ");

/**
 * The latest pass that went through every thread in `state`, if there is one. Passes come newest first. An open pass and a
 * closed one do not add up to all: a thread that closes or reopens between them is in neither.
 */
const wholePass = (passes: ReadonlyArray<Pass>, state: ListingState): Pass | undefined =>
  passes.find((pass) => isWhole(pass) && (pass.state === state || pass.state === "all"));

/** What `passes`, newest first, say of the threads in `state`. Undefined when there are none. */
export const coverageOfPasses = (
  passes: ReadonlyArray<Pass>,
  state: ListingState,
  noun: string,
): Omit<Coverage, "facet"> | undefined => {
  const whole = (wanted: ListingState) => scopeOf({ state: wanted, limit: null, updated_after: null }, noun);
  const latest = wholePass(passes, state);
  if (latest !== undefined) {
    const { observed_at, gap } = latest;
    if (gap === undefined) return { status: "complete", scope: whole(state), observed_at };
    const message = `Some ${noun} could not be read. ${gap.message}`;
    return {
      status: "partial",
      scope: `the readable ones of ${whole(state)}`,
      observed_at,
      reason: gap.reason,
      message,
    };
  }
  const relevant = passes.filter((pass) => state === "all" || pass.state === state || pass.state === "all");
  const best = relevant.find(isWhole) ?? relevant[0] ?? passes[0];
  if (best === undefined) return undefined;
  const scope = scopeOf(best, noun);
  return {
    status: "partial",
    scope,
    observed_at: best.observed_at,
    reason: best.limit === null ? "narrow_scope" : "truncated",
    message: `The sync covered ${scope}, not ${whole(state)}.`,
  };
};

/** Whether all of a repository's issues or pull requests in `state` are stored, with the call that fetches the rest. */
export const listingCoverage = (
  db: Reader,
  repository: RepositoryRow,
  kind: ThreadKind,
  state: ListingState,
): Coverage => {
  const facet = FACETS[kind];
  const next_action = syncListing(repository.ref, kind, state);
  const passes = listingsOf(db, repository).filter((listing) => listing.kind === kind);
  const covered = coverageOfPasses(passes, state, NOUNS[kind]);
  // After a pass through the whole list, the same call would meet the same refusal.
  if (covered) return { facet, ...covered, ...(wholePass(passes, state) ? {} : { next_action }) };
  const some = db.get<{ observed_at: string }>(
    "SELECT observed_at FROM threads WHERE repository = ? AND kind = ? LIMIT 1",
    [repository.id, kind],
  );
  if (!some) return missingCoverage(facet, `The ${NOUNS[kind]} of ${repository.ref} were never synced.`, next_action);
  return {
    facet,
    status: "partial",
    scope: `some ${NOUNS[kind]}`,
    observed_at: some.observed_at,
    reason: "no_finished_listing",
    message: `Some ${NOUNS[kind]} of ${repository.ref} are stored, but no sync of their list has finished.`,
    next_action,
  };
};
