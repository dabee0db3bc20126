import { type Batch, Problem } from "@pullscope/core";
import { type EngineName, type Sql, sqlJsLayer } from "@pullscope/sqlite";
import { fileLayer } from "@pullscope/sqlite/node";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as ManagedRuntime from "effect/ManagedRuntime";
import * as Schema from "effect/Schema";
import type { ItemOutcome, Job, JobKind, JobRequest, JobRun, PhaseProgress } from "./job.ts";
import { Jobs, type JobsOptions } from "./jobs.ts";
import { JobReader, type ListOptions } from "./reader.ts";

/** What an async handler is given: `JobRun` with promises and an abort signal. */
export interface AsyncJobRun extends Pick<JobRun, "id" | "arguments" | "pending"> {
  /** Aborts when the job is cancelled or taken over, and on closing. The writes below then reject. */
  readonly signal: AbortSignal;
  finish(outcomes: ReadonlyArray<ItemOutcome>): Promise<void>;
  checkpoint(index: number, value: unknown): Promise<void>;
  addItems(keys: ReadonlyArray<string>): Promise<ReadonlyArray<number>>;
  setPhase(phase: string, detail?: PhaseProgress): void;
}

/** A named async handler. Give `openJobs` one for each kind of work that it should run. */
export interface AsyncJobKind {
  readonly kind: string;
  /** Throwing fails the job. A thrown `Problem` becomes its `error`. */
  readonly run: (job: AsyncJobRun) => Promise<void>;
}

/** Where `openJobs` stores jobs, and which kinds it runs. */
export interface OpenJobsOptions extends JobsOptions {
  /** Default: in memory. */
  readonly path?: string;
  readonly engine?: EngineName;
  readonly kinds: ReadonlyArray<AsyncJobKind>;
}

/** What `openJobs` gives. Close it when done. A call rejects with a `JobError` or a `SqlError`. */
export interface JobsClient {
  submit(request: JobRequest): Promise<Job>;
  cancel(ids: ReadonlyArray<string>): Promise<Batch<Job>>;
  adopt(ids?: ReadonlyArray<string>): Promise<ReadonlyArray<Job>>;
  get(ids: ReadonlyArray<string>): Promise<Batch<Job>>;
  list(options?: Partial<ListOptions>): Promise<ReadonlyArray<Job>>;
  /** Without `timeoutMs`, waits until all have ended. */
  wait(
    ids: ReadonlyArray<string>,
    options?: { readonly timeoutMs?: number; readonly onChange?: (jobs: Batch<Job>) => void },
  ): Promise<Batch<Job>>;
  /** Leaves unfinished jobs `queued`. */
  close(): Promise<void>;
}

const toAsyncRun = (job: JobRun, signal: AbortSignal): AsyncJobRun => {
  const run = async <A>(write: Effect.Effect<A, Problem>) => {
    signal.throwIfAborted();
    return Effect.runPromise(write, { signal });
  };
  return {
    ...job,
    signal,
    finish: (outcomes) => run(job.finish(outcomes)),
    checkpoint: (index, value) => run(job.checkpoint(index, value)),
    addItems: (keys) => run(job.addItems(keys)),
    setPhase: (phase, detail) => Effect.runSync(job.setPhase(phase, detail)),
  };
};

const toJobKind = ({ kind, run }: AsyncJobKind): JobKind => ({
  kind,
  run: (job) =>
    Effect.tryPromise({ try: async (signal) => run(toAsyncRun(job, signal)), catch: (error) => error }).pipe(
      Effect.catch((error) => (Schema.is(Problem)(error) ? Effect.fail(error) : Effect.die(error))),
    ),
});

/** Jobs for people who do not use Effect. It touches nothing until the first call. */
export const openJobs = ({ path, engine, kinds, ...options }: OpenJobsOptions): JobsClient => {
  const sql: Layer.Layer<Sql> = path === undefined ? sqlJsLayer() : fileLayer({ path, engine });
  const services = Layer.merge(Jobs.layer(kinds.map(toJobKind), options), JobReader.layer);
  const runtime = ManagedRuntime.make(Layer.provide(services, sql));
  return {
    submit: (request) => runtime.runPromise(Jobs.use((jobs) => jobs.submit(request))),
    cancel: (ids) => runtime.runPromise(Jobs.use((jobs) => jobs.cancel(ids))),
    adopt: (ids) => runtime.runPromise(Jobs.use((jobs) => jobs.adopt(ids))),
    get: (ids) => runtime.runPromise(JobReader.use((reader) => reader.get(ids))),
    list: ({ limit = 100, active } = {}) =>
      runtime.runPromise(JobReader.use((reader) => reader.list({ limit, active }))),
    wait: (ids, { timeoutMs = Number.POSITIVE_INFINITY, onChange } = {}) =>
      runtime.runPromise(
        JobReader.use((reader) =>
          reader.wait(ids, { timeoutMs, onChange: (jobs) => Effect.sync(() => onChange?.(jobs)) }),
        ),
      ),
    close: () => runtime.dispose(),
  };
};
