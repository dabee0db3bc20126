import type { Job } from "@pullscope/workflows";
import { verdict } from "../terminal/style.ts";
import { age } from "../terminal/time.ts";
import { standingOf } from "../views/jobs.ts";
import { MOST_JOBS } from "./data.ts";
import { bold, dim, type Row, type View, warning } from "./view.ts";

const MOST_PROBLEMS = 50;

export const isLive = ({ status }: Job): boolean => status === "queued" || status === "running";

/** A job that discovers its items has no total at first. */
const itemsOf = (job: Job): string =>
  `${job.completed_items}/${job.total_items === 0 && job.status !== "succeeded" ? "?" : job.total_items}`;

const phaseOf = (job: Job): string =>
  isLive(job) ? `${job.phase}${job.progress?.total ? ` ${job.progress.completed}/${job.progress.total}` : ""}` : "";

const problemsOf = ({ id, error, result }: Job): Array<string> => {
  const all = (result?.items ?? []).flatMap((item) =>
    item.status === "complete" ? [] : `${item.key}: ${item.message}`,
  );
  return [
    ...(error ? [error.message] : []),
    ...all.slice(0, MOST_PROBLEMS),
    ...(all.length > MOST_PROBLEMS ? [`For all ${all.length}: pullscope jobs get ${id} --json`] : []),
  ];
};

const rowOf = (job: Job, group: string): Row => ({
  key: job.id,
  group,
  job,
  cells: [job.kind, verdict(standingOf(job)), itemsOf(job), age(job.updated_at), phaseOf(job)],
  detail: () => [
    bold(`${job.kind} ${job.id}`),
    `${standingOf(job)}, ${itemsOf(job)} items, created ${age(job.created_at)}, updated ${age(job.updated_at)}`,
    ...(isLive(job) ? [`Phase: ${phaseOf(job)}`, dim("Press x to cancel it. What it stored is kept.")] : []),
    ...(job.status === "queued" ? [dim("If its process has gone, press c to resume it.")] : []),
    ...problemsOf(job).map(warning),
  ],
});

export const jobsView = (jobs: ReadonlyArray<Job>): View => {
  const live = jobs.filter(isLive);
  const ended = jobs.filter((job) => !isLive(job));
  return {
    count: live.length > 0 ? `${live.length} live` : "idle",
    headers: ["Kind", "Status", "Items", "Updated", "Phase"],
    rows: [
      ...live.map((job) => rowOf(job, `Live (${live.length})`)),
      ...ended.map((job) => rowOf(job, `Ended (${ended.length})`)),
    ],
    caveat: jobs.length === MOST_JOBS ? `Showing the newest ${MOST_JOBS}.` : undefined,
    empty: ["No jobs yet. Press r in the portfolio to start one.", "Jobs of other Pullscope processes show here too."],
  };
};
