import type { Status } from "../inputs.ts";
import { failureReason, hasStarted, hasWarnings, isFinished, jobStatus, pipelineStatus } from "../world/merging.ts";
import type { Job, Pipeline, View } from "../world/model.ts";
import { time, user } from "./projects.ts";

const times = ({ at }: Pipeline, status: Status) => ({
  created_at: time(at),
  started_at: time(hasStarted(status) ? at : null),
  finished_at: time(isFinished(status) ? at : null),
});

export const pipelineRow = ({ world }: View, pipeline: Pipeline) => {
  const { id, iid, project, sha, ref, source, at } = pipeline;
  const web_url = `${world.url}/${project.path}/-/pipelines/${id}`;
  return {
    id,
    iid,
    project_id: project.id,
    sha,
    ref,
    status: pipelineStatus(pipeline),
    source,
    created_at: time(at),
    updated_at: time(at),
    web_url,
  };
};

export const pipelineDetail = (view: View, pipeline: Pipeline) => {
  const row = pipelineRow(view, pipeline);
  const label = row.status === "success" ? "passed" : row.status;
  const group = row.status === "success" && hasWarnings(pipeline) ? "success-with-warnings" : row.status;
  return {
    ...row,
    ...times(pipeline, row.status),
    before_sha: "0".repeat(40),
    tag: false,
    yaml_errors: pipeline.input.yamlErrors ?? null,
    user: user(view, "author"),
    duration: isFinished(row.status) ? 0 : null,
    coverage: null,
    detailed_status: { text: label, label, group, tooltip: label, details_path: new URL(row.web_url).pathname },
  };
};

const shared = (job: Job) => ({
  id: job.id,
  name: job.input.name,
  status: jobStatus(job),
  ref: job.pipeline.ref,
  allow_failure: job.input.allowFailure ?? false,
  coverage: null,
  ...times(job.pipeline, jobStatus(job)),
});

export const jobRow = (view: View, job: Job) => ({
  ...shared(job),
  stage: job.input.stage ?? "test",
  tag: false,
  failure_reason: failureReason(job),
  duration: isFinished(jobStatus(job)) ? 0 : null,
  user: user(view, "author"),
  commit: { id: job.pipeline.sha, short_id: job.pipeline.sha.slice(0, 8) },
  pipeline: pipelineRow(view, job.pipeline),
  web_url: `${view.world.url}/${job.pipeline.project.path}/-/jobs/${job.id}`,
  ...(job.kind === "bridge" && { downstream_pipeline: job.downstream && pipelineRow(view, job.downstream) }),
});

export const commitStatus = (view: View, job: Job) => ({
  ...shared(job),
  sha: job.pipeline.sha,
  target_url: job.input.externalUrl ?? null,
  description: null,
  pipeline_id: job.pipeline.id,
  author: user(view, "author"),
});
