import { makeRequestBudget } from "@pullscope/core";
import { type Source, SourceStore } from "@pullscope/corpus";
import { type Job, Jobs } from "@pullscope/jobs";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { endedJobs, outcomeOfJob } from "../../kit/jobs/waiting.ts";
import { invalidArguments } from "../../kit/tool/answer.ts";
import { CRAWL_JOB, CrawlBudget, DEFAULT_REQUEST_BUDGET } from "./crawl-budget.ts";

/** What bounds a crawl. */
export interface CrawlOptions {
  /** The most requests to send, retries included. Default: 1,000. */
  readonly budget?: number | undefined;
  /** Also run the sources that are not due. */
  readonly force?: boolean | undefined;
}

/** What one crawl did. */
export interface CrawlReport {
  /** `partial` when a source that was due is unfinished, or something in it could not be read. */
  readonly status: "complete" | "partial";
  readonly requests: number;
  readonly budget: number;
  /** The jobs that ran, those taken over from a dead process first. */
  readonly jobs: ReadonlyArray<Job>;
  /** Every source, as it now stands. */
  readonly sources: ReadonlyArray<Source>;
}

/** Finishes the jobs of dead processes, then runs each source that is due, while requests are left. */
export const crawl = Effect.fnUntraced(function* ({ budget: limit = DEFAULT_REQUEST_BUDGET, force }: CrawlOptions) {
  const jobs = yield* Jobs;
  const store = yield* SourceStore;
  const crawlBudget = yield* CrawlBudget;
  if (!(Number.isInteger(limit) && limit >= 1)) {
    return yield* Effect.fail(invalidArguments("Invalid budget: give a whole number of requests, at least 1."));
  }
  if (crawlBudget.running)
    return yield* Effect.fail(invalidArguments("A crawl is already running. Wait for it to end."));
  const running = { budget: makeRequestBudget(limit), adopted: new Set<string>() };
  crawlBudget.running = running;
  yield* Effect.addFinalizer(() =>
    Effect.sync(() => {
      crawlBudget.running = null;
    }),
  );

  const adopted = yield* jobs.adopt();
  for (const { id } of adopted) running.adopted.add(id);
  const ran = [...(yield* endedJobs(adopted))];
  const due = yield* store.due(force ? Number.MAX_SAFE_INTEGER : yield* Clock.currentTimeMillis);
  let reached = 0;
  for (const { id, definition } of due) {
    if (running.budget.used >= limit) break;
    const job = yield* jobs.submit({ kind: CRAWL_JOB, arguments: { source: id, definition }, keys: [] });
    ran.push(...(yield* endedJobs([job])));
    reached += 1;
  }
  const whole = reached === due.length && ran.every((job) => outcomeOfJob(job) === "complete");
  const status = whole ? "complete" : "partial";
  const report: CrawlReport = {
    status,
    requests: running.budget.used,
    budget: limit,
    jobs: ran,
    sources: yield* store.list,
  };
  return report;
}, Effect.scoped);
