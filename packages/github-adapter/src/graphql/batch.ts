import * as Arr from "effect/Array";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import type { GitHubError } from "../errors.ts";
import { type Answer, type Graphql, hitResourceLimit } from "./client.ts";
import { batched, itemAlias, itemVariable, type Operation, queryOf, rootKey } from "./documents.ts";
import { errorsUnder } from "./field-errors.ts";
import { blamesSize, HEAVY } from "./sizes.ts";

export interface BatchRequest<Data, Own, Shared> {
  /** Reads one item, through one root field. */
  readonly operation: Operation<Data, Own & Shared>;
  /** Each item's own variables. All items name the same ones. */
  readonly items: ReadonlyArray<Own>;
  readonly shared: Shared;
  /** The most items in one query. The default suits whole pull requests. */
  readonly size?: number;
  /** Where two queries hold all the items, sends both at once. More, or retries, would strain the secondary limits. */
  readonly burst?: boolean;
  /** Reads an item by itself, once halving has come down to one. */
  readonly alone: (item: Own) => Effect.Effect<Answer<Data>, GitHubError>;
}

/** More than this, and a query of pull requests runs into GitHub's 10 seconds. */
const BATCH_SIZE = 25;
/** When this many items in a row fail even alone, the fault is not theirs. */
const OUTAGE_AFTER = 3;

/**
 * Reads many items with few queries, in turn. Each item comes back, in input order, as if its operation
 * had been sent alone. A `NOT_FOUND` names no item in its message, so the caller rewords it.
 */
export const requestBatch = Effect.fnUntraced(function* <Data, Own extends object, Shared extends object>(
  graphql: Graphql,
  { operation, items, shared, alone, burst, size: ceiling = BATCH_SIZE }: BatchRequest<Data, Own, Shared>,
): Effect.fn.Return<Array<readonly [Own, Result.Result<Answer<Data>, GitHubError>]>> {
  type Entry = { readonly item: Own; result?: Result.Result<Answer<Data>, GitHubError> };
  const query = queryOf(operation.source);
  const root = rootKey(query);
  const documentsBySize = new Map<number, string>();

  const together = (chunk: ReadonlyArray<Entry>) => {
    const own = chunk.flatMap(({ item }, index) =>
      Object.entries(item).map(([name, value]) => [itemVariable(name, index), value]),
    );
    const document =
      documentsBySize.get(chunk.length) ?? batched(query, Object.keys(chunk[0]?.item ?? {}), chunk.length);
    documentsBySize.set(chunk.length, document);
    const variables = { ...shared, ...Object.fromEntries(own) };
    return graphql.send<Record<string, unknown>>(document, variables, { subject: "the item" }, HEAVY);
  };

  const itemOf = ({ data, errors }: Answer<Record<string, unknown>>, index: number): Answer<Data> => ({
    data: { [root]: data[itemAlias(index)] ?? null } as Data,
    errors: errorsUnder(errors, itemAlias(index)).map(({ path, error }) => ({ path: [root, ...path], error })),
  });

  const entries = items.map((item): Entry => ({ item }));
  const sizes = graphql.batchSizes(operation.name, ceiling);

  /** An entry that proved too heavy is left without a result. */
  const readTogether = Effect.fnUntraced(function* (chunk: ReadonlyArray<Entry>) {
    const outcome = yield* Effect.result(together(chunk));
    chunk.forEach((entry, index) => {
      const result = Result.map(outcome, (answer) => itemOf(answer, index));
      const heavy = Result.isSuccess(result) ? hitResourceLimit(result.success) : HEAVY.includes(result.failure.reason);
      if (!heavy) entry.result = result;
    });
    if (chunk.every(({ result }) => result !== undefined)) {
      if (Result.isSuccess(outcome)) sizes.worked(chunk.length);
    } else sizes.failed(chunk.length, Result.isSuccess(outcome) || blamesSize(outcome.failure));
  });

  if (burst && Math.ceil(entries.length / ceiling) === 2 && sizes.toTry() === ceiling) {
    yield* Effect.forEach(Arr.split(entries, 2), readTogether, { concurrency: 2, discard: true });
  }

  let failuresInARow = 0;
  const unread = (some: ReadonlyArray<Entry>) => some.filter(({ result }) => result === undefined);
  for (let pending = unread(entries); pending.length > 0; pending = unread(pending)) {
    const chunk = pending.slice(0, sizes.toTry());
    const [only] = chunk;
    if (only !== undefined && chunk.length === 1) {
      only.result = yield* Effect.result(alone(only.item));
      const heavy = Result.isFailure(only.result) && HEAVY.includes(only.result.failure.reason);
      const afterFailure = failuresInARow > 0;
      failuresInARow = heavy ? failuresInARow + 1 : 0;
      if (failuresInARow === OUTAGE_AFTER) for (const entry of pending) entry.result = only.result;
      // If one item fails even alone, it caused the failures, so they say nothing about the batch size.
      if (heavy ? failuresInARow === OUTAGE_AFTER || pending.length === 1 : afterFailure) sizes.forget();
      else if (!heavy) sizes.worked(1);
      continue;
    }
    yield* readTogether(chunk);
  }
  return entries.flatMap(({ item, result }) => (result === undefined ? [] : [[item, result] as const]));
});
