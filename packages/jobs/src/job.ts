import { Batch, type Item, Problem } from "@pullscope/core";
import type * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";

const PhaseProgress = Schema.Struct({ completed: Schema.Finite, total: Schema.Finite });
export type PhaseProgress = typeof PhaseProgress.Type;

/** A job's state as callers see it. Use the schema to decode one that came as JSON. */
export const Job = Schema.Struct({
  id: Schema.String,
  kind: Schema.String,
  status: Schema.Literals(["queued", "running", "succeeded", "failed", "cancelled"]),
  phase: Schema.String,
  /** Items that have an outcome, of whatever status. */
  completed_items: Schema.Int,
  total_items: Schema.Int,
  /** Progress inside the phase. */
  progress: Schema.optionalKey(PhaseProgress),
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

/** Why a call on jobs was refused. It has the fields of a `Problem`, so it can be an item's outcome. */
export class JobError extends Schema.TaggedError<JobError>()("JobError", Problem.fields) {}

/** What you submit to start a job. */
export interface JobRequest {
  readonly kind: string;
  /** Stored as JSON, as are checkpoints and outcomes. */
  readonly arguments: unknown;
  /** One for each item. Empty for work that discovers its items. */
  readonly keys: ReadonlyArray<string>;
}

/** An item that the handler has still to do. Pass its `index` to `finish` or `checkpoint`. */
export interface PendingItem {
  readonly index: number;
  readonly key: string;
  /** Undefined until one has been saved. */
  readonly checkpoint: unknown;
}

export interface ItemOutcome {
  readonly index: number;
  readonly item: Item<unknown>;
}

/** A handler's view of its job. When one of these writes fails, the handler is interrupted and the job ends. */
export interface JobRun {
  readonly id: string;
  readonly arguments: unknown;
  /** The items that had no outcome when this run began. */
  readonly pending: ReadonlyArray<PendingItem>;
  /** Records these outcomes together, and succeeds once they are on disk. */
  readonly finish: (outcomes: ReadonlyArray<ItemOutcome>) => Effect.Effect<void, Problem>;
  /** Saves where to resume an item. It may reach the disk later, but never ahead of earlier writes. */
  readonly checkpoint: (index: number, value: unknown) => Effect.Effect<void, Problem>;
  /** Adds items and gives their indexes. A known key keeps its index, so a resumed run may add it again. */
  readonly addItems: (keys: ReadonlyArray<string>) => Effect.Effect<ReadonlyArray<number>, Problem>;
  /** Call it as often as you like: it is recorded in the background. */
  readonly setPhase: (phase: string, detail?: PhaseProgress) => Effect.Effect<void>;
}

/** A named handler, written with Effect. Give `Jobs.layer` one for each kind of work that it should run. */
export interface JobKind<R = never> {
  readonly kind: string;
  readonly run: (job: JobRun) => Effect.Effect<void, Problem, R>;
}
