import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { reportProgress } from "../../kit/tool/progress.ts";
import { type CrawlOptions, type CrawlReport, crawl } from "./crawl.ts";
import { DEFAULT_REQUEST_BUDGET } from "./crawl-budget.ts";

const HOUR_MS = 3_600_000;
/** How soon a source that another process adds is noticed. */
const LOOK_EVERY_MS = 5_000;
/** A failure that names no wait is not tried again at once. */
const PAUSE_AFTER_TROUBLE_MS = 60_000;

/** Crawls for ever, with the budget renewed each hour. `onCrawl` hears of the first crawl and each that did something. */
export const watchSources = Effect.fnUntraced(function* (
  onCrawl: (report: CrawlReport) => void,
  options: CrawlOptions,
) {
  const hourly = options.budget ?? DEFAULT_REQUEST_BUDGET;
  let left = hourly;
  let renewsAt = (yield* Clock.currentTimeMillis) + HOUR_MS;
  for (let first = true; ; first = false) {
    const report = yield* crawl({ budget: left, force: first && options.force }).pipe(
      Effect.catch((problem) => (problem.status === "retryable" ? Effect.succeed(null) : Effect.fail(problem))),
    );
    if (report && (first || report.jobs.length > 0)) onCrawl(report);
    left -= report?.requests ?? 0;

    const pause = report?.status === "complete" ? LOOK_EVERY_MS : PAUSE_AFTER_TROUBLE_MS;
    const message =
      left > 0 ? "Waiting for a source to fall due" : `The budget is spent until ${new Date(renewsAt).toISOString()}`;
    yield* reportProgress({ message });
    yield* Effect.sleep(left > 0 ? pause : Math.max(0, renewsAt - (yield* Clock.currentTimeMillis)));
    const now = yield* Clock.currentTimeMillis;
    if (left <= 0 || now >= renewsAt) [left, renewsAt] = [hourly, now + HOUR_MS];
  }
});
