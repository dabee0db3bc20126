import type { Job } from "@pullscope/workflows";
import { verdict } from "../terminal/style.ts";
import { table } from "../terminal/table.ts";
import { age } from "../terminal/time.ts";

/** A job can succeed with items that did not. */
export const standingOf = ({ status, result }: Job): string =>
  status === "succeeded" && result?.status === "partial" ? "partial" : status;

export const jobsTable = (jobs: ReadonlyArray<Job>): string =>
  table(jobs, [
    { header: "Job", cell: (job) => job.id },
    { header: "Kind", cell: (job) => job.kind, prose: true },
    { header: "Status", cell: (job) => verdict(standingOf(job)) },
    { header: "Items", cell: (job) => `${job.completed_items}/${job.total_items}` },
    { header: "Updated", cell: (job) => age(job.updated_at) },
    { header: "Phase", cell: (job) => (job.result ? "" : job.phase), prose: true },
  ]);
