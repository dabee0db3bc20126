import type { Status } from "../inputs.ts";
import { seesPipelines } from "../world/access.ts";
import { failureReason, hasStarted, hasWarnings, isFinished, jobStatus, pipelineStatus } from "../world/merging.ts";
import type { Job, Pipeline } from "../world/model.ts";
import { connection, globalId, type PageArguments, type Scope, time } from "./values.ts";

const CLASSES = { build: "Ci::Build", bridge: "Ci::Bridge", external: "GenericCommitStatus" };
const EVENT_TYPES = { branch: null, detached: "DETACHED", merged_result: "MERGED_RESULT", train: "MERGE_TRAIN" };

const progress = ({ at }: Pipeline, status: Status) => ({
  status: status.toUpperCase(),
  createdAt: time(at),
  startedAt: time(hasStarted(status) ? at : null),
  finishedAt: time(isFinished(status) ? at : null),
});

/** From the host's root, so it includes the sub-path. */
const pathIn = ({ world }: Scope, { project }: Pipeline, rest: string): string =>
  new URL(`${world.url}/${project.path}/-/${rest}`).pathname;

const jobNode = (view: Scope, job: Job) => {
  const { input, pipeline, kind } = job;
  const webPath = pathIn(view, pipeline, `jobs/${job.id}`);
  const reason = failureReason(job)?.replaceAll("_", " ");
  return {
    ...progress(pipeline, jobStatus(job)),
    id: globalId(CLASSES[kind], job.id),
    name: input.name,
    kind: kind === "bridge" ? "BRIDGE" : "BUILD",
    allowFailure: input.allowFailure ?? false,
    retried: input.retried ?? false,
    stage: { name: input.stage ?? (kind === "external" ? kind : "test") },
    webPath,
    failureMessage: kind === "external" ? null : reason,
    detailedStatus: {
      detailsPath: kind === "external" ? input.externalUrl : webPath,
      tooltip: reason ? `failed - (${reason})` : jobStatus(job),
    },
    downstreamPipeline: () => pipelineNode(view, job.downstream),
  };
};

export const pipelineNode = (view: Scope, pipeline: Pipeline | null | undefined): object | null => {
  if (!pipeline || !seesPipelines(view, pipeline.project)) return null;
  const { id, iid, sha, ref, source, input, jobs } = pipeline;
  return {
    ...progress(pipeline, pipelineStatus(pipeline)),
    id: globalId("Ci::Pipeline", id),
    iid,
    sha,
    ref,
    source,
    path: pathIn(view, pipeline, `pipelines/${id}`),
    updatedAt: time(pipeline.at),
    complete: isFinished(pipelineStatus(pipeline)),
    warnings: hasWarnings(pipeline),
    mergeRequestEventType: source === "merge_request_event" ? EVENT_TYPES[input.kind ?? "detached"] : null,
    yamlErrors: input.yamlErrors !== undefined,
    yamlErrorMessages: input.yamlErrors,
    project: () => view.projectNode(pipeline.project),
    downstream: (page: PageArguments) =>
      connection(
        jobs.flatMap((job) => pipelineNode(view, job.downstream) ?? []),
        page,
        (node) => node,
      ),
    jobs: ({
      retried,
      statuses,
      jobKind,
      ...page
    }: PageArguments & { retried?: boolean | null; statuses?: Array<string>; jobKind?: string }) => {
      const wanted = (job: Job) =>
        (typeof retried !== "boolean" || retried === (job.input.retried ?? false)) &&
        (!statuses || statuses.includes(jobStatus(job).toUpperCase())) &&
        (!jobKind || jobKind === job.kind.toUpperCase());
      return connection(jobs.filter(wanted).reverse(), page, (job) => jobNode(view, job));
    },
  };
};
