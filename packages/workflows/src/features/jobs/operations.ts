import { JobReader, Jobs } from "@pullscope/jobs";
import * as Effect from "effect/Effect";
import { endedJobs } from "../../kit/jobs/waiting.ts";
import { cleanJob } from "./old-credentials.ts";

export const listJobs = (limit: number) =>
  JobReader.use((jobs) => Effect.map(jobs.list({ limit }), (listed) => listed.map(cleanJob)));

/** Takes over the jobs whose process has gone, and gives them once they have ended. */
export const resumeJobs = (ids?: ReadonlyArray<string>) =>
  Jobs.use((jobs) => Effect.flatMap(jobs.adopt(ids), endedJobs));
