import type { Clue, Line } from "./clues.ts";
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
}

const GAP = "…";
const LEAST_WORTH = 0.4;
/** The floor gives spare room to the step's last lines, where a tool that no sign knows says its piece. */
const TAIL = { worth: 10, decay: 0.88, floor: 0.6 };
const SCRIPT = { worth: 9, decay: 0.75 };
const NEIGHBOUR_DECAY = 0.85;
const SAME_KIND_DECAY = 0.85;
const LATER_STEP_SHARE = 0.8;
const EARLIER_STEP_SHARE = 0.4;
/** What is left of a line's worth when all its words are in the excerpt already. */
const REPEAT_SHARE = 0.2;

const FOREIGN_FRAME =
  /^\s*(?:at|File|from) .*(?:node_modules|node:|site-packages|\/rustc\/|\/gems\/|java\.base|org\.junit)/;

const plain = (line: Line, worth: number): Offer => ({ line, worth, kind: null, neighbours: [] });

const fading = (lines: ReadonlyArray<Line>, worth: number, decay: number, floor = 0): Array<Offer> =>
  lines.map((line, distance) => {
    const dull = isRoutine(line.text) || FOREIGN_FRAME.test(line.text);
    return plain(line, Math.max(floor, worth * decay ** distance) * (dull && distance > 1 ? 0.2 : 1));
  });

const clueOffers = (clues: ReadonlyArray<Clue>, share: number): Array<Offer> =>
  clues.map(({ line, sign, before, after }) => ({
    line,
    worth: sign.weight * share,
    kind: sign.name,
    neighbours: [after, before.toReversed()],
  }));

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

const withWords = (offer: Offer) => ({ ...offer, words: [...new Set(offer.line.text.match(/\p{L}[\p{L}\d_]+/gu))] });

const joined = (lines: ReadonlyArray<Line>): string =>
  lines
    .toSorted((a, b) => a.index - b.index)
    .flatMap((line, place, all) =>
      place > 0 && all[place - 1]?.index !== line.index - 1 ? [GAP, line.text] : [line.text],
    )
    .join("\n");

/** Takes, again and again, the line that adds most to what is already there. */
export const selectExcerpt = (digest: Digest, maxLength: number): string => {
  const taken = new Map<number, Line>();
  const said = new Set<string>();
  const takenOfKind = new Map<string | null, number>();
  let offers = offersOf(digest).map(withWords);
  let room = maxLength;

  const costOf = ({ index, text }: Line) => {
    if (taken.has(index)) return 0;
    return text.length + 1 + (taken.has(index - 1) || taken.has(index + 1) ? 0 : GAP.length + 1);
  };
  const worthNow = ({ worth, kind, words, line }: (typeof offers)[number]) => {
    // A clue that came in as a neighbour still brings its own neighbours.
    const novelty = taken.has(line.index) ? 0.5 : words.filter((word) => !said.has(word)).length / (words.length || 1);
    const fatigue = kind === null ? 1 : SAME_KIND_DECAY ** (takenOfKind.get(kind) ?? 0);
    return worth * fatigue * (REPEAT_SHARE + (1 - REPEAT_SHARE) * Math.sqrt(novelty));
  };

  while (offers.length > 0) {
    const { offer: best, worth } = offers
      .map((offer) => ({ offer, worth: worthNow(offer) }))
      .reduce((a, b) => (b.worth > a.worth ? b : a));
    if (worth < LEAST_WORTH) break;
    if (costOf(best.line) <= room) {
      room -= costOf(best.line);
      if (!taken.has(best.line.index)) {
        taken.set(best.line.index, best.line);
        takenOfKind.set(best.kind, (takenOfKind.get(best.kind) ?? 0) + 1);
      }
      for (const word of best.words) said.add(word);
      offers.push(
        ...best.neighbours.flatMap((it) => fading(it, worth * NEIGHBOUR_DECAY, NEIGHBOUR_DECAY)).map(withWords),
      );
    }
    offers = offers.filter(
      (offer) => offer !== best && costOf(offer.line) <= room && (offer.kind !== null || !taken.has(offer.line.index)),
    );
  }
  return joined([...taken.values()]);
};
