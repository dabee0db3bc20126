import { randomUUID } from "node:crypto";
import type { Reader, Writer } from "@pullscope/sqlite";
import * as Effect from "effect/Effect";
import * as FiberMap from "effect/FiberMap";
import * as Latch from "effect/Latch";
import * as Semaphore from "effect/Semaphore";
import type { JobKind } from "./job.ts";
import { endJob, HEARTBEAT_MS, releaseJobs, renewLeases } from "./lifecycle.ts";
import { runJob } from "./run.ts";
import type { Store } from "./store.ts";
import { findJob, type JobRow, unfinishedJobs } from "./tables.ts";

/** How often to look for a cancellation by another process. */
const WATCH_MS = 200;
const RECORD_AGAIN_MS = 3000;

/** Holds the fibers of the jobs that one service has claimed, and releases those jobs when its scope closes. */
export const makeRunner = Effect.fnUntraced(function* <R>(
  store: Store,
  kinds: ReadonlyMap<string, JobKind<R>>,
  concurrency: number,
) {
  const runner = randomUUID();
  const slots = yield* Semaphore.make(concurrency);
  const hasWork = Latch.makeUnsafe();
  const isIdle = Latch.makeUnsafe(true);
  const held = new Set<string>();
  let hasClaimed = false;
  let isClosing = false;

  const ownedIds = (db: Reader) =>
    new Set(unfinishedJobs(db).flatMap((row) => (row.runner === runner ? [row.id] : [])));
  const unrecorded = () => [...store.unrecorded].filter(([, failure]) => failure.runner === runner);

  /**
   * A write that first records the job failures that could not be written earlier. Other processes still see such a job
   * as running. If one has submitted it again since, it is rerun, so that the caller does not get the old failure.
   */
  const write = <A>(change: (db: Writer) => A) =>
    Effect.suspend(() => {
      const failures = unrecorded();
      let askedAgain: Array<JobRow> = [];
      const recordFailures = (db: Writer) => {
        askedAgain = [];
        for (const [id, { error, at }] of failures) {
          const row = findJob(db, id);
          if (row?.runner !== runner) continue;
          if (row.updated_at > at) askedAgain.push(row);
          else endJob(db, id, { status: "failed", error });
        }
        return change(db);
      };
      const forget = Effect.sync(() => {
        for (const { id, kind: name } of askedAgain) {
          const kind = kinds.get(name);
          if (kind && !isClosing && store.unrecorded.has(id)) start(kind, id, true);
        }
        for (const [id] of failures) store.unrecorded.delete(id);
      });
      return Effect.tap(store.write(recordFailures), () => forget);
    });

  // Finalizers run last to first: mark the closing, interrupt the handlers, then release.
  // If releasing fails, the jobs become ownerless when this process ends or their leases do.
  yield* Effect.addFinalizer(
    Effect.fnUntraced(function* () {
      if (hasClaimed && (yield* store.read(ownedIds)).size > 0) yield* write((db) => releaseJobs(db, runner));
    }, Effect.ignore),
  );
  const fibers = yield* FiberMap.make<string>();
  const fork = yield* FiberMap.runtime(fibers)<R>();
  yield* Effect.addFinalizer(() =>
    Effect.sync(() => {
      isClosing = true;
    }),
  );

  const owner = { store, runner, isClosing: () => isClosing };

  const start = (kind: JobKind<R>, id: string, resumed: boolean): void => {
    hasClaimed = true;
    held.add(id);
    isIdle.closeUnsafe();
    hasWork.openUnsafe();
    fork(id, slots.withPermits(1)(runJob(owner, kind, id, resumed))).addObserver(() => held.delete(id));
  };

  /** Does not wait: a handler that is slow to clean up must not hold up the caller. */
  const interrupt = (id: string) => {
    for (const [key, fiber] of fibers) if (key === id) fiber.interruptUnsafe();
  };

  const interruptDisowned = Effect.gen(function* () {
    const candidates = [...held];
    const owned = yield* store.read(ownedIds);
    for (const id of candidates) if (!owned.has(id)) interrupt(id);
  });

  const restIfIdle = Effect.sync(() => {
    if (held.size + unrecorded().length > 0) return;
    hasWork.closeUnsafe();
    isIdle.openUnsafe();
  });

  /** Drops its timer when there is nothing to do, since a pending one would keep the process alive. */
  const whileWorking = <E>(intervalMs: number, task: Effect.Effect<unknown, E>) => {
    const repeat = Effect.sleep(intervalMs).pipe(
      Effect.andThen(Effect.ignore(task)),
      Effect.andThen(restIfIdle),
      Effect.forever,
    );
    return hasWork.await.pipe(
      Effect.andThen(Effect.raceFirst(repeat, isIdle.await)),
      Effect.forever,
      Effect.forkScoped,
    );
  };

  const heartbeat = store.write((db) => renewLeases(db, runner), { deferred: true });
  yield* whileWorking(WATCH_MS, interruptDisowned);
  yield* whileWorking(
    HEARTBEAT_MS,
    Effect.suspend(() => (held.size > 0 ? heartbeat : Effect.void)),
  );
  yield* whileWorking(
    RECORD_AGAIN_MS,
    Effect.suspend(() => (unrecorded().length > 0 ? write(() => {}) : Effect.void)),
  );

  return { id: runner, held: held as ReadonlySet<string>, write, start, interrupt };
});
