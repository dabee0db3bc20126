import type { ThreadKind } from "@pullscope/core";
import { countedLines, wholeTextTerm } from "../store/text-index/documents.ts";
import { isErrorLine, type Line, linesOf } from "../store/text-index/markdown.ts";
import { STOP_TERMS, type Term, verbatimTerm } from "../store/text-index/terms.ts";
import { SUBJECT_WEIGHTS, usagesOf, weightTable } from "../store/text-index/usage.ts";
import { BEST_OF_OTHER_TEXT, SAME_TEXT } from "./likeness.ts";
import type { TextIndex } from "./text-index.ts";

/** A text for which others like it are sought. */
export interface SubjectText {
  readonly kind: ThreadKind;
  readonly title: string;
  readonly body: string;
  readonly created_at?: string | undefined;
}

/** A text without its boilerplate, and how much of it each indexed thread shares. */
export interface Subject extends SubjectText {
  readonly lines: ReadonlyArray<Line>;
  /** Each term's weight in the text, times its rarity in the repository. */
  readonly weights: ReadonlyMap<Term, number>;
  /** Whether it is a sentence or two of free text, in which every word matters. */
  readonly isShort: boolean;
  /** Ordinals of the documents with the same text. */
  readonly copies: ReadonlySet<number>;
  /** From 0 to 1, for the document at an ordinal. Only the same text scores 1. */
  readonly cosine: (ordinal: number) => number;
  /** The share of a short text, by weight, that a document has at all. It is 1 for any other text. */
  readonly covered: (ordinal: number) => number;
  /** Whether a document has too little of a short text to be about it, however high one rare word makes the cosine. */
  readonly barelyTouches: (ordinal: number) => boolean;
}

/** Pasted output counts for less in the question than in the answer, since most of it is noise. */
const QUERY_WEIGHTS = weightTable(({ title, prose, code }) => 2.5 * title + Math.log2(1 + prose + 0.4 * code) ** 1.2);
const MAX_SHORT_TERMS = 20;
const LEAST_COVERED_COSINE = 0.06;
const MAX_TERMS = 200;
const MIN_TEMPLATE_REPEATS = 3;
const TEMPLATE_SHARE = 1 / 1_000;

/** An error that many report is a popular fault, not a template, so its rarity alone decides its weight. */
const withoutBoilerplate = (index: TextIndex, lines: ReadonlyArray<Line>): Array<Line> => {
  const repeats = Math.max(MIN_TEMPLATE_REPEATS, index.documents.count * TEMPLATE_SHARE);
  const texts = new Set(countedLines(lines).flatMap((line) => (isErrorLine(line) ? [] : line.text)));
  const boilerplate = new Set([...texts].filter((text) => index.postings(verbatimTerm(text)).length >= repeats));
  return lines.filter(({ text, zone }) => zone !== "scaffold" && !boilerplate.has(text));
};

export const subjectOf = (index: TextIndex, text: SubjectText): Subject => {
  const { documents } = index;
  const allLines = linesOf(text.body);
  const copies = new Set(index.postings(wholeTextTerm(text.title, allLines)).map((posting) => posting >>> 8));
  const lines = withoutBoilerplate(index, allLines);
  const terms = [...usagesOf(text.title, lines)]
    .filter(([term]) => !STOP_TERMS.has(term))
    .map(([term, usage]) => ({ term, weight: QUERY_WEIGHTS[usage] ?? 0 }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MAX_TERMS);

  const isShort = text.created_at === undefined && terms.length <= MAX_SHORT_TERMS;
  const shares = new Float32Array(isShort ? documents.count : 0);
  const termsShared = new Uint8Array(shares.length);
  const products = new Float32Array(documents.count);
  const weights = new Map<Term, number>();
  let squares = 0;
  for (const { term, weight: local } of terms) {
    const postings = index.postings(term);
    const weight = local * Math.log(1 + index.documents.count / (postings.length + 1)) ** 1.5;
    weights.set(term, weight);
    squares += weight ** 2;
    for (let at = 0; at < postings.length; at++) {
      const posting = postings[at] ?? 0;
      const theirs = SUBJECT_WEIGHTS[posting & 255] ?? 0;
      products[posting >>> 8] = (products[posting >>> 8] ?? 0) + weight * theirs;
      if (!isShort || theirs === 0) continue;
      shares[posting >>> 8] = (shares[posting >>> 8] ?? 0) + weight ** 2;
      termsShared[posting >>> 8] = (termsShared[posting >>> 8] ?? 0) + 1;
    }
  }

  const length = Math.sqrt(squares);
  const cosine = (ordinal: number): number => {
    if (copies.has(ordinal)) return SAME_TEXT;
    const product = products[ordinal] ?? 0;
    return product && Math.min(product / (length * documents.length(ordinal)), BEST_OF_OTHER_TEXT);
  };
  const covered = (ordinal: number): number => (isShort && !copies.has(ordinal) ? (shares[ordinal] ?? 0) / squares : 1);
  const barelyTouches = (ordinal: number): boolean =>
    isShort &&
    ((terms.length > 2 && termsShared[ordinal] === 1) || cosine(ordinal) * covered(ordinal) < LEAST_COVERED_COSINE);
  return { ...text, lines, weights, isShort, copies, cosine, covered, barelyTouches };
};
