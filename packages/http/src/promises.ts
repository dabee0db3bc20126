import {
  type Batch,
  batchOf,
  type Each,
  itemOf,
  makeRequestBudget,
  type Problem,
  RequestBudget,
  withoutCredentials,
} from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";

/** What any method of a promise client takes. */
export interface CallOptions {
  readonly signal?: AbortSignal;
  /** From `makeRequestBudget`. Several calls can share one. */
  readonly budget?: RequestBudget;
}

/** Runs one call of a promise client. It gets a budget of its own, so an earlier call's 401 does not fail it unsent. */
export const runCall = <A, E>(effect: Effect.Effect<A, E>, { signal, budget }: CallOptions = {}): Promise<A> =>
  Effect.runPromise(Effect.provideService(effect, RequestBudget, budget ?? makeRequestBudget(Infinity)), { signal });

/** Gives `read` the inputs that passed a check, and puts its results back among the refusals, in order. */
export const readAccepted = Effect.fnUntraced(function* <Input, A, Refusal, E>(
  checked: ReadonlyArray<Result.Result<Input, Refusal>>,
  read: (accepted: ReadonlyArray<Input>) => Effect.Effect<ReadonlyArray<Result.Result<A, E>>>,
): Effect.fn.Return<Array<Result.Result<A, Refusal | E>>> {
  const answers = (yield* read(checked.flatMap((input) => (Result.isSuccess(input) ? [input.success] : [])))).values();
  return checked.map((input) =>
    Result.flatMap(input, () => {
      const answer = answers.next().value;
      if (answer === undefined) throw new Error("A batch reader gave fewer results than it had inputs.");
      return answer;
    }),
  );
});

/** One item for each key, in order. A key that does not parse fails its own item, and is not given to `read`. */
export const batchOfKeys = Effect.fnUntraced(function* <Ref, A>(
  keys: ReadonlyArray<string>,
  parse: (key: string) => Result.Result<Ref, Problem>,
  read: (refs: ReadonlyArray<Ref>) => Each<A>,
): Effect.fn.Return<Batch<A>> {
  const results = yield* readAccepted(
    keys.map((key) => parse(key)),
    read,
  );
  return batchOf(results.map((result, index) => itemOf(withoutCredentials(keys[index] ?? ""), result)));
});
