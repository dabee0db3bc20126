import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { linkOf, routeAt, type Step } from "../cursor.ts";
import { failed } from "../errors.ts";
import type { Rest } from "./client.ts";

/** GitHub returns at most this many matches of a search, whatever total it reports. */
export const SEARCH_CAP = 1_000;

export const searchPage = Effect.fnUntraced(function* <Row>(
  rest: Rest,
  what: "repositories" | "issues",
  search: Record<string, string>,
  row: Schema.Decoder<Row>,
  step: Step,
) {
  const route = yield* routeAt(rest.topLevel(`search/${what}`, { ...search, per_page: String(step.size) }), step.from);
  const schema = Schema.Struct({
    total_count: Schema.Finite,
    incomplete_results: Schema.Boolean,
    items: Schema.Array(row),
  });
  const { value, next, headers } = yield* Effect.mapError(rest.page(route, schema), (error) =>
    error.reason === "request_rejected"
      ? failed(
          "invalid_query",
          `${error.message} A search holds at most 256 characters and five operators, and names only readable owners.`,
        )
      : error,
  );
  const atCap = ((step.from?.pages ?? 0) + 1) * step.size >= SEARCH_CAP;
  return { ...value, headers, next: yield* step.next(atCap ? null : yield* linkOf(route, next)) };
});
