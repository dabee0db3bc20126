import { assessChecks, type Problem, type PullRequestContext, type ThreadRef } from "@pullscope/core";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { Forges, forgeOf } from "../../kit/forges/forges.ts";
import { reportProgress } from "../../kit/tool/progress.ts";
import { contextData } from "./context-data.ts";
import type { ContextData } from "./context-schema.ts";
import { readFailures } from "./failures.ts";
import { foldOld } from "./fold.ts";
import { type News, newsSince } from "./since.ts";
import { waitForChecks } from "./wait.ts";

/** MCP clients give up on a call after 60 s. */
const CALL_LIMIT_MS = 56_000;
const LOGS_LIMIT_MS = 30_000;

interface Options {
  readonly logs: boolean;
  /** Epoch milliseconds. */
  readonly since: number | null;
  readonly waitMs: number;
  /** The commit to wait on. */
  readonly head: string | undefined;
}

/** Required ones first. */
const failuresToExplain = (context: PullRequestContext, news: News | null) => {
  const { required, optional } = assessChecks(context);
  return [...required, ...optional].flatMap(({ status, check }) =>
    status === "failure" && check !== null && (news?.check(check) ?? true) ? [check] : [],
  );
};

/** Waits if asked, reads the pull request and what explains its failures, and folds away what is old. */
export const readContext = Effect.fnUntraced(function* (
  ref: ThreadRef,
  { logs, since, waitMs, head }: Options,
): Effect.fn.Return<ContextData, Problem, Forges> {
  const forges = yield* Forges;
  const started = yield* Clock.currentTimeMillis;
  const deadline = started + CALL_LIMIT_MS;
  yield* reportProgress({ message: "Reading the pull request" });
  const { context, wait } =
    waitMs > 0
      ? yield* waitForChecks(ref, { head, until: started + waitMs, deadline })
      : { context: yield* forges.pullRequestContext(ref), wait: undefined };

  // A time in the future would hide even what happens during the call.
  const from = since === null ? null : Math.min(since, started);
  const news = from === null ? null : newsSince(from);
  const failures = yield* readFailures(yield* forgeOf(ref), ref, failuresToExplain(context, news), {
    logs,
    deadline: Math.min(deadline, (yield* Clock.currentTimeMillis) + LOGS_LIMIT_MS),
  });
  const data = { ...contextData(context, failures, news), ...(wait ? { wait } : {}) };
  if (from === null || news === null) return data;
  return foldOld(data, {
    time: new Date(from).toISOString(),
    opened: news.time(context.details.created_at),
    commits: context.pr_commits.value?.length ?? 0,
  });
});
