import { closingMergeRequests, levelOf, seesNote, seesPipelines } from "../world/access.ts";
import * as merging from "../world/merging.ts";
import {
  type Discussion,
  type Issue,
  type MergeRequest,
  type Note,
  shaOf,
  type Thread,
  type View,
} from "../world/model.ts";
import { pipelineDetail } from "./pipelines.ts";
import { time, user } from "./projects.ts";

const lastActor = (view: View, { state, stateEvents }: Thread, wanted: string) =>
  state === wanted ? user(view, stateEvents.at(-1)?.user ?? "ghost") : null;

const identity = (thread: Thread) => ({
  id: thread.id,
  iid: thread.iid,
  project_id: thread.project.id,
  title: merging.titleOf(thread),
  description: thread.input.description ?? null,
  state: thread.state,
  created_at: time(thread.createdAt),
  updated_at: time(thread.updatedAt),
});

const shared = (view: View, thread: Thread) => {
  const short = `${thread.kind === "Issue" ? "#" : "!"}${thread.iid}`;
  const assignees = (thread.input.assignees ?? []).map((name) => user(view, name));
  return {
    ...identity(thread),
    closed_at: time(thread.closedAt),
    closed_by: lastActor(view, thread, "closed"),
    author: user(view, thread.author),
    assignees,
    assignee: assignees[0] ?? null,
    labels: thread.input.labels ?? [],
    milestone: null,
    user_notes_count: merging.commentCount(thread),
    upvotes: 0,
    downvotes: 0,
    discussion_locked: thread.input.discussionLocked ?? null,
    references: { short, relative: short, full: thread.project.path + short },
    web_url: view.world.threadUrl(thread),
  };
};

export const issueRow = (view: View, issue: Issue) => {
  const link = (to: Issue) => `${view.world.url}/api/v4/projects/${to.project.id}/issues/${to.iid}`;
  return {
    ...shared(view, issue),
    issue_type: issue.input.type ?? "issue",
    confidential: issue.input.confidential ?? false,
    merge_requests_count: closingMergeRequests(view, issue).length,
    moved_to_id: issue.movedTo?.id ?? null,
    _links: { self: link(issue), closed_as_duplicate_of: issue.duplicateOf ? link(issue.duplicateOf) : null },
  };
};

export const mergeRequestRow = (view: View, request: MergeRequest) => ({
  ...shared(view, request),
  merged_by: lastActor(view, request, "merged"),
  merge_user: lastActor(view, request, "merged"),
  merged_at: time(request.mergedAt),
  target_branch: merging.targetBranch(request),
  source_branch: merging.sourceBranch(request),
  reviewers: Object.keys(request.input.reviewers ?? {}).map((name) => user(view, name)),
  source_project_id: request.source?.id ?? null,
  target_project_id: request.project.id,
  draft: request.input.draft ?? false,
  work_in_progress: request.input.draft ?? false,
  merge_when_pipeline_succeeds: false,
  merge_status: merging.mergeStatus(request),
  detailed_merge_status: view.world.since("15.6") ? merging.detailedMergeStatus(view.world, request) : undefined,
  sha: merging.headSha(request),
  merge_commit_sha: request.mergedAt ? shaOf(`merge ${request.id}`) : null,
  squash_commit_sha: null,
  reference: `!${request.iid}`,
  squash: false,
  has_conflicts: merging.hasConflicts(request),
  blocking_discussions_resolved: !merging.discussionsBlock(request),
});

const diffRefs = (request: MergeRequest, head_sha = merging.headSha(request)) => ({
  base_sha: merging.baseSha(request),
  head_sha,
  start_sha: merging.baseSha(request),
});

export const mergeRequestDetail = (view: View, request: MergeRequest, diverged: boolean) => {
  const pipeline = request.pipelines.at(-1);
  const preparing = request.input.computing === "preparing";
  const files = merging.allFiles(request).length;
  return {
    ...mergeRequestRow(view, request),
    changes_count: preparing ? null : files > merging.STORED_FILES ? `${merging.STORED_FILES}+` : String(files),
    ...(seesPipelines(view, request.project) && {
      head_pipeline: pipeline && seesPipelines(view, pipeline.project) ? pipelineDetail(view, pipeline) : null,
    }),
    diff_refs: preparing ? null : diffRefs(request),
    diverged_commits_count: diverged ? (request.input.behind ?? 0) : undefined,
    merge_error: null,
    user: { can_merge: levelOf(request.project, view.viewer) >= 30 },
  };
};

export const noteRow = (view: View, thread: Thread, discussion: Discussion, note: Note) => {
  if (!seesNote(view, thread, note)) return undefined;
  const { path, line = null, oldLine = null, resolved = false } = discussion;
  const resolvable = discussion.resolvable && !note.system;
  return {
    id: note.id,
    type: path ? "DiffNote" : discussion.resolvable ? "DiscussionNote" : null,
    body: note.body,
    author: user(view, note.author),
    created_at: time(note.at),
    updated_at: time(note.updatedAt),
    system: note.system !== undefined,
    noteable_id: thread.id,
    noteable_iid: thread.iid,
    noteable_type: thread.kind,
    confidential: note.internal ?? false,
    internal: note.internal ?? false,
    resolvable,
    ...(resolvable && { resolved, resolved_by: resolved ? user(view, thread.author) : null }),
    ...(path &&
      thread.kind === "MergeRequest" && {
        position: {
          ...diffRefs(thread, merging.positionSha(thread, discussion)),
          old_path: path,
          new_path: path,
          position_type: line || oldLine ? "text" : "file",
          old_line: oldLine,
          new_line: line,
        },
      }),
  };
};

export const approvalsDetail = (view: View, request: MergeRequest) => {
  const { by, required, left, approved } = merging.approvals(view.world, request);
  const premium = merging.isPremium(view.world, request);
  return {
    approved,
    approved_by: by.map((name) => ({ user: user(view, name) })),
    user_has_approved: by.includes(view.viewer ?? ""),
    user_can_approve: false,
    ...(view.world.enterprise && {
      ...identity(request),
      merge_status: merging.mergeStatus(request),
      approvals_required: required,
      approvals_left: left,
      approval_rules_left: left ? [{ id: 1, name: "All Members", rule_type: "any_approver" }] : [],
      has_approval_rules: required > 0,
      merge_request_approvers_available: premium,
      multiple_approval_rules_available: premium,
    }),
  };
};

export const approvalState = (view: View, request: MergeRequest) => {
  const { by, required, approved } = merging.approvals(view.world, request);
  const rule = {
    id: 1,
    name: "All Members",
    rule_type: "any_approver",
    approvals_required: required,
    approved,
    approved_by: by.map((name) => user(view, name)),
  };
  return { approval_rules_overwritten: false, rules: required ? [rule] : [] };
};

export const diffRows = ({ world }: View, request: MergeRequest) =>
  merging
    .changedFiles(world, request)
    .slice(0, merging.STORED_FILES)
    .map(({ path, oldPath = path, status, diff, withheld }) => ({
      diff: withheld ? "" : diff,
      ...(world.since("18.4") && { collapsed: withheld === "collapsed", too_large: withheld === "too_large" }),
      new_path: path,
      old_path: oldPath,
      a_mode: status === "added" ? "0" : "100644",
      b_mode: status === "deleted" ? "0" : "100644",
      new_file: status === "added",
      renamed_file: oldPath !== path,
      deleted_file: status === "deleted",
    }));

export const rawDiff = ({ world }: View, request: MergeRequest): string =>
  merging
    .changedFiles(world, request)
    .map(({ path, oldPath = path, status, diff }) =>
      [
        `diff --git a/${oldPath} b/${path}\n`,
        status ? `${status === "added" ? "new" : status} file mode 100644\n` : "",
        oldPath === path ? "" : `rename from ${oldPath}\nrename to ${path}\n`,
        diff &&
          `--- ${status === "added" ? "/dev/null" : `a/${oldPath}`}\n+++ ${status === "deleted" ? "/dev/null" : `b/${path}`}\n`,
        diff.replace(/([^\n])$/, "$1\n"),
      ].join(""),
    )
    .join("");

export const versionRow = (request: MergeRequest) => ({
  id: request.id,
  head_commit_sha: merging.headSha(request),
  base_commit_sha: merging.baseSha(request),
  start_commit_sha: merging.baseSha(request),
  created_at: time(request.createdAt),
  merge_request_id: request.id,
  state: "collected",
});
