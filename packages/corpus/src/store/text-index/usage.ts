import { LINK, type Line } from "./markdown.ts";
import { spellingsIn, type Term, tokenOf, verbatimTerm } from "./terms.ts";

/** How one thread uses one term, in a byte: a count for each place, which stops at what its bits can hold. */
export type Usage = number;

/** Each place is the mask of its bits. `aside` is comments, scaffold and the words of links, which only search reads. */
const PLACES = { title: 0b1000_0000, prose: 0b0111_0000, code: 0b0000_1100, aside: 0b0000_0011 } as const;
export type Place = keyof typeof PLACES;

const lowestBit = (mask: number): number => mask & -mask;

const countIn = (usage: Usage, place: Place): number => (usage & PLACES[place]) / lowestBit(PLACES[place]);

/** Works out a weight for every possible usage, so that scoring a posting is one look-up. */
export const weightTable = (weigh: (counts: Readonly<Record<Place, number>>) => number): Float64Array =>
  Float64Array.from({ length: 256 }, (_, usage) =>
    weigh({
      title: countIn(usage, "title"),
      prose: countIn(usage, "prose"),
      code: countIn(usage, "code"),
      aside: countIn(usage, "aside"),
    }),
  );

const count = (usages: Map<Term, Usage>, term: Term, mask: number): void => {
  const usage = usages.get(term) ?? 0;
  if ((usage & mask) !== mask) usages.set(term, usage + lowestBit(mask));
};

export const addUsage = (usages: Map<Term, Usage>, text: string, place: Place): void => {
  const mask = PLACES[place];
  for (const spelling of spellingsIn(text)) {
    for (const term of tokenOf(spelling).terms) count(usages, term, mask);
  }
};

/** A link counts as one term, so that threads do not look alike just because they link to one site. */
export const usagesOf = (title: string, lines: ReadonlyArray<Line>): Map<Term, Usage> => {
  const usages = new Map<Term, Usage>();
  addUsage(usages, title, "title");
  for (const { text, zone } of lines) {
    const place = zone === "scaffold" ? "aside" : zone;
    const words = text.replace(LINK, (link) => {
      count(usages, verbatimTerm(link), PLACES[place]);
      addUsage(usages, link, "aside");
      return " ";
    });
    addUsage(usages, words, place);
  }
  return usages;
};

/** How much a thread is about a term. The index stores lengths made of these, so a change needs a new version. */
export const SUBJECT_WEIGHTS = weightTable(({ title, prose, code }) => 2.2 * title + Math.log2(1 + prose + 0.6 * code));
