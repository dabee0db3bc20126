import * as Schema from "effect/Schema";
import {
  Finite as Count,
  Boolean as Flag,
  Array as List,
  Literal,
  Literals,
  NullOr,
  Struct,
  String as Text,
} from "effect/Schema";
import { Actor, type Comment } from "./people.ts";
import type { PullRequestDetails, PullRequestFacets } from "./pull-request/snapshot.ts";

/** What a thread is. A merge request is a `pull_request`. */
export const ThreadKind = Literals(["issue", "pull_request"]);
export type ThreadKind = typeof ThreadKind.Type;

/** Only a pull request can be `merged`, and it is then not `closed`. */
export const ThreadState = Literals(["open", "closed", "merged"]);
export type ThreadState = typeof ThreadState.Type;

/** What a list of issues or pull requests says about each. It never holds mergeability. */
export const ThreadHeader = Struct({
  /** The node id of the issue or pull request. */
  id: Text,
  /** `owner/repo`, under its current name. */
  repository: Text,
  repository_id: Text,
  number: Count,
  kind: ThreadKind,
  url: Text,
  title: Text,
  body: Text,
  state: ThreadState,
  /** `completed`, `not_planned`, `duplicate` or `reopened`. */
  state_reason: NullOr(Text),
  draft: Flag,
  locked: Flag,
  author: Actor,
  author_association: Text,
  labels: List(Text),
  assignees: List(Text),
  created_at: Text,
  updated_at: Text,
  closed_at: NullOr(Text),
  merged_at: NullOr(Text),
  /** Null where the list does not say. */
  comments_count: NullOr(Count),
  /** Null for an issue. */
  head_sha: NullOr(Text),
  /** Refs of the issues that a pull request would close: empty for an issue, null where they could not all be read. */
  closes: NullOr(List(Text)),
  /** How many open issues block this one. Null where that could not be read. */
  open_blockers: NullOr(Count),
});
export type ThreadHeader = typeof ThreadHeader.Type;

/** Another thread, as an event saw it. */
export const RelatedThread = Struct({
  ref: Text,
  kind: ThreadKind,
  state: ThreadState,
  title: Text,
  author: NullOr(Text),
  merged_at: NullOr(Text),
});
export type RelatedThread = typeof RelatedThread.Type;

const event = { id: Text, at: Text, actor: NullOr(Text) };

/** The events that bear on how a thread ended and who works on it. A null thread is one the reader may not see. */
export const TimelineEvent = Schema.Union([
  Struct({
    ...event,
    type: Literal("closed"),
    state_reason: NullOr(Text),
    by_pull_request: NullOr(RelatedThread),
    by_commit: NullOr(Text),
    duplicate_of: NullOr(Text),
  }),
  Struct({ ...event, type: Literal("reopened") }),
  /** `duplicate_of` is the original. Events that mark some other thread as a duplicate of this one are left out. */
  Struct({ ...event, type: Literals(["marked_duplicate", "unmarked_duplicate"]), duplicate_of: NullOr(Text) }),
  Struct({ ...event, type: Literal("cross_referenced"), source: NullOr(RelatedThread), will_close: NullOr(Flag) }),
  Struct({ ...event, type: Literals(["connected", "disconnected"]), other: NullOr(RelatedThread) }),
]);
export type TimelineEvent = typeof TimelineEvent.Type;

/** The value of every facet that a thread can have, by the facet's name. */
export interface ThreadFacets extends PullRequestFacets {
  readonly issue_comments: ReadonlyArray<Comment>;
  readonly issue_timeline: ReadonlyArray<TimelineEvent>;
  readonly pr_details: PullRequestDetails;
  /** Every review thread with its comments, resolved ones too. */
  readonly pr_review_comments: PullRequestFacets["pr_review_threads"];
}

/** The facets that can be fetched for a thread one by one. */
export const HYDRATED_FACETS = [
  "issue_comments",
  "issue_timeline",
  "pr_details",
  "pr_reviews",
  "pr_review_comments",
  "pr_files",
] as const satisfies ReadonlyArray<keyof ThreadFacets>;
/** The name of a facet that can be fetched for a thread and stored. */
export type HydratedFacet = (typeof HYDRATED_FACETS)[number];
