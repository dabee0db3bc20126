import { type Context, canSee } from "../http/context.ts";
import type { Commit } from "../world/commit.ts";
import type { Comment, TimelineEvent } from "../world/conversation.ts";
import type { PullRequest } from "../world/pull-request.ts";
import { visibleReviews } from "../world/reviews.ts";
import type { Thread } from "../world/thread-index.ts";
import { compare, iso } from "../world/values.ts";
import { commitView } from "./commit.ts";
import { connection, type Page } from "./connection.ts";
import { reviewerView, reviewView } from "./reviews.ts";
import { actorView, commentFields, labelView, type View } from "./view.ts";
import type { Views } from "./views.ts";

export const issueCommentView = (thread: Thread, comment: Comment): View => ({
  __typename: "IssueComment",
  ...commentFields(comment),
  id: `IC_${comment.databaseId}`,
  url: `${thread.url}#issuecomment-${comment.databaseId}`,
});

export const pullCommitView = (views: Views, pull: PullRequest, commit: Commit): View => ({
  __typename: "PullRequestCommit",
  id: `PURC_${commit.id}`,
  url: `${pull.url}/commits/${commit.sha}`,
  commit: () => commitView(views, commit),
});

/** Old Enterprise servers have no `DUPLICATE`. */
export const stateReasonField =
  (reason: string | null) =>
  (_: unknown, { oldEnterprise }: Context) =>
    oldEnterprise && reason === "DUPLICATE" ? "NOT_PLANNED" : reason;

const eventFields = (views: Views, thread: Thread, event: TimelineEvent): View => {
  const self = () => views.thread(thread);
  const crosses = (other: Thread) => other.repository !== thread.repository;
  switch (event.type) {
    case "ClosedEvent": {
      const { closer, duplicateOf } = event;
      return {
        closable: self,
        stateReason: stateReasonField(event.stateReason),
        closer: closer && (closer.kind === "Commit" ? commitView(views, closer) : views.thread(closer)),
        duplicateOf: duplicateOf && views.thread(duplicateOf),
      };
    }
    case "ReopenedEvent":
      return { closable: self, stateReason: thread.kind === "Issue" ? "REOPENED" : null };
    case "MergedEvent":
      return { commit: commitView(views, event.commit), mergeRefName: event.commit.branch };
    case "CrossReferencedEvent": {
      const { source, willCloseTarget, createdAt } = event;
      return {
        source: views.thread(source),
        target: self,
        willCloseTarget,
        referencedAt: createdAt,
        isCrossRepository: crosses(source),
      };
    }
    case "ConnectedEvent":
    case "DisconnectedEvent":
      return { source: self, subject: views.thread(event.subject), isCrossRepository: crosses(event.subject) };
    case "MarkedAsDuplicateEvent":
    case "UnmarkedAsDuplicateEvent":
      return { duplicate: self, canonical: views.thread(event.canonical), isCrossRepository: crosses(event.canonical) };
    case "AssignedEvent":
    case "UnassignedEvent":
      return { assignable: self, assignee: actorView(event.login) };
    case "LabeledEvent":
    case "UnlabeledEvent":
      return { labelable: self, label: labelView(event.label) };
    case "ReviewRequestedEvent":
      return { requestedReviewer: thread.kind === "PullRequest" ? reviewerView(thread, event) : null };
    case "HeadRefForcePushedEvent":
      return { beforeCommit: commitView(views, event.before), afterCommit: commitView(views, event.after) };
    case "RemovedFromMergeQueueEvent":
      return { reason: event.reason };
    default:
      return {};
  }
};

const itemType = (typeName: string): string => typeName.replace(/\B[A-Z]/g, "_$&").toUpperCase();

export const timelineField =
  (views: Views, thread: Thread) =>
  (args: Page & { itemTypes?: Array<string>; since?: string; skip?: number }, context: Context): View => {
    const items: Array<{ type: string; at: string; view: () => View }> = [];
    if (thread.kind === "PullRequest") {
      for (const commit of thread.commits)
        items.push({
          type: "PullRequestCommit",
          at: commit.committedAt,
          view: () => pullCommitView(views, thread, commit),
        });
      for (const review of visibleReviews(thread, context.viewer?.login))
        items.push({ type: "PullRequestReview", at: review.createdAt, view: () => reviewView(views, review) });
    }
    for (const comment of thread.comments)
      items.push({ type: "IssueComment", at: comment.createdAt, view: () => issueCommentView(thread, comment) });
    for (const event of thread.timeline) {
      if (event.type === "CrossReferencedEvent" && !canSee(context, event.source.repository)) continue;
      const view = () => ({
        __typename: event.type,
        id: `E_${thread.databaseId}_${event.databaseId}`,
        url: `${thread.url}#event-${event.databaseId}`,
        actor: actorView(event.actor),
        createdAt: event.createdAt,
        ...eventFields(views, thread, event),
      });
      items.push({ type: event.type, at: event.createdAt, view });
    }
    const since = args.since ? iso(args.since) : "";
    const wanted = items
      .filter(({ type, at }) => at >= since && (args.itemTypes?.includes(itemType(type)) ?? true))
      .sort((a, b) => compare(a.at, b.at))
      .slice(args.skip ?? 0);
    // `totalCount` ignores the filter, as GitHub's can.
    return {
      ...connection(wanted, args, (item) => item.view()),
      totalCount: items.length,
      filteredCount: wanted.length,
      updatedAt: thread.updatedAt,
    };
  };
