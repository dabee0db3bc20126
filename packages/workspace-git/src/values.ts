import { Problem } from "@pullscope/core";
import * as Schema from "effect/Schema";

/** Relative to the repository's root and sorted. A rename gives both of its names. */
const Paths = Schema.Array(Schema.String);

export const PullRequestHead = Schema.Struct({
  pull_request: Schema.Int,
  oid: Schema.String,
  /** Null, like `changed_paths`, when the head shares no history with the base. */
  merge_base: Schema.NullOr(Schema.String),
  changed_paths: Schema.NullOr(Paths),
});
export type PullRequestHead = typeof PullRequestHead.Type;

/** What `prepareClone` fetched. Pass its commits to `checkMerges`. */
export const PreparedClone = Schema.Struct({
  /** The tip of the base branch. */
  base_oid: Schema.String,
  heads: Schema.Array(PullRequestHead),
  /** Of all the heads together. Null unless `problems` is empty. */
  changed_paths: Schema.NullOr(Paths),
  /** The pull requests that were not found, or whose paths are unknown. */
  problems: Schema.Array(Schema.Struct({ pull_request: Schema.Finite, ...Problem.fields })),
});
export type PreparedClone = typeof PreparedClone.Type;

/** What was read of a user's own working copy. */
export const Checkout = Schema.Struct({
  root: Schema.String,
  /** Credentials are removed from the URLs. */
  remotes: Schema.Array(Schema.Struct({ name: Schema.String, url: Schema.String })),
  /** Null when HEAD is detached. */
  branch: Schema.NullOr(Schema.String),
  /** Null before the first commit. */
  head_oid: Schema.NullOr(Schema.String),
  /** The likeliest default branch, such as `origin/main`, and its tip, which is what a merge check compares with. */
  base_ref: Schema.NullOr(Schema.String),
  base_tip_oid: Schema.NullOr(Schema.String),
  /** The merge base of the head and that branch. */
  base_oid: Schema.NullOr(Schema.String),
  /** Committed since the base, or uncommitted. Null when either part is unknown. */
  changed_paths: Schema.NullOr(Paths),
  /** Staged, unstaged and untracked. */
  uncommitted_paths: Schema.NullOr(Paths),
  /** Why the base or the paths are null. */
  problems: Schema.Array(Problem),
});
export type Checkout = typeof Checkout.Type;

/** Whether two commits merge cleanly, as `checkMerges` answers. */
export const MergeCheck = Schema.Struct({
  conflicted: Schema.Boolean,
  /** Git can report a conflict that belongs to no path, so test `conflicted`. */
  paths: Paths,
  merge_base: Schema.String,
});
export type MergeCheck = typeof MergeCheck.Type;

/** Two commits to try merging, for `checkMerges`. */
export interface Comparison {
  readonly base_oid: string;
  readonly head_oid: string;
}

/** Which remote to fetch from, and into which folder. */
export interface FetchRequest {
  /** A folder for this one purpose: missing, empty, or used by the same operation before. */
  readonly directory: string;
  readonly url: string;
  readonly token?: string | null | undefined;
  /** The user name that the forge expects beside the token. Default: GitHub's, `x-access-token`. */
  readonly username?: string | undefined;
  /** Default: the remote's default branch. */
  readonly branch?: string | null | undefined;
}

/** The branch that holds a pull request's head. */
export interface PullRequestBranch {
  readonly pull_request: number;
  /** Of the repository or of a fork. It gets the token only if it is on the repository's origin. */
  readonly url: string;
  readonly branch: string;
  /** The start of the commit's id. If it is given, a branch that is at another commit is refused. */
  readonly expected?: string | null | undefined;
}

/** What to pass to `prepareClone`. */
export interface CloneRequest extends FetchRequest {
  readonly pull_requests?: ReadonlyArray<number> | undefined;
  /** The ref of a pull request's head, with `*` for its number. Default: GitHub's, `head` under `refs/pull/N`. */
  readonly pull_ref?: string | undefined;
  /** For a forge that keeps no such ref. These are fetched as well as `pull_requests`. */
  readonly pull_branches?: ReadonlyArray<PullRequestBranch> | undefined;
}

export interface TreeEntry {
  readonly path: string;
  /** Octal, as git prints it: `100644`, `100755`, `120000` (a symlink) or `160000` (a submodule). */
  readonly mode: string;
  readonly oid: string;
  /** Null for a submodule, and for a blob that a partial clone has not fetched. */
  readonly size: number | null;
}

/** The files of one commit, without their content. */
export interface Tree {
  readonly commit: string;
  readonly entries: ReadonlyArray<TreeEntry>;
}

/** A file's content, under its object id. */
export interface GitBlob {
  readonly oid: string;
  readonly content: Uint8Array;
}
