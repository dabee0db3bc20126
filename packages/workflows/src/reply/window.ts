import { clip } from "@pullscope/core";

/** A place in a JSON value: at each level the index of a field or an element, and last an offset in a string. */
export type Place = ReadonlyArray<number>;

export interface Window {
  readonly value: unknown;
  /** Where the next window starts, or null after the last. */
  readonly next: Place | null;
}

type Cost = (value: unknown) => number;

/** Fields no larger than this say what the value is, so every window repeats them. */
const SMALL_FIELD = 200;
/** A window holds at least this much of a string, so that a cursor always advances. */
const LEAST_TEXT = 100;
const MARKS_ROOM = 36;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const textWindow = (text: string, from: number, room: number, cost: Cost): Window => {
  let shown = clip(text.slice(from), Math.max(LEAST_TEXT, room));
  while (shown.length > LEAST_TEXT && cost(shown) > room) {
    shown = clip(
      shown,
      Math.max(LEAST_TEXT, Math.min(shown.length - 1, Math.floor((shown.length * room) / cost(shown)))),
    );
  }
  const end = from + shown.length;
  return { value: shown, next: end < text.length ? [end] : null };
};

/** Takes whole parts while they fit. After the first, only one that `splits` is split, so that no window ends in a scrap. */
const partsWindow = (
  parts: ReadonlyArray<unknown>,
  [start = 0, ...inner]: Place,
  room: number,
  cost: Cost,
  splits: (part: unknown, left: number) => boolean = () => false,
) => {
  const taken: Array<unknown> = [];
  let left = room;
  for (let index = start; index < parts.length; index++) {
    const first = index === start;
    const part =
      first || splits(parts[index], left)
        ? windowOf(parts[index], first ? inner : [], left, cost)
        : { value: parts[index], next: null };
    left -= cost(part.value);
    if (left < 0 && !first) return { start, taken, next: [index] };
    taken.push(part.value);
    if (part.next !== null) return { start, taken, next: [index, ...part.next] };
  }
  return { start, taken, next: null };
};

const recordWindow = (record: Record<string, unknown>, from: Place, room: number, cost: Cost): Window => {
  const fields = Object.entries(record).filter(([, value]) => value !== undefined);
  const large = fields.filter(([, value]) => cost(value) > SMALL_FIELD);
  const small = Object.fromEntries(fields.filter((field) => !large.includes(field)));
  const { start, taken, next } = partsWindow(
    large.map(([, value]) => value),
    from,
    room - cost(small) - cost(large.map(([name]) => name)),
    cost,
    // Or a thread's first window would hold its body and none of the comments that were asked for.
    (field, left) => left > room / 2 && cost(field) > room,
  );
  // A field outside the window is left out rather than emptied, since an empty list would read as "none".
  return { value: { ...small, ...Object.fromEntries(taken.map((value, i) => [large[start + i]?.[0], value])) }, next };
};

/** An element that is split is marked, or its pieces would read as several whole ones. */
const listWindow = (list: ReadonlyArray<unknown>, from: Place, room: number, cost: Cost): Window => {
  const { taken, next } = partsWindow(list, from, room - MARKS_ROOM, cost);
  const marks = marksOf(from.slice(1), next !== null && next.length > 1 ? next : null);
  return { value: taken.map((part, index) => (index === 0 && isRecord(part) ? { ...part, ...marks } : part)), next };
};

/** The stretch of a value that starts at `from` and fits `room`. The windows, in turn, hold all of it. */
export const windowOf = (value: unknown, from: Place, room: number, cost: Cost): Window => {
  if (from.length === 0 && cost(value) <= room) return { value, next: null };
  if (typeof value === "string") return textWindow(value, from[0] ?? 0, room, cost);
  if (isRecord(value)) return recordWindow(value, from, room, cost);
  return Array.isArray(value) ? listWindow(value, from, room, cost) : { value, next: null };
};

/** Fields that tell a window from a whole value. */
export const marksOf = (from: Place, next: Place | null) => ({
  ...(from.length > 0 ? { resumed: true } : {}),
  ...(next ? { truncated: true } : {}),
});
