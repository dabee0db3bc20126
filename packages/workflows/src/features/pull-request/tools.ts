import { githubPrContext } from "./context-tool.ts";
import { checkLog } from "./log-tool.ts";

export const pullRequestTools = [githubPrContext, checkLog] as const;
