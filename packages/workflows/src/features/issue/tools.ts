import { issueContext } from "./issue-tool.ts";

export const issueTools = [issueContext] as const;
