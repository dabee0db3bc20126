import { type Item, incompleteItem, type Problem, RequestBudget } from "@pullscope/core";
import type { JobRun } from "@pullscope/jobs";
import * as Effect from "effect/Effect";
import { inBatchesInTurn } from "../../kit/jobs/in-batches.ts";
import { threadTargets } from "../../kit/jobs/targets.ts";
import { syncStatuses } from "../portfolio/status.ts";

const overBudget = (ref: string, requests: number): Problem => ({
  status: "unavailable",
  reason: "over_budget",
  message: `Over budget: the status of ${ref} takes more requests than the ${requests} that the crawl had for it. Raise --budget, or read it now with: pullscope sync --status ${ref}`,
  next_action: { tool: "github.sync_pull_request_status", arguments: { pull_requests: [ref] } },
});

/** The job, with a spent budget ending an item for this round instead of leaving it to the next crawl. */
const givingUp = (job: JobRun, problem: Problem): JobRun => {
  const settle = (item: Item<unknown>) =>
    item.status !== "complete" && item.reason === "request_budget"
      ? incompleteItem(item.key, problem, item.value)
      : item;
  return {
    ...job,
    finish: (outcomes) => job.finish(outcomes.map(({ index, item }) => ({ index, item: settle(item) }))),
  };
};

/**
 * A status is read whole, and a batch shares its requests, so a batch can spend every crawl's budget and finish nothing.
 * A `resumed` round therefore reads its first pull request alone: that one either ends, or is shown to cost too much.
 */
export const crawlStatuses = Effect.fnUntraced(function* (job: JobRun, { resumed }: { readonly resumed: boolean }) {
  const targets = yield* threadTargets(job);
  const { limit, used } = yield* RequestBudget;
  const left = limit - used;
  // The few requests that other sources left over would say nothing about what it costs.
  const alone = resumed && left >= limit / 2 ? targets[0] : undefined;
  if (alone) yield* syncStatuses(givingUp(job, overBudget(alone.name, left)), [alone]);
  yield* inBatchesInTurn(targets.slice(alone ? 1 : 0), (some) => syncStatuses(job, some));
});
