import { type Problem, type ThreadRef, verdictOf } from "@pullscope/core";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { readDecidingLogs, withoutLostLogs } from "../../kit/forges/deciding-logs.ts";
import { diagnoseFailures, until } from "../../kit/forges/failures.ts";
import { Forges, forgeOf } from "../../kit/forges/forges.ts";
import { reportProgress } from "../../kit/tool/progress.ts";
import { contextData } from "./context-data.ts";
import type { ContextData } from "./context-schema.ts";
import type { DiffChoice } from "./diffs.ts";
import { foldOld } from "./fold.ts";
import { newsSince } from "./since.ts";
import { waitForChecks } from "./wait.ts";
import { isHead, standing } from "./wait-report.ts";

/** MCP clients give up on a call after 60 s. */
const CALL_LIMIT_MS = 56_000;

interface Options extends DiffChoice {
  readonly logs: boolean;
  /** Epoch milliseconds. */
  readonly since: number | null;
  readonly waitMs: number;
  /** The commit to wait on. */
  readonly head: string | undefined;
}

/** Waits if asked, reads the pull request and what explains its failures, and folds away what is old. */
export const readContext = Effect.fnUntraced(function* (
  ref: ThreadRef,
  { logs, since, waitMs, head, ...choice }: Options,
): Effect.fn.Return<ContextData, Problem, Forges> {
  const forges = yield* Forges;
  const started = yield* Clock.currentTimeMillis;
  const deadline = started + CALL_LIMIT_MS;
  yield* reportProgress({ message: "Reading the pull request" });
  const read = forges.pullRequestContext(ref, choice.diffs === "all" ? { patches: "all" } : {});
  const reading =
    waitMs > 0
      ? yield* waitForChecks(ref, { read, head, until: started + waitMs, deadline })
      : { context: yield* read, wait: undefined };
  const waitedOn = head === undefined || isHead(reading.context, head) ? reading.wait?.head_sha : head;

  // A time in the future would hide even what happens during the call.
  const from = since === null ? null : Math.min(since, started);
  const news = from === null ? null : newsSince(from);
  const forge = yield* forgeOf(ref);
  const { snapshot: context, failures } = yield* diagnoseFailures(forge, ref, reading.context, {
    logs,
    deadline,
    only: (check) => news?.check(check) ?? true,
  });
  const now = yield* Clock.currentTimeMillis;
  // When all the logs that are shown excuse their jobs, one past the limit may decide, as it does in the other views.
  const readsOn = news === null && [...failures.values()].some(({ log }) => log.gap?.reason === "log_limit");
  const decided = readsOn ? yield* until(deadline, readDecidingLogs(forge, ref, context)) : null;
  const verdict = verdictOf(decided?.value?.snapshot ?? withoutLostLogs({ snapshot: context, failures }), now);
  // The logs may have shown which failure is the news.
  const wait = waitedOn === undefined ? undefined : standing(context, waitedOn);
  const data = { ...contextData(context, failures, { ...choice, news, verdict }), ...(wait ? { wait } : {}) };
  if (from === null || news === null) return data;
  return foldOld(data, {
    time: new Date(from).toISOString(),
    opened: news.time(context.details.created_at),
    commits: context.pr_commits.value?.length ?? 0,
  });
});
