import { type Batch, batchOf, type Item, incompleteItem, type Problem } from "@pullscope/core";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { jsonCost } from "./budget.ts";
import { decodeCursor, digest, encodeCursor, invalidCursor, Offset } from "./cursor.ts";
import { marksOf, type Place, windowOf } from "./window.ts";

export interface Paging {
  readonly max_chars: number;
  readonly cursor?: string;
}

/** The batch's keys, the next item, and for one that was cut, the place in it and its size when it was. */
const Cursor = Schema.Tuple([Schema.String, Offset, Schema.Array(Offset), Offset]);

/** Room for the envelope, the cursor and the marks on a cut item. */
const OVERHEAD = 260;

/** About one compact thread. */
const LEAST_ROOM = 400;

/**
 * What is left for values once every input has its stub. Where the stubs alone take the budget it cannot be kept, and
 * half as much again is given, so that a cursor does not creep through the values a scrap at a time.
 */
export const roomBeside = (stubs: number, maxChars: number): number =>
  maxChars - stubs < LEAST_ROOM ? maxChars / 2 : maxChars - stubs;

export const overBudget = <A>(key: string, message = "Ask again."): Item<A> =>
  incompleteItem(key, { status: "retryable", reason: "response_budget", message });

/**
 * Fits an offline batch to its budget. Items past it are `retryable`, and an item too large by itself is cut and marked
 * `truncated`. Either way `next_cursor` goes on. Every input keeps its item, even if the stubs alone exceed the budget.
 */
export const pageBatch = <A extends object>(batch: Batch<A>, paging: Paging): Result.Result<Batch<A>, Problem> =>
  Result.gen(function* () {
    const { items } = batch;
    const cost = (value: unknown) => jsonCost(value, paging.max_chars);
    if (paging.cursor === undefined && cost(batch) <= paging.max_chars) return batch;

    const keys = digest(items.map((item) => item.key).join("\n"));
    const [seenKeys, start, place, size] =
      paging.cursor === undefined ? [keys, 0, [], 0] : yield* decodeCursor(Cursor, paging.cursor);
    if (seenKeys !== keys || start >= items.length) return yield* Result.fail(invalidCursor);

    const page = items.map(({ key }, index) => overBudget<A>(key, index < start ? "Given earlier." : undefined));
    const goOn = (index: number, next: Place = [], itemSize = 0): Batch<A> => ({
      status: "partial",
      items: page,
      next_cursor: encodeCursor([keys, index, next, itemSize]),
    });
    let room = roomBeside(OVERHEAD + cost(page), paging.max_chars);
    for (const [index, item] of items.entries()) {
      if (index < start) continue;
      room += cost(page[index]);
      // An item that changed between pages starts again: a repeat is better than a gap.
      const from = index === start && JSON.stringify(item).length === size ? place : [];
      let shown = item;
      if (from.length > 0 || cost(item) > room) {
        if (index > start) return goOn(index);
        if (item.value !== undefined) {
          const { value, next } = windowOf(item.value, from, room - cost({ ...item, value: null }), cost);
          shown = { ...item, value: { ...(value as A), ...marksOf(from, next) } };
          page[index] = shown;
          if (next) return goOn(index, next, JSON.stringify(item).length);
        }
      }
      page[index] = shown;
      room -= cost(shown);
    }
    return batchOf(page);
  });

/** A batch that comes beside a list may take half of the budget. Past that, its items lose their values and details. */
export const besideList = <A>(batch: Batch<A>, maxChars: number): Batch<A> => {
  if (jsonCost(batch, maxChars) <= maxChars / 2) return batch;
  const message = "Raise max_chars.";
  const brief = (item: Item<A>): Item<A> =>
    item.status === "complete"
      ? overBudget(item.key, message)
      : { key: item.key, status: item.status, reason: item.reason, message };
  const items = batch.items.map(brief);
  let room = maxChars / 2 - jsonCost(items, maxChars);
  // Gaps matter most, so they are restored first.
  for (const wanted of [false, true]) {
    for (const [index, item] of batch.items.entries()) {
      const extra = jsonCost(item, maxChars) - jsonCost(items[index], maxChars);
      if ((item.status === "complete") !== wanted || extra > room) continue;
      items[index] = item;
      room -= extra;
    }
  }
  return batchOf(items);
};
