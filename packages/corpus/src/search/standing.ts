import type { Reader } from "@pullscope/sqlite";
import { epochDays, isoTime } from "../store/time.ts";

interface Facts {
  readonly id: number;
  readonly created_at: string;
  readonly closed_at: string | null;
  /** How many there were at the moment. Null when what is stored cannot say. */
  readonly comments: number | null;
}

/** A header's count is that of its last change, so it tells of an earlier moment only if nothing has happened since. */
const FACTS = `
  SELECT t.id, t.created_at, iif(t.state = 'open', NULL, coalesce(t.closed_at, t.merged_at)) AS closed_at,
    CASE
      WHEN julianday(t.created_at) >= julianday(?2) THEN 0
      WHEN f.observed_at IS NOT NULL AND f.gap IS NULL
        AND julianday(f.thread_updated_at) >= min(julianday(t.updated_at), julianday(?2))
        THEN (SELECT count(*) FROM comments WHERE thread = t.id AND julianday(created_at) < julianday(?2))
      WHEN t.comments_count = 0
        OR max(julianday(t.updated_at), coalesce(julianday(t.closed_at), 0)) <= julianday(?2) THEN t.comments_count
    END AS comments
  FROM threads t LEFT JOIN facets f ON f.thread = t.id AND f.name = 'issue_comments'
  WHERE t.id IN (SELECT value FROM json_each(?1))`;

const MOST_COMMENTS = 30;
/** With fewer counts known, comments would favour whichever threads happen to be hydrated. */
const LEAST_KNOWN_SHARE = 0.9;

export const median = (values: ReadonlyArray<number>): number | undefined =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/**
 * How likely each thread was to be repeated at a moment, whatever its words: open, recent and much discussed ones most.
 * Nothing that happened later counts. A thread that was just opened has 1.
 */
export const standingsAt = (db: Reader, threads: ReadonlyArray<number>, epochMs: number): Map<number, number> => {
  const moment = isoTime(epochMs);
  const day = epochDays(moment);
  const rows = db.all<Facts>(FACTS, [JSON.stringify(threads), moment]);
  const counts = rows.flatMap(({ comments }) => comments ?? []);
  const usual = counts.length >= LEAST_KNOWN_SHARE * rows.length ? median(counts) : undefined;
  return new Map(
    rows.map(({ id, created_at, closed_at, comments }) => {
      const daysClosed = closed_at === null ? 0 : Math.max(0, day - epochDays(closed_at));
      const daysApart = Math.abs(day - epochDays(created_at));
      const discussion = usual === undefined ? 0 : Math.min(comments ?? usual, MOST_COMMENTS);
      return [id, (1 + daysClosed) ** -0.12 * (1 + daysApart) ** -0.04 * (1 + discussion) ** 0.12];
    }),
  );
};
