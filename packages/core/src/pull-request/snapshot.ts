import * as Schema from "effect/Schema";
import {
  Finite as Count,
  Boolean as Flag,
  Array as List,
  Literals,
  NullOr,
  Struct,
  String as Text,
} from "effect/Schema";
import type { Facet } from "../facet.ts";
import { Actor, Comment } from "../people.ts";

/** The facts of a pull request that every snapshot has, whichever facets are missing. */
export const PullRequestDetails = Struct({
  /** The node id. */
  id: Text,
  /** `owner/repo#12`, under the repository's current name. */
  ref: Text,
  repository: Text,
  repository_id: Text,
  number: Count,
  url: Text,
  title: Text,
  body: Text,
  state: Literals(["open", "closed", "merged"]),
  draft: Flag,
  author: Actor,
  author_association: Text,
  labels: List(Text),
  assignees: List(Text),
  created_at: Text,
  updated_at: Text,
  closed_at: NullOr(Text),
  merged_at: NullOr(Text),
  base_branch: Text,
  head_branch: Text,
  head_sha: Text,
  /** Null when the fork was deleted. */
  head_repository: NullOr(Text),
  additions: Count,
  deletions: Count,
  changed_files: Count,
  /** Null when the conversation could not be read. */
  comments_count: NullOr(Count),
});
export type PullRequestDetails = typeof PullRequestDetails.Type;

/** The forge's own word on whether a pull request can merge. */
export const MergeState = Struct({
  /** Speaks only of conflicts. `unknown` while it is being computed. */
  mergeable: Literals(["mergeable", "conflicting", "unknown"]),
  /** The forge's own verdict. A value that this version has never heard of is `unknown`. */
  status: Literals(["clean", "has_hooks", "unstable", "blocked", "behind", "dirty", "draft", "unknown"]),
  /** The tip of the base branch, where it was read. */
  base_sha: NullOr(Text),
  /** Rules that are known to be unmet, beyond checks, reviews and threads. `branch-rules.ts` lists the names. */
  unmet_rules: Schema.optionalKey(List(Struct({ rule: Text, detail: Text }))),
  /** Whether the forge will merge it by itself once nothing blocks it. */
  auto_merge: Schema.optionalKey(Flag),
  /** The login of the reader, if they may merge into this repository. */
  merger: Schema.optionalKey(Text),
});
export type MergeState = typeof MergeState.Type;

/** The union of classic protection and rulesets. Null is a setting that the reader may not see. */
export const Requirements = Struct({
  checks: List(Struct({ name: Text, app_id: NullOr(Count) })),
  approvals: NullOr(Count),
  code_owner_review: NullOr(Flag),
  conversation_resolution: NullOr(Flag),
  /** Rules that can block a merge without naming a check, such as `code_scanning`. */
  other_rules: List(Text),
});
export type Requirements = typeof Requirements.Type;

/** A message that a check attached to a file or a line. */
export const Annotation = Struct({ path: Text, line: NullOr(Count), level: Text, message: Text });
export type Annotation = typeof Annotation.Type;

/** Why a check is red. `unknown` is the cause whenever there is no evidence for another. */
export const FailureCause = Literals([
  "change",
  "base",
  "infrastructure",
  "cancelled",
  "superseded",
  "needs_permission",
  "unknown",
]);
export type FailureCause = typeof FailureCause.Type;

/** A check run or a commit status as reported, superseded ones included. */
export const Check = Struct({
  kind: Literals(["check_run", "status"]),
  /** A check run's number, which grows with each run. */
  id: NullOr(Count),
  name: Text,
  state: Literals(["success", "neutral", "failure", "pending", "expected", "unknown"]),
  /** The reporter's own word in lower case, such as `timed_out` or `queued`. */
  conclusion: Text,
  details_url: NullOr(Text),
  /** A check run's title or a status's description. */
  summary: NullOr(Text),
  app_id: NullOr(Count),
  app_slug: NullOr(Text),
  workflow: NullOr(Text),
  event: NullOr(Text),
  /** The forge's own word on whether it is required, where it gives one. */
  required: NullOr(Flag),
  started_at: NullOr(Text),
  completed_at: NullOr(Text),
  /** Null when they were not read. */
  annotations: NullOr(List(Annotation)),
  /** The workflow run or pipeline that it belongs to. A later run has a higher id. */
  run_id: Schema.optionalKey(Count),
  /**
   * What its log, its annotations or the forge say of a failure. Absent until one of them has been read. Evidence beside
   * an `unknown` cause is a line that speaks against any excuse.
   */
  diagnosis: Schema.optionalKey(Struct({ cause: FailureCause, evidence: Text })),
});
export type Check = typeof Check.Type;

/** A run of a CI workflow, which may be waiting or have failed before it reported any check. */
export const WorkflowRun = Struct({
  id: Count,
  name: Text,
  event: Text,
  state: Literals(["awaiting_approval", "pending", "success", "neutral", "failure"]),
  url: NullOr(Text),
  /** The forge's own word in lower case, such as `cancelled` or `startup_failure`. */
  conclusion: Schema.optionalKey(Text),
});
export type WorkflowRun = typeof WorkflowRun.Type;

/** What CI reported on a pull request. Judge it with `assessChecks`. */
export const Checks = Struct({
  reported: List(Check),
  /** Null when they were not read. */
  workflow_runs: NullOr(List(WorkflowRun)),
});
export type Checks = typeof Checks.Type;

/** A submitted review. Unsent drafts are never included. */
export const Review = Struct({
  id: Text,
  author: Actor,
  state: Literals(["APPROVED", "CHANGES_REQUESTED", "COMMENTED", "DISMISSED"]),
  body: Text,
  submitted_at: Text,
  commit_sha: NullOr(Text),
  /** Whether the reviewer has write access, where that is known. */
  can_push: NullOr(Flag),
  /** As on a comment. */
  author_association: Schema.optionalKey(Text),
  hidden: Schema.optionalKey(Text),
  url: NullOr(Text),
});
export type Review = typeof Review.Type;

/** A person or team whose review is still awaited. */
export const ReviewRequest = Struct({
  kind: Literals(["user", "team"]),
  /** A login, or `org/team`. Null for a team whose name could not be read. */
  name: NullOr(Text),
  url: NullOr(Text),
  as_code_owner: NullOr(Flag),
});
export type ReviewRequest = typeof ReviewRequest.Type;

/** A pull request's reviews, and the forge's decision from them. */
export const Reviews = Struct({
  /** Null says nothing: it appears both where no review is required and under some rulesets that require one. */
  decision: NullOr(Literals(["approved", "changes_requested", "review_required"])),
  submitted: List(Review),
  requests: List(ReviewRequest),
});
export type Reviews = typeof Reviews.Type;

/** One discussion in a pull request's review, with its comments. */
export const ReviewThread = Struct({
  /** The thread's node id. REST knows no threads, so there it is that of the first comment. */
  id: Text,
  /** Null where it cannot be known. */
  resolved: NullOr(Flag),
  outdated: Flag,
  path: Text,
  /** For an outdated thread, the line in the commit that was reviewed. Null for a thread on a whole file. */
  line: NullOr(Count),
  /** The first line, for a thread on a range that ends at `line`. */
  start_line: Schema.optionalKey(Count),
  diff_hunk: NullOr(Text),
  comments: List(Comment),
});
export type ReviewThread = typeof ReviewThread.Type;

/** One file that a pull request changes. */
export const ChangedFile = Struct({
  path: Text,
  /** Null unless the file was renamed. */
  previous_path: NullOr(Text),
  change: Literals(["added", "modified", "deleted", "renamed", "copied"]),
  additions: Count,
  deletions: Count,
  /** Absent when patches were not read; null when the forge gives none for this file. */
  patch: Schema.optionalKey(NullOr(Text)),
});
export type ChangedFile = typeof ChangedFile.Type;

/** A pull request's place in a merge queue. */
export const MergeQueueEntry = Struct({ position: NullOr(Count), state: Text });
export type MergeQueueEntry = typeof MergeQueueEntry.Type;

/** An issue that merging the pull request would close. */
export const LinkedIssue = Struct({ ref: Text, title: Text, state: Literals(["open", "closed"]) });
export type LinkedIssue = typeof LinkedIssue.Type;

/** One commit of a pull request. */
export const Commit = Struct({ sha: Text, headline: Text, committed_at: Text });
export type Commit = typeof Commit.Type;

/** An open pull request that must land before the one that is stacked on it. */
export const StackLayer = Struct({
  ref: Text,
  title: Text,
  url: Text,
  author: Text,
  /** The first that applies. `open` means that none of the others is known to. */
  state: Literals(["conflicted", "checks_failing", "changes_requested", "draft", "open"]),
});
export type StackLayer = typeof StackLayer.Type;

/** What has lately happened on a pull request, which tells who owes whom an answer. */
export const Activity = Struct({
  /** The newest comments of the conversation, oldest first. */
  comments: List(Comment),
  /** When the head commit arrived, as nearly as the forge tells. */
  pushed_at: NullOr(Text),
  /** Where the newest commits only merge the base in: the earlier heads that hold the same work, and when the last was merged. */
  caught_up: Schema.optionalKey(Struct({ from: List(Text), at: NullOr(Text) })),
  /** When it entered the merge queue that it is in. */
  queued_at: Schema.optionalKey(Text),
  /** When the author last asked for a review, or marked it ready for one. */
  review_requested_at: NullOr(Text),
  /** When each label was last put on, for those where that is known. */
  labelled: List(Struct({ label: Text, at: Text })),
  /** The last time that it left the merge queue unmerged. `reason` is in the forge's words. */
  dequeued: NullOr(Struct({ at: Text, reason: NullOr(Text) })),
  /** The open layers below it, nearest first. Empty when it is not stacked. */
  stack: List(StackLayer),
  /** A pull request that has already merged this one's base branch, and the branch that it went into. */
  base_merged: Schema.optionalKey(Struct({ ref: Text, into: Text })),
});
export type Activity = typeof Activity.Type;

/** The value of each facet of a pull request, by the facet's name. */
export interface PullRequestFacets {
  readonly pr_merge_state: MergeState;
  readonly pr_requirements: Requirements;
  readonly pr_checks: Checks;
  readonly pr_reviews: Reviews;
  readonly pr_review_threads: ReadonlyArray<ReviewThread>;
  readonly pr_files: ReadonlyArray<ChangedFile>;
  /** Null when the pull request is not queued. */
  readonly pr_merge_queue: MergeQueueEntry | null;
  readonly pr_closing_issues: ReadonlyArray<LinkedIssue>;
}

/** One pull request at one head commit. Every rule, over live or stored data, reads this. */
export type PullRequestSnapshot = {
  readonly details: PullRequestDetails;
  /** When the reading began. */
  readonly observed_at: string;
  /** Absent from a snapshot that corpus format 1 stored. The verdict then leaves the conversation out. */
  readonly pr_activity?: Facet<Activity>;
  /** The checks on the base branch's tip. They matter only when a check has failed. */
  readonly base_checks?: Facet<ReadonlyArray<Check>>;
} & { readonly [Name in keyof PullRequestFacets]: Facet<PullRequestFacets[Name]> };

/** A snapshot with what only a reader of the whole pull request needs. */
export type PullRequestContext = Omit<PullRequestSnapshot, "base_checks"> & {
  readonly issue_comments: Facet<ReadonlyArray<Comment>>;
  readonly pr_commits: Facet<ReadonlyArray<Commit>>;
  readonly base_checks: Facet<ReadonlyArray<Check>>;
  /** Whether `pr_files` holds the patches that were asked for. */
  readonly pr_patches: Facet<null>;
};
