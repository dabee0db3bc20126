import { type RelatedThread, type TimelineEvent, threadName } from "@pullscope/core";
import type * as Node from "../generated/operations.ts";
import { threadState } from "../pull-request/states.ts";

export type EventNode = NonNullable<
  NonNullable<(Node.IssueTimelineFragment | Node.PullTimelineFragment)["timelineItems"]["nodes"]>[number]
>;

type Related = Node.RelatedIssueFragment | Node.RelatedPullFragment;

const refOf = (node: Related): string => threadName({ repository: node.repository.nameWithOwner, number: node.number });

const toRelated = (node: Related | null | undefined): RelatedThread | null =>
  node
    ? {
        ref: refOf(node),
        title: node.title,
        author: node.author?.login ?? null,
        ...("issueState" in node
          ? { kind: "issue", state: threadState(node.issueState), merged_at: null }
          : { kind: "pull_request", state: threadState(node.state), merged_at: node.mergedAt ?? null }),
      }
    : null;

const stamp = ({ id, createdAt, actor }: Node.ReopenedFragment) => ({ id, at: createdAt, actor: actor?.login ?? null });

/** `threadId` tells which end of a link is the other one. */
export const toEvents = (node: EventNode, threadId: string): Array<TimelineEvent> => {
  switch (node.__typename) {
    case "ClosedEvent":
      return [
        {
          ...stamp(node),
          type: "closed",
          state_reason: node.stateReason?.toLowerCase() ?? null,
          by_pull_request: node.closer?.__typename === "PullRequest" ? toRelated(node.closer) : null,
          by_commit: node.closer?.__typename === "Commit" ? node.closer.oid : null,
          duplicate_of: node.duplicateOf ? refOf(node.duplicateOf) : null,
        },
      ];
    case "ReopenedEvent":
      return [{ ...stamp(node), type: "reopened" }];
    case "MarkedAsDuplicateEvent":
    case "UnmarkedAsDuplicateEvent": {
      if (node.canonical?.id === threadId) return [];
      const type = node.__typename === "MarkedAsDuplicateEvent" ? "marked_duplicate" : "unmarked_duplicate";
      return [{ ...stamp(node), type, duplicate_of: node.canonical ? refOf(node.canonical) : null }];
    }
    case "CrossReferencedEvent":
      return [
        {
          ...stamp(node),
          type: "cross_referenced",
          source: toRelated(node.source),
          will_close: node.willCloseTarget ?? null,
        },
      ];
    case "ConnectedEvent":
    case "DisconnectedEvent": {
      const other = toRelated(node.subject?.id === threadId ? node.source : node.subject);
      return [{ ...stamp(node), type: node.__typename === "ConnectedEvent" ? "connected" : "disconnected", other }];
    }
    default:
      return [];
  }
};
