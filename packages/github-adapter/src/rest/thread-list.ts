import { formatThreadRef, gapOfProblem, type ThreadHeader, type ThreadRef } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { LIST_CHANGED, orUnavailable, withGap } from "../facets.ts";
import type { Rest } from "./client.ts";
import { maybe } from "./shapes.ts";

export interface ListedThread {
  readonly rest: Rest;
  readonly ref: ThreadRef;
  /** The thread as it was read before its lists. */
  readonly seen: Pick<ThreadHeader, "kind" | "updated_at" | "comments_count">;
}

const FULL_PAGE = 100;

const Stamp = Schema.Struct({ updated_at: Schema.String, comments: maybe(Schema.Finite) });

/**
 * REST pages by offset, so a deletion between two pages hides another row. A long list is checked against its thread, and
 * so is one with a row that `writtenAt` shows to be newer than the thread as it was seen, since the head may have moved too.
 */
export const readThreadList = Effect.fnUntraced(function* <A>(
  { rest, ref, seen }: ListedThread,
  [collection, list]: readonly ["issues" | "pulls", string],
  row: Schema.Decoder<A>,
  writtenAt: (row: A) => string | null | undefined = () => null,
) {
  const rows = yield* orUnavailable(rest.list(rest.route(ref, [collection, ref.number, list]), row));
  const isNewer = (it: A) => Date.parse(writtenAt(it) ?? "") > Date.parse(seen.updated_at);
  if (rows.status !== "complete" || (rows.value.length < FULL_PAGE && !rows.value.some(isNewer))) return rows;
  const thread = rest.route(ref, [seen.kind === "issue" ? "issues" : "pulls", ref.number]);
  const gap = yield* Effect.match(rest.get({ ...thread, subject: formatThreadRef(ref) }, Stamp), {
    // Deleting a comment need not move `updated_at`.
    onSuccess: ({ updated_at, comments = null }) =>
      updated_at === seen.updated_at && (seen.comments_count ?? comments) === comments ? undefined : LIST_CHANGED,
    onFailure: gapOfProblem,
  });
  return withGap(rows, gap);
});
