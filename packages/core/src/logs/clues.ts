import { copied } from "./lines.ts";
import type { Sign } from "./signs.ts";

export interface Line {
  /** Its place among the lines that can be shown. */
  readonly index: number;
  /** Its place in the log, from 1. */
  readonly number: number;
  readonly text: string;
}

/** A line that shows a sign of failure, with its neighbours. */
export interface Clue {
  readonly sign: Sign;
  readonly line: Line;
  readonly before: ReadonlyArray<Line>;
  readonly after: Array<Line>;
  /** The frames and compared values of its report, the most telling first. */
  readonly details: ReadonlyArray<Line>;
}

const MAX_LINE_LENGTH = 320;
const KEPT_START = 100;
const MAX_OF_ONE_SHAPE = 6;
/** A sign floods the log once it has filled the collection this many times. */
const FLOOD = 2.5;
const LAST_OF_FLOOD = 8;
const SECOND_HALF = /\b(?:but (?:was|got)|to (?:deeply |strictly )?(?:equal|be)|want|got|actual)\b| [!=]= /g;

/** A long line keeps its start and the stretch around `sign`, or else around the second half of a comparison. */
const narrowed = (text: string, sign: number): string => {
  if (text.length <= MAX_LINE_LENGTH) return text;
  const focus = sign < MAX_LINE_LENGTH - KEPT_START ? ([...text.matchAll(SECOND_HALF)].at(-1)?.index ?? 0) : sign;
  if (focus < MAX_LINE_LENGTH - KEPT_START) return `${text.slice(0, MAX_LINE_LENGTH)}…`;
  const [from, to] = [focus - 40, focus - 40 + MAX_LINE_LENGTH - KEPT_START];
  return `${text.slice(0, KEPT_START)}…${text.slice(from, to)}${to < text.length ? "…" : ""}`;
};

/** Makes a line fit to keep. */
export const kept = ({ index, number, text }: Line, focus = 0): Line => ({
  index,
  number,
  text: copied(narrowed(text, focus)),
});

/** Errors that differ only in their place are distinct. Other lines that differ only in numbers are repeats. */
const shapeOf = (sign: Sign, { text }: Line): string =>
  sign.counted === "specific" ? text : text.replace(/\d+/g, "0");

/** The heaviest, and among equals those nearest to either end: the first is often the cause and the last the verdict. */
const strongest = (clues: ReadonlyArray<Clue>, count: number): Array<Clue> =>
  [...new Set(clues.map((clue) => clue.sign))]
    .flatMap((sign) =>
      clues
        .filter((clue) => clue.sign === sign)
        // A flood of one sign must not push out the only line of a lighter one.
        .map((clue, place, all) => ({ clue, worth: sign.weight / (1 + Math.min(place, all.length - 1 - place)) })),
    )
    .sort((a, b) => b.worth - a.worth)
    .slice(0, count)
    .map(({ clue }) => clue)
    .sort((a, b) => a.line.index - b.line.index);

/** A bounded collection of clues, in the order of the log. */
export class Clues {
  all: Array<Clue> = [];
  private shapes = new Map<string, number>();
  private readonly added = new Map<Sign, number>();
  private readonly floods = new Map<Sign, Array<Line>>();
  private readonly capacity: number;

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  /**
   * Takes the line, bare, if its sign has flooded the log. Clues that are made and dropped by the million live just
   * long enough to make the heap grow.
   */
  absorbs(sign: Sign, line: Line): boolean {
    const last = this.floods.get(sign);
    if (last === undefined) return false;
    if (last.push(line) > LAST_OF_FLOOD) last.shift();
    return true;
  }

  /** Turns the last lines of each flood into clues. */
  close(): void {
    for (const [sign, lines] of this.floods) {
      for (const line of lines) this.add({ sign, line: kept(line), before: [], after: [], details: [] });
    }
    this.floods.clear();
  }

  /** False once there are enough repeats of this line. */
  wants(sign: Sign, line: Line): boolean {
    return (this.shapes.get(shapeOf(sign, line)) ?? 0) < MAX_OF_ONE_SHAPE;
  }

  add(clue: Clue): void {
    this.all.push(clue);
    this.count(clue);
    const added = (this.added.get(clue.sign) ?? 0) + 1;
    this.added.set(clue.sign, added);
    if (added === Math.ceil(FLOOD * this.capacity)) this.floods.set(clue.sign, []);
    if (this.all.length <= this.capacity) return;
    this.all = strongest(this.all, this.capacity / 2);
    this.shapes = new Map();
    for (const survivor of this.all) this.count(survivor);
  }

  private count({ sign, line }: Clue): void {
    const shape = shapeOf(sign, line);
    this.shapes.set(shape, (this.shapes.get(shape) ?? 0) + 1);
  }
}
