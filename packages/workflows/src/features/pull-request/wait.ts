import {
  assessChecks,
  type Problem,
  type PullRequestContext,
  type PullRequestSnapshot,
  type ThreadRef,
} from "@pullscope/core";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { Forges } from "../../kit/forges/forges.ts";
import { plural, shortSha } from "../../kit/reply/wording.ts";
import { reportProgress } from "../../kit/tool/progress.ts";

export const WaitReport = Schema.Struct({
  ended: Schema.Literals([
    "finished",
    "required_failure",
    "head_moved",
    "not_open",
    "workflow_approval",
    "unreadable",
    "timed_out",
  ]),
  /** The commit that was waited on. */
  head_sha: Schema.String,
  /** Checks that are queued or running. Zero after a time-out means that nothing is seen to be under way. */
  running: Schema.Finite,
  message: Schema.String,
});
export type WaitReport = typeof WaitReport.Type;

const FIRST_PAUSE_MS = 1_000;
const LONGEST_PAUSE_MS = 10_000;

/** How a wait on `head` would end if it ended now. `timed_out` means that there is more to wait for. */
const standing = (snapshot: PullRequestSnapshot, head: string): WaitReport => {
  const { details, pr_checks } = snapshot;
  const checks = assessChecks(snapshot);
  const all = [...checks.required, ...checks.optional];
  const count = (status: string) => all.filter((check) => check.status === status).length;
  const report = (ended: WaitReport["ended"], message: string) => ({
    ended,
    head_sha: head,
    running: count("pending"),
    message,
  });

  if (!details.head_sha.startsWith(head)) {
    return report("head_moved", `A push moved the head from ${shortSha(head)} to ${shortSha(details.head_sha)}.`);
  }
  if (details.state !== "open") return report("not_open", `The pull request is ${details.state}.`);
  if (checks.required.some((check) => check.status === "failure")) {
    return report("required_failure", "A required check failed.");
  }
  if (checks.held_workflows.length > 0) {
    return report("workflow_approval", "Workflows will not run until a maintainer approves them.");
  }
  if (count("pending") > 0) return report("timed_out", `${plural(count("pending"), "check")} still running.`);
  // Without the rules, a required check that has yet to start would go unnoticed.
  for (const facet of [pr_checks, snapshot.pr_requirements]) {
    if (facet.status === "complete") continue;
    return report(
      facet.retryable ? "timed_out" : "unreadable",
      `Whether all checks are done is unknown. ${facet.message}`,
    );
  }
  if (count("expected") > 0) return report("timed_out", `${plural(count("expected"), "required check")} not started.`);
  if (all.length === 0) return report("timed_out", "No check has started: there may be no CI for this commit.");
  if (count("unknown") > 0) return report("unreadable", "The state of a check is unknown.");
  return report("finished", `${plural(all.length, "check")} finished, of which ${count("failure")} failed.`);
};

const within = Effect.fnUntraced(function* <A, E>(deadline: number, effect: Effect.Effect<A, E>) {
  const duration = Math.max(0, deadline - (yield* Clock.currentTimeMillis));
  return yield* Effect.timeoutOrElse(effect, { duration, orElse: () => Effect.undefined });
});

/** Polls with backoff until the wait on `from.head_sha` has ended, the forge refuses for good, or it is `until`. */
const poll = Effect.fnUntraced(function* (ref: ThreadRef, from: WaitReport, until: number) {
  const forges = yield* Forges;
  let report = from;
  let retryAfter = 0;
  for (let pause = FIRST_PAUSE_MS; report.ended === "timed_out"; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    yield* reportProgress({ message: `Waiting on ${shortSha(report.head_sha)}: ${report.message}`, waiting: true });
    const left = until - (yield* Clock.currentTimeMillis);
    const delay = Math.max(pause, retryAfter);
    if (delay >= left) return yield* Effect.sleep(Math.max(0, left));
    yield* Effect.sleep(delay);
    const result = (yield* within(until, forges.pullRequestSnapshots([ref])))?.[0];
    if (result === undefined) return;
    if (Result.isSuccess(result)) report = standing(result.success, from.head_sha);
    else if (result.failure.status !== "retryable") return;
    retryAfter = Result.isFailure(result) ? (result.failure.retry_after_ms ?? 0) : 0;
  }
});

interface WaitOptions {
  /** Default: the head at the first reading. */
  readonly head: string | undefined;
  /** When to stop waiting, and when to give up on the reading that follows, in epoch milliseconds. */
  readonly until: number;
  readonly deadline: number;
}

/** The report always describes the context that comes with it. */
export const waitForChecks = Effect.fnUntraced(function* (
  ref: ThreadRef,
  { head, until, deadline }: WaitOptions,
): Effect.fn.Return<{ context: PullRequestContext; wait: WaitReport }, Problem, Forges> {
  const forges = yield* Forges;
  let context = yield* forges.pullRequestContext(ref);
  let wait = standing(context, head ?? context.details.head_sha);
  // A check can be run again between the last poll and the full reading, and then the wait goes on.
  while (wait.ended === "timed_out" && (yield* Clock.currentTimeMillis) < until) {
    yield* poll(ref, wait, until);
    context = (yield* within(deadline, forges.pullRequestContext(ref))) ?? context;
    wait = standing(context, wait.head_sha);
  }
  return { context, wait };
});

/** Whether the wait got its answer about the checks. */
export const isSettled = ({ ended }: WaitReport): boolean => ended === "finished" || ended === "required_failure";
