import {
  type Activity,
  type Check,
  type Comment,
  completeFacet,
  type Facet,
  type Gap,
  HYDRATED_FACETS,
  type NextAction,
  partialFacet,
  type ThreadFacets,
  type ThreadKind,
  unavailableFacet,
} from "@pullscope/core";
import type { Reader } from "@pullscope/sqlite";
import { type Coverage, explainGap } from "./coverage.ts";
import { hydrateThreads, syncStatus } from "./next-actions.ts";
import { fromJson, type ThreadRow } from "./rows.ts";
import { isBefore } from "./time.ts";

/** A part of a thread that is fetched and dated on its own, such as its comments. */
export type FacetName = keyof ThreadFacets;

/** Every stored facet. Those that only the verdict reads cannot be asked for by name. */
export interface StoredFacets extends ThreadFacets {
  readonly pr_activity: Activity;
  readonly base_checks: ReadonlyArray<Check>;
}
export type StoredName = keyof StoredFacets;

export const VERDICT_FACETS = ["pr_activity", "base_checks"] as const;

interface FacetRule {
  /** It is out of date once the thread's `updated_at` moves. */
  readonly follows_updates?: true;
  /** It is out of date once the head moves. */
  readonly follows_head?: true;
  /** It can change while the header does not, so after a failed fetch the old value cannot be trusted. */
  readonly volatile?: true;
}

const NAMED_RULES: Record<FacetName, FacetRule> = {
  issue_comments: { follows_updates: true },
  issue_timeline: { follows_updates: true },
  pr_details: { follows_updates: true, follows_head: true },
  pr_reviews: { follows_updates: true, follows_head: true },
  pr_review_comments: { follows_updates: true, follows_head: true, volatile: true },
  pr_review_threads: { follows_updates: true, follows_head: true, volatile: true },
  pr_files: { follows_head: true },
  pr_checks: { follows_head: true, volatile: true },
  pr_merge_state: { follows_head: true, volatile: true },
  pr_merge_queue: { follows_head: true, volatile: true },
  pr_requirements: {},
  pr_closing_issues: { follows_updates: true },
};

const RULES: Record<StoredName, FacetRule> = {
  ...NAMED_RULES,
  pr_activity: { follows_updates: true, follows_head: true, volatile: true },
  base_checks: { follows_head: true, volatile: true },
};

/** Every facet that `getThreads` can be asked for. */
export const FACET_NAMES = Object.keys(NAMED_RULES) as ReadonlyArray<FacetName>;

export const appliesTo = (kind: ThreadKind, name: StoredName): boolean =>
  kind === "pull_request" || name.startsWith("issue_");

export const storedName = (name: StoredName): StoredName =>
  name === "pr_review_comments" ? "pr_review_threads" : name;

export interface FacetRow {
  readonly observed_at: string | null;
  readonly thread_updated_at: string | null;
  readonly head_sha: string | null;
  readonly count: number | null;
  readonly gap: string | null;
  readonly failed_at: string | null;
  readonly failure: string | null;
}

export type FacetOwner = Pick<ThreadRow, "id" | "ref" | "updated_at" | "head_sha">;

const curable = (reason: string, message: string): Gap => ({ reason, message, retryable: true });

export const facetRow = (db: Reader, thread: number, name: StoredName): FacetRow | undefined =>
  db.get(
    `SELECT observed_at, thread_updated_at, head_sha, count, gap, failed_at, failure
     FROM facets WHERE thread = ? AND name = ?`,
    [thread, storedName(name)],
  );

/** Why the header shows that a stored value is out of date, if it does. */
const staleness = (row: FacetRow, name: StoredName, thread: FacetOwner): Gap | undefined => {
  const { follows_head, follows_updates } = RULES[name];
  if (follows_head && thread.head_sha !== null && row.head_sha !== thread.head_sha) {
    return curable("stale", `${name} was read at another commit, and the head is now ${thread.head_sha}.`);
  }
  if (follows_updates && row.thread_updated_at !== null && isBefore(row.thread_updated_at, thread.updated_at)) {
    return curable("stale", `${name} was read before the thread was updated at ${thread.updated_at}.`);
  }
  return undefined;
};

/** Whether a stored value is worth more than a newer, partial one. Old checks and merge states never are. */
export const outranksPartial = (row: FacetRow, name: StoredName, thread: FacetOwner): boolean =>
  row.observed_at !== null &&
  row.gap === null &&
  staleness(row, name, thread) === undefined &&
  (!RULES[name].volatile || RULES[name].follows_updates === true);

/** What keeps a facet from being complete, if anything does. */
export const gapOfStoredFacet = (row: FacetRow | undefined, name: StoredName, thread: FacetOwner): Gap | undefined => {
  const failure = row?.failure ? fromJson<Gap>(row.failure) : undefined;
  if (!row?.observed_at) return failure ?? curable("not_synced", `${name} of ${thread.ref} was never read.`);
  const gap = staleness(row, name, thread) ?? (row.gap === null ? undefined : fromJson<Gap>(row.gap));
  if (gap !== undefined || failure === undefined || !RULES[name].volatile) return gap;
  return curable("refresh_failed", `${name} could not be read again at ${row.failed_at}: ${failure.message}`);
};

/** One call that fetches these facets. A status sync refuses an issue, so it serves only where the kind is known. */
export const fetchFacets = (ref: string, names: ReadonlyArray<FacetName>, kindIsKnown = true): NextAction => {
  const hydrated = HYDRATED_FACETS.filter((name) => names.includes(name));
  const conversation = hydrated.filter((name) => name.startsWith("issue_"));
  if (hydrated.length === new Set(names).size) return hydrateThreads([ref], hydrated);
  if (conversation.length === 0 && kindIsKnown) return syncStatus([ref]);
  const hydration = hydrateThreads([ref], conversation.length > 0 ? conversation : ["pr_details"]);
  return { ...hydration, arguments: { ...hydration.arguments, with_status: true } };
};

export const facetCoverage = (db: Reader, thread: FacetOwner, name: FacetName): Coverage => {
  const row = facetRow(db, thread.id, name);
  const gap = gapOfStoredFacet(row, name, thread);
  const cure = gap && explainGap(gap, fetchFacets(thread.ref, [name]));
  if (!row?.observed_at) return { facet: name, status: "missing", scope: null, observed_at: null, ...cure };
  return {
    facet: name,
    status: gap ? "partial" : "complete",
    scope: `the thread as updated at ${row.thread_updated_at}`,
    observed_at: row.observed_at,
    ...(RULES[name].follows_head && row.head_sha !== null ? { head_sha: row.head_sha } : {}),
    ...(row.count === null ? {} : { count: row.count }),
    ...cure,
  };
};

type CommentRow = Omit<Comment, "author"> & {
  hidden_reason: string | null;
  author: string;
  author_url: string | null;
  author_is_bot: number;
};

export const commentsOf = (db: Reader, thread: number): Array<Comment> =>
  db
    .all<CommentRow>(
      `SELECT node_id AS id, author, author_url, author_is_bot, author_association, body, created_at, updated_at, url,
         hidden_reason
       FROM comments WHERE thread = ? ORDER BY position`,
      [thread],
    )
    .map(({ id, author, author_url, author_is_bot, hidden_reason, ...rest }) => ({
      id,
      author: { login: author, url: author_url, is_bot: author_is_bot === 1 },
      ...rest,
      ...(hidden_reason === null ? {} : { hidden: hidden_reason }),
    }));

const storedValue = (db: Reader, thread: number, name: StoredName): unknown => {
  if (name === "issue_comments") return commentsOf(db, thread);
  const sql = "SELECT value FROM facets WHERE thread = ? AND name = ?";
  return fromJson(db.get<{ value: string }>(sql, [thread, storedName(name)])?.value ?? "null");
};

/** A facet as it stands now: partial once it is out of date, and unavailable when it was never read. */
export const readFacet = <Name extends StoredName>(
  db: Reader,
  thread: FacetOwner,
  name: Name,
): Facet<StoredFacets[Name]> => {
  const row = facetRow(db, thread.id, name);
  const gap = gapOfStoredFacet(row, name, thread);
  if (gap && !row?.observed_at) return unavailableFacet(gap);
  const value = storedValue(db, thread.id, name) as StoredFacets[Name];
  return gap ? partialFacet(value, gap) : completeFacet(value);
};

/** A facet as the forge gave it, whole or in part. One that may be out of date is returned without its value. */
export const currentFacet = <Name extends StoredName>(
  db: Reader,
  thread: FacetOwner,
  name: Name,
): Facet<StoredFacets[Name]> => {
  const facet = readFacet(db, thread, name);
  if (facet.status !== "partial") return facet;
  const row = facetRow(db, thread.id, name);
  const holds = row && !staleness(row, name, thread) && !(row.failure && RULES[name].volatile);
  const { value: _, ...gap } = facet;
  return holds ? facet : unavailableFacet(gap);
};
