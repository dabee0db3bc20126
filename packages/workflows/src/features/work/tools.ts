import { linkPullRequest, listWork, saveOpportunities } from "./work-tools.ts";

export const workTools = [listWork, saveOpportunities, linkPullRequest] as const;
