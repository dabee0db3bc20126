import { type Context, canSee } from "../http/context.ts";
import type { Issue } from "../world/issue.ts";
import { canBypass, mergeable, mergeStateStatus, reviewDecision } from "../world/merge-state.ts";
import type { PullRequest } from "../world/pull-request.ts";
import type { Thread } from "../world/thread-index.ts";
import { idOf, iso, sameName } from "../world/values.ts";
import { commitView, rollupView } from "./commit.ts";
import { connection, type Page, paged } from "./connection.ts";
import { refView } from "./ref.ts";
import { reviewFields } from "./reviews.ts";
import { issueCommentView, pullCommitView, stateReasonField, timelineField } from "./timeline.ts";
import { actorView, labelView, type View } from "./view.ts";
import type { Views } from "./views.ts";

const linked = (views: Views, threads: () => Array<Thread>) => (page: Page, context: Context) =>
  connection(
    threads().filter((thread) => canSee(context, thread.repository)),
    page,
    views.thread,
  );

const sharedFields = (views: Views, thread: Thread): View => {
  const { milestone, locked = false, reactions = 0 } = thread.input;
  return {
    __typename: thread.kind,
    id: thread.id,
    databaseId: thread.databaseId,
    fullDatabaseId: String(thread.databaseId),
    number: thread.number,
    title: thread.title,
    body: thread.body,
    bodyText: thread.body,
    url: thread.url,
    resourcePath: () => new URL(thread.url).pathname,
    state: thread.state,
    closed: thread.state !== "OPEN",
    locked,
    createdAt: thread.createdAt,
    publishedAt: thread.createdAt,
    updatedAt: thread.updatedAt,
    closedAt: thread.closedAt,
    lastEditedAt: null,
    author: () => actorView(thread.author),
    authorAssociation: thread.authorAssociation,
    viewerDidAuthor: (_: unknown, { viewer }: Context) => sameName(thread.author, viewer?.login),
    repository: () => views.repository(thread.repository),
    milestone: milestone ? { id: `MI_${idOf(milestone)}`, number: 1, title: milestone, state: "OPEN" } : null,
    labels: paged(() => thread.labels, labelView),
    assignees: paged(() => thread.assignees, actorView),
    assignedActors: paged(() => thread.assignees, actorView),
    reactions: ({ content }: { content?: string }) => ({
      totalCount: !content || content === "THUMBS_UP" ? reactions : 0,
    }),
    reactionGroups: () => [
      { content: "THUMBS_UP", users: { totalCount: reactions }, reactors: { totalCount: reactions } },
    ],
    comments: (args: Page & { orderBy?: { direction: string } }) => {
      const sign = args.orderBy?.direction === "DESC" ? -1 : 1;
      const comments = args.orderBy
        ? thread.comments.toSorted(
            (a, b) => sign * (a.updatedAt.localeCompare(b.updatedAt) || a.databaseId - b.databaseId),
          )
        : thread.comments;
      return connection(comments, args, (comment) => issueCommentView(thread, comment));
    },
    timelineItems: timelineField(views, thread),
  };
};

const issueFields = (views: Views, issue: Issue): View => {
  const { repository, input } = issue;
  const blockedBy = () => repository.linkedIssues(input.blockedBy ?? []);
  const issuesWhere = (refs: (other: Issue) => Issue["input"]["blockedBy"]) => () =>
    repository.threads
      .list({ kind: "Issue" })
      .filter((other) => other.kind === "Issue" && repository.linkedIssues(refs(other) ?? []).includes(issue));
  const blocking = issuesWhere((other) => other.input.blockedBy);
  const subIssues = issuesWhere((other) => (other.input.parent ? [other.input.parent] : undefined));
  const open = (threads: Array<Thread>) => threads.filter((thread) => thread.state === "OPEN").length;
  return {
    stateReason: stateReasonField(issue.stateReason),
    duplicateOf: () => issue.duplicateOf && views.thread(issue.duplicateOf),
    issueType: input.issueType ? { id: `IT_${idOf(input.issueType)}`, name: input.issueType } : null,
    parent: () => repository.linkedIssues(input.parent ? [input.parent] : []).map(views.thread)[0],
    blockedBy: linked(views, blockedBy),
    blocking: linked(views, blocking),
    subIssues: linked(views, subIssues),
    subIssuesSummary: () => {
      const all = subIssues();
      const completed = all.length - open(all);
      return { total: all.length, completed, percentCompleted: Math.floor((100 * completed) / (all.length || 1)) };
    },
    issueDependenciesSummary: {
      blockedBy: () => open(blockedBy()),
      totalBlockedBy: () => blockedBy().length,
      blocking: () => open(blocking()),
      totalBlocking: () => blocking().length,
    },
    closedByPullRequestsReferences: (args: Page & { includeClosedPrs?: boolean }, context: Context) =>
      linked(views, () => issue.linkedPullRequests.filter((pull) => args.includeClosedPrs || pull.state === "OPEN"))(
        args,
        context,
      ),
  };
};

const queueFields = ({ input, repository, baseBranch, updatedAt, id }: PullRequest): View => {
  const entry = input.mergeQueue;
  return {
    isInMergeQueue: Boolean(entry),
    isMergeQueueEnabled: Boolean(entry) || repository.rulesets(baseBranch).some((ruleset) => ruleset.mergeQueue),
    mergeQueueEntry: entry && {
      id: `MQE_${id}`,
      position: entry.position ?? 1,
      state: entry.state ?? "QUEUED",
      enqueuedAt: iso(entry.enqueuedAt ?? updatedAt),
      estimatedTimeToMerge: entry.estimatedTimeToMerge,
    },
  };
};

const stackView = (views: Views, { stack }: PullRequest): View | undefined =>
  stack && {
    baseRefName: stack[0]?.baseBranch,
    size: stack.length,
    entries: paged(
      () => stack,
      (layer) => ({ position: stack.indexOf(layer) + 1, pullRequest: () => views.thread(layer) }),
    ),
  };

const pullRequestFields = (views: Views, pull: PullRequest): View => {
  const { repository, input, headRepository, baseBranch, mergeCommit } = pull;
  return {
    ...pull.size,
    ...reviewFields(views, pull),
    ...queueFields(pull),
    stack: () => stackView(views, pull),
    permalink: pull.url,
    isDraft: input.draft ?? false,
    merged: pull.state === "MERGED",
    mergedAt: mergeCommit?.committedAt,
    mergedBy: actorView(pull.mergedBy),
    mergeCommit: () => mergeCommit && commitView(views, mergeCommit),
    mergeable: mergeable(pull),
    mergeStateStatus: () => mergeStateStatus(pull),
    reviewDecision: () => reviewDecision(pull),
    viewerCanMergeAsAdmin: () => canBypass(pull),
    maintainerCanModify: input.maintainerCanModify ?? headRepository !== repository,
    autoMergeRequest: input.autoMerge
      ? { enabledAt: pull.updatedAt, enabledBy: actorView("maintainer"), mergeMethod: "SQUASH" }
      : null,
    isCrossRepository: headRepository !== repository,
    headRefName: pull.headBranch,
    headRefOid: pull.headSha,
    headRef: () => headRepository && refView(views, headRepository, pull.headBranch, pull.head),
    headRepository: () => headRepository && views.repository(headRepository),
    headRepositoryOwner: () => actorView(headRepository?.owner ?? null),
    baseRefName: baseBranch,
    baseRefOid: pull.baseSha,
    baseRef: () =>
      input.base?.deleted ? null : refView(views, repository, baseBranch, repository.baseTip(baseBranch)),
    baseRepository: () => views.repository(repository),
    statusCheckRollup: () => rollupView(views, pull.head),
    commits: paged(
      () => pull.commits,
      (commit) => pullCommitView(views, pull, commit),
    ),
    changedFiles: pull.files.length,
    files: paged(
      () => pull.listedFiles,
      (file) => ({ __typename: "PullRequestChangedFile", ...file }),
    ),
    closingIssuesReferences: linked(views, () => pull.closingIssues),
    totalCommentsCount: () => pull.comments.length + pull.threads.flatMap((thread) => thread.comments).length,
  };
};

export const threadView = (views: Views, thread: Thread): View =>
  Object.assign(
    sharedFields(views, thread),
    thread.kind === "Issue" ? issueFields(views, thread) : pullRequestFields(views, thread),
  );
