// Generated from ../documents by the codegen script. Do not edit.
import type { Operation } from "../graphql/documents.ts";
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** Represents an annotation's information level. */
export type CheckAnnotationLevel =
  /** An annotation indicating an inescapable error. */
  | 'FAILURE'
  /** An annotation indicating some information. */
  | 'NOTICE'
  /** An annotation indicating an ignorable error. */
  | 'WARNING';

/** The possible states for a check suite or run conclusion. */
export type CheckConclusionState =
  /** The check suite or run requires action. */
  | 'ACTION_REQUIRED'
  /** The check suite or run has been cancelled. */
  | 'CANCELLED'
  /** The check suite or run has failed. */
  | 'FAILURE'
  /** The check suite or run was neutral. */
  | 'NEUTRAL'
  /** The check suite or run was skipped. */
  | 'SKIPPED'
  /** The check suite or run was marked stale by GitHub. Only GitHub can use this conclusion. */
  | 'STALE'
  /** The check suite or run has failed at startup. */
  | 'STARTUP_FAILURE'
  /** The check suite or run has succeeded. */
  | 'SUCCESS'
  /** The check suite or run has timed out. */
  | 'TIMED_OUT';

/** The possible states for a check suite or run status. */
export type CheckStatusState =
  /** The check suite or run has been completed. */
  | 'COMPLETED'
  /** The check suite or run is in progress. */
  | 'IN_PROGRESS'
  /** The check suite or run is in pending state. */
  | 'PENDING'
  /** The check suite or run has been queued. */
  | 'QUEUED'
  /** The check suite or run has been requested. */
  | 'REQUESTED'
  /** The check suite or run is in waiting state. */
  | 'WAITING';

/** A comment author association with repository. */
export type CommentAuthorAssociation =
  /** Author has been invited to collaborate on the repository. */
  | 'COLLABORATOR'
  /** Author has previously committed to the repository. */
  | 'CONTRIBUTOR'
  /** Author has not previously committed to GitHub. */
  | 'FIRST_TIMER'
  /** Author has not previously committed to the repository. */
  | 'FIRST_TIME_CONTRIBUTOR'
  /** Author is a placeholder for an unclaimed user. */
  | 'MANNEQUIN'
  /** Author is a member of the organization that owns the repository. */
  | 'MEMBER'
  /** Author has no association with the repository. */
  | 'NONE'
  /** Author is the owner of the repository. */
  | 'OWNER';

/** The possible states of an issue. */
export type IssueState =
  /** An issue that has been closed */
  | 'CLOSED'
  /** An issue that is still open */
  | 'OPEN';

/** The possible state reasons of an issue. */
export type IssueStateReason =
  /** An issue that has been closed as completed */
  | 'COMPLETED'
  /** An issue that has been closed as a duplicate. */
  | 'DUPLICATE'
  /** An issue that has been closed as not planned */
  | 'NOT_PLANNED'
  /** An issue that has been reopened */
  | 'REOPENED';

/** The possible states for a merge queue entry. */
export type MergeQueueEntryState =
  /** The entry is currently waiting for checks to pass. */
  | 'AWAITING_CHECKS'
  /** The entry is currently locked. */
  | 'LOCKED'
  /** The entry is currently mergeable. */
  | 'MERGEABLE'
  /** The entry is currently queued. */
  | 'QUEUED'
  /** The entry is currently unmergeable. */
  | 'UNMERGEABLE';

/** Detailed status information about a pull request merge. */
export type MergeStateStatus =
  /** The head ref is out of date. */
  | 'BEHIND'
  /** The merge is blocked. */
  | 'BLOCKED'
  /** Mergeable and passing commit status. */
  | 'CLEAN'
  /** The merge commit cannot be cleanly created. */
  | 'DIRTY'
  /** The merge is blocked due to the pull request being a draft. */
  | 'DRAFT'
  /** Mergeable with passing commit status and pre-receive hooks. */
  | 'HAS_HOOKS'
  /** The state cannot currently be determined. */
  | 'UNKNOWN'
  /** Mergeable with non-passing commit status. */
  | 'UNSTABLE';

/** Whether or not a PullRequest can be merged. */
export type MergeableState =
  /** The pull request cannot be merged due to merge conflicts. */
  | 'CONFLICTING'
  /** The pull request can be merged. */
  | 'MERGEABLE'
  /** The mergeability of the pull request is still being calculated. */
  | 'UNKNOWN';

/** The possible types of patch statuses. */
export type PatchStatus =
  /** The file was added. Git status 'A'. */
  | 'ADDED'
  /** The file's type was changed. Git status 'T'. */
  | 'CHANGED'
  /** The file was copied. Git status 'C'. */
  | 'COPIED'
  /** The file was deleted. Git status 'D'. */
  | 'DELETED'
  /** The file's contents were changed. Git status 'M'. */
  | 'MODIFIED'
  /** The file was renamed. Git status 'R'. */
  | 'RENAMED';

/** The policy controlling who can create pull requests in a repository. */
export type PullRequestCreationPolicy =
  /** Anyone can create pull requests. */
  | 'ALL'
  /** Only collaborators can create pull requests. */
  | 'COLLABORATORS_ONLY';

/** The possible states of a pull request review comment. */
export type PullRequestReviewCommentState =
  /** A comment that is part of a pending review */
  | 'PENDING'
  /** A comment that is part of a submitted review */
  | 'SUBMITTED';

/** The review status of a pull request. */
export type PullRequestReviewDecision =
  /** The pull request has received an approving review. */
  | 'APPROVED'
  /** Changes have been requested on the pull request. */
  | 'CHANGES_REQUESTED'
  /** A review is required before the pull request can be merged. */
  | 'REVIEW_REQUIRED';

/** The possible states of a pull request review. */
export type PullRequestReviewState =
  /** A review allowing the pull request to merge. */
  | 'APPROVED'
  /** A review blocking the pull request from merging. */
  | 'CHANGES_REQUESTED'
  /** An informational review. */
  | 'COMMENTED'
  /** A review that has been dismissed. */
  | 'DISMISSED'
  /** A review that has not yet been submitted. */
  | 'PENDING';

/** The possible subject types of a pull request review comment. */
export type PullRequestReviewThreadSubjectType =
  /** A comment that has been made against the file of a pull request */
  | 'FILE'
  /** A comment that has been made against the line of a pull request */
  | 'LINE';

/** The possible states of a pull request. */
export type PullRequestState =
  /** A pull request that has been closed without being merged. */
  | 'CLOSED'
  /** A pull request that has been closed by being merged. */
  | 'MERGED'
  /** A pull request that is still open. */
  | 'OPEN';

/** The access level to a repository */
export type RepositoryPermission =
  /**
   * Can read, clone, and push to this repository. Can also manage issues, pull
   * requests, and repository settings, including adding collaborators
   */
  | 'ADMIN'
  /** Can read, clone, and push to this repository. They can also manage issues, pull requests, and some repository settings */
  | 'MAINTAIN'
  /** Can read and clone this repository. Can also moderate and edit issues and manage pull requests without write access */
  | 'MODERATE'
  /** Can read and clone this repository. Can also open and comment on issues and pull requests */
  | 'READ'
  /** Can read and clone this repository. Can also manage issues and pull requests */
  | 'TRIAGE'
  /** Can read and clone this repository. Can also moderate and edit issues and manage pull requests without write access */
  | 'TRIAGE_PLUS'
  /** Can read, clone, and push to this repository. Can also manage issues and pull requests */
  | 'WRITE';

/** The rule types supported in rulesets */
export type RepositoryRuleType =
  /** Authorization */
  | 'AUTHORIZATION'
  /** Branch name pattern */
  | 'BRANCH_NAME_PATTERN'
  /**
   * Enforce minimum line coverage thresholds on pull requests. This rule evaluates
   * uploaded coverage data but does not wait for coverage uploads. To ensure
   * coverage is evaluated before merging, make each status check associated with a
   * coverage upload a required status check.
   */
  | 'CODE_COVERAGE'
  /**
   * Choose which severity levels of code quality results should block pull request
   * merges. When configured, a code quality analysis must be done on the pull
   * request before the changes can be merged.
   */
  | 'CODE_QUALITY'
  /**
   * Choose which tools must provide code scanning results before the reference is
   * updated. When configured, code scanning must be enabled and have results for
   * both the commit and the reference being updated.
   */
  | 'CODE_SCANNING'
  /** Committer email pattern */
  | 'COMMITTER_EMAIL_PATTERN'
  /** Commit author email pattern */
  | 'COMMIT_AUTHOR_EMAIL_PATTERN'
  /** Commit message pattern */
  | 'COMMIT_MESSAGE_PATTERN'
  /**
   * Request Copilot code review for new pull requests automatically if the author
   * has access to Copilot code review and AI credits.
   */
  | 'COPILOT_CODE_REVIEW'
  /** Only allow users with bypass permission to create matching refs. */
  | 'CREATION'
  /** Only allow users with bypass permissions to delete matching refs. */
  | 'DELETION'
  /** Prevent commits that include files with specified file extensions from being pushed to the commit graph. */
  | 'FILE_EXTENSION_RESTRICTION'
  /**
   * Prevent commits that include changes in specified file and folder paths from
   * being pushed to the commit graph. This includes absolute paths that contain file names.
   */
  | 'FILE_PATH_RESTRICTION'
  /** Enforce any added or changed dependencies to comply with the organization's license policy. */
  | 'LICENSE_COMPLIANCE_SCANNING'
  /** Branch is read-only. Users cannot push to the branch. */
  | 'LOCK_BRANCH'
  /** Prevent commits that include file paths that exceed the specified character limit from being pushed to the commit graph. */
  | 'MAX_FILE_PATH_LENGTH'
  /** Prevent commits with individual files that exceed the specified limit from being pushed to the commit graph. */
  | 'MAX_FILE_SIZE'
  /** Max ref updates */
  | 'MAX_REF_UPDATES'
  /** Merges must be performed via a merge queue. */
  | 'MERGE_QUEUE'
  /** Merge queue locked ref */
  | 'MERGE_QUEUE_LOCKED_REF'
  /** Prevent users with push access from force pushing to refs. */
  | 'NON_FAST_FORWARD'
  /** Require all commits be made to a non-target branch and submitted via a pull request before they can be merged. */
  | 'PULL_REQUEST'
  /** Choose which environments must be successfully deployed to before refs can be pushed into a ref that matches this rule. */
  | 'REQUIRED_DEPLOYMENTS'
  /** Prevent merge commits from being pushed to matching refs. */
  | 'REQUIRED_LINEAR_HISTORY'
  /**
   * When enabled, all conversations on code must be resolved before a pull request
   * can be merged into a branch that matches this rule.
   */
  | 'REQUIRED_REVIEW_THREAD_RESOLUTION'
  /** Commits pushed to matching refs must have verified signatures. */
  | 'REQUIRED_SIGNATURES'
  /**
   * Choose which status checks must pass before the ref is updated. When enabled,
   * commits must first be pushed to another ref where the checks pass.
   */
  | 'REQUIRED_STATUS_CHECKS'
  /**
   * Require all commits be made to a non-target branch and submitted via a pull
   * request and required workflow checks to pass before they can be merged.
   */
  | 'REQUIRED_WORKFLOW_STATUS_CHECKS'
  /** Secret scanning */
  | 'SECRET_SCANNING'
  /** Tag */
  | 'TAG'
  /** Tag name pattern */
  | 'TAG_NAME_PATTERN'
  /** The rule type is unavailable in the current schema. This value cannot be used to create or update a rule. */
  | 'UNKNOWN'
  /** Only allow users with bypass permission to update matching refs. */
  | 'UPDATE'
  /** Require all changes made to a targeted branch to pass the specified workflows before they can be merged. */
  | 'WORKFLOWS'
  /** Workflow files cannot be modified. */
  | 'WORKFLOW_UPDATES';

/** The possible commit status states. */
export type StatusState =
  /** Status is errored. */
  | 'ERROR'
  /** Status is expected. */
  | 'EXPECTED'
  /** Status is failing. */
  | 'FAILURE'
  /** Status is pending. */
  | 'PENDING'
  /** Status is successful. */
  | 'SUCCESS';

export type SurroundingsFragment = (
  { autoMergeRequest: { __typename: 'AutoMergeRequest' } | null, below: LayersBelowFragment | null, guarded: { branchProtectionRule: { requiresStatusChecks: boolean, requiredStatusCheckContexts: Array<string | null> | null, requiredApprovingReviewCount: number | null, requiresCodeOwnerReviews: boolean, requiresConversationResolution: boolean } | null } | null }
  & EventsFragment
  & LatestCommitsFragment
  & SuitesFragment
  & StackFragment
);

export type CommentTailFragment = { pageInfo: { hasPreviousPage: boolean }, nodes: Array<IssueCommentNodeFragment | null> | null };

export type EventsFragment = { events: { nodes: Array<
      | { __typename: 'AddedToMergeQueueEvent' }
      | { __typename: 'AddedToProjectEvent' }
      | { __typename: 'AddedToProjectV2Event' }
      | { __typename: 'AddedToStackEvent' }
      | { __typename: 'AssignedEvent' }
      | { __typename: 'AutoMergeDisabledEvent' }
      | { __typename: 'AutoMergeEnabledEvent' }
      | { __typename: 'AutoRebaseEnabledEvent' }
      | { __typename: 'AutoSquashEnabledEvent' }
      | { __typename: 'AutomaticBaseChangeFailedEvent' }
      | { __typename: 'AutomaticBaseChangeSucceededEvent' }
      | { __typename: 'BaseRefChangedEvent' }
      | { __typename: 'BaseRefDeletedEvent' }
      | { __typename: 'BaseRefForcePushedEvent' }
      | { __typename: 'BlockedByAddedEvent' }
      | { __typename: 'BlockedByRemovedEvent' }
      | { __typename: 'BlockingAddedEvent' }
      | { __typename: 'BlockingRemovedEvent' }
      | { __typename: 'ClosedEvent' }
      | { __typename: 'CommentDeletedEvent' }
      | { __typename: 'ConnectedEvent' }
      | { __typename: 'ConvertToDraftEvent' }
      | { __typename: 'ConvertedFromDraftEvent' }
      | { __typename: 'ConvertedNoteToIssueEvent' }
      | { __typename: 'ConvertedToDiscussionEvent' }
      | { __typename: 'CrossReferencedEvent' }
      | { __typename: 'DemilestonedEvent' }
      | { __typename: 'DeployedEvent' }
      | { __typename: 'DeploymentEnvironmentChangedEvent' }
      | { __typename: 'DisconnectedEvent' }
      | { __typename: 'HeadRefDeletedEvent' }
      | { __typename: 'HeadRefForcePushedEvent', createdAt: string, actor:
          | { login: string }
          | { login: string }
          | { login: string }
          | { login: string }
          | { login: string }
         | null, afterCommit: { oid: string } | null }
      | { __typename: 'HeadRefRestoredEvent' }
      | { __typename: 'IssueComment' }
      | { __typename: 'IssueCommentPinnedEvent' }
      | { __typename: 'IssueCommentUnpinnedEvent' }
      | { __typename: 'IssueFieldAddedEvent' }
      | { __typename: 'IssueFieldChangedEvent' }
      | { __typename: 'IssueFieldRemovedEvent' }
      | { __typename: 'IssueTypeAddedEvent' }
      | { __typename: 'IssueTypeChangedEvent' }
      | { __typename: 'IssueTypeRemovedEvent' }
      | { __typename: 'LabeledEvent', createdAt: string, label: { name: string } }
      | { __typename: 'LockedEvent' }
      | { __typename: 'MarkedAsDuplicateEvent' }
      | { __typename: 'MentionedEvent' }
      | { __typename: 'MergedEvent' }
      | { __typename: 'MilestonedEvent' }
      | { __typename: 'MovedColumnsInProjectEvent' }
      | { __typename: 'ParentIssueAddedEvent' }
      | { __typename: 'ParentIssueRemovedEvent' }
      | { __typename: 'PinnedEvent' }
      | { __typename: 'ProjectV2ItemStatusChangedEvent' }
      | { __typename: 'PullRequestCommit' }
      | { __typename: 'PullRequestCommitCommentThread' }
      | { __typename: 'PullRequestReview' }
      | { __typename: 'PullRequestReviewThread' }
      | { __typename: 'PullRequestRevisionMarker' }
      | { __typename: 'ReadyForReviewEvent', createdAt: string, actor:
          | { login: string }
          | { login: string }
          | { login: string }
          | { login: string }
          | { login: string }
         | null }
      | { __typename: 'ReferencedEvent' }
      | { __typename: 'RemovedFromMergeQueueEvent' }
      | { __typename: 'RemovedFromProjectEvent' }
      | { __typename: 'RemovedFromProjectV2Event' }
      | { __typename: 'RemovedFromStackEvent' }
      | { __typename: 'RenamedTitleEvent' }
      | { __typename: 'ReopenedEvent' }
      | { __typename: 'ReviewDismissedEvent' }
      | { __typename: 'ReviewRequestRemovedEvent' }
      | { __typename: 'ReviewRequestedEvent', createdAt: string, actor:
          | { login: string }
          | { login: string }
          | { login: string }
          | { login: string }
          | { login: string }
         | null }
      | { __typename: 'SubIssueAddedEvent' }
      | { __typename: 'SubIssueRemovedEvent' }
      | { __typename: 'SubscribedEvent' }
      | { __typename: 'TransferredEvent' }
      | { __typename: 'UnassignedEvent' }
      | { __typename: 'UnlabeledEvent' }
      | { __typename: 'UnlockedEvent' }
      | { __typename: 'UnmarkedAsDuplicateEvent' }
      | { __typename: 'UnpinnedEvent' }
      | { __typename: 'UnsubscribedEvent' }
      | { __typename: 'UserBlockedEvent' }
     | null> | null }, queueEvents: { nodes: Array<
      | { __typename: 'AddedToMergeQueueEvent', createdAt: string }
      | { __typename: 'AddedToProjectEvent' }
      | { __typename: 'AddedToProjectV2Event' }
      | { __typename: 'AddedToStackEvent' }
      | { __typename: 'AssignedEvent' }
      | { __typename: 'AutoMergeDisabledEvent' }
      | { __typename: 'AutoMergeEnabledEvent' }
      | { __typename: 'AutoRebaseEnabledEvent' }
      | { __typename: 'AutoSquashEnabledEvent' }
      | { __typename: 'AutomaticBaseChangeFailedEvent' }
      | { __typename: 'AutomaticBaseChangeSucceededEvent' }
      | { __typename: 'BaseRefChangedEvent' }
      | { __typename: 'BaseRefDeletedEvent' }
      | { __typename: 'BaseRefForcePushedEvent' }
      | { __typename: 'BlockedByAddedEvent' }
      | { __typename: 'BlockedByRemovedEvent' }
      | { __typename: 'BlockingAddedEvent' }
      | { __typename: 'BlockingRemovedEvent' }
      | { __typename: 'ClosedEvent' }
      | { __typename: 'CommentDeletedEvent' }
      | { __typename: 'ConnectedEvent' }
      | { __typename: 'ConvertToDraftEvent' }
      | { __typename: 'ConvertedFromDraftEvent' }
      | { __typename: 'ConvertedNoteToIssueEvent' }
      | { __typename: 'ConvertedToDiscussionEvent' }
      | { __typename: 'CrossReferencedEvent' }
      | { __typename: 'DemilestonedEvent' }
      | { __typename: 'DeployedEvent' }
      | { __typename: 'DeploymentEnvironmentChangedEvent' }
      | { __typename: 'DisconnectedEvent' }
      | { __typename: 'HeadRefDeletedEvent' }
      | { __typename: 'HeadRefForcePushedEvent' }
      | { __typename: 'HeadRefRestoredEvent' }
      | { __typename: 'IssueComment' }
      | { __typename: 'IssueCommentPinnedEvent' }
      | { __typename: 'IssueCommentUnpinnedEvent' }
      | { __typename: 'IssueFieldAddedEvent' }
      | { __typename: 'IssueFieldChangedEvent' }
      | { __typename: 'IssueFieldRemovedEvent' }
      | { __typename: 'IssueTypeAddedEvent' }
      | { __typename: 'IssueTypeChangedEvent' }
      | { __typename: 'IssueTypeRemovedEvent' }
      | { __typename: 'LabeledEvent' }
      | { __typename: 'LockedEvent' }
      | { __typename: 'MarkedAsDuplicateEvent' }
      | { __typename: 'MentionedEvent' }
      | { __typename: 'MergedEvent' }
      | { __typename: 'MilestonedEvent' }
      | { __typename: 'MovedColumnsInProjectEvent' }
      | { __typename: 'ParentIssueAddedEvent' }
      | { __typename: 'ParentIssueRemovedEvent' }
      | { __typename: 'PinnedEvent' }
      | { __typename: 'ProjectV2ItemStatusChangedEvent' }
      | { __typename: 'PullRequestCommit' }
      | { __typename: 'PullRequestCommitCommentThread' }
      | { __typename: 'PullRequestReview' }
      | { __typename: 'PullRequestReviewThread' }
      | { __typename: 'PullRequestRevisionMarker' }
      | { __typename: 'ReadyForReviewEvent' }
      | { __typename: 'ReferencedEvent' }
      | { __typename: 'RemovedFromMergeQueueEvent', createdAt: string, reason: string | null }
      | { __typename: 'RemovedFromProjectEvent' }
      | { __typename: 'RemovedFromProjectV2Event' }
      | { __typename: 'RemovedFromStackEvent' }
      | { __typename: 'RenamedTitleEvent' }
      | { __typename: 'ReopenedEvent' }
      | { __typename: 'ReviewDismissedEvent' }
      | { __typename: 'ReviewRequestRemovedEvent' }
      | { __typename: 'ReviewRequestedEvent' }
      | { __typename: 'SubIssueAddedEvent' }
      | { __typename: 'SubIssueRemovedEvent' }
      | { __typename: 'SubscribedEvent' }
      | { __typename: 'TransferredEvent' }
      | { __typename: 'UnassignedEvent' }
      | { __typename: 'UnlabeledEvent' }
      | { __typename: 'UnlockedEvent' }
      | { __typename: 'UnmarkedAsDuplicateEvent' }
      | { __typename: 'UnpinnedEvent' }
      | { __typename: 'UnsubscribedEvent' }
      | { __typename: 'UserBlockedEvent' }
     | null> | null } };

export type LatestCommitsFragment = { latest: { totalCount: number, nodes: Array<{ commit: { oid: string, messageHeadline: string, committedDate: string, writer: { date: string | null, user: { login: string } | null } | null, committer: { user: { login: string } | null } | null, merges: { totalCount: number }, firstSuite: { nodes: Array<{ createdAt: string } | null> | null } | null } } | null> | null } };

export type SuitesFragment = { suites: { nodes: Array<{ commit: { oid: string, checkSuites: { pageInfo: { hasPreviousPage: boolean }, nodes: Array<SuiteNodeFragment | null> | null } | null } } | null> | null } };

export type SuiteNodeFragment = { status: CheckStatusState, conclusion: CheckConclusionState | null, app: { slug: string } | null, workflowRun: { databaseId: number | null, url: string, event: string, workflow: { name: string } } | null };

export type LayerFragment = { number: number, title: string, url: string, state: PullRequestState, isDraft: boolean, isCrossRepository: boolean, baseRefName: string, mergeable: MergeableState, mergeStateStatus: MergeStateStatus, reviewDecision: PullRequestReviewDecision | null, author:
    | { login: string }
    | { login: string }
    | { login: string }
    | { login: string }
    | { login: string }
   | null, commits: { nodes: Array<{ commit: { statusCheckRollup: { state: StatusState } | null } } | null> | null } };

export type LayersBelowFragment = { refUpdateRule: { pattern: string } | null, associatedPullRequests: { nodes: Array<LayerAndBelowFragment | null> | null }, landed: { nodes: Array<{ number: number, isCrossRepository: boolean, headRefOid: string, baseRefName: string } | null> | null } };

export type LayerAndBelowFragment = (
  { baseRef: { associatedPullRequests: { nodes: Array<(
        { baseRef: { associatedPullRequests: { nodes: Array<LayerFragment | null> | null } } | null }
        & LayerFragment
      ) | null> | null } } | null }
  & LayerFragment
);

export type StackFragment = { stack: { baseRefName: string, entries: { nodes: Array<{ position: number, pullRequest: LayerFragment | null } | null> | null }, lowest: { nodes: Array<{ pullRequest: (
          { baseRefName: string }
          & ClassicRuleFragment
          & RulesFragment
        ) | null } | null> | null } } | null };

export type FollowUpQueryVariables = Exact<{
  owner: string;
  name: string;
  number: number;
  page: number;
  after?: string | null | undefined;
  annotations: boolean;
  failed: boolean;
  signatures: boolean;
  comments: boolean;
  layers: boolean;
  base: string;
}>;


export type FollowUpQuery = { repository: { pullRequest: { headRefOid: string, mergeable: MergeableState, mergeStateStatus: MergeStateStatus, recent?: CommentTailFragment, signed?: { totalCount: number, nodes: Array<{ commit: { oid: string, signature:
              | { isValid: boolean }
              | { isValid: boolean }
              | { isValid: boolean }
              | { isValid: boolean }
             | null } } | null> | null } } & { head?: { nodes: Array<{ commit: { oid: string, statusCheckRollup: { contexts: { totalCount: number, pageInfo: MoreFragment, nodes: Array<
                  | HeadCheck_CheckRun_Fragment
                  | HeadCheck_StatusContext_Fragment
                 | null> | null } } | null } } | null> | null } } & { base?: { target:
          | { __typename: 'Blob', oid: string }
          | { __typename: 'Commit', oid: string, statusCheckRollup: { contexts: { pageInfo: MoreFragment, nodes: Array<
                  | CheckNode_CheckRun_Fragment
                  | CheckNode_StatusContext_Fragment
                 | null> | null } } | null }
          | { __typename: 'Tag', oid: string }
          | { __typename: 'Tree', oid: string }
         | null } | null } | null, layers?: { nodes: Array<(
        { headRefName: string }
        & LayerAndBelowFragment
      ) | null> | null } } | null };

export type RulesPageQueryVariables = Exact<{
  owner: string;
  name: string;
  number: number;
  page: number;
  after?: string | null | undefined;
}>;


export type RulesPageQuery = { repository: { pullRequest: (
      { headRefOid: string }
      & RulesFragment
    ) | null } | null };

export type FilesPageQueryVariables = Exact<{
  owner: string;
  name: string;
  number: number;
  page: number;
  after?: string | null | undefined;
}>;


export type FilesPageQuery = { repository: { pullRequest: (
      { headRefOid: string }
      & FilesFragment
    ) | null } | null };

export type ReviewsPageQueryVariables = Exact<{
  owner: string;
  name: string;
  number: number;
  page: number;
  after?: string | null | undefined;
}>;


export type ReviewsPageQuery = { repository: { pullRequest: (
      { headRefOid: string, updatedAt: string }
      & ReviewsFragment
    ) | null } | null };

export type ReviewRequestsPageQueryVariables = Exact<{
  owner: string;
  name: string;
  number: number;
  page: number;
  after?: string | null | undefined;
}>;


export type ReviewRequestsPageQuery = { repository: { pullRequest: (
      { headRefOid: string }
      & ReviewRequestsFragment
    ) | null } | null };

export type ThreadsPageQueryVariables = Exact<{
  owner: string;
  name: string;
  number: number;
  page: number;
  after?: string | null | undefined;
}>;


export type ThreadsPageQuery = { repository: { pullRequest: (
      { headRefOid: string, updatedAt: string }
      & ThreadsFragment
    ) | null } | null };

export type ClosingIssuesPageQueryVariables = Exact<{
  owner: string;
  name: string;
  number: number;
  page: number;
  after?: string | null | undefined;
}>;


export type ClosingIssuesPageQuery = { repository: { pullRequest: (
      { headRefOid: string }
      & ClosingIssuesFragment
    ) | null } | null };

export type HeadChecksPageQueryVariables = Exact<{
  owner: string;
  name: string;
  number: number;
  page: number;
  after?: string | null | undefined;
  annotations: boolean;
}>;


export type HeadChecksPageQuery = { repository: { pullRequest: (
      { headRefOid: string }
      & HeadChecksFragment
    ) | null } | null };

export type BaseChecksPageQueryVariables = Exact<{
  owner: string;
  name: string;
  number: number;
  page: number;
  after?: string | null | undefined;
}>;


export type BaseChecksPageQuery = { repository: { pullRequest: (
      { headRefOid: string }
      & BaseChecksFragment
    ) | null } | null };

export type DiscussionPageQueryVariables = Exact<{
  owner: string;
  name: string;
  number: number;
  page: number;
  after?: string | null | undefined;
}>;


export type DiscussionPageQuery = { repository: { pullRequest: (
      { headRefOid: string, updatedAt: string }
      & DiscussionFragment
    ) | null } | null };

export type CommitsPageQueryVariables = Exact<{
  owner: string;
  name: string;
  number: number;
  page: number;
  after?: string | null | undefined;
}>;


export type CommitsPageQuery = { repository: { pullRequest: (
      { headRefOid: string }
      & CommitsFragment
    ) | null } | null };

export type ThreadCommentsPageQueryVariables = Exact<{
  id: string | number;
  page: number;
  after?: string | null | undefined;
}>;


export type ThreadCommentsPageQuery = { node:
    | { __typename: 'AddedToMergeQueueEvent' }
    | { __typename: 'AddedToProjectEvent' }
    | { __typename: 'AddedToProjectV2Event' }
    | { __typename: 'AddedToStackEvent' }
    | { __typename: 'App' }
    | { __typename: 'AssignedEvent' }
    | { __typename: 'AutoMergeDisabledEvent' }
    | { __typename: 'AutoMergeEnabledEvent' }
    | { __typename: 'AutoRebaseEnabledEvent' }
    | { __typename: 'AutoSquashEnabledEvent' }
    | { __typename: 'AutomaticBaseChangeFailedEvent' }
    | { __typename: 'AutomaticBaseChangeSucceededEvent' }
    | { __typename: 'BaseRefChangedEvent' }
    | { __typename: 'BaseRefDeletedEvent' }
    | { __typename: 'BaseRefForcePushedEvent' }
    | { __typename: 'Blob' }
    | { __typename: 'BlockedByAddedEvent' }
    | { __typename: 'BlockedByRemovedEvent' }
    | { __typename: 'BlockingAddedEvent' }
    | { __typename: 'BlockingRemovedEvent' }
    | { __typename: 'Bot' }
    | { __typename: 'BranchProtectionRule' }
    | { __typename: 'BypassForcePushAllowance' }
    | { __typename: 'BypassPullRequestAllowance' }
    | { __typename: 'CWE' }
    | { __typename: 'CheckRun' }
    | { __typename: 'CheckSuite' }
    | { __typename: 'ClosedEvent' }
    | { __typename: 'CodeOfConduct' }
    | { __typename: 'CommentDeletedEvent' }
    | { __typename: 'Commit' }
    | { __typename: 'CommitComment' }
    | { __typename: 'CommitCommentThread' }
    | { __typename: 'Comparison' }
    | { __typename: 'ConnectedEvent' }
    | { __typename: 'ConvertToDraftEvent' }
    | { __typename: 'ConvertedFromDraftEvent' }
    | { __typename: 'ConvertedNoteToIssueEvent' }
    | { __typename: 'ConvertedToDiscussionEvent' }
    | { __typename: 'CrossReferencedEvent' }
    | { __typename: 'DemilestonedEvent' }
    | { __typename: 'DependencyGraphManifest' }
    | { __typename: 'DeployKey' }
    | { __typename: 'DeployedEvent' }
    | { __typename: 'Deployment' }
    | { __typename: 'DeploymentEnvironmentChangedEvent' }
    | { __typename: 'DeploymentReview' }
    | { __typename: 'DeploymentStatus' }
    | { __typename: 'DisconnectedEvent' }
    | { __typename: 'Discussion' }
    | { __typename: 'DiscussionCategory' }
    | { __typename: 'DiscussionComment' }
    | { __typename: 'DiscussionPoll' }
    | { __typename: 'DiscussionPollOption' }
    | { __typename: 'DraftIssue' }
    | { __typename: 'Enterprise' }
    | { __typename: 'EnterpriseAdministratorInvitation' }
    | { __typename: 'EnterpriseIdentityProvider' }
    | { __typename: 'EnterpriseMemberInvitation' }
    | { __typename: 'EnterpriseRepositoryInfo' }
    | { __typename: 'EnterpriseServerInstallation' }
    | { __typename: 'EnterpriseServerUserAccount' }
    | { __typename: 'EnterpriseServerUserAccountEmail' }
    | { __typename: 'EnterpriseServerUserAccountsUpload' }
    | { __typename: 'EnterpriseTeam' }
    | { __typename: 'EnterpriseUserAccount' }
    | { __typename: 'Environment' }
    | { __typename: 'ExternalIdentity' }
    | { __typename: 'Gist' }
    | { __typename: 'GistComment' }
    | { __typename: 'HeadRefDeletedEvent' }
    | { __typename: 'HeadRefForcePushedEvent' }
    | { __typename: 'HeadRefRestoredEvent' }
    | { __typename: 'IpAllowListEntry' }
    | { __typename: 'Issue' }
    | { __typename: 'IssueComment' }
    | { __typename: 'IssueCommentPinnedEvent' }
    | { __typename: 'IssueCommentUnpinnedEvent' }
    | { __typename: 'IssueFieldAddedEvent' }
    | { __typename: 'IssueFieldChangedEvent' }
    | { __typename: 'IssueFieldDate' }
    | { __typename: 'IssueFieldDateValue' }
    | { __typename: 'IssueFieldMultiSelect' }
    | { __typename: 'IssueFieldMultiSelectValue' }
    | { __typename: 'IssueFieldNumber' }
    | { __typename: 'IssueFieldNumberValue' }
    | { __typename: 'IssueFieldRemovedEvent' }
    | { __typename: 'IssueFieldSingleSelect' }
    | { __typename: 'IssueFieldSingleSelectOption' }
    | { __typename: 'IssueFieldSingleSelectValue' }
    | { __typename: 'IssueFieldText' }
    | { __typename: 'IssueFieldTextValue' }
    | { __typename: 'IssueType' }
    | { __typename: 'IssueTypeAddedEvent' }
    | { __typename: 'IssueTypeChangedEvent' }
    | { __typename: 'IssueTypeRemovedEvent' }
    | { __typename: 'Label' }
    | { __typename: 'LabeledEvent' }
    | { __typename: 'Language' }
    | { __typename: 'License' }
    | { __typename: 'LinkedBranch' }
    | { __typename: 'LockedEvent' }
    | { __typename: 'Mannequin' }
    | { __typename: 'MarkedAsDuplicateEvent' }
    | { __typename: 'MarketplaceCategory' }
    | { __typename: 'MarketplaceListing' }
    | { __typename: 'MemberFeatureRequestNotification' }
    | { __typename: 'MembersCanDeleteReposClearAuditEntry' }
    | { __typename: 'MembersCanDeleteReposDisableAuditEntry' }
    | { __typename: 'MembersCanDeleteReposEnableAuditEntry' }
    | { __typename: 'MentionedEvent' }
    | { __typename: 'MergeQueue' }
    | { __typename: 'MergeQueueEntry' }
    | { __typename: 'MergedEvent' }
    | { __typename: 'MigrationSource' }
    | { __typename: 'Milestone' }
    | { __typename: 'MilestonedEvent' }
    | { __typename: 'MovedColumnsInProjectEvent' }
    | { __typename: 'OIDCProvider' }
    | { __typename: 'OauthApplicationCreateAuditEntry' }
    | { __typename: 'OrgAddBillingManagerAuditEntry' }
    | { __typename: 'OrgAddMemberAuditEntry' }
    | { __typename: 'OrgBlockUserAuditEntry' }
    | { __typename: 'OrgConfigDisableCollaboratorsOnlyAuditEntry' }
    | { __typename: 'OrgConfigEnableCollaboratorsOnlyAuditEntry' }
    | { __typename: 'OrgCreateAuditEntry' }
    | { __typename: 'OrgDisableOauthAppRestrictionsAuditEntry' }
    | { __typename: 'OrgDisableSamlAuditEntry' }
    | { __typename: 'OrgDisableTwoFactorRequirementAuditEntry' }
    | { __typename: 'OrgEnableOauthAppRestrictionsAuditEntry' }
    | { __typename: 'OrgEnableSamlAuditEntry' }
    | { __typename: 'OrgEnableTwoFactorRequirementAuditEntry' }
    | { __typename: 'OrgInviteMemberAuditEntry' }
    | { __typename: 'OrgInviteToBusinessAuditEntry' }
    | { __typename: 'OrgOauthAppAccessApprovedAuditEntry' }
    | { __typename: 'OrgOauthAppAccessBlockedAuditEntry' }
    | { __typename: 'OrgOauthAppAccessDeniedAuditEntry' }
    | { __typename: 'OrgOauthAppAccessRequestedAuditEntry' }
    | { __typename: 'OrgOauthAppAccessUnblockedAuditEntry' }
    | { __typename: 'OrgRemoveBillingManagerAuditEntry' }
    | { __typename: 'OrgRemoveMemberAuditEntry' }
    | { __typename: 'OrgRemoveOutsideCollaboratorAuditEntry' }
    | { __typename: 'OrgRestoreMemberAuditEntry' }
    | { __typename: 'OrgUnblockUserAuditEntry' }
    | { __typename: 'OrgUpdateDefaultRepositoryPermissionAuditEntry' }
    | { __typename: 'OrgUpdateMemberAuditEntry' }
    | { __typename: 'OrgUpdateMemberRepositoryCreationPermissionAuditEntry' }
    | { __typename: 'OrgUpdateMemberRepositoryInvitationPermissionAuditEntry' }
    | { __typename: 'Organization' }
    | { __typename: 'OrganizationIdentityProvider' }
    | { __typename: 'OrganizationInvitation' }
    | { __typename: 'OrganizationMigration' }
    | { __typename: 'Package' }
    | { __typename: 'PackageFile' }
    | { __typename: 'PackageTag' }
    | { __typename: 'PackageVersion' }
    | { __typename: 'ParentIssueAddedEvent' }
    | { __typename: 'ParentIssueRemovedEvent' }
    | { __typename: 'PendingAssigneeSuggestion' }
    | { __typename: 'PendingCloseSuggestion' }
    | { __typename: 'PendingFieldSuggestion' }
    | { __typename: 'PendingLabelSuggestion' }
    | { __typename: 'PendingTypeSuggestion' }
    | { __typename: 'PinnedDiscussion' }
    | { __typename: 'PinnedEnvironment' }
    | { __typename: 'PinnedEvent' }
    | { __typename: 'PinnedIssue' }
    | { __typename: 'PinnedIssueComment' }
    | { __typename: 'PlanningStatus' }
    | { __typename: 'PrivateRepositoryForkingDisableAuditEntry' }
    | { __typename: 'PrivateRepositoryForkingEnableAuditEntry' }
    | { __typename: 'Project' }
    | { __typename: 'ProjectCard' }
    | { __typename: 'ProjectColumn' }
    | { __typename: 'ProjectV2' }
    | { __typename: 'ProjectV2Field' }
    | { __typename: 'ProjectV2Item' }
    | { __typename: 'ProjectV2ItemFieldDateValue' }
    | { __typename: 'ProjectV2ItemFieldIterationValue' }
    | { __typename: 'ProjectV2ItemFieldMultiSelectValue' }
    | { __typename: 'ProjectV2ItemFieldNumberValue' }
    | { __typename: 'ProjectV2ItemFieldSingleSelectValue' }
    | { __typename: 'ProjectV2ItemFieldTextValue' }
    | { __typename: 'ProjectV2ItemStatusChangedEvent' }
    | { __typename: 'ProjectV2IterationField' }
    | { __typename: 'ProjectV2MultiSelectField' }
    | { __typename: 'ProjectV2SingleSelectField' }
    | { __typename: 'ProjectV2StatusUpdate' }
    | { __typename: 'ProjectV2View' }
    | { __typename: 'ProjectV2Workflow' }
    | { __typename: 'PublicKey' }
    | { __typename: 'PullRequest' }
    | { __typename: 'PullRequestCommit' }
    | { __typename: 'PullRequestCommitCommentThread' }
    | { __typename: 'PullRequestReview' }
    | { __typename: 'PullRequestReviewComment' }
    | { __typename: 'PullRequestReviewThread', comments: { pageInfo: MoreFragment, nodes: Array<ThreadCommentFragment | null> | null } }
    | { __typename: 'PullRequestStack' }
    | { __typename: 'PullRequestStackEntry' }
    | { __typename: 'PullRequestThread' }
    | { __typename: 'Push' }
    | { __typename: 'PushAllowance' }
    | { __typename: 'Query' }
    | { __typename: 'Reaction' }
    | { __typename: 'ReadyForReviewEvent' }
    | { __typename: 'Ref' }
    | { __typename: 'ReferencedEvent' }
    | { __typename: 'Release' }
    | { __typename: 'ReleaseAsset' }
    | { __typename: 'RemovedFromMergeQueueEvent' }
    | { __typename: 'RemovedFromProjectEvent' }
    | { __typename: 'RemovedFromProjectV2Event' }
    | { __typename: 'RemovedFromStackEvent' }
    | { __typename: 'RenamedTitleEvent' }
    | { __typename: 'ReopenedEvent' }
    | { __typename: 'RepoAccessAuditEntry' }
    | { __typename: 'RepoAddMemberAuditEntry' }
    | { __typename: 'RepoAddTopicAuditEntry' }
    | { __typename: 'RepoArchivedAuditEntry' }
    | { __typename: 'RepoChangeMergeSettingAuditEntry' }
    | { __typename: 'RepoConfigDisableAnonymousGitAccessAuditEntry' }
    | { __typename: 'RepoConfigDisableCollaboratorsOnlyAuditEntry' }
    | { __typename: 'RepoConfigDisableContributorsOnlyAuditEntry' }
    | { __typename: 'RepoConfigDisableSockpuppetDisallowedAuditEntry' }
    | { __typename: 'RepoConfigEnableAnonymousGitAccessAuditEntry' }
    | { __typename: 'RepoConfigEnableCollaboratorsOnlyAuditEntry' }
    | { __typename: 'RepoConfigEnableContributorsOnlyAuditEntry' }
    | { __typename: 'RepoConfigEnableSockpuppetDisallowedAuditEntry' }
    | { __typename: 'RepoConfigLockAnonymousGitAccessAuditEntry' }
    | { __typename: 'RepoConfigUnlockAnonymousGitAccessAuditEntry' }
    | { __typename: 'RepoCreateAuditEntry' }
    | { __typename: 'RepoDestroyAuditEntry' }
    | { __typename: 'RepoRemoveMemberAuditEntry' }
    | { __typename: 'RepoRemoveTopicAuditEntry' }
    | { __typename: 'Repository' }
    | { __typename: 'RepositoryCustomProperty' }
    | { __typename: 'RepositoryInvitation' }
    | { __typename: 'RepositoryMigration' }
    | { __typename: 'RepositoryRule' }
    | { __typename: 'RepositoryRuleset' }
    | { __typename: 'RepositoryRulesetBypassActor' }
    | { __typename: 'RepositoryTopic' }
    | { __typename: 'RepositoryVisibilityChangeDisableAuditEntry' }
    | { __typename: 'RepositoryVisibilityChangeEnableAuditEntry' }
    | { __typename: 'RepositoryVulnerabilityAlert' }
    | { __typename: 'ReviewDismissalAllowance' }
    | { __typename: 'ReviewDismissedEvent' }
    | { __typename: 'ReviewRequest' }
    | { __typename: 'ReviewRequestRemovedEvent' }
    | { __typename: 'ReviewRequestedEvent' }
    | { __typename: 'SavedReply' }
    | { __typename: 'SecurityAdvisory' }
    | { __typename: 'SponsorsActivity' }
    | { __typename: 'SponsorsListing' }
    | { __typename: 'SponsorsListingFeaturedItem' }
    | { __typename: 'SponsorsTier' }
    | { __typename: 'Sponsorship' }
    | { __typename: 'SponsorshipNewsletter' }
    | { __typename: 'Status' }
    | { __typename: 'StatusCheckRollup' }
    | { __typename: 'StatusContext' }
    | { __typename: 'SubIssueAddedEvent' }
    | { __typename: 'SubIssueRemovedEvent' }
    | { __typename: 'SubscribedEvent' }
    | { __typename: 'Tag' }
    | { __typename: 'Team' }
    | { __typename: 'TeamAddMemberAuditEntry' }
    | { __typename: 'TeamAddRepositoryAuditEntry' }
    | { __typename: 'TeamChangeParentTeamAuditEntry' }
    | { __typename: 'TeamRemoveMemberAuditEntry' }
    | { __typename: 'TeamRemoveRepositoryAuditEntry' }
    | { __typename: 'Topic' }
    | { __typename: 'TransferredEvent' }
    | { __typename: 'Tree' }
    | { __typename: 'UnassignedEvent' }
    | { __typename: 'UnlabeledEvent' }
    | { __typename: 'UnlockedEvent' }
    | { __typename: 'UnmarkedAsDuplicateEvent' }
    | { __typename: 'UnpinnedEvent' }
    | { __typename: 'UnsubscribedEvent' }
    | { __typename: 'User' }
    | { __typename: 'UserBlockedEvent' }
    | { __typename: 'UserContentEdit' }
    | { __typename: 'UserList' }
    | { __typename: 'UserNamespaceRepository' }
    | { __typename: 'UserStatus' }
    | { __typename: 'VerifiableDomain' }
    | { __typename: 'Workflow' }
    | { __typename: 'WorkflowRun' }
    | { __typename: 'WorkflowRunFile' }
   | null };

export type PullRequestContextQueryVariables = Exact<{
  owner: string;
  name: string;
  number: number;
  page: number;
  after?: string | null | undefined;
  annotations: boolean;
}>;


export type PullRequestContextQuery = { repository: (
    { issueOrPullRequest:
      | { __typename: 'Issue' }
      | { __typename: 'PullRequest' }
     | null, pullRequest: (
      SnapshotFragment
      & HeadChecksFragment
      & DiscussionFragment
      & CommitsFragment
      & BaseChecksFragment
    ) | null }
    & RepositoryFactsFragment
  ) | null };

export type PullRequestSnapshotQueryVariables = Exact<{
  owner: string;
  name: string;
  number: number;
  page: number;
  after?: string | null | undefined;
  annotations: boolean;
}>;


export type PullRequestSnapshotQuery = { repository: (
    { issueOrPullRequest:
      | { __typename: 'Issue' }
      | { __typename: 'PullRequest' }
     | null, pullRequest: (
      { recent: CommentTailFragment }
      & SnapshotFragment
      & HeadChecksFragment
    ) | null }
    & RepositoryFactsFragment
  ) | null };

export type MergeabilityQueryVariables = Exact<{
  owner: string;
  name: string;
  number: number;
}>;


export type MergeabilityQuery = { repository: { pullRequest: { headRefOid: string, mergeable: MergeableState, mergeStateStatus: MergeStateStatus } | null } | null };

export type RepositoryNameFragment = { id: string, nameWithOwner: string };

export type RepositoryFactsFragment = (
  { viewerPermission: RepositoryPermission | null, trunk: { name: string } | null }
  & RepositoryNameFragment
);

type Person_Bot_Fragment = { __typename: 'Bot', login: string, url: string };

type Person_EnterpriseUserAccount_Fragment = { __typename: 'EnterpriseUserAccount', login: string, url: string };

type Person_Mannequin_Fragment = { __typename: 'Mannequin', login: string, url: string };

type Person_Organization_Fragment = { __typename: 'Organization', login: string, url: string };

type Person_User_Fragment = { __typename: 'User', login: string, url: string };

export type PersonFragment =
  | Person_Bot_Fragment
  | Person_EnterpriseUserAccount_Fragment
  | Person_Mannequin_Fragment
  | Person_Organization_Fragment
  | Person_User_Fragment
;

export type MoreFragment = { hasNextPage: boolean, endCursor: string | null };

export type DetailsFragment = { id: string, number: number, url: string, title: string, body: string, state: PullRequestState, isDraft: boolean, authorAssociation: CommentAuthorAssociation, createdAt: string, updatedAt: string, closedAt: string | null, mergedAt: string | null, baseRefName: string, headRefName: string, headRefOid: string, additions: number, deletions: number, changedFiles: number, author:
    | Person_Bot_Fragment
    | Person_EnterpriseUserAccount_Fragment
    | Person_Mannequin_Fragment
    | Person_Organization_Fragment
    | Person_User_Fragment
   | null, labels: { nodes: Array<{ name: string } | null> | null } | null, assignees: { nodes: Array<{ login: string } | null> | null }, headRepository: { nameWithOwner: string } | null, commentCount: { totalCount: number } };

export type VerdictsFragment = (
  { reviewDecision: PullRequestReviewDecision | null }
  & ReviewsFragment
  & ReviewRequestsFragment
);

export type SnapshotFragment = (
  { mergeable: MergeableState, mergeStateStatus: MergeStateStatus, viewerCanMergeAsAdmin: boolean, viewerDidAuthor: boolean, mergeQueueEntry: { position: number, state: MergeQueueEntryState } | null, baseRef: { target:
      | { oid: string }
      | { oid: string }
      | { oid: string }
      | { oid: string }
     | null } | null }
  & DetailsFragment
  & SurroundingsFragment
  & ClassicRuleFragment
  & RulesFragment
  & FilesFragment
  & VerdictsFragment
  & ThreadsFragment
  & ClosingIssuesFragment
);

export type ClassicRuleFragment = { baseRef: { refUpdateRule: { requiredStatusCheckContexts: Array<string | null> | null, requiredApprovingReviewCount: number | null, requiresCodeOwnerReviews: boolean, requiresConversationResolution: boolean, requiresSignatures: boolean, requiresLinearHistory: boolean } | null } | null };

export type RulesFragment = { baseRef: { rules: { pageInfo: MoreFragment, nodes: Array<RuleFragment | null> | null } | null } | null };

export type RuleFragment = { type: RepositoryRuleType, parameters:
    | { __typename: 'BranchNamePatternParameters' }
    | { __typename: 'CodeCoverageParameters' }
    | { __typename: 'CodeQualityParameters' }
    | { __typename: 'CodeScanningParameters' }
    | { __typename: 'CommitAuthorEmailPatternParameters' }
    | { __typename: 'CommitMessagePatternParameters' }
    | { __typename: 'CommitterEmailPatternParameters' }
    | { __typename: 'CopilotCodeReviewParameters' }
    | { __typename: 'FileExtensionRestrictionParameters' }
    | { __typename: 'FilePathRestrictionParameters' }
    | { __typename: 'MaxFilePathLengthParameters' }
    | { __typename: 'MaxFileSizeParameters' }
    | { __typename: 'MergeQueueParameters' }
    | { __typename: 'PullRequestParameters', requiredApprovingReviewCount: number, requireCodeOwnerReview: boolean, requireLastPushApproval: boolean, requiredReviewThreadResolution: boolean, requiredReviewers: Array<{ minimumApprovals: number }> | null }
    | { __typename: 'RequiredDeploymentsParameters' }
    | { __typename: 'RequiredStatusChecksParameters', requiredStatusChecks: Array<{ context: string, integrationId: number | null }> }
    | { __typename: 'TagNamePatternParameters' }
    | { __typename: 'UpdateParameters' }
    | { __typename: 'WorkflowsParameters' }
   | null };

export type FilesFragment = { files: { pageInfo: MoreFragment, nodes: Array<{ path: string, changeType: PatchStatus, additions: number, deletions: number } | null> | null } | null };

export type ReviewsFragment = { reviews: { pageInfo: MoreFragment, nodes: Array<ReviewNodeFragment | null> | null } | null };

export type ReviewNodeFragment = { id: string, state: PullRequestReviewState, body: string, submittedAt: string | null, createdAt: string, authorCanPushToRepository: boolean, viewerDidAuthor: boolean, isMinimized: boolean, minimizedReason: string | null, url: string, reviewerAssociation: CommentAuthorAssociation, author:
    | Person_Bot_Fragment
    | Person_EnterpriseUserAccount_Fragment
    | Person_Mannequin_Fragment
    | Person_Organization_Fragment
    | Person_User_Fragment
   | null, commit: { oid: string } | null };

export type ReviewRequestsFragment = { reviewRequests: { pageInfo: MoreFragment, nodes: Array<ReviewRequestNodeFragment | null> | null } | null };

export type ReviewRequestNodeFragment = { asCodeOwner: boolean, requestedReviewer:
    | { __typename: 'Bot', login: string, url: string }
    | { __typename: 'EnterpriseTeam' }
    | { __typename: 'Mannequin', login: string, url: string }
    | { __typename: 'Team' }
    | { __typename: 'User', login: string, url: string }
   | null };

export type ThreadsFragment = { reviewThreads: { totalCount: number, pageInfo: MoreFragment, nodes: Array<ThreadNodeFragment | null> | null } };

export type ThreadNodeFragment = { id: string, isResolved: boolean, isOutdated: boolean, path: string, line: number | null, originalLine: number | null, startLine: number | null, originalStartLine: number | null, subjectType: PullRequestReviewThreadSubjectType, comments: { pageInfo: MoreFragment, nodes: Array<ThreadCommentFragment | null> | null } };

export type ThreadCommentFragment = { id: string, authorAssociation: CommentAuthorAssociation, body: string, createdAt: string, updatedAt: string, url: string, isMinimized: boolean, minimizedReason: string | null, state: PullRequestReviewCommentState, diffHunk: string, author:
    | Person_Bot_Fragment
    | Person_EnterpriseUserAccount_Fragment
    | Person_Mannequin_Fragment
    | Person_Organization_Fragment
    | Person_User_Fragment
   | null };

export type ClosingIssuesFragment = { closingIssuesReferences: { pageInfo: MoreFragment, nodes: Array<{ number: number, title: string, state: IssueState, repository: { nameWithOwner: string } } | null> | null } | null };

export type HeadChecksFragment = { head: { nodes: Array<{ commit: { oid: string, statusCheckRollup: { contexts: { totalCount: number, pageInfo: MoreFragment, nodes: Array<
              | HeadCheck_CheckRun_Fragment
              | HeadCheck_StatusContext_Fragment
             | null> | null } } | null } } | null> | null } };

type HeadCheck_CheckRun_Fragment = (
  { isRequired: boolean }
  & AnnotationsFragment
  & CheckNode_CheckRun_Fragment
);

type HeadCheck_StatusContext_Fragment = (
  { isRequired: boolean }
  & CheckNode_StatusContext_Fragment
);

export type HeadCheckFragment =
  | HeadCheck_CheckRun_Fragment
  | HeadCheck_StatusContext_Fragment
;

type CheckNode_CheckRun_Fragment = { __typename: 'CheckRun', databaseId: number | null, name: string, status: CheckStatusState, conclusion: CheckConclusionState | null, detailsUrl: string | null, title: string | null, startedAt: string | null, completedAt: string | null, checkSuite: { app: { databaseId: number | null, slug: string } | null, workflowRun: { databaseId: number | null, event: string, workflow: { name: string } } | null } };

type CheckNode_StatusContext_Fragment = { __typename: 'StatusContext', context: string, state: StatusState, targetUrl: string | null, description: string | null, createdAt: string };

export type CheckNodeFragment =
  | CheckNode_CheckRun_Fragment
  | CheckNode_StatusContext_Fragment
;

export type AnnotationsFragment = { annotations: { pageInfo: { hasNextPage: boolean }, nodes: Array<{ path: string, annotationLevel: CheckAnnotationLevel | null, message: string, location: { start: { line: number } } } | null> | null } | null };

export type BaseChecksFragment = { base: { target:
      | { __typename: 'Blob', oid: string }
      | { __typename: 'Commit', oid: string, statusCheckRollup: { contexts: { pageInfo: MoreFragment, nodes: Array<
              | CheckNode_CheckRun_Fragment
              | CheckNode_StatusContext_Fragment
             | null> | null } } | null }
      | { __typename: 'Tag', oid: string }
      | { __typename: 'Tree', oid: string }
     | null } | null };

export type CommentPageFragment = { totalCount: number, pageInfo: MoreFragment, nodes: Array<IssueCommentNodeFragment | null> | null };

export type IssueCommentNodeFragment = { id: string, authorAssociation: CommentAuthorAssociation, body: string, createdAt: string, updatedAt: string, url: string, isMinimized: boolean, minimizedReason: string | null, author:
    | Person_Bot_Fragment
    | Person_EnterpriseUserAccount_Fragment
    | Person_Mannequin_Fragment
    | Person_Organization_Fragment
    | Person_User_Fragment
   | null };

export type DiscussionFragment = { comments: CommentPageFragment };

export type CommitsFragment = { commits: { totalCount: number, pageInfo: MoreFragment, nodes: Array<{ commit: { oid: string, messageHeadline: string, committedDate: string } } | null> | null } };

export type RepositorySearchQueryVariables = Exact<{
  query: string;
  page: number;
  after?: string | null | undefined;
}>;


export type RepositorySearchQuery = { search: { repositoryCount: number, pageInfo: MoreFragment, nodes: Array<
      | { __typename: 'App' }
      | { __typename: 'Discussion' }
      | { __typename: 'Issue' }
      | { __typename: 'MarketplaceListing' }
      | { __typename: 'Organization' }
      | { __typename: 'PullRequest' }
      | (
        { __typename: 'Repository' }
        & MetadataFragment
      )
      | { __typename: 'User' }
     | null> | null } };

export type RepositoryOverviewQueryVariables = Exact<{
  owner: string;
  name: string;
}>;


export type RepositoryOverviewQuery = { repository: (
    MetadataFragment
    & GuidancePlacesFragment
  ) | null };

export type RepositoryFilesQueryVariables = Exact<{
  owner: string;
  name: string;
  a: string;
  b: string;
  c: string;
  d: string;
  e: string;
  f: string;
  g: string;
  h: string;
}>;


export type RepositoryFilesQuery = { repository: { a:
      | (
        { __typename: 'Blob' }
        & FileTextFragment
      )
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree' }
     | null, b:
      | (
        { __typename: 'Blob' }
        & FileTextFragment
      )
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree' }
     | null, c:
      | (
        { __typename: 'Blob' }
        & FileTextFragment
      )
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree' }
     | null, d:
      | (
        { __typename: 'Blob' }
        & FileTextFragment
      )
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree' }
     | null, e:
      | (
        { __typename: 'Blob' }
        & FileTextFragment
      )
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree' }
     | null, f:
      | (
        { __typename: 'Blob' }
        & FileTextFragment
      )
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree' }
     | null, g:
      | (
        { __typename: 'Blob' }
        & FileTextFragment
      )
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree' }
     | null, h:
      | (
        { __typename: 'Blob' }
        & FileTextFragment
      )
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree' }
     | null } | null };

export type OpenCountsFragment = { openIssues: { totalCount: number }, openPullRequests: { totalCount: number } };

export type MetadataFragment = (
  { url: string, description: string | null, isPrivate: boolean, isArchived: boolean, isFork: boolean, stargazerCount: number, forkCount: number, hasIssuesEnabled: boolean, hasPullRequestsEnabled: boolean, pullRequestCreationPolicy: PullRequestCreationPolicy | null, createdAt: string, pushedAt: string | null, defaultBranchRef: { name: string } | null, primaryLanguage: { name: string } | null, repositoryTopics: { nodes: Array<{ topic: { name: string } } | null> | null }, licenseInfo: { spdxId: string | null } | null }
  & RepositoryNameFragment
  & OpenCountsFragment
);

export type GuidancePlacesFragment = { root:
    | { __typename: 'Blob' }
    | { __typename: 'Commit' }
    | { __typename: 'Tag' }
    | (
      { __typename: 'Tree' }
      & FolderFragment
    )
   | null, github:
    | { __typename: 'Blob' }
    | { __typename: 'Commit' }
    | { __typename: 'Tag' }
    | (
      { __typename: 'Tree' }
      & FolderFragment
    )
   | null, docs:
    | { __typename: 'Blob' }
    | { __typename: 'Commit' }
    | { __typename: 'Tag' }
    | (
      { __typename: 'Tree' }
      & FolderFragment
    )
   | null, contributingGuidelines: { body: string | null, url: string | null } | null, pullRequestTemplates: Array<{ filename: string | null, body: string | null }> | null };

export type FolderFragment = { entries: Array<{ name: string, type: string, mode: number }> | null };

export type FileTextFragment = { text: string | null, isTruncated: boolean };

export type ThreadFacetsQueryVariables = Exact<{
  owner: string;
  name: string;
  number: number;
  page: number;
  after?: string | null | undefined;
  issue_comments: boolean;
  issue_timeline: boolean;
  pr_details: boolean;
  pr_reviews: boolean;
  pr_review_comments: boolean;
  pr_files: boolean;
}>;


export type ThreadFacetsQuery = { repository: (
    { thread:
      | (
        { __typename: 'Issue' }
        & IssueHeaderFragment
      ) & { comments?: CommentPageFragment } & { timelineItems?: { pageInfo: MoreFragment, nodes: Array<
            | { __typename: 'AddedToProjectEvent' }
            | { __typename: 'AddedToProjectV2Event' }
            | { __typename: 'AssignedEvent' }
            | { __typename: 'BlockedByAddedEvent' }
            | { __typename: 'BlockedByRemovedEvent' }
            | { __typename: 'BlockingAddedEvent' }
            | { __typename: 'BlockingRemovedEvent' }
            | (
              { __typename: 'ClosedEvent' }
              & ClosedFragment
            )
            | { __typename: 'CommentDeletedEvent' }
            | (
              { __typename: 'ConnectedEvent' }
              & ConnectedFragment
            )
            | { __typename: 'ConvertedFromDraftEvent' }
            | { __typename: 'ConvertedNoteToIssueEvent' }
            | { __typename: 'ConvertedToDiscussionEvent' }
            | (
              { __typename: 'CrossReferencedEvent' }
              & CrossReferencedFragment
            )
            | { __typename: 'DemilestonedEvent' }
            | (
              { __typename: 'DisconnectedEvent' }
              & DisconnectedFragment
            )
            | { __typename: 'IssueComment' }
            | { __typename: 'IssueCommentPinnedEvent' }
            | { __typename: 'IssueCommentUnpinnedEvent' }
            | { __typename: 'IssueFieldAddedEvent' }
            | { __typename: 'IssueFieldChangedEvent' }
            | { __typename: 'IssueFieldRemovedEvent' }
            | { __typename: 'IssueTypeAddedEvent' }
            | { __typename: 'IssueTypeChangedEvent' }
            | { __typename: 'IssueTypeRemovedEvent' }
            | { __typename: 'LabeledEvent' }
            | { __typename: 'LockedEvent' }
            | (
              { __typename: 'MarkedAsDuplicateEvent' }
              & MarkedFragment
            )
            | { __typename: 'MentionedEvent' }
            | { __typename: 'MilestonedEvent' }
            | { __typename: 'MovedColumnsInProjectEvent' }
            | { __typename: 'ParentIssueAddedEvent' }
            | { __typename: 'ParentIssueRemovedEvent' }
            | { __typename: 'PinnedEvent' }
            | { __typename: 'ProjectV2ItemStatusChangedEvent' }
            | { __typename: 'ReferencedEvent' }
            | { __typename: 'RemovedFromProjectEvent' }
            | { __typename: 'RemovedFromProjectV2Event' }
            | { __typename: 'RenamedTitleEvent' }
            | (
              { __typename: 'ReopenedEvent' }
              & ReopenedFragment
            )
            | { __typename: 'SubIssueAddedEvent' }
            | { __typename: 'SubIssueRemovedEvent' }
            | { __typename: 'SubscribedEvent' }
            | { __typename: 'TransferredEvent' }
            | { __typename: 'UnassignedEvent' }
            | { __typename: 'UnlabeledEvent' }
            | { __typename: 'UnlockedEvent' }
            | (
              { __typename: 'UnmarkedAsDuplicateEvent' }
              & UnmarkedFragment
            )
            | { __typename: 'UnpinnedEvent' }
            | { __typename: 'UnsubscribedEvent' }
            | { __typename: 'UserBlockedEvent' }
           | null> | null } }
      | (
        { __typename: 'PullRequest' }
        & PullHeaderFragment
      ) & { comments?: CommentPageFragment } & { timelineItems?: { pageInfo: MoreFragment, nodes: Array<
            | { __typename: 'AddedToMergeQueueEvent' }
            | { __typename: 'AddedToProjectEvent' }
            | { __typename: 'AddedToProjectV2Event' }
            | { __typename: 'AddedToStackEvent' }
            | { __typename: 'AssignedEvent' }
            | { __typename: 'AutoMergeDisabledEvent' }
            | { __typename: 'AutoMergeEnabledEvent' }
            | { __typename: 'AutoRebaseEnabledEvent' }
            | { __typename: 'AutoSquashEnabledEvent' }
            | { __typename: 'AutomaticBaseChangeFailedEvent' }
            | { __typename: 'AutomaticBaseChangeSucceededEvent' }
            | { __typename: 'BaseRefChangedEvent' }
            | { __typename: 'BaseRefDeletedEvent' }
            | { __typename: 'BaseRefForcePushedEvent' }
            | { __typename: 'BlockedByAddedEvent' }
            | { __typename: 'BlockedByRemovedEvent' }
            | { __typename: 'BlockingAddedEvent' }
            | { __typename: 'BlockingRemovedEvent' }
            | (
              { __typename: 'ClosedEvent' }
              & ClosedFragment
            )
            | { __typename: 'CommentDeletedEvent' }
            | (
              { __typename: 'ConnectedEvent' }
              & ConnectedFragment
            )
            | { __typename: 'ConvertToDraftEvent' }
            | { __typename: 'ConvertedFromDraftEvent' }
            | { __typename: 'ConvertedNoteToIssueEvent' }
            | { __typename: 'ConvertedToDiscussionEvent' }
            | (
              { __typename: 'CrossReferencedEvent' }
              & CrossReferencedFragment
            )
            | { __typename: 'DemilestonedEvent' }
            | { __typename: 'DeployedEvent' }
            | { __typename: 'DeploymentEnvironmentChangedEvent' }
            | (
              { __typename: 'DisconnectedEvent' }
              & DisconnectedFragment
            )
            | { __typename: 'HeadRefDeletedEvent' }
            | { __typename: 'HeadRefForcePushedEvent' }
            | { __typename: 'HeadRefRestoredEvent' }
            | { __typename: 'IssueComment' }
            | { __typename: 'IssueCommentPinnedEvent' }
            | { __typename: 'IssueCommentUnpinnedEvent' }
            | { __typename: 'IssueFieldAddedEvent' }
            | { __typename: 'IssueFieldChangedEvent' }
            | { __typename: 'IssueFieldRemovedEvent' }
            | { __typename: 'IssueTypeAddedEvent' }
            | { __typename: 'IssueTypeChangedEvent' }
            | { __typename: 'IssueTypeRemovedEvent' }
            | { __typename: 'LabeledEvent' }
            | { __typename: 'LockedEvent' }
            | (
              { __typename: 'MarkedAsDuplicateEvent' }
              & MarkedFragment
            )
            | { __typename: 'MentionedEvent' }
            | { __typename: 'MergedEvent' }
            | { __typename: 'MilestonedEvent' }
            | { __typename: 'MovedColumnsInProjectEvent' }
            | { __typename: 'ParentIssueAddedEvent' }
            | { __typename: 'ParentIssueRemovedEvent' }
            | { __typename: 'PinnedEvent' }
            | { __typename: 'ProjectV2ItemStatusChangedEvent' }
            | { __typename: 'PullRequestCommit' }
            | { __typename: 'PullRequestCommitCommentThread' }
            | { __typename: 'PullRequestReview' }
            | { __typename: 'PullRequestReviewThread' }
            | { __typename: 'PullRequestRevisionMarker' }
            | { __typename: 'ReadyForReviewEvent' }
            | { __typename: 'ReferencedEvent' }
            | { __typename: 'RemovedFromMergeQueueEvent' }
            | { __typename: 'RemovedFromProjectEvent' }
            | { __typename: 'RemovedFromProjectV2Event' }
            | { __typename: 'RemovedFromStackEvent' }
            | { __typename: 'RenamedTitleEvent' }
            | (
              { __typename: 'ReopenedEvent' }
              & ReopenedFragment
            )
            | { __typename: 'ReviewDismissedEvent' }
            | { __typename: 'ReviewRequestRemovedEvent' }
            | { __typename: 'ReviewRequestedEvent' }
            | { __typename: 'SubIssueAddedEvent' }
            | { __typename: 'SubIssueRemovedEvent' }
            | { __typename: 'SubscribedEvent' }
            | { __typename: 'TransferredEvent' }
            | { __typename: 'UnassignedEvent' }
            | { __typename: 'UnlabeledEvent' }
            | { __typename: 'UnlockedEvent' }
            | (
              { __typename: 'UnmarkedAsDuplicateEvent' }
              & UnmarkedFragment
            )
            | { __typename: 'UnpinnedEvent' }
            | { __typename: 'UnsubscribedEvent' }
            | { __typename: 'UserBlockedEvent' }
           | null> | null } } & { id?: string, number?: number, url?: string, title?: string, body?: string, state?: PullRequestState, isDraft?: boolean, authorAssociation?: CommentAuthorAssociation, createdAt?: string, updatedAt?: string, closedAt?: string | null, mergedAt?: string | null, baseRefName?: string, headRefName?: string, headRefOid?: string, additions?: number, deletions?: number, changedFiles?: number, author?:
          | Person_Bot_Fragment
          | Person_EnterpriseUserAccount_Fragment
          | Person_Mannequin_Fragment
          | Person_Organization_Fragment
          | Person_User_Fragment
         | null, labels?: { nodes: Array<{ name: string } | null> | null } | null, assignees?: { nodes: Array<{ login: string } | null> | null }, headRepository?: { nameWithOwner: string } | null, commentCount?: { totalCount: number } } & (
        { reviewDecision?: PullRequestReviewDecision | null }
        & ReviewsFragment
        & ReviewRequestsFragment
      ) & { reviewThreads?: { totalCount: number, pageInfo: MoreFragment, nodes: Array<ThreadNodeFragment | null> | null } } & (
        { changedFiles?: number }
        & FilesFragment
      )
     | null }
    & RepositoryNameFragment
  ) | null };

export type CountedFilesFragment = (
  { changedFiles: number }
  & FilesFragment
);

export type IssueDiscussionFragment = { comments: CommentPageFragment };

export type IssueTimelineFragment = { timelineItems: { pageInfo: MoreFragment, nodes: Array<
      | { __typename: 'AddedToProjectEvent' }
      | { __typename: 'AddedToProjectV2Event' }
      | { __typename: 'AssignedEvent' }
      | { __typename: 'BlockedByAddedEvent' }
      | { __typename: 'BlockedByRemovedEvent' }
      | { __typename: 'BlockingAddedEvent' }
      | { __typename: 'BlockingRemovedEvent' }
      | (
        { __typename: 'ClosedEvent' }
        & ClosedFragment
      )
      | { __typename: 'CommentDeletedEvent' }
      | (
        { __typename: 'ConnectedEvent' }
        & ConnectedFragment
      )
      | { __typename: 'ConvertedFromDraftEvent' }
      | { __typename: 'ConvertedNoteToIssueEvent' }
      | { __typename: 'ConvertedToDiscussionEvent' }
      | (
        { __typename: 'CrossReferencedEvent' }
        & CrossReferencedFragment
      )
      | { __typename: 'DemilestonedEvent' }
      | (
        { __typename: 'DisconnectedEvent' }
        & DisconnectedFragment
      )
      | { __typename: 'IssueComment' }
      | { __typename: 'IssueCommentPinnedEvent' }
      | { __typename: 'IssueCommentUnpinnedEvent' }
      | { __typename: 'IssueFieldAddedEvent' }
      | { __typename: 'IssueFieldChangedEvent' }
      | { __typename: 'IssueFieldRemovedEvent' }
      | { __typename: 'IssueTypeAddedEvent' }
      | { __typename: 'IssueTypeChangedEvent' }
      | { __typename: 'IssueTypeRemovedEvent' }
      | { __typename: 'LabeledEvent' }
      | { __typename: 'LockedEvent' }
      | (
        { __typename: 'MarkedAsDuplicateEvent' }
        & MarkedFragment
      )
      | { __typename: 'MentionedEvent' }
      | { __typename: 'MilestonedEvent' }
      | { __typename: 'MovedColumnsInProjectEvent' }
      | { __typename: 'ParentIssueAddedEvent' }
      | { __typename: 'ParentIssueRemovedEvent' }
      | { __typename: 'PinnedEvent' }
      | { __typename: 'ProjectV2ItemStatusChangedEvent' }
      | { __typename: 'ReferencedEvent' }
      | { __typename: 'RemovedFromProjectEvent' }
      | { __typename: 'RemovedFromProjectV2Event' }
      | { __typename: 'RenamedTitleEvent' }
      | (
        { __typename: 'ReopenedEvent' }
        & ReopenedFragment
      )
      | { __typename: 'SubIssueAddedEvent' }
      | { __typename: 'SubIssueRemovedEvent' }
      | { __typename: 'SubscribedEvent' }
      | { __typename: 'TransferredEvent' }
      | { __typename: 'UnassignedEvent' }
      | { __typename: 'UnlabeledEvent' }
      | { __typename: 'UnlockedEvent' }
      | (
        { __typename: 'UnmarkedAsDuplicateEvent' }
        & UnmarkedFragment
      )
      | { __typename: 'UnpinnedEvent' }
      | { __typename: 'UnsubscribedEvent' }
      | { __typename: 'UserBlockedEvent' }
     | null> | null } };

export type PullTimelineFragment = { timelineItems: { pageInfo: MoreFragment, nodes: Array<
      | { __typename: 'AddedToMergeQueueEvent' }
      | { __typename: 'AddedToProjectEvent' }
      | { __typename: 'AddedToProjectV2Event' }
      | { __typename: 'AddedToStackEvent' }
      | { __typename: 'AssignedEvent' }
      | { __typename: 'AutoMergeDisabledEvent' }
      | { __typename: 'AutoMergeEnabledEvent' }
      | { __typename: 'AutoRebaseEnabledEvent' }
      | { __typename: 'AutoSquashEnabledEvent' }
      | { __typename: 'AutomaticBaseChangeFailedEvent' }
      | { __typename: 'AutomaticBaseChangeSucceededEvent' }
      | { __typename: 'BaseRefChangedEvent' }
      | { __typename: 'BaseRefDeletedEvent' }
      | { __typename: 'BaseRefForcePushedEvent' }
      | { __typename: 'BlockedByAddedEvent' }
      | { __typename: 'BlockedByRemovedEvent' }
      | { __typename: 'BlockingAddedEvent' }
      | { __typename: 'BlockingRemovedEvent' }
      | (
        { __typename: 'ClosedEvent' }
        & ClosedFragment
      )
      | { __typename: 'CommentDeletedEvent' }
      | (
        { __typename: 'ConnectedEvent' }
        & ConnectedFragment
      )
      | { __typename: 'ConvertToDraftEvent' }
      | { __typename: 'ConvertedFromDraftEvent' }
      | { __typename: 'ConvertedNoteToIssueEvent' }
      | { __typename: 'ConvertedToDiscussionEvent' }
      | (
        { __typename: 'CrossReferencedEvent' }
        & CrossReferencedFragment
      )
      | { __typename: 'DemilestonedEvent' }
      | { __typename: 'DeployedEvent' }
      | { __typename: 'DeploymentEnvironmentChangedEvent' }
      | (
        { __typename: 'DisconnectedEvent' }
        & DisconnectedFragment
      )
      | { __typename: 'HeadRefDeletedEvent' }
      | { __typename: 'HeadRefForcePushedEvent' }
      | { __typename: 'HeadRefRestoredEvent' }
      | { __typename: 'IssueComment' }
      | { __typename: 'IssueCommentPinnedEvent' }
      | { __typename: 'IssueCommentUnpinnedEvent' }
      | { __typename: 'IssueFieldAddedEvent' }
      | { __typename: 'IssueFieldChangedEvent' }
      | { __typename: 'IssueFieldRemovedEvent' }
      | { __typename: 'IssueTypeAddedEvent' }
      | { __typename: 'IssueTypeChangedEvent' }
      | { __typename: 'IssueTypeRemovedEvent' }
      | { __typename: 'LabeledEvent' }
      | { __typename: 'LockedEvent' }
      | (
        { __typename: 'MarkedAsDuplicateEvent' }
        & MarkedFragment
      )
      | { __typename: 'MentionedEvent' }
      | { __typename: 'MergedEvent' }
      | { __typename: 'MilestonedEvent' }
      | { __typename: 'MovedColumnsInProjectEvent' }
      | { __typename: 'ParentIssueAddedEvent' }
      | { __typename: 'ParentIssueRemovedEvent' }
      | { __typename: 'PinnedEvent' }
      | { __typename: 'ProjectV2ItemStatusChangedEvent' }
      | { __typename: 'PullRequestCommit' }
      | { __typename: 'PullRequestCommitCommentThread' }
      | { __typename: 'PullRequestReview' }
      | { __typename: 'PullRequestReviewThread' }
      | { __typename: 'PullRequestRevisionMarker' }
      | { __typename: 'ReadyForReviewEvent' }
      | { __typename: 'ReferencedEvent' }
      | { __typename: 'RemovedFromMergeQueueEvent' }
      | { __typename: 'RemovedFromProjectEvent' }
      | { __typename: 'RemovedFromProjectV2Event' }
      | { __typename: 'RemovedFromStackEvent' }
      | { __typename: 'RenamedTitleEvent' }
      | (
        { __typename: 'ReopenedEvent' }
        & ReopenedFragment
      )
      | { __typename: 'ReviewDismissedEvent' }
      | { __typename: 'ReviewRequestRemovedEvent' }
      | { __typename: 'ReviewRequestedEvent' }
      | { __typename: 'SubIssueAddedEvent' }
      | { __typename: 'SubIssueRemovedEvent' }
      | { __typename: 'SubscribedEvent' }
      | { __typename: 'TransferredEvent' }
      | { __typename: 'UnassignedEvent' }
      | { __typename: 'UnlabeledEvent' }
      | { __typename: 'UnlockedEvent' }
      | (
        { __typename: 'UnmarkedAsDuplicateEvent' }
        & UnmarkedFragment
      )
      | { __typename: 'UnpinnedEvent' }
      | { __typename: 'UnsubscribedEvent' }
      | { __typename: 'UserBlockedEvent' }
     | null> | null } };

export type ClosedFragment = { id: string, createdAt: string, stateReason: IssueStateReason | null, actor:
    | Person_Bot_Fragment
    | Person_EnterpriseUserAccount_Fragment
    | Person_Mannequin_Fragment
    | Person_Organization_Fragment
    | Person_User_Fragment
   | null, closer:
    | { __typename: 'Commit', oid: string }
    | { __typename: 'ProjectV2' }
    | (
      { __typename: 'PullRequest' }
      & RelatedPullFragment
    )
   | null, duplicateOf:
    | (
      { __typename: 'Issue' }
      & RelatedIssueFragment
    )
    | (
      { __typename: 'PullRequest' }
      & RelatedPullFragment
    )
   | null };

export type ReopenedFragment = { id: string, createdAt: string, actor:
    | Person_Bot_Fragment
    | Person_EnterpriseUserAccount_Fragment
    | Person_Mannequin_Fragment
    | Person_Organization_Fragment
    | Person_User_Fragment
   | null };

export type MarkedFragment = { id: string, createdAt: string, actor:
    | Person_Bot_Fragment
    | Person_EnterpriseUserAccount_Fragment
    | Person_Mannequin_Fragment
    | Person_Organization_Fragment
    | Person_User_Fragment
   | null, canonical:
    | (
      { __typename: 'Issue' }
      & RelatedIssueFragment
    )
    | (
      { __typename: 'PullRequest' }
      & RelatedPullFragment
    )
   | null };

export type UnmarkedFragment = { id: string, createdAt: string, actor:
    | Person_Bot_Fragment
    | Person_EnterpriseUserAccount_Fragment
    | Person_Mannequin_Fragment
    | Person_Organization_Fragment
    | Person_User_Fragment
   | null, canonical:
    | (
      { __typename: 'Issue' }
      & RelatedIssueFragment
    )
    | (
      { __typename: 'PullRequest' }
      & RelatedPullFragment
    )
   | null };

export type CrossReferencedFragment = { id: string, createdAt: string, willCloseTarget: boolean, actor:
    | Person_Bot_Fragment
    | Person_EnterpriseUserAccount_Fragment
    | Person_Mannequin_Fragment
    | Person_Organization_Fragment
    | Person_User_Fragment
   | null, source:
    | (
      { __typename: 'Issue' }
      & RelatedIssueFragment
    )
    | (
      { __typename: 'PullRequest' }
      & RelatedPullFragment
    )
   };

export type ConnectedFragment = { id: string, createdAt: string, actor:
    | Person_Bot_Fragment
    | Person_EnterpriseUserAccount_Fragment
    | Person_Mannequin_Fragment
    | Person_Organization_Fragment
    | Person_User_Fragment
   | null, source:
    | (
      { __typename: 'Issue' }
      & RelatedIssueFragment
    )
    | (
      { __typename: 'PullRequest' }
      & RelatedPullFragment
    )
  , subject:
    | (
      { __typename: 'Issue' }
      & RelatedIssueFragment
    )
    | (
      { __typename: 'PullRequest' }
      & RelatedPullFragment
    )
   };

export type DisconnectedFragment = { id: string, createdAt: string, actor:
    | Person_Bot_Fragment
    | Person_EnterpriseUserAccount_Fragment
    | Person_Mannequin_Fragment
    | Person_Organization_Fragment
    | Person_User_Fragment
   | null, source:
    | (
      { __typename: 'Issue' }
      & RelatedIssueFragment
    )
    | (
      { __typename: 'PullRequest' }
      & RelatedPullFragment
    )
  , subject:
    | (
      { __typename: 'Issue' }
      & RelatedIssueFragment
    )
    | (
      { __typename: 'PullRequest' }
      & RelatedPullFragment
    )
   };

export type RelatedIssueFragment = { id: string, number: number, title: string, issueState: IssueState, author:
    | Person_Bot_Fragment
    | Person_EnterpriseUserAccount_Fragment
    | Person_Mannequin_Fragment
    | Person_Organization_Fragment
    | Person_User_Fragment
   | null, repository: { nameWithOwner: string } };

export type RelatedPullFragment = { id: string, number: number, title: string, state: PullRequestState, mergedAt: string | null, author:
    | Person_Bot_Fragment
    | Person_EnterpriseUserAccount_Fragment
    | Person_Mannequin_Fragment
    | Person_Organization_Fragment
    | Person_User_Fragment
   | null, repository: { nameWithOwner: string } };

export type IssuePageQueryVariables = Exact<{
  owner: string;
  name: string;
  states?: Array<IssueState> | IssueState | null | undefined;
  page: number;
  after?: string | null | undefined;
}>;


export type IssuePageQuery = { repository: (
    { threads: { pageInfo: MoreFragment, nodes: Array<IssueHeaderFragment | null> | null }, newest: { nodes: Array<{ updatedAt: string } | null> | null } }
    & RepositoryNameFragment
    & OpenCountsFragment
  ) | null };

export type PullRequestPageQueryVariables = Exact<{
  owner: string;
  name: string;
  states?: Array<PullRequestState> | PullRequestState | null | undefined;
  page: number;
  after?: string | null | undefined;
}>;


export type PullRequestPageQuery = { repository: (
    { threads: { pageInfo: MoreFragment, nodes: Array<PullHeaderFragment | null> | null }, newest: { nodes: Array<{ updatedAt: string } | null> | null } }
    & RepositoryNameFragment
    & OpenCountsFragment
  ) | null };

export type ThreadHeaderQueryVariables = Exact<{
  owner: string;
  name: string;
  number: number;
}>;


export type ThreadHeaderQuery = { repository: (
    { thread:
      | (
        { __typename: 'Issue' }
        & IssueHeaderFragment
      )
      | (
        { __typename: 'PullRequest' }
        & PullHeaderFragment
      )
     | null }
    & RepositoryNameFragment
  ) | null };

export type ViewerQueryVariables = Exact<{ [key: string]: never; }>;


export type ViewerQuery = { viewer: { id: string, login: string } };

export type AuthoredPageQueryVariables = Exact<{
  states?: Array<PullRequestState> | PullRequestState | null | undefined;
  page: number;
  after?: string | null | undefined;
}>;


export type AuthoredPageQuery = { viewer: { id: string, login: string, pullRequests: { pageInfo: MoreFragment, nodes: Array<(
        { repository: RepositoryNameFragment }
        & PullHeaderFragment
      ) | null> | null } } };

export type IssueHeaderFragment = { id: string, number: number, url: string, title: string, body: string, locked: boolean, authorAssociation: CommentAuthorAssociation, createdAt: string, updatedAt: string, closedAt: string | null, stateReason: IssueStateReason | null, issueState: IssueState, author:
    | Person_Bot_Fragment
    | Person_EnterpriseUserAccount_Fragment
    | Person_Mannequin_Fragment
    | Person_Organization_Fragment
    | Person_User_Fragment
   | null, labels: { nodes: Array<{ name: string } | null> | null } | null, assignees: { nodes: Array<{ login: string } | null> | null }, commentCount: { totalCount: number }, issueDependenciesSummary: { blockedBy: number } };

export type PullHeaderFragment = { id: string, number: number, url: string, title: string, body: string, locked: boolean, authorAssociation: CommentAuthorAssociation, createdAt: string, updatedAt: string, closedAt: string | null, state: PullRequestState, isDraft: boolean, mergedAt: string | null, headRefOid: string, author:
    | Person_Bot_Fragment
    | Person_EnterpriseUserAccount_Fragment
    | Person_Mannequin_Fragment
    | Person_Organization_Fragment
    | Person_User_Fragment
   | null, labels: { nodes: Array<{ name: string } | null> | null } | null, assignees: { nodes: Array<{ login: string } | null> | null }, commentCount: { totalCount: number }, closes: { pageInfo: { hasNextPage: boolean }, nodes: Array<{ number: number, repository: { nameWithOwner: string } } | null> | null } | null };

export type ToReviewPageQueryVariables = Exact<{
  requested: string;
  reviewed: string;
  page: number;
  afterRequested?: string | null | undefined;
  afterReviewed?: string | null | undefined;
}>;


export type ToReviewPageQuery = { viewer: { id: string, login: string }, requested: FoundPullRequestsFragment, reviewed: FoundPullRequestsFragment };

export type FoundPullRequestsFragment = { issueCount: number, pageInfo: MoreFragment, nodes: Array<
    | { __typename: 'App' }
    | { __typename: 'Discussion' }
    | { __typename: 'Issue' }
    | { __typename: 'MarketplaceListing' }
    | { __typename: 'Organization' }
    | (
      { __typename: 'PullRequest', repository: RepositoryNameFragment }
      & PullHeaderFragment
    )
    | { __typename: 'Repository' }
    | { __typename: 'User' }
   | null> | null };

const SurroundingsText = "fragment Surroundings on PullRequest{autoMergeRequest{__typename}...Events ...LatestCommits ...Suites ...Stack below:baseRef{...LayersBelow}guarded:baseRef{branchProtectionRule{requiresStatusChecks requiredStatusCheckContexts requiredApprovingReviewCount requiresCodeOwnerReviews requiresConversationResolution}}}";
const CommentTailText = "fragment CommentTail on IssueCommentConnection{pageInfo{hasPreviousPage}nodes{...IssueCommentNode}}";
const EventsText = "fragment Events on PullRequest{events:timelineItems(last:50 itemTypes:[LABELED_EVENT HEAD_REF_FORCE_PUSHED_EVENT REVIEW_REQUESTED_EVENT READY_FOR_REVIEW_EVENT]){nodes{__typename ...on LabeledEvent{createdAt label{name}}...on HeadRefForcePushedEvent{createdAt actor{login}afterCommit{oid}}...on ReviewRequestedEvent{createdAt actor{login}}...on ReadyForReviewEvent{createdAt actor{login}}}}queueEvents:timelineItems(last:2 itemTypes:[ADDED_TO_MERGE_QUEUE_EVENT REMOVED_FROM_MERGE_QUEUE_EVENT]){nodes{__typename ...on AddedToMergeQueueEvent{createdAt}...on RemovedFromMergeQueueEvent{createdAt reason}}}}";
const LatestCommitsText = "fragment LatestCommits on PullRequest{latest:commits(last:5){totalCount nodes{commit{oid messageHeadline committedDate writer:author{date user{login}}committer{user{login}}merges:parents(first:1){totalCount}firstSuite:checkSuites(first:1){nodes{createdAt}}}}}}";
const SuitesText = "fragment Suites on PullRequest{suites:commits(last:1){nodes{commit{oid checkSuites(last:100){pageInfo{hasPreviousPage}nodes{...SuiteNode}}}}}}";
const SuiteNodeText = "fragment SuiteNode on CheckSuite{status conclusion app{slug}workflowRun{databaseId url event workflow{name}}}";
const LayerText = "fragment Layer on PullRequest{number title url state isDraft isCrossRepository baseRefName mergeable mergeStateStatus reviewDecision author{login}commits(last:1){nodes{commit{statusCheckRollup{state}}}}}";
const LayersBelowText = "fragment LayersBelow on Ref{refUpdateRule{pattern}associatedPullRequests(first:2 states:OPEN){nodes{...LayerAndBelow}}landed:associatedPullRequests(last:1 states:MERGED){nodes{number isCrossRepository headRefOid baseRefName}}}";
const LayerAndBelowText = "fragment LayerAndBelow on PullRequest{...Layer baseRef{associatedPullRequests(first:1 states:OPEN){nodes{...Layer baseRef{associatedPullRequests(first:1 states:OPEN){nodes{...Layer}}}}}}}";
const StackText = "fragment Stack on PullRequest{stack{baseRefName entries(first:20){nodes{position pullRequest{...Layer}}}lowest:entries(first:1){nodes{pullRequest{baseRefName ...ClassicRule ...Rules}}}}}";
const RepositoryNameText = "fragment RepositoryName on Repository{id nameWithOwner}";
const RepositoryFactsText = "fragment RepositoryFacts on Repository{...RepositoryName viewerPermission trunk:defaultBranchRef{name}}";
const PersonText = "fragment Person on Actor{__typename login url}";
const MoreText = "fragment More on PageInfo{hasNextPage endCursor}";
const DetailsText = "fragment Details on PullRequest{id number url title body state isDraft author{...Person}authorAssociation labels(first:100){nodes{name}}assignees(first:100){nodes{login}}createdAt updatedAt closedAt mergedAt baseRefName headRefName headRefOid headRepository{nameWithOwner}additions deletions changedFiles commentCount:comments(first:1){totalCount}}";
const VerdictsText = "fragment Verdicts on PullRequest{reviewDecision ...Reviews ...ReviewRequests}";
const SnapshotText = "fragment Snapshot on PullRequest{...Details mergeable mergeStateStatus viewerCanMergeAsAdmin mergeQueueEntry{position state}baseRef{target{oid}}viewerDidAuthor ...Surroundings ...ClassicRule ...Rules ...Files ...Verdicts ...Threads ...ClosingIssues}";
const ClassicRuleText = "fragment ClassicRule on PullRequest{baseRef{refUpdateRule{requiredStatusCheckContexts requiredApprovingReviewCount requiresCodeOwnerReviews requiresConversationResolution requiresSignatures requiresLinearHistory}}}";
const RulesText = "fragment Rules on PullRequest{baseRef{rules(first:$page after:$after){pageInfo{...More}nodes{...Rule}}}}";
const RuleText = "fragment Rule on RepositoryRule{type parameters{__typename ...on RequiredStatusChecksParameters{requiredStatusChecks{context integrationId}}...on PullRequestParameters{requiredApprovingReviewCount requireCodeOwnerReview requireLastPushApproval requiredReviewThreadResolution requiredReviewers{minimumApprovals}}}}";
const FilesText = "fragment Files on PullRequest{files(first:$page after:$after){pageInfo{...More}nodes{path changeType additions deletions}}}";
const ReviewsText = "fragment Reviews on PullRequest{reviews(first:$page after:$after){pageInfo{...More}nodes{...ReviewNode}}}";
const ReviewNodeText = "fragment ReviewNode on PullRequestReview{id author{...Person}state body submittedAt createdAt commit{oid}authorCanPushToRepository viewerDidAuthor reviewerAssociation:authorAssociation isMinimized minimizedReason url}";
const ReviewRequestsText = "fragment ReviewRequests on PullRequest{reviewRequests(first:$page after:$after){pageInfo{...More}nodes{...ReviewRequestNode}}}";
const ReviewRequestNodeText = "fragment ReviewRequestNode on ReviewRequest{asCodeOwner requestedReviewer{__typename ...on User{login url}...on Bot{login url}...on Mannequin{login url}}}";
const ThreadsText = "fragment Threads on PullRequest{reviewThreads(first:$page after:$after){totalCount pageInfo{...More}nodes{...ThreadNode}}}";
const ThreadNodeText = "fragment ThreadNode on PullRequestReviewThread{id isResolved isOutdated path line originalLine startLine originalStartLine subjectType comments(first:$page){pageInfo{...More}nodes{...ThreadComment}}}";
const ThreadCommentText = "fragment ThreadComment on PullRequestReviewComment{id author{...Person}authorAssociation body createdAt updatedAt url isMinimized minimizedReason state diffHunk}";
const ClosingIssuesText = "fragment ClosingIssues on PullRequest{closingIssuesReferences(first:$page after:$after){pageInfo{...More}nodes{number title state repository{nameWithOwner}}}}";
const HeadChecksText = "fragment HeadChecks on PullRequest{head:commits(last:1){nodes{commit{oid statusCheckRollup{contexts(first:$page after:$after){totalCount pageInfo{...More}nodes{...HeadCheck}}}}}}}";
const HeadCheckText = "fragment HeadCheck on StatusCheckRollupContext{...CheckNode ...on CheckRun{isRequired(pullRequestNumber:$number)...Annotations@include(if:$annotations)}...on StatusContext{isRequired(pullRequestNumber:$number)}}";
const CheckNodeText = "fragment CheckNode on StatusCheckRollupContext{__typename ...on CheckRun{databaseId name status conclusion detailsUrl title startedAt completedAt checkSuite{app{databaseId slug}workflowRun{databaseId event workflow{name}}}}...on StatusContext{context state targetUrl description createdAt}}";
const AnnotationsText = "fragment Annotations on CheckRun{annotations(first:50){pageInfo{hasNextPage}nodes{path annotationLevel message location{start{line}}}}}";
const BaseChecksText = "fragment BaseChecks on PullRequest{base:baseRef{target{__typename oid ...on Commit{statusCheckRollup{contexts(first:$page after:$after){pageInfo{...More}nodes{...CheckNode}}}}}}}";
const CommentPageText = "fragment CommentPage on IssueCommentConnection{totalCount pageInfo{...More}nodes{...IssueCommentNode}}";
const IssueCommentNodeText = "fragment IssueCommentNode on IssueComment{id author{...Person}authorAssociation body createdAt updatedAt url isMinimized minimizedReason}";
const DiscussionText = "fragment Discussion on PullRequest{comments(first:$page after:$after){...CommentPage}}";
const CommitsText = "fragment Commits on PullRequest{commits(first:$page after:$after){totalCount pageInfo{...More}nodes{commit{oid messageHeadline committedDate}}}}";
const OpenCountsText = "fragment OpenCounts on Repository{openIssues:issues(first:1 states:[OPEN]){totalCount}openPullRequests:pullRequests(first:1 states:[OPEN]){totalCount}}";
const MetadataText = "fragment Metadata on Repository{...RepositoryName ...OpenCounts url description defaultBranchRef{name}isPrivate isArchived isFork stargazerCount forkCount primaryLanguage{name}repositoryTopics(first:20){nodes{topic{name}}}licenseInfo{spdxId}hasIssuesEnabled hasPullRequestsEnabled pullRequestCreationPolicy createdAt pushedAt}";
const GuidancePlacesText = "fragment GuidancePlaces on Repository{root:object(expression:\"HEAD:\"){__typename ...Folder}github:object(expression:\"HEAD:.github\"){__typename ...Folder}docs:object(expression:\"HEAD:docs\"){__typename ...Folder}contributingGuidelines{body url}pullRequestTemplates{filename body}}";
const FolderText = "fragment Folder on Tree{entries{name type mode}}";
const FileTextText = "fragment FileText on Blob{text isTruncated}";
const CountedFilesText = "fragment CountedFiles on PullRequest{changedFiles ...Files}";
const IssueDiscussionText = "fragment IssueDiscussion on Issue{comments(first:$page after:$after){...CommentPage}}";
const IssueTimelineText = "fragment IssueTimeline on Issue{timelineItems(first:$page after:$after itemTypes:[CLOSED_EVENT REOPENED_EVENT MARKED_AS_DUPLICATE_EVENT UNMARKED_AS_DUPLICATE_EVENT CROSS_REFERENCED_EVENT CONNECTED_EVENT DISCONNECTED_EVENT]){pageInfo{...More}nodes{__typename ...Closed ...Reopened ...Marked ...Unmarked ...CrossReferenced ...Connected ...Disconnected}}}";
const PullTimelineText = "fragment PullTimeline on PullRequest{timelineItems(first:$page after:$after itemTypes:[CLOSED_EVENT REOPENED_EVENT MARKED_AS_DUPLICATE_EVENT UNMARKED_AS_DUPLICATE_EVENT CROSS_REFERENCED_EVENT CONNECTED_EVENT DISCONNECTED_EVENT]){pageInfo{...More}nodes{__typename ...Closed ...Reopened ...Marked ...Unmarked ...CrossReferenced ...Connected ...Disconnected}}}";
const ClosedText = "fragment Closed on ClosedEvent{id createdAt actor{...Person}stateReason closer{__typename ...RelatedPull ...on Commit{oid}}duplicateOf{__typename ...RelatedIssue ...RelatedPull}}";
const ReopenedText = "fragment Reopened on ReopenedEvent{id createdAt actor{...Person}}";
const MarkedText = "fragment Marked on MarkedAsDuplicateEvent{id createdAt actor{...Person}canonical{__typename ...RelatedIssue ...RelatedPull}}";
const UnmarkedText = "fragment Unmarked on UnmarkedAsDuplicateEvent{id createdAt actor{...Person}canonical{__typename ...RelatedIssue ...RelatedPull}}";
const CrossReferencedText = "fragment CrossReferenced on CrossReferencedEvent{id createdAt actor{...Person}willCloseTarget source{__typename ...RelatedIssue ...RelatedPull}}";
const ConnectedText = "fragment Connected on ConnectedEvent{id createdAt actor{...Person}source{__typename ...RelatedIssue ...RelatedPull}subject{__typename ...RelatedIssue ...RelatedPull}}";
const DisconnectedText = "fragment Disconnected on DisconnectedEvent{id createdAt actor{...Person}source{__typename ...RelatedIssue ...RelatedPull}subject{__typename ...RelatedIssue ...RelatedPull}}";
const RelatedIssueText = "fragment RelatedIssue on Issue{id number title issueState:state author{...Person}repository{nameWithOwner}}";
const RelatedPullText = "fragment RelatedPull on PullRequest{id number title state mergedAt author{...Person}repository{nameWithOwner}}";
const IssueHeaderText = "fragment IssueHeader on Issue{id number url title body locked author{...Person}authorAssociation labels(first:100){nodes{name}}assignees(first:100){nodes{login}}createdAt updatedAt closedAt commentCount:comments(first:1){totalCount}issueState:state stateReason issueDependenciesSummary{blockedBy}}";
const PullHeaderText = "fragment PullHeader on PullRequest{id number url title body locked author{...Person}authorAssociation labels(first:100){nodes{name}}assignees(first:100){nodes{login}}createdAt updatedAt closedAt commentCount:comments(first:1){totalCount}state isDraft mergedAt headRefOid closes:closingIssuesReferences(first:100){pageInfo{hasNextPage}nodes{number repository{nameWithOwner}}}}";
const FoundPullRequestsText = "fragment FoundPullRequests on SearchResultItemConnection{issueCount pageInfo{...More}nodes{__typename ...on PullRequest{...PullHeader repository{...RepositoryName}}}}";
export const FollowUpOperation: Operation<FollowUpQuery, FollowUpQueryVariables> = { name: "FollowUp", source: "query FollowUp($owner:String!$name:String!$number:Int!$page:Int!$after:String$annotations:Boolean!$failed:Boolean!$signatures:Boolean!$comments:Boolean!$layers:Boolean!$base:String!){repository(owner:$owner name:$name){pullRequest(number:$number){headRefOid mergeable mergeStateStatus ...HeadChecks@include(if:$failed)...BaseChecks@include(if:$failed)recent:comments(last:100)@include(if:$comments){...CommentTail}signed:commits(last:100)@include(if:$signatures){totalCount nodes{commit{oid signature{isValid}}}}}layers:pullRequests(first:5 states:OPEN headRefName:$base)@include(if:$layers){nodes{headRefName ...LayerAndBelow}}}}" + CommentTailText + LayerText + LayerAndBelowText + PersonText + MoreText + HeadChecksText + HeadCheckText + CheckNodeText + AnnotationsText + BaseChecksText + IssueCommentNodeText };
export const RulesPageOperation: Operation<RulesPageQuery, RulesPageQueryVariables> = { name: "RulesPage", source: "query RulesPage($owner:String!$name:String!$number:Int!$page:Int!$after:String){repository(owner:$owner name:$name){pullRequest(number:$number){headRefOid ...Rules}}}" + MoreText + RulesText + RuleText };
export const FilesPageOperation: Operation<FilesPageQuery, FilesPageQueryVariables> = { name: "FilesPage", source: "query FilesPage($owner:String!$name:String!$number:Int!$page:Int!$after:String){repository(owner:$owner name:$name){pullRequest(number:$number){headRefOid ...Files}}}" + MoreText + FilesText };
export const ReviewsPageOperation: Operation<ReviewsPageQuery, ReviewsPageQueryVariables> = { name: "ReviewsPage", source: "query ReviewsPage($owner:String!$name:String!$number:Int!$page:Int!$after:String){repository(owner:$owner name:$name){pullRequest(number:$number){headRefOid updatedAt ...Reviews}}}" + PersonText + MoreText + ReviewsText + ReviewNodeText };
export const ReviewRequestsPageOperation: Operation<ReviewRequestsPageQuery, ReviewRequestsPageQueryVariables> = { name: "ReviewRequestsPage", source: "query ReviewRequestsPage($owner:String!$name:String!$number:Int!$page:Int!$after:String){repository(owner:$owner name:$name){pullRequest(number:$number){headRefOid ...ReviewRequests}}}" + MoreText + ReviewRequestsText + ReviewRequestNodeText };
export const ThreadsPageOperation: Operation<ThreadsPageQuery, ThreadsPageQueryVariables> = { name: "ThreadsPage", source: "query ThreadsPage($owner:String!$name:String!$number:Int!$page:Int!$after:String){repository(owner:$owner name:$name){pullRequest(number:$number){headRefOid updatedAt ...Threads}}}" + PersonText + MoreText + ThreadsText + ThreadNodeText + ThreadCommentText };
export const ClosingIssuesPageOperation: Operation<ClosingIssuesPageQuery, ClosingIssuesPageQueryVariables> = { name: "ClosingIssuesPage", source: "query ClosingIssuesPage($owner:String!$name:String!$number:Int!$page:Int!$after:String){repository(owner:$owner name:$name){pullRequest(number:$number){headRefOid ...ClosingIssues}}}" + MoreText + ClosingIssuesText };
export const HeadChecksPageOperation: Operation<HeadChecksPageQuery, HeadChecksPageQueryVariables> = { name: "HeadChecksPage", source: "query HeadChecksPage($owner:String!$name:String!$number:Int!$page:Int!$after:String$annotations:Boolean!){repository(owner:$owner name:$name){pullRequest(number:$number){headRefOid ...HeadChecks}}}" + MoreText + HeadChecksText + HeadCheckText + CheckNodeText + AnnotationsText };
export const BaseChecksPageOperation: Operation<BaseChecksPageQuery, BaseChecksPageQueryVariables> = { name: "BaseChecksPage", source: "query BaseChecksPage($owner:String!$name:String!$number:Int!$page:Int!$after:String){repository(owner:$owner name:$name){pullRequest(number:$number){headRefOid ...BaseChecks}}}" + MoreText + CheckNodeText + BaseChecksText };
export const DiscussionPageOperation: Operation<DiscussionPageQuery, DiscussionPageQueryVariables> = { name: "DiscussionPage", source: "query DiscussionPage($owner:String!$name:String!$number:Int!$page:Int!$after:String){repository(owner:$owner name:$name){pullRequest(number:$number){headRefOid updatedAt ...Discussion}}}" + PersonText + MoreText + CommentPageText + IssueCommentNodeText + DiscussionText };
export const CommitsPageOperation: Operation<CommitsPageQuery, CommitsPageQueryVariables> = { name: "CommitsPage", source: "query CommitsPage($owner:String!$name:String!$number:Int!$page:Int!$after:String){repository(owner:$owner name:$name){pullRequest(number:$number){headRefOid ...Commits}}}" + MoreText + CommitsText };
export const ThreadCommentsPageOperation: Operation<ThreadCommentsPageQuery, ThreadCommentsPageQueryVariables> = { name: "ThreadCommentsPage", source: "query ThreadCommentsPage($id:ID!$page:Int!$after:String){node(id:$id){__typename ...on PullRequestReviewThread{comments(first:$page after:$after){pageInfo{...More}nodes{...ThreadComment}}}}}" + PersonText + MoreText + ThreadCommentText };
export const PullRequestContextOperation: Operation<PullRequestContextQuery, PullRequestContextQueryVariables> = { name: "PullRequestContext", source: "query PullRequestContext($owner:String!$name:String!$number:Int!$page:Int!$after:String$annotations:Boolean!){repository(owner:$owner name:$name){...RepositoryFacts issueOrPullRequest(number:$number){__typename}pullRequest(number:$number){...Snapshot ...HeadChecks ...Discussion ...Commits ...BaseChecks}}}" + SurroundingsText + EventsText + LatestCommitsText + SuitesText + SuiteNodeText + LayerText + LayersBelowText + LayerAndBelowText + StackText + RepositoryNameText + RepositoryFactsText + PersonText + MoreText + DetailsText + VerdictsText + SnapshotText + ClassicRuleText + RulesText + RuleText + FilesText + ReviewsText + ReviewNodeText + ReviewRequestsText + ReviewRequestNodeText + ThreadsText + ThreadNodeText + ThreadCommentText + ClosingIssuesText + HeadChecksText + HeadCheckText + CheckNodeText + AnnotationsText + BaseChecksText + CommentPageText + IssueCommentNodeText + DiscussionText + CommitsText };
export const PullRequestSnapshotOperation: Operation<PullRequestSnapshotQuery, PullRequestSnapshotQueryVariables> = { name: "PullRequestSnapshot", source: "query PullRequestSnapshot($owner:String!$name:String!$number:Int!$page:Int!$after:String$annotations:Boolean!){repository(owner:$owner name:$name){...RepositoryFacts issueOrPullRequest(number:$number){__typename}pullRequest(number:$number){...Snapshot ...HeadChecks recent:comments(last:30){...CommentTail}}}}" + SurroundingsText + CommentTailText + EventsText + LatestCommitsText + SuitesText + SuiteNodeText + LayerText + LayersBelowText + LayerAndBelowText + StackText + RepositoryNameText + RepositoryFactsText + PersonText + MoreText + DetailsText + VerdictsText + SnapshotText + ClassicRuleText + RulesText + RuleText + FilesText + ReviewsText + ReviewNodeText + ReviewRequestsText + ReviewRequestNodeText + ThreadsText + ThreadNodeText + ThreadCommentText + ClosingIssuesText + HeadChecksText + HeadCheckText + CheckNodeText + AnnotationsText + IssueCommentNodeText };
export const MergeabilityOperation: Operation<MergeabilityQuery, MergeabilityQueryVariables> = { name: "Mergeability", source: "query Mergeability($owner:String!$name:String!$number:Int!){repository(owner:$owner name:$name){pullRequest(number:$number){headRefOid mergeable mergeStateStatus}}}" };
export const RepositorySearchOperation: Operation<RepositorySearchQuery, RepositorySearchQueryVariables> = { name: "RepositorySearch", source: "query RepositorySearch($query:String!$page:Int!$after:String){search(type:REPOSITORY query:$query first:$page after:$after){repositoryCount pageInfo{...More}nodes{__typename ...Metadata}}}" + RepositoryNameText + MoreText + OpenCountsText + MetadataText };
export const RepositoryOverviewOperation: Operation<RepositoryOverviewQuery, RepositoryOverviewQueryVariables> = { name: "RepositoryOverview", source: "query RepositoryOverview($owner:String!$name:String!){repository(owner:$owner name:$name){...Metadata ...GuidancePlaces}}" + RepositoryNameText + OpenCountsText + MetadataText + GuidancePlacesText + FolderText };
export const RepositoryFilesOperation: Operation<RepositoryFilesQuery, RepositoryFilesQueryVariables> = { name: "RepositoryFiles", source: "query RepositoryFiles($owner:String!$name:String!$a:String!$b:String!$c:String!$d:String!$e:String!$f:String!$g:String!$h:String!){repository(owner:$owner name:$name){a:object(expression:$a){__typename ...FileText}b:object(expression:$b){__typename ...FileText}c:object(expression:$c){__typename ...FileText}d:object(expression:$d){__typename ...FileText}e:object(expression:$e){__typename ...FileText}f:object(expression:$f){__typename ...FileText}g:object(expression:$g){__typename ...FileText}h:object(expression:$h){__typename ...FileText}}}" + FileTextText };
export const ThreadFacetsOperation: Operation<ThreadFacetsQuery, ThreadFacetsQueryVariables> = { name: "ThreadFacets", source: "query ThreadFacets($owner:String!$name:String!$number:Int!$page:Int!$after:String$issue_comments:Boolean!$issue_timeline:Boolean!$pr_details:Boolean!$pr_reviews:Boolean!$pr_review_comments:Boolean!$pr_files:Boolean!){repository(owner:$owner name:$name){...RepositoryName thread:issueOrPullRequest(number:$number){__typename ...IssueHeader ...PullHeader ...IssueDiscussion@include(if:$issue_comments)...Discussion@include(if:$issue_comments)...IssueTimeline@include(if:$issue_timeline)...PullTimeline@include(if:$issue_timeline)...Details@include(if:$pr_details)...Verdicts@include(if:$pr_reviews)...Threads@include(if:$pr_review_comments)...CountedFiles@include(if:$pr_files)}}}" + RepositoryNameText + PersonText + MoreText + DetailsText + VerdictsText + FilesText + ReviewsText + ReviewNodeText + ReviewRequestsText + ReviewRequestNodeText + ThreadsText + ThreadNodeText + ThreadCommentText + CommentPageText + IssueCommentNodeText + DiscussionText + CountedFilesText + IssueDiscussionText + IssueTimelineText + PullTimelineText + ClosedText + ReopenedText + MarkedText + UnmarkedText + CrossReferencedText + ConnectedText + DisconnectedText + RelatedIssueText + RelatedPullText + IssueHeaderText + PullHeaderText };
export const IssuePageOperation: Operation<IssuePageQuery, IssuePageQueryVariables> = { name: "IssuePage", source: "query IssuePage($owner:String!$name:String!$states:[IssueState!]$page:Int!$after:String){repository(owner:$owner name:$name){...RepositoryName ...OpenCounts threads:issues(first:$page after:$after states:$states orderBy:{field:UPDATED_AT direction:DESC}){pageInfo{...More}nodes{...IssueHeader}}newest:issues(first:1 orderBy:{field:UPDATED_AT direction:DESC}){nodes{updatedAt}}}}" + RepositoryNameText + PersonText + MoreText + OpenCountsText + IssueHeaderText };
export const PullRequestPageOperation: Operation<PullRequestPageQuery, PullRequestPageQueryVariables> = { name: "PullRequestPage", source: "query PullRequestPage($owner:String!$name:String!$states:[PullRequestState!]$page:Int!$after:String){repository(owner:$owner name:$name){...RepositoryName ...OpenCounts threads:pullRequests(first:$page after:$after states:$states orderBy:{field:UPDATED_AT direction:DESC}){pageInfo{...More}nodes{...PullHeader}}newest:pullRequests(first:1 orderBy:{field:UPDATED_AT direction:DESC}){nodes{updatedAt}}}}" + RepositoryNameText + PersonText + MoreText + OpenCountsText + PullHeaderText };
export const ThreadHeaderOperation: Operation<ThreadHeaderQuery, ThreadHeaderQueryVariables> = { name: "ThreadHeader", source: "query ThreadHeader($owner:String!$name:String!$number:Int!){repository(owner:$owner name:$name){...RepositoryName thread:issueOrPullRequest(number:$number){__typename ...IssueHeader ...PullHeader}}}" + RepositoryNameText + PersonText + IssueHeaderText + PullHeaderText };
export const ViewerOperation: Operation<ViewerQuery, ViewerQueryVariables> = { name: "Viewer", source: "query Viewer{viewer{id login}}" };
export const AuthoredPageOperation: Operation<AuthoredPageQuery, AuthoredPageQueryVariables> = { name: "AuthoredPage", source: "query AuthoredPage($states:[PullRequestState!]$page:Int!$after:String){viewer{id login pullRequests(first:$page after:$after states:$states orderBy:{field:UPDATED_AT direction:DESC}){pageInfo{...More}nodes{...PullHeader repository{...RepositoryName}}}}}" + RepositoryNameText + PersonText + MoreText + PullHeaderText };
export const ToReviewPageOperation: Operation<ToReviewPageQuery, ToReviewPageQueryVariables> = { name: "ToReviewPage", source: "query ToReviewPage($requested:String!$reviewed:String!$page:Int!$afterRequested:String$afterReviewed:String){viewer{id login}requested:search(type:ISSUE query:$requested first:$page after:$afterRequested){...FoundPullRequests}reviewed:search(type:ISSUE query:$reviewed first:$page after:$afterReviewed){...FoundPullRequests}}" + RepositoryNameText + PersonText + MoreText + PullHeaderText + FoundPullRequestsText };