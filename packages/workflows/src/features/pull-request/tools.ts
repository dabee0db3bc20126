import { githubPrContext } from "./context-tool.ts";

export const pullRequestTools = [githubPrContext] as const;
