import { type Batch, batchOf, completeItem, type Item, incompleteItem, type Problem } from "@pullscope/core";
import * as Result from "effect/Result";

export const itemOf = <A>(key: string, result: Result.Result<A, Problem>): Item<A> =>
  Result.isSuccess(result) ? completeItem(key, result.success) : incompleteItem(key, result.failure);

/** One item for each key, in order. */
export const batchOver = <A>(
  keys: ReadonlyArray<string>,
  answer: (key: string) => Result.Result<A, Problem>,
): Batch<A> => batchOf(keys.map((key) => itemOf(key, answer(key))));
