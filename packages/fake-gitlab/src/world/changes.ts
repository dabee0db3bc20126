import { spawnSync } from "node:child_process";
import type * as Input from "../inputs.ts";
import { headSha, sourceBranch } from "./merging.ts";
import {
  type Discussion,
  type Issue,
  type MergeRequest,
  type Note,
  type Pipeline,
  type Project,
  shaOf,
  type Thread,
  type World,
} from "./model.ts";

export const newNote = (world: World, input: Input.NoteInput): Note => {
  const at = world.time(input.createdAt);
  return { ...input, id: world.id("large"), author: input.author ?? "reviewer", at, updatedAt: at };
};

export const addDiscussion = (
  world: World,
  thread: Thread,
  input: Input.DiscussionInput,
  resolvable: boolean,
): Discussion => {
  const notes = input.notes.map((note) => newNote(world, note));
  const discussion = { ...input, id: shaOf(world.id("large")), resolvable, notes };
  thread.discussions.push(discussion);
  return discussion;
};

export const setState = (
  world: World,
  thread: Thread,
  state: string,
  {
    by = "maintainer",
    at = world.time(),
    source,
  }: { by?: string | undefined; at?: number; source?: MergeRequest | undefined } = {},
): void => {
  thread.state = state;
  thread.updatedAt = at;
  thread.closedAt = state === "closed" ? at : null;
  if (thread.kind === "MergeRequest") thread.mergedAt = state === "merged" ? at : null;
  if (state !== "locked")
    thread.stateEvents.push({ id: world.id(), state: state === "opened" ? "reopened" : state, user: by, at, source });
};

export const addCommit = (
  world: World,
  request: MergeRequest,
  sha = shaOf(world.id("large")),
  at = world.time(),
): void => {
  request.commits.push({ sha, at });
  const { gitDirectory } = request.project.input;
  // Git refuses a commit that it does not hold, which leaves a made-up head without a ref.
  if (gitDirectory)
    spawnSync("git", ["-C", gitDirectory, "update-ref", `refs/merge-requests/${request.iid}/head`, sha]);
};

const newPipeline = (
  world: World,
  input: Input.PipelineInput,
  place: Pick<Pipeline, "project" | "sha" | "sourceSha" | "ref" | "source">,
): Pipeline => {
  const pipeline: Pipeline = {
    ...place,
    id: world.id("large"),
    iid: ++place.project.lastIid.Pipeline,
    input,
    at: world.time(),
    jobs: [],
  };
  world.pipelines.set(pipeline.id, pipeline);
  const downstream = (child: Input.PipelineInput): Pipeline => {
    if (!child.project) return newPipeline(world, child, { ...place, source: "parent_pipeline" });
    const project = world.require(child.project);
    return newPipeline(world, child, {
      ...place,
      project,
      sha: shaOf(`base ${project.id}`),
      ref: project.input.defaultBranch ?? "main",
      source: "pipeline",
    });
  };
  for (const job of input.jobs ?? []) {
    const kind = job.downstream !== undefined ? "bridge" : job.externalUrl !== undefined ? "external" : "build";
    pipeline.jobs.push({
      id: world.id("large"),
      pipeline,
      input: { ...job },
      kind,
      downstream: job.downstream ? downstream(job.downstream) : null,
    });
  }
  for (const job of pipeline.jobs) world.jobs.set(job.id, job);
  return pipeline;
};

export const addBranchPipeline = (world: World, project: Project, ref: string, input: Input.PipelineInput): void => {
  const sha = shaOf(`base ${project.id}`);
  newPipeline(world, input, { project, sha, sourceSha: sha, ref, source: "push" });
};

export const addPipeline = (world: World, request: MergeRequest, input: Input.PipelineInput): void => {
  const { kind = "detached" } = input;
  const onHead = kind === "branch" || kind === "detached";
  const suffix = { detached: "head", merged_result: "merge", train: "train" };
  request.pipelines.push(
    newPipeline(world, input, {
      project: input.project ? world.require(input.project) : (onHead && request.source) || request.project,
      sha: onHead ? headSha(request) : shaOf(`${kind} ${headSha(request)}`),
      sourceSha: headSha(request),
      ref: kind === "branch" ? sourceBranch(request) : `refs/merge-requests/${request.iid}/${suffix[kind]}`,
      source: kind === "branch" ? "push" : "merge_request_event",
    }),
  );
};

/** Applies the fields given. Notes, discussions, a `sha` and a pipeline add to those that are there. */
export const edit = (world: World, thread: Thread, input: Input.IssueInput | Input.MergeRequestInput): void => {
  Object.assign(thread.input, input);
  thread.title = input.title ?? thread.title;
  thread.author = input.author ?? thread.author;
  for (const note of input.notes ?? []) addDiscussion(world, thread, { notes: [note] }, false);
  for (const discussion of input.discussions ?? []) addDiscussion(world, thread, discussion, true);
  if (input.state && input.state !== thread.state) {
    const at = ("mergedAt" in input && input.mergedAt) || input.closedAt || input.updatedAt;
    setState(world, thread, input.state, { at: world.time(at) });
  }
  if (thread.kind === "MergeRequest") {
    const { sha, sourceProject } = thread.input;
    if ("sourceProject" in input)
      thread.source = sourceProject === null ? null : world.require(sourceProject ?? thread.project.path);
    if ("sha" in input || thread.commits.length === 0)
      addCommit(world, thread, sha, thread.commits.length ? world.time() : thread.createdAt);
    if ("pipeline" in input && input.pipeline) addPipeline(world, thread, input.pipeline);
  }
  thread.updatedAt = world.time(input.updatedAt);
};

const blank = (world: World, project: Project, kind: Thread["kind"], input: Input.ThreadInput) => {
  const iid = input.iid ?? project.lastIid[kind] + 1;
  if ((kind === "Issue" ? project.issues : project.mergeRequests).has(iid))
    throw new Error(`${project.path} already has ${kind} ${iid}. Give another iid, or none.`);
  project.lastIid[kind] = Math.max(iid, project.lastIid[kind]);
  const createdAt = world.time(input.createdAt ?? input.updatedAt);
  return {
    id: world.id(),
    iid,
    project,
    input: {},
    title: `${kind} ${iid}`,
    author: "author",
    state: "opened",
    createdAt,
    updatedAt: createdAt,
    closedAt: null,
    discussions: [],
    stateEvents: [],
  };
};

export const addIssue = (world: World, project: Project, input: Input.IssueInput): Issue => {
  const issue: Issue = { ...blank(world, project, "Issue", input), kind: "Issue" };
  edit(world, issue, input);
  project.issues.set(issue.iid, issue);
  return issue;
};

export const addMergeRequest = (world: World, project: Project, input: Input.MergeRequestInput): MergeRequest => {
  const request: MergeRequest = {
    ...blank(world, project, "MergeRequest", input),
    kind: "MergeRequest",
    source: project,
    mergedAt: null,
    commits: [],
    pipelines: [],
  };
  edit(world, request, input);
  project.mergeRequests.set(request.iid, request);
  return request;
};
