import { Batch, type Item, Problem } from "@pullscope/core";
import type * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";

const Progress = Schema.Struct({ completed: Schema.Finite, total: Schema.Finite });
export type Progress = typeof Progress.Type;

export const Job = Schema.Struct({
  id: Schema.String,
  kind: Schema.String,
  status: Schema.Literals(["queued", "running", "succeeded", "failed", "cancelled"]),
  phase: Schema.String,
  /** Items that have an outcome, of whatever status. */
  completed_items: Schema.Int,
  total_items: Schema.Int,
  /** Progress inside the phase. */
  progress: Schema.optionalKey(Progress),
  /** When to look again. Present until the job has ended. */
  retry_after_ms: Schema.optionalKey(Schema.Finite),
  /** Every item, in input order. Present once the job has ended. */
  result: Schema.optionalKey(Batch(Schema.Unknown)),
  error: Schema.optionalKey(Problem),
  created_at: Schema.String,
  updated_at: Schema.String,
});
export type Job = typeof Job.Type;

export const hasEnded = ({ status }: Pick<Job, "status">): boolean => status !== "queued" && status !== "running";

/** Structurally a `Problem`. */
export class JobError extends Schema.TaggedError<JobError>()("JobError", Problem.fields) {}

export interface JobRequest {
  readonly kind: string;
  /** Stored as JSON, as are checkpoints and outcomes. */
  readonly arguments: unknown;
  /** One for each item. Empty for work that discovers its items. */
  readonly keys: ReadonlyArray<string>;
}

export interface PendingItem {
  readonly index: number;
  readonly key: string;
  /** Undefined until one has been saved. */
  readonly checkpoint: unknown;
}

export interface Outcome {
  readonly index: number;
  readonly item: Item<unknown>;
}

/** A handler's view of its job. When one of these writes fails, the handler is interrupted and the job ends. */
export interface JobRun {
  readonly id: string;
  readonly arguments: unknown;
  /** The items that had no outcome when this run began. */
  readonly pending: ReadonlyArray<PendingItem>;
  /** One durable write. */
  readonly finish: (outcomes: ReadonlyArray<Outcome>) => Effect.Effect<void, Problem>;
  /** A deferred write, so it never reaches the disk ahead of what was written before it. */
  readonly checkpoint: (index: number, value: unknown) => Effect.Effect<void, Problem>;
  /** Gives each key's index. A key that the job has already keeps its own, so a resumed run can discover it again. */
  readonly addItems: (keys: ReadonlyArray<string>) => Effect.Effect<ReadonlyArray<number>, Problem>;
  /** Call it as often as you like: it is recorded in the background. */
  readonly setPhase: (phase: string, detail?: Progress) => Effect.Effect<void>;
}

export interface JobKind<R = never> {
  readonly kind: string;
  readonly run: (job: JobRun) => Effect.Effect<void, Problem, R>;
}
