import { type Batch, batchOf } from "@pullscope/core";
import { Sql, type SqlError } from "@pullscope/sqlite";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Latch from "effect/Latch";
import * as Layer from "effect/Layer";
import { hasEnded, type Job } from "./job.ts";
import { isUnfinished, Store } from "./store.ts";
import type { JobRow } from "./tables.ts";

/** How often to look for what other processes did. */
const POLL_MS = 100;

/** Narrows a list of jobs. */
export interface ListOptions {
  readonly limit: number;
  /** True for unfinished jobs only, false for ended ones only. */
  readonly active?: boolean | undefined;
}

/** How long to wait for jobs, and how to follow them meanwhile. */
export interface WaitOptions {
  /** May be `Infinity`. */
  readonly timeoutMs: number;
  /** Called with the first state seen, and with each different one after it. */
  readonly onChange?: ((jobs: Batch<Job>) => Effect.Effect<void>) | undefined;
}

/** The methods of `JobReader`, for typing a function that is handed the service. */
export interface JobReaderService {
  /** An unknown id is `unavailable`. */
  readonly get: (ids: ReadonlyArray<string>) => Effect.Effect<Batch<Job>, SqlError>;
  /** Newest first. */
  readonly list: (options: ListOptions) => Effect.Effect<ReadonlyArray<Job>, SqlError>;
  /** Gives the jobs when all have ended, or as they stand when the time is up. */
  readonly wait: (ids: ReadonlyArray<string>, options: WaitOptions) => Effect.Effect<Batch<Job>, SqlError>;
}

const summarize = ({ items }: Batch<Job>) =>
  JSON.stringify(
    items.map(({ value: job }) => [job?.status, job?.phase, job?.completed_items, job?.total_items, job?.progress]),
  );

const make = (store: Store): JobReaderService => {
  const list: JobReaderService["list"] = ({ limit, active }) =>
    store.read((db) => {
      const jobs: Array<Job> = [];
      db.each<JobRow>("SELECT * FROM jobs ORDER BY sequence DESC", [], (row) => {
        if (jobs.length >= limit || (active && row.ended_at !== null)) return;
        const job = store.toJob(db, row);
        if (active !== hasEnded(job)) jobs.push(job);
      });
      return jobs;
    });

  /** A job that has ended never changes, so its result is read once. */
  const refresh = (previous: Batch<Job>) =>
    store
      .read((db) => batchOf(previous.items.map((item) => (isUnfinished(item) ? store.toItem(db, item.key) : item))))
      .pipe(Effect.catch((error) => (error.reason === "corpus_busy" ? Effect.succeed(previous) : Effect.fail(error))));

  const wait = Effect.fnUntraced(function* (ids: ReadonlyArray<string>, { timeoutMs, onChange }: WaitOptions) {
    const deadline = performance.now() + timeoutMs;
    const changed = Latch.makeUnsafe();
    const listener = () => changed.openUnsafe();
    yield* Effect.acquireRelease(
      Effect.sync(() => store.listeners.add(listener)),
      (listeners) => Effect.sync(() => listeners.delete(listener)),
    );

    let jobs = yield* store.get(ids);
    let reported = "";
    while (true) {
      if (onChange && summarize(jobs) !== reported) {
        reported = summarize(jobs);
        yield* onChange(jobs);
      }
      const remaining = deadline - performance.now();
      if (!(remaining > 0 && jobs.items.some(isUnfinished))) return jobs;
      yield* Effect.timeoutOption(changed.await, Math.min(POLL_MS, remaining));
      changed.closeUnsafe();
      jobs = yield* refresh(jobs);
    }
  }, Effect.scoped);

  return { get: (ids) => store.get(ids), list, wait };
};

/** Reads and waits for jobs. Use it in a process that must not write: it never runs or takes over a job. */
export class JobReader extends Context.Service<JobReader, JobReaderService>()("@pullscope/jobs/JobReader") {
  static readonly layer: Layer.Layer<JobReader, never, Sql> = Layer.effect(
    JobReader,
    Sql.use((sql) => Effect.succeed(make(Store.of(sql)))),
  );
}
