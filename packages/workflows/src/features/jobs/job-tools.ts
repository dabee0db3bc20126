import { Batch, CALL_LIMITS } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { JobCanceller } from "../../kit/jobs/canceller.ts";
import { PagedJob, pageJobs } from "../../kit/jobs/job-page.ts";
import { outcomeOfJob, waitForJobs } from "../../kit/jobs/waiting.ts";
import { cursor, entry, list, maxChars, waitMs } from "../../kit/tool/arguments.ts";
import { completeIf, defineTool, jsonReply } from "../../kit/tool/declaration.ts";
import { cleanJobs } from "./old-credentials.ts";

const ids = list(entry, CALL_LIMITS.refs, "Job ids");

export const getJobs = defineTool({
  name: "jobs.get",
  description: "Status, progress and results of jobs. Set wait_ms instead of polling.",
  effects: {},
  input: Schema.Struct({ ids, wait_ms: waitMs, max_chars: maxChars, cursor }),
  output: Batch(PagedJob),
  run: Effect.fnUntraced(function* (input) {
    const jobs = cleanJobs(yield* waitForJobs(input.ids, input.wait_ms));
    const page = yield* Effect.fromResult(pageJobs(jobs, input));
    const outcomes = jobs.items.map((item) => item.value && outcomeOfJob(item.value));
    if (outcomes.every((outcome) => outcome === "failed")) return jsonReply(page, "failed");
    return jsonReply(page, completeIf(page.status === "complete" && outcomes.every((end) => end === "complete")));
  }),
});

export const cancelJobs = defineTool({
  name: "jobs.cancel",
  description: "Stop jobs, keeping what they stored. Safe to repeat.",
  effects: { write: true },
  input: Schema.Struct({ ids, max_chars: maxChars }),
  output: Batch(PagedJob),
  run: Effect.fnUntraced(function* (input) {
    const jobs = cleanJobs(yield* JobCanceller.use(({ cancel }) => cancel(input.ids)));
    return jsonReply(yield* Effect.fromResult(pageJobs(jobs, input)), jobs.status);
  }),
});
