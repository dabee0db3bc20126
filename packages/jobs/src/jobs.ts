import type { Batch } from "@pullscope/core";
import { type Reader, Sql, type SqlError, type Writer } from "@pullscope/sqlite";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as Semaphore from "effect/Semaphore";
import { type Job, JobError, type JobKind, type JobRequest } from "./job.ts";
import {
  claimJob,
  createJob,
  endJob,
  pruneJobs,
  type Retention,
  reopenIncompleteItems,
  type StoredRequest,
  toStoredRequest,
} from "./lifecycle.ts";
import { makeRunner } from "./runner.ts";
import { isUnfinished, Store } from "./store.ts";
import { findJob, isOwnerless, type JobRow, unfinishedJobs } from "./tables.ts";

const ADOPT_EVERY_MS = 2000;

/** Limits on how many jobs run, wait and are kept. */
export interface JobsOptions {
  /** How many jobs this service runs at once. Default 4. */
  readonly concurrency?: number | undefined;
  /** How many more may wait for their turn. Default 100. */
  readonly maxQueued?: number | undefined;
  /** Applied whenever a new job is submitted. */
  readonly retention?: Retention | undefined;
}

/** The methods of `Jobs`, for typing a function that is handed the service. */
export interface JobsService {
  /**
   * Stores the job and starts it in the background. The same request, while unfinished, gives the same job, which
   * then tries its incomplete items again.
   */
  readonly submit: (request: JobRequest) => Effect.Effect<Job, JobError | SqlError>;
  /** Works from any process, keeps the outcomes recorded, and leaves an ended job as it is. */
  readonly cancel: (ids: ReadonlyArray<string>) => Effect.Effect<Batch<Job>, SqlError>;
  /** Claims and resumes ownerless jobs of known kinds, as many as the queue has room for. */
  readonly adopt: (ids?: ReadonlyArray<string>) => Effect.Effect<ReadonlyArray<Job>, SqlError>;
  /** Resumes ownerless jobs now and every two seconds, ignoring storage errors. It never ends, so fork it. */
  readonly adoptForever: Effect.Effect<never>;
}

const invalid = (reason: string, message: string) => new JobError({ status: "failed", reason, message });

const queueFull = (count: number) =>
  new JobError({
    status: "retryable",
    reason: "queue_full",
    message: `${count} jobs are running or waiting, which is the limit. Try again when one has ended, or cancel some.`,
    retry_after_ms: 5000,
  });

const requireCount = (name: string, value: number, minimum: number) =>
  Number.isInteger(value) && value >= minimum
    ? Effect.succeed(value)
    : Effect.die(new RangeError(`${name} must be a whole number, at least ${minimum}; it is ${value}.`));

const make = Effect.fnUntraced(function* <R>(kinds: ReadonlyArray<JobKind<R>>, options: JobsOptions) {
  const concurrency = yield* requireCount("concurrency", options.concurrency ?? 4, 1);
  const capacity = concurrency + (yield* requireCount("maxQueued", options.maxQueued ?? 100, 0));
  for (const [name, limit] of Object.entries(options.retention ?? {})) {
    if (limit === undefined || limit >= 0) continue;
    return yield* Effect.die(new RangeError(`retention.${name} must be a number, at least 0; it is ${limit}.`));
  }
  const byName = new Map(kinds.map((kind) => [kind.kind, kind]));
  const store = Store.of(yield* Sql);
  const runner = yield* makeRunner<R>(store, byName, concurrency);
  const claiming = yield* Semaphore.make(1);

  /** A job that is claimed but never started would look owned, with nobody running it. */
  const atomically = <A, E>(claimAndStart: Effect.Effect<A, E>) =>
    claiming.withPermits(1)(Effect.uninterruptible(claimAndStart));

  const room = (db: Reader) => capacity - unfinishedJobs(db).filter((row) => row.runner === runner.id).length;
  const isAdoptable = (row: JobRow) => byName.has(row.kind) && !runner.held.has(row.id) && isOwnerless(row);

  const describe = (db: Reader, id: string) => {
    const row = findJob(db, id);
    if (!row) throw new Error(`Job ${id} vanished inside its transaction.`);
    return store.toJob(db, row);
  };

  const admit = (db: Writer, request: StoredRequest) => {
    const same = db.get<JobRow>("SELECT * FROM jobs WHERE request_hash = ? AND ended_at IS NULL", [request.hash]);
    if (same && !isAdoptable(same)) {
      reopenIncompleteItems(db, same);
      return { job: describe(db, same.id), claimed: false, resumed: false };
    }
    if (room(db) <= 0) return queueFull(capacity);
    if (same) {
      const claimed = claimJob(db, same, runner.id);
      return { job: describe(db, same.id), claimed, resumed: true };
    }
    pruneJobs(db, options.retention);
    return { job: describe(db, createJob(db, request, runner.id)), claimed: true, resumed: false };
  };

  const submit = Effect.fnUntraced(function* (request: JobRequest) {
    const kind = byName.get(request.kind);
    if (!kind) {
      const known = [...byName.keys()].join(", ") || "none";
      return yield* invalid("unknown_kind", `There is no job kind "${request.kind}". Known kinds: ${known}.`);
    }
    if (!Array.isArray(request.keys) || request.keys.some((key) => typeof key !== "string")) {
      return yield* invalid("invalid_arguments", "A job's keys must be an array of strings, one for each item.");
    }
    const stored = yield* Effect.try({
      try: () => toStoredRequest(request),
      catch: (error) => invalid("invalid_arguments", `A job's arguments must be JSON: ${error}`),
    });
    const admitted = yield* runner.write((db) => admit(db, stored));
    if (admitted instanceof JobError) return yield* admitted;
    if (admitted.claimed) runner.start(kind, admitted.job.id, admitted.resumed);
    return admitted.job;
  }, atomically);

  const cancel = Effect.fnUntraced(function* (ids: ReadonlyArray<string>) {
    const before = yield* store.get(ids);
    const unfinished = before.items.filter(isUnfinished).map(({ key }) => key);
    if (unfinished.length === 0) return before;
    yield* store.write((db) => {
      for (const id of unfinished) endJob(db, id, { status: "cancelled" });
    });
    for (const id of unfinished) runner.interrupt(id);
    return yield* store.get(ids);
  });

  const adopt = Effect.fnUntraced(function* (ids?: ReadonlyArray<string>) {
    const candidates = (db: Reader) =>
      unfinishedJobs(db)
        .filter((row) => (!ids || ids.includes(row.id)) && isAdoptable(row))
        .slice(0, Math.max(0, room(db)));
    if ((yield* store.read(candidates)).length === 0) return [];
    const jobs = yield* runner.write((db) =>
      candidates(db).flatMap((row) => (claimJob(db, row, runner.id) ? [describe(db, row.id)] : [])),
    );
    for (const job of jobs) {
      const kind = byName.get(job.kind);
      if (kind) runner.start(kind, job.id, true);
    }
    return jobs;
  }, atomically);

  const adoptForever = Effect.ignore(adopt()).pipe(Effect.andThen(Effect.sleep(ADOPT_EVERY_MS)), Effect.forever);

  return Jobs.of({ submit, cancel, adopt, adoptForever });
});

/**
 * Submits, runs and cancels durable jobs. Use it from Effect; use `openJobs` otherwise, or `JobReader` only to look.
 */
export class Jobs extends Context.Service<Jobs, JobsService>()("@pullscope/jobs/Jobs") {
  /** Closing it interrupts the handlers and leaves their jobs `queued`, for any process to adopt. */
  static readonly layer = <R = never>(
    kinds: ReadonlyArray<JobKind<R>>,
    options: JobsOptions = {},
  ): Layer.Layer<Jobs, never, Sql | R> => Layer.effect(Jobs, make(kinds, options));
}
