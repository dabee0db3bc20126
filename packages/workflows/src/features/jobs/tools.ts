import { cancelJobs, getJobs } from "./job-tools.ts";

export const jobTools = [getJobs, cancelJobs] as const;
