import * as access from "../world/access.ts";
import { listThreads, order, type ThreadFilter } from "../world/lists.ts";
import * as merging from "../world/merging.ts";
import { type Discussion, type Issue, type MergeRequest, type Note, shaOf, type Thread } from "../world/model.ts";
import { pipelineNode } from "./pipelines.ts";
import { connection, globalId, type PageArguments, type Scope, time, userConnection, userNode } from "./values.ts";

export type ListArguments = PageArguments & ThreadFilter;

const RENAMED_STATUSES: Record<string, string> = {
  merge_request_blocked: "BLOCKED_STATUS",
  status_checks_must_pass: "EXTERNAL_STATUS_CHECKS",
  jira_association_missing: "JIRA_ASSOCIATION",
  security_policy_violations: "SECURITY_POLICIES_VIOLATIONS",
  title_regex: "TITLE_NOT_MATCHING",
};

const diffRefs = (request: MergeRequest, headSha: string) => ({
  baseSha: merging.baseSha(request),
  startSha: merging.baseSha(request),
  headSha,
});

const noteNode = (view: Scope, thread: Thread, discussion: Discussion, note: Note) => {
  const { path, line, oldLine } = discussion;
  const resolvable = discussion.resolvable && !note.system;
  const level = access.levelOf(thread.project, note.author);
  return {
    id: globalId(path ? "DiffNote" : discussion.resolvable ? "DiscussionNote" : "Note", note.id),
    body: note.body,
    author: userNode(view, note.author),
    createdAt: time(note.at),
    updatedAt: time(note.updatedAt),
    url: `${view.world.threadUrl(thread)}#note_${note.id}`,
    system: note.system !== undefined,
    systemNoteMetadata: note.system && { action: note.system },
    internal: note.internal ?? false,
    resolvable,
    resolved: resolvable && discussion.resolved === true,
    maxAccessLevelOfAuthor: access.roleName(level),
    authorIsContributor: () =>
      level === 0 &&
      [...thread.project.mergeRequests.values()].some(({ author, mergedAt }) => mergedAt && author === note.author),
    position:
      path && thread.kind === "MergeRequest"
        ? {
            diffRefs: diffRefs(thread, merging.positionSha(thread, discussion)),
            filePath: path,
            newPath: path,
            oldPath: path,
            newLine: line,
            oldLine,
            positionType: line || oldLine ? "text" : "file",
          }
        : null,
  };
};

const conversation = (view: Scope, thread: Thread) => {
  const notesOf = (discussion: Discussion) =>
    discussion.notes.filter((note) => access.seesNote(view, thread, note)).map((note) => ({ note, discussion }));
  const notePage = (rows: ReturnType<typeof notesOf>, page: PageArguments) =>
    connection(rows, page, ({ note, discussion }) => noteNode(view, thread, discussion, note));
  return {
    notes: ({ filter, ...page }: PageArguments & { filter: string }) => {
      const rows = thread.discussions
        .flatMap(notesOf)
        .filter(({ note }) => filter !== (note.system ? "ONLY_COMMENTS" : "ONLY_ACTIVITY"));
      return notePage(
        rows.sort((a, b) => a.note.at - b.note.at),
        page,
      );
    },
    discussions: (page: PageArguments) =>
      connection(
        thread.discussions.filter((each) => notesOf(each).length > 0),
        page,
        (discussion) => ({
          id: globalId(discussion.resolvable ? "Discussion" : "IndividualNoteDiscussion", discussion.id),
          createdAt: time(discussion.notes[0]?.at ?? null),
          resolvable: discussion.resolvable,
          resolved: discussion.resolved ?? false,
          resolvedBy: discussion.resolved ? userNode(view, thread.author) : null,
          notes: (inner: PageArguments) => notePage(notesOf(discussion), inner),
        }),
      ),
  };
};

/** The requests that have asked for an issue's related merge requests. */
const askedForRelated = new WeakSet<Scope>();

const issueFields = (view: Scope, issue: Issue) => {
  const blockers = (issue.input.blockedBy ?? []).filter(
    (iid) => issue.project.issues.get(iid)?.state === "opened",
  ).length;
  return {
    confidential: issue.input.confidential ?? false,
    type: (issue.input.type ?? "issue").toUpperCase(),
    mergeRequestsCount: () => access.closingMergeRequests(view, issue).length,
    moved: issue.movedTo !== undefined,
    movedTo: () => threadNode(view, issue.movedTo),
    closedAsDuplicateOf: () => threadNode(view, issue.duplicateOf),
    blocked: blockers > 0,
    blockedByCount: blockers,
    relatedMergeRequests: (page: PageArguments) => {
      if (askedForRelated.has(view))
        throw new Error('"relatedMergeRequests" field can be requested only for 1 Issue(s) at a time.');
      askedForRelated.add(view);
      return view.viewer ? threadConnection(view, access.relatedMergeRequests(view, issue), page) : null;
    },
  };
};

const mergeRequestFields = (view: Scope, request: MergeRequest) => {
  const { world } = view;
  const { input, project, source, commits, discussions } = request;
  const { by, required, left, approved } = merging.approvals(world, request);
  const status = () => merging.detailedMergeStatus(world, request);
  const pipeline = merging.currentPipeline(request);
  const preparing = input.computing === "preparing";
  return {
    draft: input.draft ?? false,
    project: () => view.projectNode(project),
    targetProject: () => view.projectNode(project),
    targetProjectId: project.id,
    sourceProject: () => view.projectNode(source),
    sourceProjectId: source?.id,
    sourceBranch: merging.sourceBranch(request),
    sourceBranchExists: source !== null,
    targetBranch: merging.targetBranch(request),
    diffHeadSha: merging.headSha(request),
    diffRefs: () => (preparing ? null : diffRefs(request, merging.headSha(request))),
    mergedAt: time(request.mergedAt),
    mergeCommitSha: () => request.mergedAt && shaOf(`merge ${request.id}`),
    mergeUser: request.mergedAt && userNode(view, request.stateEvents.at(-1)?.user ?? "ghost"),
    reviewers: (page: PageArguments) =>
      connection(Object.entries(input.reviewers ?? {}), page, ([name, state]) => ({
        ...userNode(view, name),
        mergeRequestInteraction: { reviewState: state.toUpperCase(), approved: by.includes(name) },
      })),
    conflicts: merging.hasConflicts(request),
    mergeStatusEnum: merging.mergeStatus(request).toUpperCase(),
    mergeableDiscussionsState: !merging.discussionsBlock(request),
    autoMergeEnabled: false,
    mergeable: () => status() === "mergeable",
    shouldBeRebased: merging.needsRebase(request),
    divergedFromTargetBranch: Boolean(input.behind),
    detailedMergeStatus: () => RENAMED_STATUSES[status()] ?? status().toUpperCase(),
    mergeabilityChecks: () =>
      merging
        .mergeabilityChecks(world, request)
        .map((check) => ({ identifier: check.name.toUpperCase(), status: check.status })),
    resolvableDiscussionsCount: discussions.filter((each) => each.resolvable).length,
    resolvedDiscussionsCount: discussions.filter((each) => each.resolved).length,
    approved,
    approvedBy: userConnection(view, by),
    approvalsRequired: required,
    approvalsLeft: left,
    approvalState: { rules: required ? [{ name: "All Members", approvalsRequired: required, approved }] : [] },
    mergeTrainCar: () =>
      request.state === "opened" && pipeline?.input.kind === "train" && merging.isPremium(world, request)
        ? { index: 0, status: "FRESH", pipeline: pipelineNode(view, pipeline) }
        : null,
    diffStats: ({ path }: { path?: string }) =>
      merging.changedFiles(world, request).filter((file) => !path || file.path === path),
    diffStatsSummary: () => {
      const files = merging.changedFiles(world, request);
      const sum = (key: "additions" | "deletions") => files.reduce((total, file) => total + file[key], 0);
      return {
        additions: sum("additions"),
        deletions: sum("deletions"),
        changes: sum("additions") + sum("deletions"),
        fileCount: files.length,
      };
    },
    commitCount: preparing ? null : commits.length,
    commits: (page: PageArguments) =>
      connection(commits.toReversed(), page, ({ sha, at }) => ({
        sha,
        title: "Change",
        authoredDate: time(at),
        committedDate: time(at),
        author: userNode(view, request.author),
      })),
    headPipeline: () => pipelineNode(view, pipeline),
    pipelines: (page: PageArguments) =>
      connection(request.pipelines.flatMap((each) => pipelineNode(view, each) ?? []).reverse(), page, (node) => node),
  };
};

export const threadNode = (view: Scope, thread: Thread | undefined): object | null => {
  if (!thread || !access.seesThread(view, thread)) return null;
  const { kind, iid, input, project } = thread;
  return {
    id: globalId(kind, thread.id),
    iid,
    projectId: project.id,
    title: merging.titleOf(thread),
    description: input.description,
    state: thread.state,
    author: userNode(view, thread.author),
    webUrl: view.world.threadUrl(thread),
    reference: ({ full }: { full: boolean }) => `${full ? project.path : ""}${kind === "Issue" ? "#" : "!"}${iid}`,
    createdAt: time(thread.createdAt),
    updatedAt: time(thread.updatedAt),
    closedAt: time(thread.closedAt),
    discussionLocked: input.discussionLocked ?? false,
    upvotes: 0,
    userNotesCount: () => merging.commentCount(thread),
    labels: (page: PageArguments) => connection(input.labels ?? [], page, (title) => ({ title })),
    assignees: userConnection(view, input.assignees),
    ...conversation(view, thread),
    ...(thread.kind === "Issue" ? issueFields(view, thread) : mergeRequestFields(view, thread)),
  };
};

/** Its cursors hold a row's sort key, so a change between two pages shifts nothing. */
export const threadConnection = (view: Scope, threads: Iterable<Thread>, list: ListArguments) => {
  const compare = order(list.sort);
  return connection(listThreads(view, threads, list), list, (thread) => threadNode(view, thread), {
    of: ({ id, createdAt, updatedAt }) => [id, createdAt, updatedAt],
    compare: (thread, _index, [id = 0, createdAt = 0, updatedAt = 0]) => compare(thread, { id, createdAt, updatedAt }),
  });
};
