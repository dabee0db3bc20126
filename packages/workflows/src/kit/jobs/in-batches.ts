import * as Arr from "effect/Array";
import * as Effect from "effect/Effect";

/** What the adapter asks for in one query. */
const BATCH_SIZE = 25;
const BATCHES_AT_ONCE = 4;

/** Each batch is stored as it arrives, so a job's counts move and a crash loses little. */
export const inBatches = <A, E, R>(
  targets: ReadonlyArray<A>,
  work: (batch: ReadonlyArray<A>) => Effect.Effect<void, E, R>,
  size = BATCH_SIZE,
): Effect.Effect<void, E, R> =>
  Effect.forEach(Arr.chunksOf(targets, size), work, { concurrency: BATCHES_AT_ONCE, discard: true });

/** For a crawl: batches that ran together could spend a small budget on their first requests, and none would ever end. */
export const inBatchesInTurn = <A, E, R>(
  targets: ReadonlyArray<A>,
  work: (batch: ReadonlyArray<A>) => Effect.Effect<void, E, R>,
): Effect.Effect<void, E, R> => Effect.forEach(Arr.chunksOf(targets, BATCH_SIZE), work, { discard: true });
