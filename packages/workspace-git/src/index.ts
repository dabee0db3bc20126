export { createGitClient, type GitClient, type GitClientOptions } from "./client.ts";
export type { CurrentBranch } from "./current-branch.ts";
export { Git } from "./git.ts";
export { GitError } from "./git-error.ts";
export type { GitConfig } from "./git-process.ts";
export type { GitService } from "./service.ts";
export { resolveSshHost } from "./ssh-host.ts";
export {
  type Checkout,
  type CloneRequest,
  type Comparison,
  type FetchRequest,
  type GitBlob,
  MergeCheck,
  type PreparedClone,
  type PullRequestBranch,
  type Tree,
} from "./values.ts";
