import type { Batch, Problem } from "@pullscope/core";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { batchFrom, Position, placeWithin, positionAt, positionWithin } from "./batch-page.ts";
import { jsonCost } from "./budget.ts";
import { decodeCursor, digest, encodeCursor, invalidCursor } from "./cursor.ts";
import { allOrLargestFitting } from "./fitting.ts";
import { rowWindow } from "./window.ts";

/** A digest of the query, the position in the list, and that in the batch beside it, or null once all of it is given. */
const Cursor = Schema.Tuple([Schema.String, Position, Schema.NullOr(Position)]);

/** For the cursor and the count. */
const CONTINUATION_ROOM = 140;

export const Continuation = {
  /** Entries that were found and did not fit the budget. */
  omitted: Schema.optionalKey(Schema.Finite),
  next_cursor: Schema.optionalKey(Schema.String),
};

/** The fields that mark a row which is spread over pages. */
export const CutRow = {
  truncated: Schema.optionalKey(Schema.Literal(true)),
  resumed: Schema.optionalKey(Schema.Literal(true)),
  /** For each field that is cut, how many of its elements or characters are on other pages. */
  omitted: Schema.optionalKey(Schema.Record(Schema.String, Schema.Finite)),
};

type Continued<Reply> = Reply & { readonly omitted?: number; readonly next_cursor?: string };

export interface ListPosition {
  readonly offset: number;
  /**
   * Builds the reply with as many of `rows` as fit, and at least part of one. `total` counts the whole list, of which
   * `rows` start at `offset`.
   */
  readonly page: <Row, Reply extends object>(
    rows: ReadonlyArray<Row>,
    total: number,
    build: (shown: ReadonlyArray<Row>) => Reply,
  ) => Continued<Reply>;
  /**
   * The same for a list with a batch beside it. A batch within half of the budget is repeated on every page. A larger
   * one is paged along with the list, and the cursor goes on until both are done.
   */
  readonly pageBeside: <Row, A, Reply extends object>(
    rows: ReadonlyArray<Row>,
    total: number,
    beside: Batch<A>,
    build: (shown: ReadonlyArray<Row>, beside: Batch<A>) => Reply,
  ) => Continued<Reply>;
}

/** Where a call takes up a list. A cursor is refused if it came from another query. */
export const listPosition = (input: {
  readonly max_chars: number;
  readonly cursor?: string;
  readonly limit?: number;
}): Result.Result<ListPosition, Problem> =>
  Result.gen(function* () {
    const { max_chars, cursor, limit: _, ...query } = input;
    const asked = digest(JSON.stringify(Object.entries(query).toSorted(([a], [b]) => (a < b ? -1 : 1))));
    const [seen, position, besidePosition] =
      cursor === undefined ? [asked, positionAt(0), positionAt(0)] : yield* decodeCursor(Cursor, cursor);
    if (seen !== asked) return yield* Result.fail(invalidCursor);
    const [offset] = position;
    const cost = (value: unknown) => jsonCost(value, max_chars);

    const fit = <Row, Reply extends object>(
      rows: ReadonlyArray<Row>,
      total: number,
      build: (shown: ReadonlyArray<Row>) => Reply,
      besideNext: Position | null = null,
    ): Continued<Reply> => {
      const reply = (shown: ReadonlyArray<Row>, next = positionAt(offset + shown.length)) => ({
        ...build(shown),
        ...(shown.length < rows.length && { omitted: rows.length - shown.length }),
        ...(((shown.length > 0 && next[0] < total) || besideNext) && {
          next_cursor: encodeCursor([asked, next, besideNext]),
        }),
      });
      const [first] = rows;
      if (first === undefined) return reply([]);
      const from = placeWithin(first, position);
      const fits = (count: number) => cost(reply(rows.slice(0, count))) <= max_chars;
      const count = from.length > 0 ? 0 : allOrLargestFitting(rows.length, fits);
      if (count > 0) return reply(rows.slice(0, count));

      const room = max_chars - CONTINUATION_ROOM - (cost(build([first])) - cost(first));
      const { value, next } = rowWindow(first, from, room, cost);
      return reply([value as Row], next ? positionWithin(offset, first, next) : undefined);
    };

    const pageBeside: ListPosition["pageBeside"] = (rows, total, beside, build) => {
      const withBatch = (batch: typeof beside, next: Position | null = null) =>
        fit(rows, total, (shown) => build(shown, batch), next);
      const none = { status: "partial", items: [], omitted: beside.items.length } as const;
      const budget = Math.max(max_chars * 0.4, max_chars - CONTINUATION_ROOM - cost(build(rows, none)));
      if (cost(beside) <= Math.max(budget, max_chars / 2)) return withBatch(beside);
      if (besidePosition === null) return withBatch(none);
      const { batch, next } = batchFrom(beside, besidePosition, budget, cost, rowWindow);
      return withBatch(batch, next);
    };
    return { offset, page: fit, pageBeside };
  });
