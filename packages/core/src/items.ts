import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import type { Gap } from "./facet.ts";

/** A call that, replayed as given, cures the item that carries it. */
export const NextAction = Schema.Struct({
  tool: Schema.String,
  arguments: Schema.Record(Schema.String, Schema.Unknown),
});
export type NextAction = typeof NextAction.Type;

/** Why something could not be done, and whether trying again can help. */
export const Problem = Schema.Struct({
  status: Schema.Literals(["retryable", "unavailable", "failed"]),
  /** A stable snake_case code. */
  reason: Schema.String,
  message: Schema.String,
  retry_after_ms: Schema.optionalKey(Schema.Finite),
  next_action: Schema.optionalKey(NextAction),
});
export type Problem = typeof Problem.Type;

/** What became of one input. Test `status` before you use `value`. */
export type Item<A> =
  | { readonly key: string; readonly status: "complete"; readonly value: A }
  /** An incomplete item may still carry the part that was done. */
  | ({ readonly key: string; readonly value?: A } & Problem);

/** The answer to a call with many inputs: one item for each, in their order. */
export interface Batch<A> {
  readonly status: "complete" | "partial";
  readonly items: ReadonlyArray<Item<A>>;
  /** Inputs with no item on this page, where `max_chars` has no room to name them all. The other pages have them. */
  readonly omitted?: number;
  readonly next_cursor?: string;
}

export const Batch = <S extends Schema.Top>(value: S) =>
  Schema.Struct({
    status: Schema.Literals(["complete", "partial"]),
    items: Schema.Array(
      Schema.Union([
        Schema.Struct({ key: Schema.String, status: Schema.Literal("complete"), value }),
        Schema.Struct({ key: Schema.String, ...Problem.fields, value: Schema.optionalKey(value) }),
      ]),
    ),
    omitted: Schema.optionalKey(Schema.Finite),
    next_cursor: Schema.optionalKey(Schema.String),
  });

/** The item for an input that was answered in full. */
export const completeItem = <A>(key: string, value: A): Item<A> => ({ key, status: "complete", value });

/** Copies only a problem's own fields, so an error that is also a `Problem` leaks neither stack nor cause. */
export const toProblem = (problem: Problem): Problem => ({
  status: problem.status,
  reason: problem.reason,
  message: problem.message,
  ...(problem.retry_after_ms === undefined ? {} : { retry_after_ms: problem.retry_after_ms }),
  ...(problem.next_action === undefined ? {} : { next_action: problem.next_action }),
});

/** The item for an input that met a problem. Pass `value` if part of the work was done. */
export const incompleteItem = <A = never>(key: string, problem: Problem, value?: A): Item<A> => ({
  key,
  ...toProblem(problem),
  ...(value === undefined ? {} : { value }),
});

/** The item for what became of one input. */
export const itemOf = <A>(key: string, result: Result.Result<A, Problem>): Item<A> =>
  Result.isSuccess(result) ? completeItem(key, result.success) : incompleteItem(key, result.failure);

/** Why a facet is incomplete, when a problem is the cause. */
export const gapOfProblem = ({ status, reason, message, retry_after_ms }: Problem): Gap => ({
  reason,
  message,
  ...(status === "retryable" ? { retryable: true } : {}),
  ...(retry_after_ms === undefined ? {} : { retry_after_ms }),
});

/** Why an item is incomplete, when a gap in one of its facets is the cause. */
export const problemOfGap = ({ retryable, reason, message, retry_after_ms }: Gap): Problem => ({
  status: retryable ? "retryable" : "unavailable",
  reason,
  message,
  ...(retry_after_ms ? { retry_after_ms } : {}),
});

/** Use it to end a call with many inputs. The batch is complete only if every item is. */
export const batchOf = <A>(items: ReadonlyArray<Item<A>>): Batch<A> => ({
  status: items.every((item) => item.status === "complete") ? "complete" : "partial",
  items,
});
