import type { Reader } from "@pullscope/sqlite";
import type { ThreadRow } from "../store/rows.ts";
import { linesOf } from "../store/text-index/markdown.ts";
import { termOf, tokenOf } from "../store/text-index/terms.ts";
import { epochDays } from "../store/time.ts";
import { vectorState } from "../store/vectors.ts";
import { sharedWords } from "./compare.ts";
import { closeness, fuse } from "./likeness.ts";
import { type Candidate, matchesAmong } from "./matches.ts";
import { meaningAmongFew, storedVectorOf } from "./meaning.ts";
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

/** docs/search-rules.md gives the recall and the false alarms. Dates lower most scores, so a text without one needs more. */
const MIN_SCORE = { dated: 0.24, undated: 0.33, fused: 0.31 };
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

/** With fewer words in common, meaning alone does not make a rival, and the vector is not read. */
const LEAST_WORDS = 0.04;

const closeEnough = (db: Reader, index: TextIndex, subject: Subject, input: SimilarInput): Array<Candidate> => {
  const { documents } = index;
  const considered = new Set(input.candidates);
  const day = input.created_at === undefined ? undefined : epochDays(input.created_at);
  // No threshold was measured for meaning without a date.
  const model = day === undefined ? undefined : vectorState(db, input.repository)?.model;
  const vector = model === undefined ? undefined : storedVectorOf(db, model, index, subject);
  const meaningOf = model !== undefined && vector ? meaningAmongFew(db, model, vector) : undefined;
  const found: Array<Candidate> = [];
  for (let ordinal = 0; ordinal < documents.count; ordinal++) {
    const words = subject.cosine(ordinal);
    const thread = documents.thread(ordinal);
    if (words < LEAST_WORDS || !considered.has(thread)) continue;
    const created = documents.created(ordinal);
    const meaning = meaningOf?.(thread);
    const discount = day === undefined || subject.copies.has(ordinal) ? 1 : closeness("issue", created - day);
    const rank = (meaning === undefined ? words : fuse(words, meaning)) * discount ** TIME_WEIGHT;
    const least = day === undefined ? MIN_SCORE.undated : MIN_SCORE[meaning === undefined ? "dated" : "fused"];
    if (rank >= least) found.push({ ordinal, thread, created, words, meaning, rank });
  }
  return found;
};

/** The candidates that plainly address the text, best first. */
export const similarPullRequests = (db: Reader, input: SimilarInput): Array<SimilarPullRequest> => {
  const index = input.index ?? new TextIndex(db, [input.repository]);
  const subject = subjectOf(index, { ...input, kind: "issue" });
  const similar: Array<SimilarPullRequest> = [];
  const candidates = closeEnough(db, index, subject, input);
  for (const { row, score, reasons } of matchesAmong(db, subject, candidates, () => similar.length < MAX_SIMILAR)) {
    if (sharesSubject(index, subject, row)) similar.push({ thread: row.id, score, reasons });
  }
  return similar;
};
