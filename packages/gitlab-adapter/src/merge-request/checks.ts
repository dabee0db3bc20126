import type { Check, Checks } from "@pullscope/core";
import { type Job, numberOf, type Pipeline, timeOrNull } from "../api/rows.ts";
import { JOB_SLUG } from "../job-links.ts";
import { type PlacedJob, type Run, statusOf } from "./pipelines.ts";

const PIPELINE = "pipeline";

const UNFINISHED = /^(?:created|waiting_for_\w+|preparing|pending|running|scheduled|manual|canceling)$/;
const ENDED = new Map<string, readonly [Check["state"], string]>([
  ["success", ["success", "success"]],
  ["failed", ["failure", "failure"]],
  ["canceled", ["failure", "cancelled"]],
  ["skipped", ["neutral", "skipped"]],
]);

const outcomeOf = (status: string, allowedToFail = false): Pick<Check, "state" | "conclusion"> => {
  if (status === "manual" && allowedToFail) return { state: "neutral", conclusion: status };
  const [state, conclusion] = ENDED.get(status) ?? [UNFINISHED.test(status) ? "pending" : "unknown", status];
  return { state, conclusion };
};

// Each matches REST's `failure_reason`, and GraphQL's words for it. A script's failure or a time limit excuses nothing.
const SYSTEM_FAILURE =
  /runner.system.failure|stuck.or.timeout|job got stuck|stuck.pending|api.failure|scheduler.fail|data.integrity|structural integrity|runner.unsupported|unsupported runner|no.matching.runner|stale.schedule|runner.(?:interrupted|external.dependency)|no.updates.running/i;
const REFUSAL =
  /ci.quota.exceeded|no more compute minutes|insufficient.\w+.permissions|protected.environment.failure|ip.restriction.failure/i;

const explanationOf = (job: Job): Pick<Check, "diagnosis"> & Partial<Check> => {
  if (statusOf(job) !== "failed") return {};
  const said = job.failure_reason ?? job.failure_message ?? job.detailed_status?.tooltip ?? "";
  if (/job.execution.timeout|script exceeded the maximum execution time/i.test(said))
    return { conclusion: "timed_out" };
  // This is no diagnosis, so that the log is still read: GitLab says the same of a missing image, or of memory used up.
  if (SYSTEM_FAILURE.test(said)) return { conclusion: "system_failure", summary: said };
  const evidence = `GitLab's reason for the failure is ${said}`;
  return REFUSAL.test(said) ? { diagnosis: { cause: "needs_permission", evidence } } : {};
};

/** GraphQL gives paths from the host's root. */
const linkTo = (address: string | null | undefined, base: string): string | null =>
  address && URL.canParse(address, base) ? new URL(address, base).href : null;

const pageOf = ({ job, kind }: PlacedJob) =>
  kind === "build"
    ? (job.web_url ?? job.web_path ?? job.detailed_status?.details_path)
    : (job.target_url ?? job.downstream_pipeline?.web_url ?? job.detailed_status?.details_path ?? job.web_url);

/** A trigger job that passed without waiting for its pipeline lets nothing in it block the merge. */
const passesOn = (trigger: Job): boolean =>
  !trigger.allow_failure &&
  (statusOf(trigger) !== "success" || statusOf(trigger.downstream_pipeline ?? {}) === "success");

export const canBlock = ({ job, triggers }: PlacedJob): boolean => !job.allow_failure && triggers.every(passesOn);

const BLANK = { app_id: null, event: null, annotations: null } as const;

const checksOfJobs = ({ jobs }: Run, required: boolean | null, base: string): Array<Check> => {
  const uses = new Map<unknown, number>();
  for (const { job } of jobs) uses.set(job.name, (uses.get(job.name) ?? 0) + 1);
  return jobs.map((placed) => {
    const { job, kind, pipeline, triggers } = placed;
    const chain = triggers.map(({ name }) => name).join(" / ");
    const name = job.name ?? `job ${numberOf(job.id)}`;
    return {
      ...BLANK,
      kind: kind === "external" ? "status" : "check_run",
      id: numberOf(job.id),
      name: chain && uses.get(job.name) !== 1 ? `${chain} / ${name}` : name,
      ...outcomeOf(statusOf(job), job.allow_failure === true),
      details_url: linkTo(pageOf(placed), base),
      summary: job.description ?? null,
      app_slug: kind === "build" ? JOB_SLUG : null,
      workflow: chain || PIPELINE,
      required: canBlock(placed) && required,
      started_at: timeOrNull(job.started_at),
      completed_at: timeOrNull(job.finished_at),
      run_id: numberOf(pipeline.id),
      ...explanationOf(job),
      // Where no pipeline is required, `required` cannot tell these from the failures that matter.
      ...(required === false && job.allow_failure && statusOf(job) === "failed" && { conclusion: "allowed_failure" }),
      // These start only after someone has started the manual job before them.
      ...(statusOf(job) === "created" && statusOf(pipeline) === "manual" && { conclusion: "blocked" }),
    };
  });
};

/** Stands for a pipeline whose jobs do not explain its status, as when its configuration is invalid. */
const checkOfPipeline = (pipeline: Pipeline, required: boolean | null, base: string): Check => ({
  ...BLANK,
  kind: "check_run",
  id: null,
  name: PIPELINE,
  ...outcomeOf(statusOf(pipeline)),
  details_url: linkTo(pipeline.web_url ?? pipeline.path, base),
  summary: pipeline.yaml_errors || null,
  app_slug: null,
  workflow: PIPELINE,
  required,
  started_at: null,
  completed_at: null,
  run_id: numberOf(pipeline.id),
});

/** `required` is whether the project requires a passing pipeline, and `base` any link on the server. */
export const checksOf = (run: Run | null, required: boolean | null, base: string): Checks => {
  if (run === null) return { reported: [], workflow_runs: [] };
  const { pipeline, jobs } = run;
  const whole = checkOfPipeline(pipeline, required, base);
  const { state } = whole;
  const isExplained =
    state === "success" || state === "neutral"
      ? jobs.length > 0
      : jobs.some(
          (it) =>
            (state === "pending" || canBlock(it)) &&
            outcomeOf(statusOf(it.job), it.job.allow_failure === true).state === state,
        );
  const runState = state === "unknown" || state === "expected" ? "neutral" : state;
  return {
    reported: [...checksOfJobs(run, required, base), ...(isExplained ? [] : [whole])],
    workflow_runs: [
      { id: numberOf(pipeline.id), name: PIPELINE, event: PIPELINE, state: runState, url: whole.details_url },
    ],
  };
};
