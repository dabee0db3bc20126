import type { ThreadKind } from "@pullscope/core";
import { countedLines, wholeTextTerm } from "../store/text-index/documents.ts";
import { isErrorLine, type Line, linesOf } from "../store/text-index/markdown.ts";
import { STOP_TERMS, type Term, verbatimTerm } from "../store/text-index/terms.ts";
import { SUBJECT_WEIGHTS, usagesOf, weightTable } from "../store/text-index/usage.ts";
import { epochDays } from "../store/time.ts";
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
  /** From 0 to 1, for the document at an ordinal. Only the same text scores 1. */
  readonly similarity: (ordinal: number) => number;
}

/** Pasted output counts for less in the question than in the answer, since most of it is noise. */
const QUERY_WEIGHTS = weightTable(({ title, prose, code }) => 2.5 * title + Math.log2(1 + prose + 0.4 * code) ** 1.2);
export const SAME_TEXT = 1;
const BEST_OF_OTHER_TEXT = 0.999;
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

/** A fix mostly follows its issue within days, whereas a repeat may come at any time. */
const closeness = (from: ThreadKind, to: ThreadKind, daysLater: number): number => {
  if (from === to) return 0.75 + 0.25 / (1 + Math.abs(daysLater) / 10);
  const fixDelay = from === "issue" ? daysLater : -daysLater;
  return fixDelay >= 0 ? 0.45 + 0.55 / (1 + fixDelay / 10) : 0.3 + 0.7 / (1 - fixDelay / 3);
};

/** `timeWeight` runs from 0, where dates are ignored, to 1. */
export const subjectOf = (index: TextIndex, text: SubjectText, timeWeight = 1): Subject => {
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
      products[posting >>> 8] = (products[posting >>> 8] ?? 0) + weight * (SUBJECT_WEIGHTS[posting & 255] ?? 0);
    }
  }

  const length = Math.sqrt(squares);
  const created = text.created_at === undefined ? undefined : epochDays(text.created_at);
  const similarity = (ordinal: number): number => {
    if (copies.has(ordinal)) return SAME_TEXT;
    const product = products[ordinal] ?? 0;
    if (product === 0) return 0;
    const cosine = Math.min(product / (length * documents.length(ordinal)), BEST_OF_OTHER_TEXT);
    if (created === undefined) return cosine;
    return cosine * closeness(text.kind, documents.kind(ordinal), documents.created(ordinal) - created) ** timeWeight;
  };
  return { ...text, lines, weights, similarity };
};
