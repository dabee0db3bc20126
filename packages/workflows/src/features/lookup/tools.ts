import { getCoverage, getRepositories, getThreads } from "./get-tools.ts";
import { searchCode, searchThreads } from "./search-tools.ts";

export const lookupTools = [getRepositories, getThreads, getCoverage, searchThreads, searchCode] as const;
