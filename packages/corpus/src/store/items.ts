import { type Batch, batchOf, itemOf, type Problem } from "@pullscope/core";
import type * as Result from "effect/Result";

/** One item for each key, in order. */
export const batchOver = <A>(
  keys: ReadonlyArray<string>,
  answer: (key: string) => Result.Result<A, Problem>,
): Batch<A> => batchOf(keys.map((key) => itemOf(key, answer(key))));
