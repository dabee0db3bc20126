import type { Batch, Problem } from "@pullscope/core";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { type Frame, fillFrame, withShortTexts } from "./batch-frame.ts";
import { jsonCost } from "./budget.ts";
import { decodeCursor, digest, encodeCursor, invalidCursor, Offset } from "./cursor.ts";
import { type Cost, marksOf, type Place, type Window, windowOf } from "./window.ts";

export interface Paging {
  readonly max_chars: number;
  readonly cursor?: string;
}

/** The next entry, and for one that was cut, the place in it and its size when it was. */
export const Position = Schema.Tuple([Offset, Schema.Array(Offset), Offset]);
export type Position = typeof Position.Type;

export const positionAt = (index: number): Position => [index, [], 0];

export const positionWithin = (index: number, entry: unknown, place: Place): Position => [
  index,
  place,
  JSON.stringify(entry).length,
];

/** An entry that changed between pages starts again: a repeat is better than a gap. */
export const placeWithin = (entry: unknown, [, place, size]: Position): Place =>
  place.length > 0 && JSON.stringify(entry).length === size ? place : [];

/** A digest of the batch's keys, and the position. */
const Cursor = Schema.Tuple([Schema.String, Position]);

type Cut = (value: unknown, from: Place, room: number, cost: Cost) => Window;

const markedWindow: Cut = (whole, from, room, cost) => {
  const { value, next } = windowOf(whole, from, room, cost);
  return { value: { ...(value as object), ...marksOf(from, next) }, next };
};

/** The items from `position` on that fit `budget`, and where the next page starts. One too large by itself is `cut`. */
export const batchFrom = <A>({ items }: Batch<A>, position: Position, budget: number, cost: Cost, cut: Cut) => {
  const [start] = position;
  const fill = (frame: Frame<A>): Position | null => {
    for (const [index, item] of items.entries()) {
      if (index < start) continue;
      const room = frame.roomFor(index);
      const from = index === start ? placeWithin(item, position) : [];
      if (from.length === 0 && cost(item) <= room) {
        frame.put(index, item);
        continue;
      }
      if (index > start) return positionAt(index);
      const short = withShortTexts(item, Math.max(room, budget / 2), cost);
      if (item.value === undefined) {
        frame.put(index, short);
        continue;
      }
      const { value, next } = cut(item.value, from, room - cost({ ...short, value: null }), cost);
      frame.put(index, { ...short, value: value as A });
      if (next) return positionWithin(index, item, next);
    }
    return null;
  };
  return fillFrame(items, { start, budget, cost }, fill);
};

/**
 * Fits an offline batch to its budget. Items past it are `retryable` or counted, and an item too large by itself is cut
 * and marked `truncated`. Either way `next_cursor` goes on.
 */
export const pageBatch = <A extends object>(whole: Batch<A>, paging: Paging): Result.Result<Batch<A>, Problem> =>
  Result.gen(function* () {
    const cost = (value: unknown) => jsonCost(value, paging.max_chars);
    if (paging.cursor === undefined && cost(whole) <= paging.max_chars) return whole;

    const keys = digest(whole.items.map((item) => item.key).join("\n"));
    const [seenKeys, position] =
      paging.cursor === undefined ? [keys, positionAt(0)] : yield* decodeCursor(Cursor, paging.cursor);
    if (seenKeys !== keys || position[0] >= whole.items.length) return yield* Result.fail(invalidCursor);

    const { batch, next } = batchFrom(whole, position, paging.max_chars, cost, markedWindow);
    return next ? { ...batch, status: "partial", next_cursor: encodeCursor([keys, next]) } : batch;
  });
