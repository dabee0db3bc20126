import { findCompetingWork, findPrecedents, rankThreads } from "./choosing-tools.ts";

export const choosingTools = [rankThreads, findPrecedents, findCompetingWork] as const;
