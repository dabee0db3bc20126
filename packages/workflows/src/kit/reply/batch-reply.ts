import type { Batch, Problem } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { cursor, maxChars } from "../tool/arguments.ts";
import { jsonReply, outcomeOfBatch, type Reply } from "../tool/declaration.ts";
import { type Paging, pageBatch } from "./batch-page.ts";

export const paging = { max_chars: maxChars, cursor };

/** A value that was too large by itself. It holds some of its fields, and `next_cursor` gives the rest. */
const Cut = Schema.Union([
  Schema.Struct({ truncated: Schema.Literal(true) }),
  Schema.Struct({ resumed: Schema.Literal(true) }),
]);

/** Typed as `A`, or every field would be optional for every caller. A cut value shows by `truncated` or `resumed`. */
export const orCut = <A>(value: Schema.Codec<A, unknown>) =>
  Schema.Union([value, Cut]) as unknown as Schema.Codec<A, unknown>;

/** `isKnown` says whether a complete item's value is free of unknowns. */
export const batchReply = <A extends object>(
  batch: Batch<A>,
  input: Paging,
  isKnown: (value: A) => boolean = () => true,
): Effect.Effect<Reply<Batch<A>>, Problem> =>
  Effect.map(Effect.fromResult(pageBatch(batch, input)), (page) => {
    const known = batch.items.every(({ value }) => value === undefined || isKnown(value));
    const outcome = outcomeOfBatch(page);
    return jsonReply(page, outcome === "complete" && !known ? "partial" : outcome);
  });
