import { STOP_TERMS, spellingsIn, type Term, tokenOf } from "../store/text-index/terms.ts";
import { weightTable } from "../store/text-index/usage.ts";
import type { TextIndex } from "./text-index.ts";

/** Words such as "the" are needed only when there are no others. */
export const termsOf = (query: string): Set<Term> => {
  const all = spellingsIn(query).flatMap((spelling) => tokenOf(spelling).required);
  const telling = all.filter((term) => !STOP_TERMS.has(term));
  return new Set(telling.length > 0 ? telling : all);
};

const FREQUENCIES = weightTable(({ title, prose, code, aside }) => 8 * title + prose + 0.7 * code + 0.4 * aside);
const TYPICAL_LENGTH = 10;

export interface Hits {
  /** By ordinal. */
  readonly scores: Float32Array;
  readonly ordinals: ReadonlyArray<number>;
}

/**
 * The threads that have every term, or any, scored by BM25. The score is scaled by the share of the terms that a thread
 * has, or one rare word in a title would beat all the other words together.
 */
export const hitsFor = (index: TextIndex, terms: ReadonlySet<Term>, need: "every" | "any"): Hits => {
  const { documents } = index;
  const scores = new Float32Array(documents.count);
  const found = new Uint32Array(documents.count);
  let needed = 0;
  for (const term of terms) {
    const postings = index.postings(term);
    const rarity = Math.log(1 + documents.count / (postings.length + 0.5));
    let left = 0;
    for (const posting of postings) {
      const ordinal = posting >>> 8;
      const count = found[ordinal] ?? 0;
      if (count < needed) continue;
      const frequency = FREQUENCIES[posting & 255] ?? 0;
      const saturation = 1 + documents.length(ordinal) / TYPICAL_LENGTH;
      scores[ordinal] = (scores[ordinal] ?? 0) + (rarity * frequency) / (frequency + saturation);
      found[ordinal] = count + 1;
      left++;
    }
    if (need === "any") continue;
    needed++;
    if (left === 0) break;
  }
  const ordinals: Array<number> = [];
  for (let ordinal = 0; ordinal < found.length; ordinal++) {
    const count = found[ordinal] ?? 0;
    if (count === 0 || count < needed) continue;
    scores[ordinal] = (scores[ordinal] ?? 0) * (count / terms.size);
    ordinals.push(ordinal);
  }
  return { scores, ordinals };
};
