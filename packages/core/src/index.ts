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
export type { Each, FailureDetails, Forge, GitAccess, Tracker } from "./forge/port.ts";
export { makeRequestBudget, RequestBudget } from "./forge/request-budget.ts";
export type {
  AuthoredPage,
  BranchQuery,
  ContextOptions,
  Diagnosis,
  GitRemote,
  MyPullRequestsRequest,
  PageRequest,
  RateLimit,
  RepositoryReading,
  ThreadFacetsRequest,
  ThreadPage,
  ThreadPageRequest,
  ThreadReading,
  Viewer,
} from "./forge/requests.ts";
export { isIsoTime } from "./iso-time.ts";
export {
  Batch,
  batchOf,
  completeItem,
  gapOfProblem,
  type Item,
  incompleteItem,
  itemOf,
  NextAction,
  Problem,
  problemOfGap,
  toProblem,
} from "./items.ts";
export { describeNetworkFailure, isLoopback, proxyOf } from "./network.ts";
export { joinNextActions, nextActionsIn } from "./next-actions.ts";
export { Actor, Comment, GHOST, sameLogin } from "./people.ts";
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
  Activity,
  Annotation,
  ChangedFile,
  Check,
  Checks,
  Commit,
  FailureCause,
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
  StackLayer,
  WorkflowRun,
} from "./pull-request/snapshot.ts";
export { type ForgeHost, PUBLIC_HOSTS } from "./refs/hosts.ts";
export {
  FORGE_NAMES,
  InvalidRef,
  makeRefParser,
  NO_BITBUCKET_TRACKER,
  parseRepositoryRef,
  parseThreadRef,
  type RefParser,
} from "./refs/parser.ts";
export {
  type ForgeKind,
  forgeOfName,
  formatRepositoryRef,
  formatThreadRef,
  type RepositoryRef,
  splitRepositoryPath,
  splitThreadName,
  type ThreadPlace,
  type ThreadRef,
  threadIn,
  threadLink,
  threadName,
} from "./refs/ref.ts";
export { withoutCredentials, withoutCredentialsInProse, withoutCredentialsInText } from "./refs/ref-credentials.ts";
export { linkedReferences, type Reference, statedClosings } from "./refs/references.ts";
export { parseSshRemote, type SshRemote } from "./refs/ssh-remote.ts";
export { GuidanceDocument, Repository } from "./repository.ts";
export { anyOf, documentSentences, linesOutsideCode, quote, spokenSentences } from "./text/prose.ts";
export { clip, revealHidden, singleLine } from "./text/untrusted-text.ts";
export { dayOf, listed, plural, shortSha } from "./text/wording.ts";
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
export { ATTENTION_ORDER, ATTENTION_RULE_VERSION, type Attention } from "./verdict/attention.ts";
export { namesFindings, pointsAtCode } from "./verdict/bot-findings.ts";
export { type CheckCause, causeOfFailure } from "./verdict/causes.ts";
export { rolesOn } from "./verdict/conversation.ts";
export { gateOf } from "./verdict/gates.ts";
export { mayBeReviewer, needsYou } from "./verdict/needs-you.ts";
export type { NextMove, VerdictReason } from "./verdict/reason.ts";
export { isBot, isMaintainerAssociation, Role, rolesIn, type Speaker } from "./verdict/roles.ts";
export { assessAttention, MOST_PULL_REQUESTS_WITH_LOGS, type Verdict, verdictOf } from "./verdict/verdict.ts";
