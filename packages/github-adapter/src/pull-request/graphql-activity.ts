import { type Comment, type Facet, type Gap, unavailableFacet } from "@pullscope/core";
import { facetOf } from "../facets.ts";
import type * as Node from "../generated/operations.ts";
import { WITHHELD } from "../graphql/connection.ts";
import { type History, OLDER_COMMENTS_UNREAD, reachesAuthor, type TimelineEvent } from "./activity.ts";
import { present, toComment } from "./graphql-nodes.ts";

type Events = Node.EventsFragment;
type EventNode = NonNullable<NonNullable<Events["events" | "queueEvents"]["nodes"]>[number]>;

const toEvents = (node: EventNode): Array<TimelineEvent> => {
  if (!("createdAt" in node)) return [];
  const shared = { at: node.createdAt, actor: "actor" in node ? node.actor?.login : undefined };
  switch (node.__typename) {
    case "LabeledEvent":
      return [{ ...shared, event: "labeled", label: node.label?.name }];
    case "HeadRefForcePushedEvent":
      return [{ ...shared, event: "head_ref_force_pushed", sha: node.afterCommit?.oid }];
    case "ReviewRequestedEvent":
      return [{ ...shared, event: "review_requested" }];
    case "ReadyForReviewEvent":
      return [{ ...shared, event: "ready_for_review" }];
    case "AddedToMergeQueueEvent":
      return [{ ...shared, event: "added_to_merge_queue" }];
    case "RemovedFromMergeQueueEvent":
      return [{ ...shared, event: "removed_from_merge_queue", reason: node.reason ?? undefined }];
  }
};

export const historyOf = (pr: Events & Node.LatestCommitsFragment): History => ({
  events: [...present(pr.events?.nodes), ...present(pr.queueEvents?.nodes)].flatMap(toEvents),
  commits: present(pr.latest?.nodes).map(({ commit }) => ({
    sha: commit.oid,
    headline: commit.messageHeadline,
    parents: commit.merges?.totalCount,
    author: commit.writer?.user?.login,
    committer: commit.committer?.user?.login,
    authored_at: commit.writer?.date ?? undefined,
    committed_at: commit.committedDate,
    first_suite_at: commit.firstSuite?.nodes?.[0]?.createdAt,
  })),
});

/** The newest comments. They are partial where bots or passers-by may have pushed a request out of them. */
export const tailOf = (
  tail: Node.CommentTailFragment | undefined,
  gap: Gap | undefined,
  author: string,
  pushed_at: string | null,
): Facet<ReadonlyArray<Comment>> => {
  if (!tail?.nodes) return unavailableFacet(gap ?? WITHHELD);
  const comments = present(tail.nodes).map(toComment);
  if (gap || tail.nodes.includes(null)) return facetOf(comments, gap ?? WITHHELD);
  const enough = !tail.pageInfo?.hasPreviousPage || reachesAuthor(comments, author, pushed_at);
  return facetOf(comments, enough ? undefined : OLDER_COMMENTS_UNREAD);
};
