import { CALL_LIMITS, type Problem, type ThreadKind, threadName } from "@pullscope/core";
import type { Reader } from "@pullscope/sqlite";
import type { Coverage } from "../store/coverage.ts";
import { listingCoverage } from "../store/listings.ts";
import { hydrateThreads, type ListingState, syncListing } from "../store/next-actions.ts";
import type { RepositoryRow } from "../store/rows.ts";

export type Kinds = ThreadKind | "both";

export const listingsCoverage = (db: Reader, repository: RepositoryRow, kinds: Kinds, state: ListingState) =>
  (kinds === "both" ? (["issue", "pull_request"] as const) : [kinds]).map((kind) =>
    listingCoverage(db, repository, kind, state),
  );

/**
 * Why finding nothing would prove nothing, with the one call that fills every gap. For closed threads it lists all
 * states: that costs little more, and after a list of the closed ones a search would ask for the whole history again.
 */
export const listingsGap = (
  repository: RepositoryRow,
  kinds: Kinds,
  state: ListingState,
  listings: ReadonlyArray<Coverage>,
): Problem | undefined => {
  const gaps = listings.filter(({ status }) => status !== "complete");
  if (gaps.length === 0) return undefined;
  const message = gaps.map((gap) => gap.message).join(" ");
  const problem: Problem = { status: "unavailable", reason: "coverage_partial", message };
  const fillable = gaps.filter(({ next_action }) => next_action);
  if (fillable.length === 0) return problem;
  const lacking =
    fillable.length === listings.length ? kinds : fillable[0]?.facet === "issues" ? "issue" : "pull_request";
  const next_action = syncListing(repository.ref, lacking, state === "open" ? "open" : "all");
  return { ...problem, next_action };
};

/** A condition on `threads t`, with the values for its placeholders. */
export interface Filter {
  readonly sql: string;
  readonly values: ReadonlyArray<string>;
}

/** Why a filter by role may have left out a match. `undecided` passes the threads whose author's role is unknown. */
export const rolesGap = (db: Reader, repository: RepositoryRow, undecided: Filter): Problem | undefined => {
  const count = db.get<{ count: number }>(
    `SELECT count(*) AS count FROM threads t WHERE t.repository = ? AND t.gone = 0 AND ${undecided.sql}`,
    [repository.id, ...undecided.values],
  )?.count;
  if (!count) return undefined;
  const message = `The author's role is unknown for ${count} of the stored threads, which were left out. Search them with the role "unknown".`;
  return { status: "unavailable", reason: "coverage_partial", message };
};

/** Whether the comments of the stored threads that pass `filter` are all stored and current. */
export const commentsCoverage = (db: Reader, repository: RepositoryRow, filter: Filter): Coverage => {
  const lacking = db.all<{ number: number; kind: ThreadKind }>(
    `SELECT t.number, t.kind FROM threads t LEFT JOIN facets f ON f.thread = t.id AND f.name = 'issue_comments'
     WHERE t.repository = ? AND t.gone = 0 AND ${filter.sql} AND t.comments_count IS NOT 0
       AND (f.observed_at IS NULL OR f.gap IS NOT NULL OR julianday(f.thread_updated_at) < julianday(t.updated_at))
     ORDER BY t.number DESC LIMIT ${CALL_LIMITS.refs + 1}`,
    [repository.id, ...filter.values],
  );
  const facet = "issue_comments";
  if (lacking.length === 0) {
    return { facet, status: "complete", scope: "the comments of the stored threads", observed_at: null };
  }
  const partial = {
    facet,
    status: "partial",
    scope: "the comments that were fetched",
    observed_at: null,
    reason: "not_hydrated",
  } as const;
  const unsearched = "of the stored threads may have comments that were not searched.";
  // A call that cannot close the gap would be asked for again after every replay, hundreds of times in a large tracker.
  if (lacking.length > CALL_LIMITS.refs) {
    const remedy =
      "Narrow the search by kind, state, label, author or date, or fetch the comments of the threads that matter.";
    return { ...partial, message: `More than ${CALL_LIMITS.refs} ${unsearched} ${remedy}` };
  }
  const refs = lacking.map((thread) => threadName({ ...thread, repository: repository.ref }));
  return { ...partial, message: `${lacking.length} ${unsearched}`, next_action: hydrateThreads(refs, [facet]) };
};
