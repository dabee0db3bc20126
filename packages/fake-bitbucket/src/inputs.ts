// A person is given by nickname, and a time as ISO 8601. A time that is left out is now.

export type Scope = `read:${"pullrequest" | "repository" | "pipeline" | "user" | "workspace"}:bitbucket`;

/** What `addToken` takes. */
export interface TokenInput {
  /** `api` (the default) goes in Basic with the email. The others go in Bearer, and `access` belongs to no person. */
  readonly kind?: "api" | "access" | "oauth";
  /** Default: the viewer. */
  readonly user?: string;
  /** Default: all five. */
  readonly scopes?: ReadonlyArray<Scope>;
}

/** What `addRepository` and a repository's `update` take. */
export interface RepositoryInput {
  /** A private repository is hidden from anonymous readers. Default: public. */
  readonly private?: boolean;
  /** Who belongs to its workspace, may merge, and sees it when it is private. Default: the viewer. */
  readonly members?: ReadonlyArray<string>;
  /** Default: `main`. */
  readonly mainBranch?: string;
  /** Text by path, the same at every revision. */
  readonly files?: Readonly<Record<string, string>>;
  /** The builds on the commit that pull requests target. */
  readonly baseStatuses?: ReadonlyArray<StatusInput>;
  /** A local repository to serve to git at `/workspace/repository.git`. */
  readonly gitDirectory?: string;
  /** What is left out is not configured, and so is not reported. */
  readonly mergeChecks?: {
    /** When false, a check that fails is advice and does not block. Default: true. */
    readonly enforced?: boolean;
    readonly approvals?: number;
    /** Also brings the checks for failed and running builds. */
    readonly successfulBuilds?: number;
    readonly resolvedTasks?: boolean;
    readonly noChangesRequested?: boolean;
  };
}

export interface ReviewInput {
  readonly user: string;
  readonly state: "approved" | "changes_requested";
  readonly at?: string;
}

export interface CommentInput {
  readonly body?: string;
  /** Default: `reviewer`. Null is an account that was closed. */
  readonly user?: string | null;
  /** `to` is a new line and `from` an old one. With neither, the comment is on the whole file. */
  readonly inline?: {
    readonly path: string;
    readonly to?: number;
    readonly from?: number;
    readonly outdated?: boolean;
  };
  readonly resolved?: boolean;
  readonly deleted?: boolean;
  /** A draft, which only its writer sees. */
  readonly pending?: boolean;
  readonly at?: string;
  /** Served flat, each with its `parent`. */
  readonly replies?: ReadonlyArray<Omit<CommentInput, "inline" | "resolved">>;
}

export interface TaskInput {
  readonly body?: string;
  /** Default: `reviewer`. */
  readonly user?: string;
  readonly resolved?: boolean;
  readonly pending?: boolean;
  /** The id of the comment that it is tied to. */
  readonly comment?: number;
  readonly at?: string;
}

export interface StatusInput {
  /** A later status with the same key and `refname` replaces this one. */
  readonly key: string;
  /** Default: `SUCCESSFUL`. */
  readonly state?: "SUCCESSFUL" | "FAILED" | "INPROGRESS" | "STOPPED";
  readonly name?: string;
  readonly refname?: string | null;
  readonly url?: string;
  readonly description?: string;
  readonly at?: string;
}

export interface StepInput {
  readonly name?: string;
  /** Default: `SUCCESSFUL`. */
  readonly state?: "SUCCESSFUL" | "FAILED" | "ERROR" | "STOPPED" | "NOT_RUN" | "PENDING" | "IN_PROGRESS";
  /** Without one, the log gives 404. */
  readonly log?: string | Uint8Array;
}

/** A pipeline also posts its commit status, whose URL ends in `/results/NUMBER`. */
export interface PipelineInput {
  /** Default: what the steps amount to. */
  readonly state?: "SUCCESSFUL" | "FAILED" | "ERROR" | "STOPPED" | "PENDING" | "RUNNING" | "PAUSED" | "HALTED";
  /** Default: one step that passes. */
  readonly steps?: ReadonlyArray<StepInput>;
  /** The pattern that chose it. A later run with the same pattern replaces its status. Default: `**`. */
  readonly selector?: string;
  readonly at?: string;
}

export interface CommitInput {
  /** All 40 characters. */
  readonly hash?: string;
  readonly message?: string;
  readonly at?: string;
  readonly statuses?: ReadonlyArray<StatusInput>;
  readonly pipelines?: ReadonlyArray<PipelineInput>;
}

export interface FileInput {
  readonly path: string;
  /** Default: `modified`. */
  readonly status?: "added" | "removed" | "modified" | "renamed";
  readonly previousPath?: string;
  /** Hunks, from the first `@@`, which give the line counts too. Null is a binary file. Default: one line. */
  readonly patch?: string | null;
}

/** What a pull request's `update` can change. */
export interface PullRequestFields {
  readonly title?: string;
  readonly description?: string;
  /** Default: the viewer. */
  readonly author?: string;
  /** Default: `OPEN`. */
  readonly state?: "OPEN" | "MERGED" | "DECLINED" | "SUPERSEDED";
  readonly draft?: boolean;
  /** Default: `topic-NUMBER`. */
  readonly sourceBranch?: string;
  /** A fork's full name, or null for a fork that was deleted. */
  readonly sourceRepository?: string | null;
  readonly destinationBranch?: string;
  readonly destinationHash?: string;
  /** Who was asked. Anyone else who reviews or comments is a `PARTICIPANT`. */
  readonly reviewers?: ReadonlyArray<string>;
  readonly files?: ReadonlyArray<FileInput>;
  /** The result of the Git check. Default: `clean`. */
  readonly git?: "clean" | "conflicts" | "merge_impossible" | "unknown";
  /** Rows added to the mergeability checks as they are: custom checks, a merge queue, a type of the future. */
  readonly extraChecks?: ReadonlyArray<Readonly<Record<string, unknown>>>;
  /** These give 555, after their redirect. */
  readonly tooSlow?: ReadonlyArray<"diff" | "diffstat">;
  readonly createdAt?: string;
  readonly updatedAt?: string;
}

/** What `addPullRequest` takes. */
export interface PullRequestInput extends PullRequestFields, Pick<CommitInput, "statuses" | "pipelines"> {
  readonly number?: number;
  /** Oldest first. The pull request's own `statuses` and `pipelines` go on the last. Default: one. */
  readonly commits?: ReadonlyArray<CommitInput>;
  readonly reviews?: ReadonlyArray<ReviewInput>;
  readonly comments?: ReadonlyArray<CommentInput>;
  readonly tasks?: ReadonlyArray<TaskInput>;
}
