import type { Reader } from "@pullscope/sqlite";
import type { ThreadRow } from "../store/rows.ts";
import { linesOf } from "../store/text-index/markdown.ts";
import { termOf, tokenOf } from "../store/text-index/terms.ts";
import { sharedWords } from "./compare.ts";
import { bestMatches } from "./matches.ts";
import type { MatchReason } from "./reasons.ts";
import { type Subject, subjectOf } from "./subject.ts";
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

/** A word in at most this share of a repository's threads is rare enough to name a subject by itself. */
const RARE_SHARE = 1 / 200;

const ROUTINE_WORDS = `add allow better body bug bump change chore description doc docs error fail feat feature fix
  implement improve issue make need new number please pr problem pull refactor remove request should support test title
  update use work wrong`;

/** Any tracker is full of these, though a small one cannot show it. */
const ROUTINE_TERMS = new Set(ROUTINE_WORDS.split(/\s+/).map(termOf));

/** Two short titles score high on one common word, which is no sign of the same work. */
const sharesSubject = (index: TextIndex, subject: Subject, { title, body }: ThreadRow): boolean => {
  const lines = [{ text: title, zone: "prose" } as const, ...linesOf(body).filter(({ zone }) => zone !== "scaffold")];
  const [first, second] = sharedWords(subject, lines).filter(
    (word) => !/^\d+$/.test(word) && !ROUTINE_TERMS.has(termOf(word)),
  );
  if (first === undefined || second !== undefined) return second !== undefined;
  const { terms } = tokenOf(first);
  const isCompound = terms.length > 1;
  return isCompound || terms.some((term) => index.postings(term).length <= index.documents.count * RARE_SHARE);
};

/** The candidates that plainly address the text, best first. */
export const similarPullRequests = (db: Reader, input: SimilarInput): Array<SimilarPullRequest> => {
  const index = input.index ?? new TextIndex(db, [input.repository]);
  const candidates = new Set(input.candidates);
  const subject = subjectOf(index, { ...input, kind: "issue" }, TIME_WEIGHT);
  return bestMatches(db, index, subject, {
    limit: MAX_SIMILAR,
    min_score: input.created_at === undefined ? MIN_SCORE.undated : MIN_SCORE.dated,
    considers: (ordinal) => candidates.has(index.documents.thread(ordinal)),
    accepts: (row) => sharesSubject(index, subject, row),
  }).map(({ row, score, reasons }) => ({ thread: row.id, score, reasons }));
};
