import { clip } from "@pullscope/core";
import * as Schema from "effect/Schema";
import { digest, Offset } from "./cursor.ts";
import { largestFitting } from "./fitting.ts";

/** A stretch of one of an entry's texts. */
export interface Slice {
  readonly index: number;
  readonly text: string;
  /** An earlier page holds the start of this text. */
  readonly resumed: boolean;
  /** A later page holds the rest. */
  readonly cut: boolean;
}

/** One item of a reply. Its long texts may be spread over pages; the rest of it is repeated with each stretch. */
export interface Entry<Rendered> {
  readonly key: string;
  readonly texts: ReadonlyArray<string>;
  readonly render: (slices: ReadonlyArray<Slice>) => Rendered;
}

export interface Section<Rendered> {
  readonly name: string;
  readonly entries: ReadonlyArray<Entry<Rendered>>;
}

/** For each unfinished section: a digest of the next entry's key, the text within it and the offset within that. */
export const Positions = Schema.Record(Schema.String, Schema.Tuple([Schema.String, Offset, Offset]));
export type Positions = typeof Positions.Type;

export interface Page<Rendered> {
  readonly shown: ReadonlyMap<string, ReadonlyArray<Rendered>>;
  /** Entries still to come, whole or in part, by section. */
  readonly omitted: Readonly<Record<string, number>>;
  readonly next: Positions | null;
}

interface Point {
  readonly text: number;
  readonly offset: number;
}

const START: Point = { text: 0, offset: 0 };

const slicesFrom = (texts: ReadonlyArray<string>, from: Point): Array<Slice> =>
  texts.slice(from.text).map((text, i) => {
    const offset = i === 0 ? from.offset : 0;
    return { index: from.text + i, text: text.slice(offset), resumed: offset > 0, cut: false };
  });

const prefixOf = (slice: Slice, length: number): Slice => ({ ...slice, text: clip(slice.text, length), cut: true });

/** Whole texts where at least one fits, and otherwise the start of the first, ending with a line if it can. */
const leadingSlices = (slices: ReadonlyArray<Slice>, room: number, fits: (slices: Array<Slice>) => boolean) => {
  const whole = largestFitting(slices.length - 1, (count) => fits(slices.slice(0, count)));
  const [first] = slices;
  if (whole > 0 || first === undefined) return slices.slice(0, whole);
  const length = largestFitting(Math.min(first.text.length - 1, room), (count) => fits([prefixOf(first, count)]));
  const lineEnd = first.text.lastIndexOf("\n", length - 1) + 1;
  const prefix = prefixOf(first, lineEnd > length / 2 ? lineEnd : length);
  return prefix.text === "" ? [] : [prefix];
};

class Reader<Rendered> {
  readonly shown: Array<Rendered> = [];
  readonly section: Section<Rendered>;
  private readonly cost: (rendered: Rendered) => number;
  private index = 0;
  private point = START;

  constructor(section: Section<Rendered>, from: Positions | null, cost: (rendered: Rendered) => number) {
    this.section = section;
    this.cost = cost;
    if (from === null) return;
    const position = from[section.name];
    const found = position ? section.entries.findIndex((entry) => digest(entry.key) === position[0]) : -1;
    // When the entry has gone since the last page, its section starts again: a repeat is better than a gap.
    this.index = position ? Math.max(0, found) : section.entries.length;
    // So does an entry that has become too short to hold the place.
    const text = position && section.entries[found]?.texts[position[1]];
    if (position && text !== undefined && position[2] <= text.length) {
      this.point = { text: position[1], offset: position[2] };
    }
  }

  get remaining(): number {
    return this.section.entries.length - this.index;
  }

  get position(): Positions[string] | undefined {
    const entry = this.section.entries[this.index];
    return entry && [digest(entry.key), this.point.text, this.point.offset];
  }

  /** Takes whole entries while they fit, and returns what they cost. */
  takeWhole(room: number): number {
    let spent = 0;
    for (let entry = this.section.entries[this.index]; entry; entry = this.section.entries[this.index]) {
      const rendered = entry.render(slicesFrom(entry.texts, this.point));
      const cost = this.cost(rendered);
      if (spent + cost > room) break;
      spent += cost;
      this.shown.push(rendered);
      this.index++;
      this.point = START;
    }
    return spent;
  }

  /** Takes the start of the next entry if the whole of it costs more than `tooLarge`. */
  takePart(room: number, tooLarge: number): number {
    const entry = this.section.entries[this.index];
    if (entry === undefined) return 0;
    const slices = slicesFrom(entry.texts, this.point);
    if (this.cost(entry.render(slices)) <= tooLarge) return 0;
    const taken = leadingSlices(slices, room, (some) => this.cost(entry.render(some)) <= room);
    const last = taken.at(-1);
    if (last === undefined) return 0;
    this.point = last.cut
      ? { text: last.index, offset: this.point.offset + last.text.length }
      : { text: last.index + 1, offset: 0 };
    const rendered = entry.render(taken);
    this.shown.push(rendered);
    return this.cost(rendered);
  }

  /** For an entry whose fixed part is larger than a page: one reply over budget is better than a cursor that is stuck. */
  takeRegardless(): void {
    const entry = this.section.entries[this.index];
    if (entry) this.takeWhole(this.cost(entry.render(slicesFrom(entry.texts, this.point))));
  }
}

/**
 * Fills one page from sections in order of priority. The first section goes first, then each has a small share, so
 * that sixty long threads cannot crowd out the list of files, and what is left goes by priority.
 */
export const paginate = <Rendered>(
  sections: ReadonlyArray<Section<Rendered>>,
  options: { readonly budget: number; readonly from: Positions | null; readonly cost: (r: Rendered) => number },
): Page<Rendered> => {
  const { budget, from, cost } = options;
  const readers = sections.map((section) => new Reader(section, from, cost));
  let room = budget - (readers[0]?.takeWhole(budget) ?? 0);
  const share = room / 2 / Math.max(1, readers.filter((reader) => reader.remaining > 0).length);
  for (const reader of readers) room -= reader.takeWhole(share);
  for (const reader of readers) room -= reader.takeWhole(room);
  for (const reader of readers) if (room > budget / 5) room -= reader.takePart(room, budget / 2);

  if (readers.every((reader) => reader.shown.length === 0)) readers.find((r) => r.remaining > 0)?.takeRegardless();
  const unfinished = readers.flatMap(({ section, position, remaining }) =>
    position ? [{ name: section.name, position, remaining }] : [],
  );
  return {
    shown: new Map(readers.map((reader) => [reader.section.name, reader.shown])),
    omitted: Object.fromEntries(unfinished.map(({ name, remaining }) => [name, remaining])),
    next: unfinished.length === 0 ? null : Object.fromEntries(unfinished.map(({ name, position }) => [name, position])),
  };
};

/** Pages until the finished reply, with its headings and its cursor, is within `maxCost`. */
export const fitPage = <Reply>(
  maxCost: number,
  attempt: (budget: number) => Reply,
  cost: (reply: Reply) => number,
): Reply => {
  let budget = maxCost;
  let reply = attempt(budget);
  for (let round = 1; round <= 12 && cost(reply) > maxCost; round++) {
    budget = Math.max(0, budget - (cost(reply) - maxCost) - Math.ceil(maxCost / 200) * round);
    reply = attempt(budget);
  }
  return reply;
};
