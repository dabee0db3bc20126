import type { Reader } from "@pullscope/sqlite";
import type { MatchReason } from "./reasons.ts";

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

const wordsOf = (text: string) => new Set(text.toLowerCase().match(/[\p{L}\p{N}_]{4,}/gu));

/** The candidates that plainly address the text, best first. */
export const similarPullRequests = (db: Reader, input: SimilarInput): Array<SimilarPullRequest> => {
  const wanted = [...wordsOf(input.title)];
  return input.candidates
    .flatMap((thread) => {
      const row = db.get<{ title: string; body: string }>("SELECT title, body FROM threads WHERE id = ?", [thread]);
      const words = wordsOf(`${row?.title ?? ""} ${row?.body ?? ""}`);
      const shared = wanted.filter((word) => words.has(word));
      const score = shared.length / Math.max(wanted.length, 1);
      const reasons = [{ code: "shared_terms" as const, evidence: shared.join(", ") }];
      return score >= 0.6 ? [{ thread, score, reasons }] : [];
    })
    .sort((a, b) => b.score - a.score || a.thread - b.thread);
};
