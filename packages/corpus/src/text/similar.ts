import type { Reader } from "@pullscope/sqlite";
import { bestMatches } from "./matches.ts";
import type { MatchReason } from "./reasons.ts";
import { subjectOf } from "./subject.ts";
import { TextIndex } from "./text-index.ts";

export interface SimilarInput {
  /** The repository's row id. */
  readonly repository: number;
  readonly title: string;
  readonly body: string;
  readonly created_at?: string | undefined;
  /** Row ids of the pull requests to consider. */
  readonly candidates: ReadonlyArray<number>;
  /** The repository's index, for a caller that asks many times in one transaction. */
  readonly index?: TextIndex;
}

export interface SimilarPullRequest {
  /** The pull request's row id. */
  readonly thread: number;
  /** From 0 to 1. */
  readonly score: number;
  readonly reasons: ReadonlyArray<MatchReason>;
}

/** docs/precedents.md gives the recall and the false alarms. Dates lower most scores, so a text without one needs more. */
const MIN_SCORE = { dated: 0.24, undated: 0.33 };
/** Less than for precedents: a pull request that is open now competes, however long after the issue it came. */
const TIME_WEIGHT = 0.5;
const MAX_SIMILAR = 10;

/** The candidates that plainly address the text, best first. */
export const similarPullRequests = (db: Reader, input: SimilarInput): Array<SimilarPullRequest> => {
  const index = input.index ?? new TextIndex(db, [input.repository]);
  const candidates = new Set(input.candidates);
  return bestMatches(db, index, subjectOf(index, { ...input, kind: "issue" }, TIME_WEIGHT), {
    limit: MAX_SIMILAR,
    min_score: input.created_at === undefined ? MIN_SCORE.undated : MIN_SCORE.dated,
    considers: (ordinal) => candidates.has(index.documents.thread(ordinal)),
  }).map(({ row, score, reasons }) => ({ thread: row.id, score, reasons }));
};
