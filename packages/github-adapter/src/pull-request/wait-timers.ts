import { type Check, mapFacet, type PullRequestSnapshot, type ThreadRef } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Rest } from "../rest/client.ts";

/** Each run costs a request. */
const MAX_RUNS = 3;

const PendingDeployments = Schema.Array(
  Schema.Struct({ wait_timer: Schema.Finite, reviewers: Schema.Array(Schema.Unknown) }),
);

const isWaiting = ({ conclusion }: Check): boolean => conclusion === "waiting";

export const runsAtEnvironments = ({ pr_checks }: PullRequestSnapshot): Array<number> => [
  ...new Set(pr_checks.value?.reported.filter(isWaiting).flatMap(({ run_id }) => run_id ?? [])),
];

/**
 * A job says only that it waits at an environment. This marks those that nothing but a timer holds, which start by
 * themselves. Where the environments cannot be read, the job is left to look as if it awaited a person.
 */
export const withWaitTimers = Effect.fnUntraced(function* (rest: Rest, ref: ThreadRef, snapshot: PullRequestSnapshot) {
  const timed = yield* Effect.filter(runsAtEnvironments(snapshot).slice(0, MAX_RUNS), (id) =>
    rest.get(rest.route(ref, ["actions", "runs", id, "pending_deployments"]), PendingDeployments).pipe(
      Effect.map((all) => all.length > 0 && all.every((it) => it.wait_timer > 0 && it.reviewers.length === 0)),
      Effect.orElseSucceed(() => false),
    ),
  );
  if (timed.length === 0) return snapshot;
  const mark = (check: Check): Check =>
    isWaiting(check) && timed.some((id) => id === check.run_id) ? { ...check, conclusion: "wait_timer" } : check;
  return { ...snapshot, pr_checks: mapFacet(snapshot.pr_checks, (it) => ({ ...it, reported: it.reported.map(mark) })) };
});
