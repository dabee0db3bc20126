import type { FileInput, Status } from "../inputs.ts";
import {
  type Discussion,
  type Job,
  type MergeRequest,
  type Pipeline,
  shaOf,
  type Thread,
  type World,
} from "./model.ts";

export const headSha = ({ commits }: MergeRequest): string => commits.at(-1)?.sha ?? "";
export const baseSha = ({ project }: MergeRequest): string => shaOf(`base ${project.id}`);
export const sourceBranch = ({ input, iid }: MergeRequest): string => input.sourceBranch ?? `change-${iid}`;
export const targetBranch = ({ input, project }: MergeRequest): string =>
  input.targetBranch ?? project.input.defaultBranch ?? "main";
export const titleOf = (thread: Thread): string =>
  thread.kind === "MergeRequest" && thread.input.draft ? `Draft: ${thread.title}` : thread.title;
export const commentCount = ({ discussions }: Thread): number =>
  discussions.flatMap(({ notes }) => notes).filter((note) => !note.system).length;
export const positionSha = (request: MergeRequest, { outdated }: Discussion): string =>
  outdated ? (request.commits.at(-2)?.sha ?? shaOf(`older ${request.id}`)) : headSha(request);

export const jobStatus = ({ input }: Job): Status => input.status ?? "success";
export const failureReason = (job: Job): string | undefined =>
  jobStatus(job) === "failed" ? (job.input.failureReason ?? "script_failure") : undefined;
export const isFinished = (status: Status): boolean => ["success", "failed", "canceled", "skipped"].includes(status);
export const hasStarted = (status: Status): boolean =>
  ["running", "canceling", "success", "failed", "canceled"].includes(status);
export const hasWarnings = ({ jobs }: Pipeline): boolean =>
  jobs.some((job) => !job.input.retried && job.input.allowFailure && jobStatus(job) === "failed");

export const pipelineStatus = ({ input, jobs }: Pipeline): Status => {
  if (input.status) return input.status;
  if (input.yamlErrors) return "failed";
  const statuses = jobs
    .filter((job) => !job.input.retried)
    .map((job): Status => {
      const status = jobStatus(job);
      if (!job.input.allowFailure) return status;
      if (status === "manual") return "skipped";
      return status === "failed" || status === "canceled" ? "success" : status;
    });
  const [first = "skipped", ...others] = new Set(statuses.filter((status) => status !== "skipped"));
  if (others.length === 0) return first;
  if (statuses.includes("running") || statuses.includes("pending")) return "running";
  // A blocking manual job comes before a failure, and so hides it.
  const order = [
    "waiting_for_resource",
    "waiting_for_callback",
    "manual",
    "scheduled",
    "preparing",
    "canceling",
  ] as const;
  const waiting = order.find((status) => statuses.includes(status));
  return waiting ?? (statuses.includes("created") ? "running" : statuses.includes("failed") ? "failed" : "canceled");
};

/** Unlike REST's `head_pipeline`, never one of an older commit. */
export const currentPipeline = (request: MergeRequest): Pipeline | undefined => {
  const pipeline = request.pipelines.at(-1);
  return pipeline?.sourceSha === headSha(request) ? pipeline : undefined;
};

export const isPremium = (world: World, { project: { input } }: Thread): boolean =>
  world.enterprise && (input.premium ?? input.approvalsRequired !== undefined);

export const reviewersIn = ({ input }: MergeRequest, wanted: string): Array<string> =>
  Object.entries(input.reviewers ?? {}).flatMap(([name, state]) => (state === wanted ? name : []));

export const approvals = (world: World, request: MergeRequest) => {
  const by = [...new Set([...(request.input.approvedBy ?? []), ...reviewersIn(request, "approved")])];
  const required = isPremium(world, request) ? (request.project.input.approvalsRequired ?? 0) : 0;
  const left = Math.max(0, required - by.length);
  // Enterprise Edition says whether the rules are met, which they are when there are none.
  return { by, required, left, approved: world.enterprise ? left === 0 : by.length > 0 };
};

export const discussionsBlock = ({ project, discussions }: MergeRequest): boolean =>
  project.input.discussionsMustBeResolved === true &&
  discussions.some(({ resolvable, resolved }) => resolvable && !resolved);

export const hasConflicts = ({ input }: MergeRequest): boolean => !input.computing && input.conflicts === true;

export const needsRebase = ({ project, input }: MergeRequest): boolean =>
  (project.input.mergeMethod ?? "merge") !== "merge" && Boolean(input.behind || input.conflicts);

const ciCheck = (request: MergeRequest): string => {
  const { pipelineMustSucceed, allowSkippedPipeline } = request.project.input;
  if (!pipelineMustSucceed) return "INACTIVE";
  const pipeline = currentPipeline(request);
  const status = pipeline && pipelineStatus(pipeline);
  if (status === "success" || (status === "skipped" && allowSkippedPipeline)) return "SUCCESS";
  return status && !isFinished(status) ? "CHECKING" : "FAILED";
};

/** In the order in which `detailed_merge_status` looks at them. */
export const mergeabilityChecks = (world: World, request: MergeRequest): Array<{ name: string; status: string }> => {
  const { input, project } = request;
  const check = (enforced: unknown, fails: unknown) => (enforced ? (fails ? "FAILED" : "SUCCESS") : "INACTIVE");
  const premium = isPremium(world, request);
  const checks = {
    not_open: check(true, request.state !== "opened"),
    ...(world.enterprise && {
      requested_changes: check(premium && world.since("17.2"), reviewersIn(request, "requested_changes").length),
      not_approved: check(premium, approvals(world, request).left),
      merge_request_blocked: check(premium, false),
      jira_association_missing: "INACTIVE",
      security_policy_violations: "INACTIVE",
      status_checks_must_pass: "INACTIVE",
      locked_paths: "INACTIVE",
    }),
    merge_time: "INACTIVE",
    draft_status: check(true, input.draft),
    commits_status: check(true, request.source === null),
    discussions_not_resolved: check(project.input.discussionsMustBeResolved, discussionsBlock(request)),
    title_regex: "INACTIVE",
    locked_lfs_files: "INACTIVE",
    need_rebase: check((project.input.mergeMethod ?? "merge") !== "merge", needsRebase(request)),
    conflict: input.computing ? "CHECKING" : check(true, input.conflicts),
    ...Object.fromEntries((input.failing ?? []).map((name) => [name, "FAILED"])),
    ci_must_pass: ciCheck(request),
  };
  return Object.entries(checks).map(([name, status]) => ({ name, status }));
};

export const detailedMergeStatus = (world: World, request: MergeRequest): string => {
  if (request.state === "opened" && request.input.computing) return request.input.computing;
  const first = mergeabilityChecks(world, request).find(({ status }) => status === "FAILED" || status === "CHECKING");
  return first?.status === "CHECKING" ? "ci_still_running" : (first?.name ?? "mergeable");
};

export const mergeStatus = ({ input: { computing, conflicts } }: MergeRequest): string => {
  if (computing) return computing === "unchecked" ? computing : "checking";
  return conflicts ? "cannot_be_merged" : "can_be_merged";
};

export const STORED_FILES = 1000;
const DEFAULT_FILES: Array<FileInput> = [{ path: "README.md" }];

export const allFiles = ({ input }: MergeRequest): Array<FileInput> =>
  input.computing === "preparing" ? [] : (input.files ?? DEFAULT_FILES);

export const changedFiles = (world: World, request: MergeRequest) => {
  let linesSoFar = 0;
  return allFiles(request).map(({ diff = "@@ -1 +1 @@\n-old\n+new\n", ...file }) => {
    const lines = diff.split("\n");
    linesSoFar += lines.length;
    const collapses = !world.since("19.2") && (diff.length > 20 * 1024 || linesSoFar > 5000);
    return {
      ...file,
      diff,
      withheld: file.withheld ?? (diff.length > 200 * 1024 ? "too_large" : collapses ? "collapsed" : undefined),
      additions: lines.filter((line) => line.startsWith("+")).length,
      deletions: lines.filter((line) => line.startsWith("-")).length,
    };
  });
};
