import { completeFacet, type Facet, type Gap, unavailableFacet } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type Api, AT_ONCE, orUnavailable, projectRoute, withGapOf } from "../api/api.ts";
import { type Id, Job, keyOf, maybe, Pipeline } from "../api/rows.ts";

/** A job, with the trigger jobs that led to its pipeline, outermost first. */
export interface PlacedJob {
  readonly job: Job;
  readonly kind: "build" | "bridge" | "external";
  readonly pipeline: Pipeline;
  readonly triggers: ReadonlyArray<Job>;
}

/** A pipeline with all that ran below it. */
export interface Run {
  readonly pipeline: Pipeline;
  readonly jobs: ReadonlyArray<PlacedJob>;
}

const MAX_DEPTH = 6;
const TOO_DEEP: Gap = { reason: "depth_cap", message: `Only ${MAX_DEPTH} levels of downstream pipelines were read.` };

export const statusOf = ({ status }: Pick<Job, "status">): string => status?.toLowerCase() ?? "unknown";

const projectOf = (pipeline: Pipeline, otherwise: Id): Id =>
  pipeline.project_id ?? pipeline.project?.full_path ?? otherwise;

/** GraphQL calls an external status a build, and only its id tells otherwise. */
const kindOf = ({ id, kind, downstream_pipeline }: Job): PlacedJob["kind"] => {
  if (String(id).includes("GenericCommitStatus") || kind === "external") return "external";
  return kind?.toLowerCase() === "bridge" || String(id).includes("Bridge") || downstream_pipeline ? "bridge" : "build";
};

/** REST keeps trigger jobs and external statuses apart from the other jobs. */
const readRestJobs = Effect.fnUntraced(function* (api: Api, pipeline: Pipeline, project: Id, isTop: boolean) {
  const id = keyOf(pipeline.id);
  const list = (route: string, search = {}) =>
    orUnavailable(api.list(`${projectRoute(project)}/${route}`, `the jobs of pipeline ${id}`, Job, search));
  const readsStatuses = isTop && pipeline.sha && (yield* api.signedIn);
  const [builds, bridges, statuses] = yield* Effect.all(
    [
      list(`pipelines/${id}/jobs`),
      Effect.flatMap(list(`pipelines/${id}/bridges`), (old) =>
        old.status === "unavailable" && old.reason === "not_found"
          ? list(`pipelines/${id}/trigger_jobs`)
          : Effect.succeed(old),
      ),
      readsStatuses ? list(`repository/commits/${pipeline.sha}/statuses`, { pipeline_id: id }) : Effect.undefined,
    ],
    AT_ONCE,
  );
  if (builds.status === "unavailable") return builds;
  const jobs = [...builds.value, ...(bridges.value ?? []).map((job) => ({ ...job, kind: "bridge" }))];
  // Statuses that cannot be read leave no gap: their effect shows in the pipeline's own status.
  const external = (statuses?.value ?? []).filter(
    (status) =>
      keyOf(status.pipeline_id ?? id) === id && !jobs.some((job) => job.id === status.id || job.name === status.name),
  );
  return withGapOf([...jobs, ...external.map((job) => ({ ...job, kind: "external" }))], [builds, bridges]);
});

const readJobs = Effect.fnUntraced(function* (
  api: Api,
  pipeline: Pipeline,
  parentProject: Id,
  triggers: ReadonlyArray<Job>,
): Effect.fn.Return<Facet<ReadonlyArray<PlacedJob>>> {
  if (triggers.length > MAX_DEPTH) return unavailableFacet(TOO_DEEP);
  const project = projectOf(pipeline, parentProject);
  const own = pipeline.jobs
    ? completeFacet(pipeline.jobs)
    : yield* readRestJobs(api, pipeline, project, triggers.length === 0);
  if (own.status === "unavailable") return own;
  const jobs: ReadonlyArray<Job> = own.value;
  const below = yield* Effect.forEach(
    jobs.flatMap((job) =>
      job.downstream_pipeline ? [readJobs(api, job.downstream_pipeline, project, [...triggers, job])] : [],
    ),
    (read) => read,
    AT_ONCE,
  );
  const placed = jobs.map((job) => ({ job, kind: kindOf(job), pipeline, triggers }));
  // Downstream jobs come first, so that a failure is named before the trigger that only repeats it.
  return withGapOf([...below.flatMap(({ value }) => value ?? []), ...placed], [own, ...below]);
});

/** Reads whatever jobs did not come with the pipeline, downstream ones included. */
export const readRun = (api: Api, pipeline: Pipeline, project: Id): Effect.Effect<Facet<Run>> =>
  Effect.map(readJobs(api, pipeline, project, []), (jobs) => withGapOf({ pipeline, jobs: jobs.value ?? [] }, [jobs]));

/** Only REST names the reason for a failure. Where it cannot be read, GraphQL's words for it remain. */
export const withFailureReasons = Effect.fnUntraced(function* (api: Api, run: Run, project: Id) {
  const unexplained = run.jobs.filter(
    ({ job, kind, pipeline }) => kind === "build" && pipeline.jobs && statusOf(job) === "failed" && !job.failure_reason,
  );
  const lists = yield* Effect.forEach(
    new Set(unexplained.map(({ pipeline }) => pipeline)),
    (pipeline) => {
      const route = `${projectRoute(projectOf(pipeline, project))}/pipelines/${keyOf(pipeline.id)}/jobs`;
      return orUnavailable(api.list(route, "the failed jobs", Job, { scope: ["failed"] }));
    },
    AT_ONCE,
  );
  const reasons = new Map(
    lists.flatMap(({ value = [] }) => value.map((job) => [keyOf(job.id), job.failure_reason] as const)),
  );
  const explained = (job: Job) => ({ ...job, failure_reason: job.failure_reason ?? reasons.get(keyOf(job.id)) });
  return { ...run, jobs: run.jobs.map((placed) => ({ ...placed, job: explained(placed.job) })) };
});

export const isOnTrain = ({ ref, merge_request_event_type }: Pipeline): boolean =>
  merge_request_event_type === "MERGE_TRAIN" || /^refs\/merge-requests\/\d+\/train$/.test(ref ?? "");

const isOnMergeCommit = (pipeline: Pipeline): boolean =>
  isOnTrain(pipeline) ||
  pipeline.merge_request_event_type === "MERGED_RESULT" ||
  /^refs\/merge-requests\/\d+\/merge$/.test(pipeline.ref ?? "");

const Parents = Schema.Struct({ parent_ids: maybe(Schema.Array(Schema.String)) });

/** After a push that starts no pipeline, REST goes on showing the last one. GraphQL does not. */
export const ranOnHead = (api: Api, pipeline: Pipeline, head: string | null | undefined, project: Id) => {
  if (!pipeline.sha || pipeline.sha === head) return Effect.succeed(true);
  if (!isOnMergeCommit(pipeline)) return Effect.succeed(false);
  // A train may squash or rebase, so its commit need not descend from the head.
  if (typeof pipeline.id === "string" || isOnTrain(pipeline)) return Effect.succeed(true);
  const route = `${projectRoute(projectOf(pipeline, project))}/repository/commits/${pipeline.sha}`;
  return api.get(route, "the merged result", Parents).pipe(
    Effect.map(({ parent_ids }) => (parent_ids?.length ?? 0) < 2 || parent_ids?.includes(head ?? "") === true),
    Effect.orElseSucceed(() => true),
  );
};

/** The newest pipeline of a branch. */
export const readBranchPipeline = (api: Api, project: Id, ref: string) =>
  Effect.map(
    api.get(`${projectRoute(project)}/pipelines`, `the pipelines of ${ref}`, Schema.Array(Pipeline), {
      ref,
      per_page: 1,
    }),
    ([newest]) => newest,
  );
