export { Job, JobError, type JobKind, type JobRequest, type JobRun, type PendingItem } from "./job.ts";
export { Jobs, type JobsOptions, type JobsService } from "./jobs.ts";
export { type AsyncJobKind, type AsyncJobRun, type JobsClient, type OpenJobsOptions, openJobs } from "./open-jobs.ts";
export { JobReader, type JobReaderService, type ListOptions, type WaitOptions } from "./reader.ts";
