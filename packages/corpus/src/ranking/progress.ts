import type { Reader } from "@pullscope/sqlite";
import { revisionOf } from "../store/revision.ts";
import type { RankedIssue } from "./ranked-issue.ts";
import type { Eligibility } from "./signals.ts";

/** What decides an issue's place, as far as it has been read. */
export interface Standing {
  /**
   * Each step is dearer than the last: the header; the text, comments and links; the comparison with open pull requests.
   * `uncompared` is final too, once comparing has been given up.
   */
  readonly step: "header" | "text" | "compared" | "uncompared";
  readonly eligibility: Eligibility;
  readonly score: number;
  readonly has_my_fix: boolean;
  /** Its comments are missing or out of date, and a fetch can mend that. */
  readonly lacks_comments: boolean;
  readonly unread_attempts: ReadonlyArray<string>;
}

/** What the pages of one ranking have worked out so far, so that a later page does not do it again. */
export interface Progress {
  /** The time of the first page. Every page uses it, so that the order holds still. */
  readonly now: number;
  /** By the issue's row id, like `rows`. */
  readonly standings: Map<number, Standing>;
  /** Only the newest few. */
  readonly rows: Map<number, RankedIssue>;
  /** By the repository's row id. */
  readonly comparisons: Map<number, { issues: number; resembled: number }>;
}

const KEPT_MS = 10 * 60_000;

const latest = new WeakMap<Reader, { readonly key: string; readonly progress: Progress }>();

/** A later page goes on from the connection's last ranking, if that asked the same and nothing was written since. */
export const progressOf = (db: Reader, question: string, now: number, isFirstPage: boolean): Progress => {
  const key = `${revisionOf(db)} ${question}`;
  const last = latest.get(db);
  if (!isFirstPage && last?.key === key && Math.abs(now - last.progress.now) < KEPT_MS) return last.progress;
  const progress: Progress = { now, standings: new Map(), rows: new Map(), comparisons: new Map() };
  latest.set(db, { key, progress });
  return progress;
};
