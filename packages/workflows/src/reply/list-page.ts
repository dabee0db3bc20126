import type { Problem } from "@pullscope/core";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { jsonCost } from "./budget.ts";
import { decodeCursor, digest, encodeCursor, invalidCursor, Offset } from "./cursor.ts";
import { allOrLargestFitting } from "./fitting.ts";

const Cursor = Schema.Tuple([Schema.String, Offset]);

export const Continuation = {
  /** Entries that were found and did not fit the budget. */
  omitted: Schema.optionalKey(Schema.Finite),
  next_cursor: Schema.optionalKey(Schema.String),
};

export interface ListPosition {
  readonly offset: number;
  /**
   * Builds the reply with as many of `rows` as fit, and at least one. `total` counts the whole list, of which `rows`
   * start at `offset`.
   */
  readonly page: <Row, Reply extends object>(
    rows: ReadonlyArray<Row>,
    total: number,
    build: (shown: ReadonlyArray<Row>) => Reply,
  ) => Reply & { readonly omitted?: number; readonly next_cursor?: string };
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
    const [seen, offset] = cursor === undefined ? [asked, 0] : yield* decodeCursor(Cursor, cursor);
    if (seen !== asked) return yield* Result.fail(invalidCursor);
    const page: ListPosition["page"] = (rows, total, build) => {
      const withCount = (count: number) => ({
        ...build(rows.slice(0, count)),
        ...(count < rows.length ? { omitted: rows.length - count } : {}),
        ...(count > 0 && offset + count < total ? { next_cursor: encodeCursor([asked, offset + count]) } : {}),
      });
      const fits = (count: number) => jsonCost(withCount(count), max_chars) <= max_chars;
      return withCount(Math.max(Math.min(1, rows.length), allOrLargestFitting(rows.length, fits)));
    };
    return { offset, page };
  });
