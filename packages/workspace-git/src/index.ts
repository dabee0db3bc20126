export type { CurrentBranch } from "./current-branch.ts";
export { Git } from "./git.ts";
export { GitError } from "./git-error.ts";
