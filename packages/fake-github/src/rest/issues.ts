import { decodeCursor, encodeCursor } from "../graphql/connection.ts";
import { type Context, canSee } from "../http/context.ts";
import { json, problem, type Reply } from "../http/reply.ts";
import type { Comment, TimelineEvent } from "../world/conversation.ts";
import type { Repository } from "../world/repository.ts";
import { position, sortKey, type Thread, type ThreadFilter } from "../world/thread-index.ts";
import { compare, iso } from "../world/values.ts";
import { link, pageOf, paginate, type Route } from "./route.ts";
import { commentShape, conversationShape, linksUnder, repositoryShape, repositoryUrl, userShape } from "./shapes.ts";

const issueUrl = (context: Context, thread: Thread) =>
  `${repositoryUrl(context, thread.repository)}/issues/${thread.number}`;

const kindFields = (context: Context, thread: Thread) => {
  if (thread.kind === "PullRequest") {
    const pull_request = {
      url: `${repositoryUrl(context, thread.repository)}/pulls/${thread.number}`,
      html_url: thread.url,
      diff_url: `${thread.url}.diff`,
      patch_url: `${thread.url}.patch`,
      merged_at: thread.mergeCommit?.committedAt ?? null,
    };
    return { id: thread.issueId, draft: thread.input.draft ?? false, state_reason: null, pull_request };
  }
  const blockers = thread.repository.linkedIssues(thread.input.blockedBy ?? []);
  const blocked_by = blockers.filter((issue) => issue.state === "OPEN").length;
  return {
    id: thread.databaseId,
    state_reason: thread.stateReason?.toLowerCase() ?? null,
    issue_dependencies_summary: context.oldEnterprise
      ? undefined
      : { blocked_by, total_blocked_by: blockers.length, blocking: 0, total_blocking: 0 },
  };
};

export const issueShape = (context: Context, thread: Thread) => {
  const url = issueUrl(context, thread);
  const { reactions = 0 } = thread.input;
  const otherReactions = { "-1": 0, laugh: 0, confused: 0, heart: 0, hooray: 0, eyes: 0, rocket: 0 };
  return {
    ...conversationShape(context, thread),
    ...kindFields(context, thread),
    comments: thread.comments.length,
    reactions: { url: `${url}/reactions`, total_count: reactions, "+1": reactions, ...otherReactions },
    url,
    repository_url: repositoryUrl(context, thread.repository),
    ...linksUnder(url, "events labels timeline"),
  };
};

const issueCommentShape = (context: Context, thread: Thread, comment: Comment) => ({
  ...commentShape(context, comment),
  node_id: `IC_${comment.databaseId}`,
  url: `${repositoryUrl(context, thread.repository)}/issues/comments/${comment.databaseId}`,
  html_url: `${thread.url}#issuecomment-${comment.databaseId}`,
  issue_url: issueUrl(context, thread),
});

/** REST says less than GraphQL: it names no closing pull request, linked pull request or original of a duplicate. */
const eventShape = (context: Context, thread: Thread, event: TimelineEvent) => {
  const base = repositoryUrl(context, thread.repository);
  const common = { actor: userShape(context, event.actor), created_at: event.createdAt };
  if (event.type === "CrossReferencedEvent") {
    const issue = {
      ...issueShape(context, event.source),
      repository: repositoryShape(context, event.source.repository),
    };
    return { ...common, event: "cross-referenced", updated_at: event.createdAt, source: { type: "issue", issue } };
  }
  const closer = event.type === "ClosedEvent" && event.closer?.kind === "Commit" ? event.closer : undefined;
  const commit =
    event.type === "MergedEvent" ? event.commit : event.type === "HeadRefForcePushedEvent" ? event.after : closer;
  return {
    ...common,
    id: event.databaseId,
    node_id: `E_${thread.databaseId}_${event.databaseId}`,
    url: `${base}/issues/events/${event.databaseId}`,
    event: event.type
      .replace(/Event$/, "")
      .replace(/\B[A-Z]/g, "_$&")
      .toLowerCase(),
    commit_id: commit?.sha ?? null,
    commit_url: commit ? `${base}/commits/${commit.sha}` : null,
    performed_via_github_app: null,
    ...("stateReason" in event && { state_reason: event.stateReason?.toLowerCase() ?? null }),
    ...("label" in event && { label: { name: event.label, color: "ededed" } }),
    ...("login" in event && { assignee: userShape(context, event.login) }),
    ...("user" in event && {
      review_requester: common.actor,
      requested_reviewer: event.user ? userShape(context, event.user) : undefined,
    }),
  };
};

const timeline = (context: Context, thread: Thread): Reply => {
  const comments = thread.comments.map((comment) => ({
    ...issueCommentShape(context, thread, comment),
    event: "commented",
    actor: userShape(context, comment.author),
  }));
  const events = thread.timeline
    .filter((event) => event.type !== "CrossReferencedEvent" || canSee(context, event.source.repository))
    .map((event) => eventShape(context, thread, event));
  return paginate(
    context,
    [...comments, ...events].sort((a, b) => compare(a.created_at, b.created_at)),
    (item) => item,
  );
};

export const listFilter = ({ request }: Context): ThreadFilter => {
  const { state, sort, direction } = request.search;
  return {
    states: state === "all" ? undefined : state === "closed" ? ["CLOSED", "MERGED"] : ["OPEN"],
    order: sort === "updated" || sort === "comments" ? sort : "created",
    descending: direction !== "asc",
  };
};

const listIssues = (context: Context, repository: Repository): Reply => {
  const { since, labels, creator, assignee, after } = context.request.search;
  const { hasIssuesEnabled = true, hasPullRequestsEnabled = true } = repository.input;
  if (!hasIssuesEnabled && !hasPullRequestsEnabled) return json([]);
  const kind = hasIssuesEnabled ? (hasPullRequestsEnabled ? undefined : "Issue") : "PullRequest";
  const filter: ThreadFilter = {
    ...listFilter(context),
    kind,
    since,
    everyLabel: labels?.split(","),
    author: creator,
    assignee,
  };
  const threads = repository.threads.list(filter);
  const shape = (thread: Thread) => issueShape(context, thread);
  if (!repository.input.issueList) return paginate(context, threads, shape);

  const { maxPage = Infinity, repeatCursor } = repository.input.issueList;
  const { page, size } = pageOf(context);
  const key = after ? decodeCursor(after) : undefined;
  if (!key && page > maxPage) {
    return problem(
      422,
      "Pagination with the page parameter is not supported for large datasets, please use cursor based pagination (after/before)",
    );
  }
  const start = key ? position(threads, filter, key, true) : (page - 1) * size;
  const rows = threads.slice(start, start + size);
  const last = rows.at(-1);
  if (repeatCursor && after) return json(rows.map(shape), 200, { link: link(context, "next", {}) });
  if (!last || start + size >= threads.length) return json(rows.map(shape));
  const next = { page: String(page + 1), after: encodeCursor(sortKey(last, filter.order)) };
  return json(rows.map(shape), 200, { link: link(context, "next", next) });
};

const onIssue = (suffix: string, answer: (context: Context, thread: Thread) => Reply): Route => [
  new RegExp(`^/issues/(\\d+)${suffix}$`),
  (context, repository, number) => {
    const thread = repository.threads.get(Number(number));
    if (thread?.kind === "Issue" && repository.input.hasIssuesEnabled === false)
      return problem(410, "Issues are disabled for this repo");
    if (thread) return answer(context, thread);
    const moved = repository.gone.get(Number(number));
    if (moved === null) return problem(410, "This issue was deleted");
    if (!moved || !canSee(context, moved.repository)) return undefined;
    const url = issueUrl(context, moved) + suffix;
    return problem(301, "Moved Permanently", { url }, { location: url });
  },
];

export const ISSUE_ROUTES: Array<Route> = [
  [/^\/issues$/, listIssues],
  onIssue("", (context, thread) => json(issueShape(context, thread))),
  onIssue("/timeline", timeline),
  onIssue("/events", (context, thread) => {
    const events = thread.events
      .filter(({ type }) => type !== "CrossReferencedEvent")
      .sort((a, b) => compare(a.createdAt, b.createdAt));
    return paginate(context, events, (event) => eventShape(context, thread, event));
  }),
  onIssue("/comments", (context, thread) => {
    const since = iso(context.request.search.since ?? 0);
    const comments = thread.comments.filter((comment) => comment.updatedAt >= since);
    return paginate(context, comments, (comment) => issueCommentShape(context, thread, comment));
  }),
];
