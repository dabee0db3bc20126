import { clip } from "@pullscope/core";

/** A place in a JSON value: at each level the index of a field or an element, and last an offset in a string. */
export type Place = ReadonlyArray<number>;

export interface Window {
  readonly value: unknown;
  /** Where the next window starts, or null after the last. */
  readonly next: Place | null;
}

export type Cost = (value: unknown) => number;

interface Cutting {
  readonly cost: Cost;
  readonly keepsFields: boolean;
}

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
  cutting: Cutting,
  splits: (part: unknown, left: number) => boolean = () => false,
) => {
  const taken: Array<unknown> = [];
  let left = room;
  for (let index = start; index < parts.length; index++) {
    const first = index === start;
    const part =
      first || splits(parts[index], left)
        ? cut(parts[index], first ? inner : [], left, cutting)
        : { value: parts[index], next: null };
    left -= cutting.cost(part.value);
    if (left < 0 && !first) return { start, taken, next: [index] };
    taken.push(part.value);
    if (part.next !== null) return { start, taken, next: [index, ...part.next] };
  }
  return { start, taken, next: null };
};

/** The same shape, with its large texts and lists empty. */
const hollow = (value: unknown, cost: Cost): unknown => {
  if (value === undefined || cost(value) <= SMALL_FIELD) return value;
  if (!isRecord(value)) return Array.isArray(value) ? [] : "";
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, hollow(field, cost)]));
};

const recordWindow = (record: Record<string, unknown>, from: Place, room: number, cutting: Cutting): Window => {
  const { cost, keepsFields } = cutting;
  const fields = Object.entries(record).filter(([, value]) => value !== undefined);
  const large = fields.filter(([, value]) => cost(value) > SMALL_FIELD);
  const small = Object.fromEntries(
    keepsFields
      ? fields.map(([name, value]) => [name, hollow(value, cost)])
      : fields.filter((field) => !large.includes(field)),
  );
  const { start, taken, next } = partsWindow(
    large.map(([, value]) => value),
    from,
    room - cost(small) - cost(large.map(([name]) => name)),
    cutting,
    // Or a thread's first window would hold its body and none of the comments that were asked for.
    (field, left) => left > room / 2 && cost(field) > room,
  );
  return { value: { ...small, ...Object.fromEntries(taken.map((value, i) => [large[start + i]?.[0], value])) }, next };
};

/** An element that is split is marked, or its pieces would read as several whole ones. */
const listWindow = (list: ReadonlyArray<unknown>, from: Place, room: number, cutting: Cutting): Window => {
  const { taken, next } = partsWindow(list, from, room - MARKS_ROOM, cutting);
  const marks = marksOf(from.slice(1), next !== null && next.length > 1 ? next : null);
  return { value: taken.map((part, index) => (index === 0 && isRecord(part) ? { ...part, ...marks } : part)), next };
};

const cut = (value: unknown, from: Place, room: number, cutting: Cutting): Window => {
  if (from.length === 0 && cutting.cost(value) <= room) return { value, next: null };
  if (typeof value === "string") return textWindow(value, from[0] ?? 0, room, cutting.cost);
  if (isRecord(value)) return recordWindow(value, from, room, cutting);
  return Array.isArray(value) ? listWindow(value, from, room, cutting) : { value, next: null };
};

/**
 * The stretch of a value that starts at `from` and fits `room`. The windows, in turn, hold all of it. A field outside
 * the window is left out rather than emptied, since an empty list would read as "none".
 */
export const windowOf = (value: unknown, from: Place, room: number, cost: Cost): Window =>
  cut(value, from, room, { cost, keepsFields: false });

const lengthOf = (value: unknown): number => (typeof value === "string" || Array.isArray(value) ? value.length : 0);

/**
 * A window for a row whose readers expect every field. The largest fields come last, so the first window lacks the
 * least, and `omitted` counts the elements or characters of each field that other windows hold.
 */
export const rowWindow = (row: unknown, from: Place, room: number, cost: Cost): Window => {
  if (!isRecord(row)) return windowOf(row, from, room, cost);
  const fields = Object.entries(row)
    .filter(([, value]) => value !== undefined)
    .toSorted(([, a], [, b]) => cost(a) - cost(b));
  const lacking = (shown: Record<string, unknown>) =>
    Object.fromEntries(
      fields
        .map(([name, whole]) => [name, lengthOf(whole) - lengthOf(shown[name])] as const)
        .filter(([name, count]) => count > 0 && cost(row[name]) > SMALL_FIELD),
    );
  const left = room - MARKS_ROOM - cost({ omitted: lacking({}) });
  const { value, next } = cut(Object.fromEntries(fields), from, left, { cost, keepsFields: true });
  const shown = { ...row, ...(isRecord(value) && value) };
  const omitted = lacking(shown);
  return { value: { ...shown, ...marksOf(from, next), ...(Object.keys(omitted).length > 0 && { omitted }) }, next };
};

/** Fields that tell a window from a whole value. */
export const marksOf = (from: Place, next: Place | null) => ({
  ...(from.length > 0 ? { resumed: true } : {}),
  ...(next ? { truncated: true } : {}),
});
