import type { Reader } from "@pullscope/sqlite";
import { type ThreadRow, threadById } from "../store/rows.ts";
import { reasonsFor } from "./compare.ts";
import type { MatchReason } from "./reasons.ts";
import { SAME_TEXT, type Subject } from "./subject.ts";
import type { TextIndex } from "./text-index.ts";

export interface Match {
  readonly row: ThreadRow;
  /** From 0 to 1, which is kept for the same text. */
  readonly score: number;
  readonly reasons: ReadonlyArray<MatchReason>;
}

export interface Selection {
  readonly limit: number;
  /** Above 0. */
  readonly min_score: number;
  /** Judges by what the index knows, before any row is read. */
  readonly considers: (ordinal: number) => boolean;
  readonly accepts?: (row: ThreadRow) => boolean;
}

const BATCH_RATIO = 0.7;

/** Ordinals, best first. Only the head is ever read, so they are sorted in batches of falling score. */
function* byFallingScore({ documents }: TextIndex, subject: Subject, { min_score, considers }: Selection) {
  const scores = new Float32Array(documents.count);
  let best = 0;
  for (let ordinal = 0; ordinal < scores.length; ordinal++) {
    const score = subject.similarity(ordinal);
    if (score < min_score || !considers(ordinal)) continue;
    scores[ordinal] = score;
    best = Math.max(best, Math.fround(score));
  }
  for (let ceiling = best; ceiling >= Math.fround(min_score); ceiling *= BATCH_RATIO) {
    const batch: Array<{ thread: number; score: number; created: number }> = [];
    for (let ordinal = 0; ordinal < scores.length; ordinal++) {
      const score = scores[ordinal] ?? 0;
      if (score > ceiling || score <= ceiling * BATCH_RATIO) continue;
      batch.push({ thread: documents.thread(ordinal), score, created: documents.created(ordinal) });
    }
    yield* batch.sort((a, b) => b.score - a.score || a.created - b.created || a.thread - b.thread);
  }
}

/** The threads most like a subject, best first. Of equals, the oldest comes first. */
export const bestMatches = (db: Reader, index: TextIndex, subject: Subject, selection: Selection): Array<Match> => {
  const matches: Array<Match> = [];
  for (const { thread, score } of byFallingScore(index, subject, selection)) {
    if (matches.length >= selection.limit) break;
    const row = threadById(db, thread);
    if (row === undefined || selection.accepts?.(row) === false) continue;
    const reasons = reasonsFor(subject, row, score === SAME_TEXT);
    if (reasons.length > 0) matches.push({ row, score: Number(score.toFixed(3)), reasons });
  }
  return matches;
};
