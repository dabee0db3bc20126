import { setTimeout as sleep } from "node:timers/promises";
import { CALL_LIMITS } from "@pullscope/core";
import type { Answer } from "../../kit/tool/answer.ts";
import type { CallOptions } from "../../kit/tool/call.ts";
import type { InputOf, OutputOf } from "../../kit/tool/declaration.ts";
import type { githubPrContext } from "./context-tool.ts";

export interface WaitOptions extends Omit<CallOptions, "untilDone"> {
  /** Default: no limit. */
  readonly timeoutMs?: number | undefined;
}

type Input = InputOf<typeof githubPrContext>;
type Context = OutputOf<typeof githubPrContext>;

/** Rounds in a row with nothing running, after which no check is going to start. */
const MAX_IDLE_ROUNDS = 2;
const MAX_FAILED_ROUNDS = 5;
const RETRY_MS = 10_000;

const hasUnreadLog = ({ required_checks, optional_checks }: Context): boolean =>
  [...required_checks, ...optional_checks].some((check) => check.log_reason === "not_requested");

/** Chains the tool's bounded waits on one commit. Logs are read once, at the end. */
export const waitThroughRounds = async (
  read: (input: Input) => Promise<Answer<Context>>,
  input: Input,
  { timeoutMs = Number.POSITIVE_INFINITY, signal, onProgress }: WaitOptions,
): Promise<Answer<Context>> => {
  const deadline = Date.now() + timeoutMs;
  let head: string | undefined;
  let idleRounds = 0;
  let failedRounds = 0;
  const round = (wait_for_checks_ms: number, include_logs: boolean) =>
    read({ ...input, ...(head && { wait_head_sha: head }), wait_for_checks_ms, include_logs });

  for (;;) {
    const answer = await round(Math.max(1, Math.min(CALL_LIMITS.wait_ms, Math.ceil(deadline - Date.now()))), false);
    if (answer.outcome === "error") {
      failedRounds += 1;
      const { status, message, retry_after_ms = RETRY_MS } = answer.problem;
      const worthRetrying = head !== undefined && status === "retryable" && failedRounds <= MAX_FAILED_ROUNDS;
      if (!worthRetrying || Date.now() + retry_after_ms > deadline) return answer;
      onProgress?.({ message: `${message} The wait goes on.`, waiting: true });
      await sleep(retry_after_ms, undefined, { signal });
      continue;
    }
    const { wait } = answer.data;
    head = wait?.head_sha;
    failedRounds = 0;
    idleRounds = wait?.running === 0 ? idleRounds + 1 : 0;
    if (wait?.ended === "timed_out" && idleRounds < MAX_IDLE_ROUNDS && Date.now() < deadline) continue;
    return input.include_logs !== false && hasUnreadLog(answer.data) ? round(1, true) : answer;
  }
};
