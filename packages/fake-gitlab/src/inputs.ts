/** The kind of server. */
export interface Options {
  /** Default: `ee`, as on gitlab.com. */
  edition?: "ee" | "ce";
  /** Default: `18.8.0`. */
  version?: string;
  /** Such as `/gitlab`. */
  subPath?: string;
  /** Default: one token for `viewer`, with the scope `read_api`. */
  tokens?: Record<string, { username: string; scopes?: Array<string> }>;
  /** Requests a minute for each account. Null sends no headers, like most self-managed servers. Default: 2,000, or 500 without a token. */
  rateLimit?: number | null;
  latencyMs?: number;
}

export interface ProjectInput {
  /** Default: `public`. */
  visibility?: "public" | "internal" | "private";
  description?: string;
  defaultBranch?: string;
  archived?: boolean;
  issuesEnabled?: boolean;
  stars?: number;
  topics?: Array<string>;
  /** Shares in percent, by language. */
  languages?: Record<string, number>;
  /** Access levels by username: 10 guest, 15 planner, 20 reporter, 30 developer, 40 maintainer, 50 owner. */
  members?: Record<string, number>;
  /** Members through a group, whom `/members` omits. */
  inheritedMembers?: Record<string, number>;
  /** Text by path, the same on every ref. */
  files?: Record<string, string>;
  pipelineMustSucceed?: boolean;
  allowSkippedPipeline?: boolean;
  discussionsMustBeResolved?: boolean;
  mergeMethod?: "merge" | "rebase_merge" | "ff";
  /** A paid tier, where requested changes block. `approvalsRequired` implies it. Community Edition ignores both. */
  premium?: boolean;
  approvalsRequired?: number;
  /** False hides pipelines from all below reporter. */
  publicJobs?: boolean;
  /** The path of the project that this one was forked from. */
  forkOf?: string;
  /** A repository to serve over HTTP. A merge request's `sha` that it holds gets `refs/merge-requests/N/head`. */
  gitDirectory?: string;
}

export interface NoteInput {
  body: string;
  /** Default: `reviewer`. A username such as `project_1_bot_x`, or one that ends in `-bot`, is a bot. */
  author?: string;
  createdAt?: string;
  /** Makes a system note with this action, such as `cross_reference`, `approved` or `commit`. */
  system?: string;
  /** Hidden from all below reporter. */
  internal?: boolean;
}

/** A thread that can be resolved. */
export interface DiscussionInput {
  notes: Array<NoteInput>;
  resolved?: boolean;
  /** With neither line, the thread is on the whole file. A removed line has only `oldLine`. */
  path?: string;
  line?: number;
  oldLine?: number;
  /** Its position stays on an older commit. */
  outdated?: boolean;
}

export interface ThreadInput {
  iid?: number;
  title?: string;
  description?: string | null;
  /** Default: `author`. */
  author?: string;
  labels?: Array<string>;
  assignees?: Array<string>;
  discussionLocked?: boolean;
  createdAt?: string;
  updatedAt?: string;
  closedAt?: string | undefined;
  notes?: Array<NoteInput>;
  discussions?: Array<DiscussionInput>;
}

export interface IssueInput extends ThreadInput {
  state?: "opened" | "closed";
  /** Hidden from all below reporter, except its author and assignees. */
  confidential?: boolean;
  type?: "issue" | "incident" | "task";
  /** The iids of the issues that block it. */
  blockedBy?: Array<number>;
}

export interface FileInput {
  path: string;
  oldPath?: string;
  status?: "added" | "deleted";
  /** Bare hunks, from which lines are counted. Default: one changed line. */
  diff?: string;
  /** `/diffs` gives an empty `diff`. By default, sizes decide. */
  withheld?: "too_large" | "collapsed";
}

export type Status =
  | "created"
  | "waiting_for_resource"
  | "preparing"
  | "waiting_for_callback"
  | "pending"
  | "running"
  | "scheduled"
  | "manual"
  | "canceling"
  | "canceled"
  | "skipped"
  | "success"
  | "failed";

export interface JobInput {
  name: string;
  stage?: string;
  /** Default: `success`. A bridge's status is its own, whatever happens downstream. */
  status?: Status;
  allowFailure?: boolean;
  /** Default for a failed job: `script_failure`. */
  failureReason?: string;
  trace?: string | Buffer;
  /** An earlier attempt. */
  retried?: boolean;
  /** Makes an external status, with this link. */
  externalUrl?: string | null;
  /** Makes a bridge. Null is one that started nothing. */
  downstream?: PipelineInput | null;
}

export interface PipelineInput {
  /** Default: `detached`. `merged_result` and `train` run on a commit that is not the head. */
  kind?: "branch" | "detached" | "merged_result" | "train";
  /** Default: what follows from the jobs. */
  status?: Status;
  jobs?: Array<JobInput>;
  /** Where it runs. Default: a bridge's own project; the target for merged results and trains; else the source. */
  project?: string;
  yamlErrors?: string;
}

export type ReviewState =
  "unreviewed" | "review_started" | "reviewed" | "requested_changes" | "approved" | "unapproved";

export interface MergeRequestInput extends ThreadInput {
  state?: "opened" | "closed" | "merged" | "locked";
  mergedAt?: string | undefined;
  draft?: boolean;
  sourceBranch?: string;
  targetBranch?: string;
  /** The path of a fork, or null for one that was deleted. */
  sourceProject?: string | null;
  sha?: string;
  conflicts?: boolean;
  /** Commits of the target that the source lacks. They block unless the merge method is `merge`. */
  behind?: number;
  /** Mergeability is not known yet. It stays so until you set this to null. */
  computing?: "preparing" | "unchecked" | "checking" | "approvals_syncing" | null;
  /** Further checks that fail, such as `locked_paths`. */
  failing?: Array<string>;
  /** By username. */
  reviewers?: Record<string, ReviewState>;
  /** Besides the reviewers who approved. */
  approvedBy?: Array<string>;
  files?: Array<FileInput>;
  /** An iid, `group/project#iid`, or the key of an external tracker's issue. */
  closes?: Array<number | string>;
  /** Issues that it only mentions, in the same forms. */
  mentions?: Array<number | string>;
  pipeline?: PipelineInput;
}
