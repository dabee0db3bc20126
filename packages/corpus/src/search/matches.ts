import type { Reader } from "@pullscope/sqlite";
import { type ThreadRow, threadById } from "../store/rows.ts";
import { reasonsFor } from "./compare.ts";
import { BEST_OF_OTHER_TEXT, type Likeness, SAME_TEXT } from "./likeness.ts";
import type { MatchReason } from "./reasons.ts";
import type { Subject } from "./subject.ts";

/** A thread that may match, as far as the index can tell. */
export interface Candidate extends Likeness {
  readonly ordinal: number;
  /** Its row id. */
  readonly thread: number;
  readonly created: number;
  readonly rank: number;
}

export interface Match {
  readonly candidate: Candidate;
  readonly row: ThreadRow;
  /** From 0 to 1, which is kept for the same text. */
  readonly score: number;
  /** Empty when only the meaning is alike. */
  readonly reasons: ReadonlyArray<MatchReason>;
}

/** The same text comes before any other. Of equals, the oldest comes first. */
export const bestFirst = (a: Candidate, b: Candidate): number =>
  Number(b.words === SAME_TEXT) - Number(a.words === SAME_TEXT) ||
  (a.words === SAME_TEXT ? 0 : b.rank - a.rank) ||
  a.created - b.created ||
  a.thread - b.thread;

/** Best first, without those that share only a template. `isWanted` is asked at each one's turn, before its row is read. */
export function* matchesAmong(
  db: Reader,
  subject: Subject,
  candidates: ReadonlyArray<Candidate>,
  isWanted: (candidate: Candidate) => boolean,
): Generator<Match> {
  for (const candidate of candidates.toSorted(bestFirst)) {
    const row = isWanted(candidate) ? threadById(db, candidate.thread) : undefined;
    if (row === undefined) continue;
    const same = candidate.words === SAME_TEXT;
    const reasons = reasonsFor(subject, row, same);
    if (reasons === undefined || (reasons.length === 0 && candidate.meaning === undefined)) continue;
    const score = same ? SAME_TEXT : Number(Math.min(candidate.rank, BEST_OF_OTHER_TEXT).toFixed(3));
    yield { candidate, row, score, reasons };
  }
}
