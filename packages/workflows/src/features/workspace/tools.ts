import { checkMergeConflicts } from "./conflicts-tool.ts";
import { indexRepositories } from "./index-tool.ts";
import { prepareWorkspaces } from "./prepare-tool.ts";

export const workspaceTools = [prepareWorkspaces, checkMergeConflicts, indexRepositories] as const;
