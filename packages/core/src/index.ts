export { CALL_LIMITS } from "./call-limits.ts";
export {
  completeFacet,
  coverageOf,
  type Facet,
  FacetCoverage,
  Gap,
  mapFacet,
  partialFacet,
  unavailableFacet,
} from "./facet.ts";
export { Batch, batchOf, completeItem, type Item, incompleteItem, NextAction, Problem, toProblem } from "./items.ts";
export { describeNetworkFailure, isLoopback, proxyOf } from "./network.ts";
export { joinNextActions, nextActionsIn } from "./next-actions.ts";
export { Actor, Comment, GHOST, sameLogin } from "./people.ts";
export {
  ATTENTION_ORDER,
  ATTENTION_RULE_VERSION,
  type Attention,
  assessAttention,
  type NextMove,
} from "./pull-request/attention.ts";
export {
  assessChecks,
  type BaseStatus,
  baseStatusOf,
  type CheckAssessment,
  type CheckVerdict,
  WORKFLOW_RUNS_UNREAD,
} from "./pull-request/checks.ts";
export { assessPullRequest, MergeBlocker, type PullRequestAssessment } from "./pull-request/readiness.ts";
export type { ReviewerStanding } from "./pull-request/reviewers.ts";
export {
  Annotation,
  ChangedFile,
  Check,
  Checks,
  Commit,
  LinkedIssue,
  MergeQueueEntry,
  MergeState,
  type PullRequestContext,
  PullRequestDetails,
  type PullRequestFacets,
  type PullRequestSnapshot,
  Requirements,
  Review,
  ReviewRequest,
  Reviews,
  ReviewThread,
  WorkflowRun,
} from "./pull-request/snapshot.ts";
export { withoutCredentials, withoutCredentialsInText } from "./ref-credentials.ts";
export {
  formatRepositoryRef,
  formatThreadRef,
  InvalidRef,
  parseRepositoryRef,
  parseThreadRef,
  type RepositoryRef,
  type ThreadRef,
} from "./refs.ts";
export { GuidanceDocument, Repository } from "./repository.ts";
export { parseSshRemote, type SshRemote } from "./ssh-remote.ts";
export {
  HYDRATED_FACETS,
  type HydratedFacet,
  RelatedThread,
  type ThreadFacets,
  ThreadHeader,
  ThreadKind,
  ThreadState,
  TimelineEvent,
} from "./thread.ts";
export { clip, revealHidden, singleLine } from "./untrusted-text.ts";
