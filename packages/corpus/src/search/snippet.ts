import { singleLine } from "@pullscope/core";
import { placedSpellingsIn, type Term, tokenOf } from "../store/text-index/terms.ts";

const SNIPPET_LENGTH = 200;
const LEAD = 50;

export interface Snippet {
  readonly text: string;
  /** How many of the terms it shows. */
  readonly shown: number;
}

const isLowSurrogate = (text: string, at: number): boolean => (text.charCodeAt(at) & 0xfc00) === 0xdc00;

const hitsIn = (text: string, terms: ReadonlySet<Term>) => {
  const hits: Array<{ at: number; term: Term }> = [];
  for (const { 0: spelling, index } of placedSpellingsIn(text)) {
    // Unspaced scripts make a whole sentence one run, so a long run is read in overlapping pieces.
    for (let offset = 0; offset < spelling.length; offset += spelling.length > 2 * LEAD ? LEAD : Infinity) {
      const piece = spelling.slice(offset, offset + 2 * LEAD);
      for (const term of tokenOf(piece).terms) if (terms.has(term)) hits.push({ at: index + offset, term });
    }
  }
  return hits;
};

/** The first stretch of a text that shows the most terms, on one line. With none, it is the beginning. */
export const snippetOf = (text: string, terms: ReadonlySet<Term>): Snippet => {
  const lastSeen = new Map<Term, number>();
  let best = { at: 0, shown: 0 };
  for (const { at, term } of hitsIn(text, terms)) {
    // Deleting first keeps the map in order of place, so those left behind are at its start.
    lastSeen.delete(term);
    lastSeen.set(term, at);
    for (const [earlier, seen] of lastSeen) {
      if (at - seen <= SNIPPET_LENGTH - 2 * LEAD) break;
      lastSeen.delete(earlier);
    }
    if (lastSeen.size > best.shown) best = { at: Math.min(...lastSeen.values()), shown: lastSeen.size };
    if (best.shown === terms.size) break;
  }
  let start = Math.max(0, best.at - LEAD);
  if (start > 0) start += text.slice(start, best.at).search(/\s/) + 1;
  if (isLowSurrogate(text, start)) start++;
  const end = start + SNIPPET_LENGTH + Number(isLowSurrogate(text, start + SNIPPET_LENGTH));
  const shownText = singleLine(text.slice(start, end));
  return { text: `${start > 0 ? "…" : ""}${shownText}${end < text.length ? "…" : ""}`, shown: best.shown };
};
