import { findOverlaps, listPortfolio } from "./read-tools.ts";
import { getIdentity, syncAuthored, syncStatus } from "./sync-tools.ts";

export const portfolioTools = [getIdentity, syncAuthored, syncStatus, listPortfolio, findOverlaps] as const;
