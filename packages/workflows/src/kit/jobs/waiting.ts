import type { Batch } from "@pullscope/core";
import { type Job, JobReader } from "@pullscope/jobs";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import { type Outcome, outcomeOfBatch } from "../tool/declaration.ts";
import { type Progress, reportProgress } from "../tool/progress.ts";

/** Set by a caller that will not outlive the call, so that a job tool waits for its job whatever `wait_ms` says. */
export const UntilDone = Context.Reference<boolean>("pullscope/UntilDone", { defaultValue: () => false });

const progressOf = (jobs: ReadonlyArray<Job>): Progress => {
  const [only] = jobs;
  if (only && jobs.length === 1) {
    const counts = only.progress ?? { completed: only.completed_items, total: only.total_items };
    return { message: only.phase, ...(counts.total > 0 ? counts : {}) };
  }
  const sum = (count: (job: Job) => number) => jobs.reduce((total, job) => total + count(job), 0);
  return {
    message: `${jobs.length} jobs`,
    completed: sum((job) => job.completed_items),
    total: sum((job) => job.total_items),
  };
};

export const waitForJobs = (ids: ReadonlyArray<string>, timeoutMs: number) =>
  JobReader.use((reader) => {
    const onChange = ({ items }: Batch<Job>) => reportProgress(progressOf(items.flatMap((item) => item.value ?? [])));
    return timeoutMs === 0 ? reader.get(ids) : reader.wait(ids, { timeoutMs, onChange });
  });

/** A job that has not ended is `partial`: its outcome is unknown. */
export const outcomeOfJob = ({ status, result }: Job): Outcome => {
  if (status === "failed") return "failed";
  return status === "succeeded" && result ? outcomeOfBatch(result) : "partial";
};

export const startedJob = Effect.fnUntraced(function* (job: Job, waitMs: number) {
  const timeoutMs = (yield* UntilDone) ? Number.POSITIVE_INFINITY : waitMs;
  return timeoutMs === 0 ? job : ((yield* waitForJobs([job.id], timeoutMs)).items[0]?.value ?? job);
});

export const endedJobs = Effect.fnUntraced(function* (jobs: ReadonlyArray<Job>) {
  if (jobs.length === 0) return [];
  const ids = jobs.map(({ id }) => id);
  const { items } = yield* waitForJobs(ids, Number.POSITIVE_INFINITY);
  return items.flatMap((item) => item.value ?? []);
});
