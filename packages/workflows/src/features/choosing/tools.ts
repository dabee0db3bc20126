import { findCompetingWork, findPrecedents } from "./choosing-tools.ts";
import { embedThreads } from "./embed-tool.ts";
import { rankThreads } from "./rank-tool.ts";

export const choosingTools = [rankThreads, findPrecedents, embedThreads, findCompetingWork] as const;
