import { makeRequestBudget, RequestBudget } from "@pullscope/core";
import type { JobKind } from "@pullscope/jobs";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";

export const CRAWL_JOB = "source.crawl";

export const DEFAULT_REQUEST_BUDGET = 1_000;

interface Running {
  readonly budget: RequestBudget;
  /** The jobs of other kinds that the crawl took over. */
  readonly adopted: Set<string>;
}

/** The running crawl's request budget. A job runs in its own fiber and inherits nothing from the crawl, so it looks here. */
export class CrawlBudget extends Context.Service<CrawlBudget, { running: Running | null }>()("pullscope/CrawlBudget") {
  static readonly layer = Layer.sync(CrawlBudget, () => ({ running: null }));
}

export const withinCrawlBudget = <R>({ kind, run }: JobKind<R>): JobKind<R | CrawlBudget> => ({
  kind,
  run: Effect.fnUntraced(function* (job) {
    const crawlBudget = yield* CrawlBudget;
    // A crawl's job that some other command adopts is still bounded.
    const own = makeRequestBudget(kind === CRAWL_JOB ? DEFAULT_REQUEST_BUDGET : Number.POSITIVE_INFINITY);
    const current = () => {
      const { running } = crawlBudget;
      return running && (kind === CRAWL_JOB || running.adopted.has(job.id)) ? running.budget : own;
    };
    const budget: RequestBudget = {
      get limit() {
        return current().limit;
      },
      get used() {
        return current().used;
      },
      take: () => current().take(),
    };
    yield* Effect.provideService(run(job), RequestBudget, budget);
  }),
});
