import { type Problem, type PullRequestContext, shortSha, type ThreadRef } from "@pullscope/core";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { Forges } from "../../kit/forges/forges.ts";
import { reportProgress } from "../../kit/tool/progress.ts";
import { standing, type WaitReport } from "./wait-report.ts";

const FIRST_PAUSE_MS = 1_000;
/** A poll of Bitbucket takes several requests, of only 1,000 an hour. */
const LONGEST_PAUSE_MS = { github: 10_000, gitlab: 10_000, bitbucket: 30_000 };

const within = Effect.fnUntraced(function* <A, E>(deadline: number, effect: Effect.Effect<A, E>) {
  const duration = Math.max(0, deadline - (yield* Clock.currentTimeMillis));
  return yield* Effect.timeoutOrElse(effect, { duration, orElse: () => Effect.undefined });
});

/** Polls with backoff until the wait on `from.head_sha` has ended, the forge refuses for good, or it is `until`. */
const poll = Effect.fnUntraced(function* (ref: ThreadRef, from: WaitReport, until: number) {
  const forges = yield* Forges;
  let report = from;
  let retryAfter = 0;
  const longest = LONGEST_PAUSE_MS[ref.forge ?? "github"];
  for (let pause = FIRST_PAUSE_MS; report.ended === "timed_out"; pause = Math.min(2 * pause, longest)) {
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
  readonly read: Effect.Effect<PullRequestContext, Problem>;
  /** Default: the head at the first reading. */
  readonly head: string | undefined;
  /** When to stop waiting, and when to give up on the reading that follows, in epoch milliseconds. */
  readonly until: number;
  readonly deadline: number;
}

/** The report always describes the context that comes with it. */
export const waitForChecks = Effect.fnUntraced(function* (
  ref: ThreadRef,
  { read, head, until, deadline }: WaitOptions,
): Effect.fn.Return<{ context: PullRequestContext; wait: WaitReport }, Problem, Forges> {
  let context = yield* read;
  let wait = standing(context, head ?? context.details.head_sha);
  // A check can be run again between the last poll and the full reading, and then the wait goes on.
  while (wait.ended === "timed_out" && (yield* Clock.currentTimeMillis) < until) {
    yield* poll(ref, wait, until);
    context = (yield* within(deadline, read)) ?? context;
    wait = standing(context, wait.head_sha);
  }
  return { context, wait };
});
