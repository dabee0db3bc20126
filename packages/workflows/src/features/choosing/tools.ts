import { findCompetingWork, findPrecedents } from "./choosing-tools.ts";
import { rankThreads } from "./rank-tool.ts";

export const choosingTools = [rankThreads, findPrecedents, findCompetingWork] as const;
