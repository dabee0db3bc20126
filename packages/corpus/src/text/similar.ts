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
}

export interface SimilarPullRequest {
  /** The pull request's row id. */
  readonly thread: number;
  /** From 0 to 1. */
  readonly score: number;
  readonly reasons: ReadonlyArray<MatchReason>;
}

/** See docs/precedents.md for the recall and the false alarms at this value. */
const MIN_SCORE = 0.25;
const MAX_SIMILAR = 10;

/** The candidates that plainly address the text, best first. */
export const similarPullRequests = (db: Reader, input: SimilarInput): Array<SimilarPullRequest> => {
  const index = new TextIndex(db, [input.repository]);
  const candidates = new Set(input.candidates);
  return bestMatches(db, index, subjectOf(index, { ...input, kind: "issue" }), {
    limit: MAX_SIMILAR,
    min_score: MIN_SCORE,
    considers: (ordinal) => candidates.has(index.documents.thread(ordinal)),
  }).map(({ row, score, reasons }) => ({ thread: row.id, score, reasons }));
};
