import { BestFirst } from "./best-first.ts";
import type { Clue, Line } from "./clues.ts";
import { comparisonsIn } from "./comparisons.ts";
import { frameOf } from "./frames.ts";
import { isRoutine } from "./signs.ts";
import type { Digest, Step } from "./steps.ts";

/** A line that could go into the excerpt. */
interface Offer {
  readonly line: Line;
  readonly worth: number;
  /** Each line taken of a kind makes the next of that kind worth less. */
  readonly kind: string | null;
  /** Offered once this line is in, for a share of what it was worth then. */
  readonly neighbours: ReadonlyArray<ReadonlyArray<Line>>;
  /** Offered likewise, but worth as much when their words are no news: values and paths repeat by nature. */
  readonly details: ReadonlyArray<Line>;
  readonly isDetail?: boolean;
  /** The least that it is ever worth. */
  readonly floor?: number;
}

export const GAP = "…";
/** The floor gives spare room to the step's last lines, where a tool that no sign knows says its piece. */
const TAIL = { worth: 10, decay: 0.88, floor: 0.6 };
const SCRIPT = { worth: 9, decay: 0.75 };
const NEIGHBOUR_DECAY = 0.85;
/** Each report that is given its details makes those of the next worth less. */
const DETAIL = { share: 0.8, decay: 0.9, laterReport: 0.7 };
/** The first failure of a kind is the likeliest cause of the rest. */
const FIRST_OF_KIND_SHARE = 1.1;
const SAME_KIND_DECAY = 0.85;
/** However like the others it is, one more error says more than a line of plain output. */
const ERROR_FLOOR = 0.7;
/** If a kind lost worth for ever, each line taken would have all the others of its kind weighed anew. */
const MAX_FATIGUE = 20;
const LATER_STEP_SHARE = 0.8;
const EARLIER_STEP_SHARE = 0.4;
/** What is left of a line's worth when all its words are in the excerpt already. */
const REPEAT_SHARE = 0.2;

const plain = (line: Line, worth: number): Offer => ({ line, worth, kind: null, neighbours: [], details: [] });

const fading = (lines: ReadonlyArray<Line>, worth: number, decay: number, floor = 0): Array<Offer> =>
  lines.map((line, distance) => {
    const dull = isRoutine(line.text) || frameOf(line.text)?.own === false;
    return plain(line, Math.max(floor, worth * decay ** distance) * (dull && distance > 1 ? 0.2 : 1));
  });

const clueOffers = (clues: ReadonlyArray<Clue>, share: number): Array<Offer> => {
  const firsts = new Map(clues.toReversed().map(({ sign, line }) => [sign, line]));
  return clues.map(({ line, sign, before, after, details }) => ({
    line,
    worth: sign.weight * share * (firsts.get(sign) === line ? FIRST_OF_KIND_SHARE : 1),
    kind: sign.name,
    floor: sign.counted === "specific" ? ERROR_FLOOR * share : 0,
    neighbours: [after, before.toReversed()],
    details,
  }));
};

const stepOffers = ({ clues, tail, script }: Step, share: number): Array<Offer> => {
  // A clue's copy of a long line is narrowed to the part that matters.
  const focused = new Map(clues.all.map(({ line }) => [line.index, line]));
  const lastLines = tail.map((line) => focused.get(line.index) ?? line).toReversed();
  return [
    ...clueOffers(clues.all, share),
    ...fading(lastLines, TAIL.worth * share, TAIL.decay, TAIL.floor),
    ...fading(script, SCRIPT.worth * share, SCRIPT.decay),
  ];
};

const offersOf = ({ jobName, steps, earlier }: Digest): Array<Offer> => [
  ...steps.flatMap((step, place) => stepOffers(step, place === 0 ? 1 : LATER_STEP_SHARE)),
  ...clueOffers(earlier, steps.some((step) => step.failed) ? EARLIER_STEP_SHARE : 1),
  ...(jobName ? [plain(jobName, TAIL.worth / 2)] : []),
];

const wordsOf = (line: Line): Array<string> => [...new Set(line.text.match(/\p{L}[\p{L}\d_]+/gu))];

const inOrder = (lines: Iterable<Line>): Array<Line> => [...lines].sort((a, b) => a.index - b.index);

/** Every line that is on offer or could come to be, once. A clue's own copy of a line wins. */
const knownLines = (offers: ReadonlyArray<Offer>): Array<Line> => {
  const lines = [...offers.flatMap((it) => [...it.neighbours.flat(), ...it.details]), ...offers.map((it) => it.line)];
  return inOrder(new Map(lines.map((line) => [line.index, line])).values());
};

/**
 * Takes, again and again, the line that adds most to what is already there, until no more fits. An offer's worth only
 * falls as others are taken, so just the one at the head of the queue is weighed anew.
 */
export const selectLines = (digest: Digest, maxChars: number, lengthOf: (line: Line) => number): Array<Line> => {
  const offers = offersOf(digest);
  const comparisons = comparisonsIn(knownLines(offers));
  const taken = new Map<number, Line>();
  const detailed = new Set<ReadonlyArray<Line>>();
  const said = new Set<string>();
  const takenOfKind = new Map<string | null, number>();
  const queue = new BestFirst<Offer>();
  let room = maxChars;

  const enqueue = (offer: Offer, worth = offer.worth) => queue.add(offer, worth);
  const costOf = (line: Line) =>
    lengthOf(line) + 1 + (taken.has(line.index - 1) || taken.has(line.index + 1) ? 0 : GAP.length + 1);
  const worthNow = ({ worth, kind, line, isDetail, floor = 0 }: Offer) => {
    if (isDetail) return worth;
    const words = wordsOf(line);
    // A clue that came in as a neighbour still brings its own neighbours.
    const novelty = taken.has(line.index) ? 0.5 : words.filter((word) => !said.has(word)).length / (words.length || 1);
    const fatigue = kind === null ? 1 : SAME_KIND_DECAY ** Math.min(takenOfKind.get(kind) ?? 0, MAX_FATIGUE);
    return Math.max(floor, worth * fatigue * (REPEAT_SHARE + (1 - REPEAT_SHARE) * Math.sqrt(novelty)));
  };

  for (const offer of offers) enqueue(offer);
  for (let offer = queue.take(); offer !== undefined; offer = queue.take()) {
    const group = (comparisons.get(offer.line.index) ?? [offer.line]).filter((line) => !taken.has(line.index));
    const cost = group.reduce((sum, line) => sum + costOf(line), 0);
    if (cost > room || (group.length === 0 && offer.kind === null)) continue;
    const worth = worthNow(offer);
    if (worth < queue.bestWorth) {
      enqueue(offer, worth);
      continue;
    }
    room -= cost;
    if (group.length > 0) takenOfKind.set(offer.kind, (takenOfKind.get(offer.kind) ?? 0) + 1);
    for (const line of group) {
      taken.set(line.index, line);
      for (const word of wordsOf(line)) said.add(word);
    }
    for (const lines of offer.neighbours) {
      for (const it of fading(lines, worth * NEIGHBOUR_DECAY, NEIGHBOUR_DECAY)) enqueue(it);
    }
    if (offer.details.length === 0 || detailed.has(offer.details)) continue;
    const share = DETAIL.share * DETAIL.laterReport ** detailed.size;
    detailed.add(offer.details);
    for (const it of fading(offer.details, worth * share, DETAIL.decay)) enqueue({ ...it, isDetail: true });
  }
  return inOrder(taken.values());
};
