/** What a test says about the world. Enum values are spelled as in GitHub's GraphQL schema. */

/** A known value, or any other string, so that a test can serve a value that GitHub adds later. */
type Open<Known extends string> = Known | (string & {});

/** An ISO 8601 string or a date. It is served to the second, as GitHub does. */
export type Time = string | Date;

/** A login. `"name[bot]"` is a bot, and `null` a deleted account. */
export type Login = string | null;

export type Association = Open<"OWNER" | "MEMBER" | "COLLABORATOR" | "CONTRIBUTOR" | "FIRST_TIME_CONTRIBUTOR" | "NONE">;

export interface TokenInput {
  /** Default `viewer`. `null` is an App or Actions token: `/user` gives 403 and `viewerPermission` is null. */
  login?: string | null;
  /** Default `repo` and `read:org`. `null` is a token without scopes, such as a fine-grained one. */
  scopes?: Array<string> | null;
  /** The slugs of the account's teams, whose review requests a search finds too. */
  teams?: Array<string>;
}

export interface FakeGitHubOptions {
  /** Added to every reply. */
  latencyMs?: number;
  /** Accepted tokens, by value. `github.token` is the first. */
  tokens?: Record<string, TokenInput>;
  /** Put `/api/v3` in `github.env` and send no rate-limit headers. `"old"` also drops the newest GraphQL fields. */
  enterprise?: boolean | "old";
  /** Budgets for each account. The defaults are GitHub's. */
  rateLimits?: { core?: number; graphql?: number; search?: number; anonymous?: number };
}

export interface AnnotationInput {
  message: string;
  path?: string;
  line?: number;
  endLine?: number;
  level?: "FAILURE" | "WARNING" | "NOTICE";
  title?: string;
}

export type Conclusion = Open<
  | "SUCCESS"
  | "FAILURE"
  | "NEUTRAL"
  | "SKIPPED"
  | "CANCELLED"
  | "TIMED_OUT"
  | "ACTION_REQUIRED"
  | "STARTUP_FAILURE"
  | "STALE"
>;

export type RunStatus = Open<"QUEUED" | "IN_PROGRESS" | "COMPLETED" | "WAITING" | "PENDING" | "REQUESTED">;

export interface CheckInput {
  name: string;
  /** Also the Actions job id. Default: above 2^32, rising in the order given. */
  id?: number;
  /** Default `COMPLETED`. */
  status?: RunStatus;
  /** Default `SUCCESS` once completed. */
  conclusion?: Conclusion | null;
  /** Default `CI` for the `github-actions` app, and none for other apps. */
  workflow?: string | null;
  /** Default `pull_request`, or `push` on the default branch. */
  event?: string;
  /** Checks with the same app, workflow, event and run id share a suite. */
  runId?: number;
  /** An app's slug. Default `github-actions`. */
  app?: string;
  /** Default 15368 for `github-actions`. */
  appId?: number;
  title?: string;
  summary?: string;
  detailsUrl?: string;
  startedAt?: Time | null;
  completedAt?: Time;
  annotations?: Array<AnnotationInput>;
  /** The job's log: text, or a function that yields chunks to stream. */
  log?: string | (() => Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>);
  logExpired?: boolean;
  /** The environment that a `WAITING` job waits at. `waitTimer` is in minutes, and runs from `startedAt`. */
  environment?: { name?: string; waitTimer?: number; reviewers?: Array<string> };
}

export interface StatusInput {
  context: string;
  /** Default `SUCCESS`. */
  state?: Open<"SUCCESS" | "PENDING" | "EXPECTED" | "FAILURE" | "ERROR">;
  description?: string;
  targetUrl?: string;
  createdAt?: Time;
}

/** A workflow run with no check run yet. Runs that have check runs follow from `checks`. */
export interface WorkflowRunInput {
  name: string;
  id?: number;
  event?: string;
  /** Default `COMPLETED` with a conclusion, else `QUEUED`. */
  status?: RunStatus;
  /** `ACTION_REQUIRED` is a fork's run that awaits approval. */
  conclusion?: Conclusion | null;
}

export interface CiInput {
  checks?: Array<CheckInput>;
  statuses?: Array<StatusInput>;
  workflowRuns?: Array<WorkflowRunInput>;
}

export interface CommitInput extends CiInput {
  sha?: string;
  message?: string;
  author?: Login;
  committedAt?: Time;
  /** When its check suites were made. Default: `committedAt`. */
  pushedAt?: Time;
  /** It has two parents, as after "Update branch". */
  merge?: boolean;
  /** It has a verified signature. */
  signed?: boolean;
}

export interface FileInput {
  path: string;
  /** Default `RENAMED` with a previous path, else `MODIFIED`. */
  changeType?: Open<"ADDED" | "MODIFIED" | "DELETED" | "RENAMED" | "COPIED" | "CHANGED">;
  previousPath?: string;
  /** Counted from the patch when not given. */
  additions?: number;
  deletions?: number;
  /** `null` leaves the key out, as for a binary file or a large diff. */
  patch?: string | null;
}

export interface CommentInput {
  id?: number;
  author?: Login;
  authorAssociation?: Association;
  body?: string;
  createdAt?: Time;
  updatedAt?: Time;
  isMinimized?: boolean;
  /** Hides it, as `spam` for one. Default `outdated` with `isMinimized`. */
  minimizedReason?: string;
}

export interface ReviewInput {
  id?: number;
  /** Default `reviewer`. */
  author?: Login;
  /** Default `MEMBER`. */
  authorAssociation?: Association;
  /** Default: true for an owner, member or collaborator who is not a bot. */
  canPush?: boolean;
  /** Default `COMMENTED`. */
  state?: Open<"APPROVED" | "CHANGES_REQUESTED" | "COMMENTED" | "DISMISSED" | "PENDING">;
  body?: string;
  /** The reviewed commit. Default: the head when the review was added. */
  commit?: string | null;
  submittedAt?: Time;
  /** Hides it. */
  minimizedReason?: string;
}

/** A plain string is a user. */
export type ReviewRequestInput = string | { user?: Login; team?: string; asCodeOwner?: boolean; requestedAt?: Time };

export interface ThreadInput {
  path?: string;
  /** Default 1, or `null` when outdated or about a whole file. */
  line?: number | null;
  originalLine?: number;
  startLine?: number;
  side?: "LEFT" | "RIGHT";
  subjectType?: "LINE" | "FILE";
  isResolved?: boolean;
  isOutdated?: boolean;
  resolvedBy?: string;
  diffHunk?: string;
  /** Default: one comment by `reviewer`. */
  comments?: Array<CommentInput & { pending?: boolean }>;
}

/** A number in the same repository, or `"owner/name#12"`. */
export type ThreadRef = number | string;

interface ConversationInput {
  /** Default: the next free number. */
  number?: number;
  title?: string;
  body?: string;
  /** Default `author`. */
  author?: Login;
  authorAssociation?: Association;
  labels?: Array<string>;
  /** When the new ones among `labels` were put on. */
  labelledAt?: Time;
  assignees?: Array<string>;
  milestone?: string | null;
  locked?: boolean;
  /** The count of thumbs-up reactions. */
  reactions?: number;
  comments?: Array<CommentInput>;
  createdAt?: Time;
  updatedAt?: Time;
  closedAt?: Time;
}

/** `checks`, `statuses` and `workflowRuns` belong to the head commit. */
export interface PullRequestInput extends ConversationInput, CiInput {
  state?: "OPEN" | "CLOSED" | "MERGED";
  draft?: boolean;
  head?: {
    branch?: string;
    sha?: string;
    /** The fork as `"owner/name"` or `"owner"`, or `null` for a deleted fork. */
    fork?: string | null;
  };
  /** `sha` is the snapshot in `baseRefOid`, which need not be the branch's tip. */
  base?: { branch?: string; sha?: string; deleted?: boolean };
  /** The base branch has commits that the head lacks. */
  behind?: boolean;
  /** Default `MERGEABLE`. */
  mergeable?: Open<"MERGEABLE" | "CONFLICTING" | "UNKNOWN">;
  /** Derived from the rest when not given. */
  mergeStateStatus?: Open<"CLEAN" | "HAS_HOOKS" | "UNSTABLE" | "BLOCKED" | "BEHIND" | "DIRTY" | "UNKNOWN" | "DRAFT">;
  /** Derived from the rest when not given. */
  reviewDecision?: Open<"APPROVED" | "CHANGES_REQUESTED" | "REVIEW_REQUIRED"> | null;
  viewerCanMergeAsAdmin?: boolean;
  maintainerCanModify?: boolean;
  autoMerge?: boolean;
  /** A plain string is a path. Only the first 3,000 are listed. */
  files?: Array<string | FileInput>;
  /** Oldest first. The last is the head. */
  commits?: Array<CommitInput>;
  reviews?: Array<ReviewInput>;
  reviewRequests?: Array<ReviewRequestInput>;
  threads?: Array<ThreadInput>;
  /** Issues it will close. One that does not exist is created, open, when it is first read. */
  closes?: Array<ThreadRef>;
  mergeQueue?: {
    position?: number;
    state?: Open<"QUEUED" | "AWAITING_CHECKS" | "MERGEABLE" | "UNMERGEABLE" | "LOCKED">;
    enqueuedAt?: Time;
    estimatedTimeToMerge?: number;
  } | null;
  /** Records that the merge queue dropped it. A `mergeQueue` in the same input is a later entry. */
  removedFromQueue?: { reason?: string; at?: Time };
  mergedAt?: Time;
  mergedBy?: Login;
}

export interface IssueInput extends ConversationInput {
  state?: "OPEN" | "CLOSED";
  /** Default `COMPLETED` once closed. */
  stateReason?: Open<"COMPLETED" | "NOT_PLANNED" | "DUPLICATE" | "REOPENED"> | null;
  blockedBy?: Array<ThreadRef>;
  parent?: ThreadRef;
  issueType?: string;
}

export interface CloseInput {
  pullRequest?: ThreadRef;
  commit?: string;
  duplicateOf?: ThreadRef;
  notPlanned?: boolean;
  actor?: Login;
  at?: Time;
}

/** What classic protection and a ruleset can both ask for. */
export interface RequirementsInput {
  /** Default: the default branch. */
  branch?: string;
  requiredChecks?: Array<string | { context: string; appId?: number }>;
  /** The head must be up to date with the base. */
  strict?: boolean;
  requiredApprovals?: number;
  requireCodeOwnerReviews?: boolean;
  requireConversationResolution?: boolean;
  /** Hides classic protection from `refUpdateRule`, and sets `viewerCanMergeAsAdmin`. */
  viewerCanBypass?: boolean;
}

export interface RulesetInput extends RequirementsInput {
  name?: string;
  mergeQueue?: boolean;
  /** Further rule types, such as `REQUIRED_SIGNATURES`. They block only if `mergeStateStatus` says so. */
  otherRules?: Array<string>;
}

export interface RepositoryInput {
  private?: boolean;
  /** Default `main`. */
  defaultBranch?: string;
  /** The default branch's tip. */
  baseSha?: string;
  baseChecks?: Array<CheckInput>;
  baseStatuses?: Array<StatusInput>;
  protection?: RequirementsInput | null;
  rulesets?: Array<RulesetInput>;
  /** GitHub's own stacks, each as the numbers of its pull requests, lowest first. A plain one needs only branches. */
  stacks?: Array<Array<number>>;
  /** Default `READ`. */
  viewerPermission?: "ADMIN" | "MAINTAIN" | "WRITE" | "TRIAGE" | "READ";
  /** Text on the default branch, by path. Guides, templates and workflows are found here. */
  files?: Record<string, string>;
  /** The `"owner/name"` that this is a fork of. */
  parent?: string;
  description?: string;
  stars?: number;
  forks?: number;
  topics?: Array<string>;
  /** Bytes by language. The largest is the primary one. */
  languages?: Record<string, number>;
  /** An SPDX id. */
  license?: string | null;
  archived?: boolean;
  hasIssuesEnabled?: boolean;
  /** When false, lists hold no pull requests and REST's `/pulls` gives 404. */
  hasPullRequestsEnabled?: boolean;
  pullRequestCreationPolicy?: "ALL" | "COLLABORATORS_ONLY";
  /** REST answers 451 for `dmca` and 403 for `tos`. */
  blocked?: "dmca" | "tos";
  createdAt?: Time;
  updatedAt?: Time;
  pushedAt?: Time;
  /** A git directory to serve at `/owner/name.git`. */
  gitDirectory?: string;
  /** Traps of the REST issue list: 422 for a `page` beyond `maxPage`, or a next cursor that never advances. */
  issueList?: { maxPage?: number; repeatCursor?: boolean };
}
