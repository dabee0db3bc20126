import type { Item } from "@pullscope/core";
import type * as Effect from "effect/Effect";
import type * as Stream from "effect/Stream";
import type { CurrentBranch } from "./current-branch.ts";
import type { GitError } from "./git-error.ts";
import type {
  Checkout,
  CloneRequest,
  Comparison,
  FetchRequest,
  GitBlob,
  MergeCheck,
  PreparedClone,
  Tree,
} from "./values.ts";

/** A `directory` to read is a managed clone, a snapshot, or any folder inside a local checkout. */
export interface GitService {
  /** Such as `2.39.5`. Fails with `git_missing` or `git_too_old`. */
  readonly version: Effect.Effect<string, GitError>;
  readonly currentBranch: (directory: string) => Effect.Effect<CurrentBranch, GitError>;
  /** Creates or updates a bare clone with the whole history of a branch and of some pull requests. */
  readonly prepareClone: (request: CloneRequest) => Effect.Effect<PreparedClone, GitError>;
  /** Changes nothing and uses no network. `branch` names the default branch, where the caller knows it. */
  readonly inspectCheckout: (
    directory: string,
    options?: { readonly branch?: string | null | undefined },
  ) => Effect.Effect<Checkout, GitError>;
  /** One item per comparison, in order, keyed `BASE...HEAD`. Changes nothing and uses no network. */
  readonly checkMerges: (
    directory: string,
    comparisons: ReadonlyArray<Comparison>,
  ) => Effect.Effect<Array<Item<MergeCheck>>, GitError>;
  /** Fetches a branch's last commit without its history, and gives its id. Refuses a clone's folder. */
  readonly fetchSnapshot: (request: FetchRequest) => Effect.Effect<string, GitError>;
  /** Every file of a commit (default: HEAD). */
  readonly listTree: (directory: string, commit?: string) => Effect.Effect<Tree, GitError>;
  /** The blobs in order, from one process, in chunks of a few megabytes. */
  readonly readBlobs: (
    directory: string,
    oids: ReadonlyArray<string>,
  ) => Stream.Stream<ReadonlyArray<GitBlob>, GitError>;
}
