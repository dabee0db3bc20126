import { type Check, mapFacet, type PullRequestSnapshot, type ThreadRef } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Rest } from "../rest/client.ts";

/** Each run costs a request. */
const MAX_RUNS = 3;

/** A job takes a moment to start when its timer has run out. */
const GRACE_MINUTES = 5;

const PendingDeployment = Schema.Struct({
  /** In minutes. */
  wait_timer: Schema.Finite,
  wait_timer_started_at: Schema.NullOr(Schema.String),
  reviewers: Schema.Array(Schema.Unknown),
});

/** A job that still waits after its timer is held by something else, such as an app's rule, which the reply does not list. */
const awaitsOnlyTimer = ({ wait_timer, wait_timer_started_at, reviewers }: typeof PendingDeployment.Type): boolean => {
  const elapsed = wait_timer_started_at === null ? 0 : (Date.now() - Date.parse(wait_timer_started_at)) / 60_000;
  return wait_timer > 0 && reviewers.length === 0 && elapsed < wait_timer + GRACE_MINUTES;
};

const isWaiting = ({ conclusion }: Check): boolean => conclusion === "waiting";

const runsAtEnvironments = ({ pr_checks }: PullRequestSnapshot): Array<number> => [
  ...new Set(pr_checks.value?.reported.filter(isWaiting).flatMap(({ run_id }) => run_id ?? [])),
];

/**
 * A job says only that it waits at an environment. This marks those that nothing but a timer holds, which start by
 * themselves. Where the environments cannot be read, the job is left to look as if it awaited a person.
 */
export const withWaitTimers = Effect.fnUntraced(function* (rest: Rest, ref: ThreadRef, snapshot: PullRequestSnapshot) {
  const timed = yield* Effect.filter(runsAtEnvironments(snapshot).slice(0, MAX_RUNS), (id) =>
    rest.get(rest.route(ref, ["actions", "runs", id, "pending_deployments"]), Schema.Array(PendingDeployment)).pipe(
      Effect.map((all) => all.length > 0 && all.every(awaitsOnlyTimer)),
      Effect.orElseSucceed(() => false),
    ),
  );
  if (timed.length === 0) return snapshot;
  const mark = (check: Check): Check =>
    isWaiting(check) && timed.some((id) => id === check.run_id) ? { ...check, conclusion: "wait_timer" } : check;
  return { ...snapshot, pr_checks: mapFacet(snapshot.pr_checks, (it) => ({ ...it, reported: it.reported.map(mark) })) };
});
