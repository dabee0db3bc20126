import { setTimeout as sleep } from "node:timers/promises";
import type { Answer, Progress, ToolInput, ToolOutput } from "@pullscope/workflows";
import { type Command, Option } from "commander";
import { addCommand, given } from "../command.ts";
import { exitStatusOf } from "../exit.ts";
import { wholeNumber } from "../input.ts";
import { print, printJson } from "../output.ts";
import { orStop, type Session, textOf, withSession } from "../session.ts";

export interface ReplyFlags {
  readonly json?: true;
  readonly maxChars?: number;
  readonly cursor?: string;
}

interface Flags extends ReplyFlags {
  readonly logs: boolean;
  readonly since?: string;
  readonly wait?: true;
  readonly timeout?: number;
}

type Input = ToolInput<"github_pr_context">;

const LARGEST_REPLY = 2_000_000;
const ROUND_MS = 50_000;
/** Rounds in a row with nothing running, after which no check is going to start. */
const MAX_IDLE_ROUNDS = 2;
const MAX_FAILED_ROUNDS = 5;
const RETRY_MS = 10_000;

export const withReplyFlags = (command: Command): Command =>
  command
    .option("--max-chars <n>", "size of the reply (default: 40000, or 2000000 with --json)", wholeNumber)
    .option("--cursor <cursor>", "go on from an earlier reply");

/** The arguments that both tools on one pull request take. */
export const replyInput = async ({ pullscope, options }: Session, ref: string | undefined, flags: ReplyFlags) =>
  given({
    prUrl: ref ?? orStop(await pullscope.currentPullRequest(options)).data,
    format: flags.json ? ("json" as const) : undefined,
    max_chars: flags.maxChars ?? (flags.json ? LARGEST_REPLY : undefined),
    cursor: flags.cursor,
  });

export const printReply = (answer: Answer, flags: ReplyFlags): number => {
  const { result } = orStop(answer);
  if (flags.json) printJson(result.structuredContent);
  else print(textOf(answer));
  return exitStatusOf(answer);
};

/** A line for each change, since a wait is often watched in a log and not on a terminal. */
const progressLines = () => {
  let last = "";
  return ({ message }: Progress) => {
    if (message === last || message.startsWith("Reading")) return;
    last = message;
    process.stderr.write(`${message}\n`);
  };
};

const hasUnreadLog = ({ required_checks, optional_checks }: ToolOutput<"github_pr_context">): boolean =>
  [...required_checks, ...optional_checks].some((check) => check.log_reason === "not_requested");

/** Chains the tool's bounded waits on one commit. Logs are read once, at the end. */
const waitUntilDone = async ({ pullscope, options }: Session, input: Input, timeoutSeconds = Infinity) => {
  const deadline = Date.now() + timeoutSeconds * 1_000;
  const onProgress = progressLines();
  let head: string | undefined;
  const round = (wait_for_checks_ms: number, include_logs: boolean) =>
    pullscope.call(
      "github_pr_context",
      { ...input, ...(head ? { wait_head_sha: head } : {}), wait_for_checks_ms, include_logs },
      { ...options, onProgress },
    );

  for (let idle = 0, failed = 0; ; ) {
    const answer = await round(Math.max(1, Math.min(ROUND_MS, deadline - Date.now())), false);
    if (answer.outcome === "error") {
      const { status, message, retry_after_ms = RETRY_MS } = answer.problem;
      const worthRetrying = head !== undefined && status === "retryable" && ++failed <= MAX_FAILED_ROUNDS;
      if (!worthRetrying || Date.now() + retry_after_ms > deadline) return answer;
      onProgress({ message: `${message} The wait goes on.` });
      await sleep(retry_after_ms, undefined, { signal: options.signal });
      continue;
    }
    const { wait } = answer.data;
    head = wait?.head_sha;
    failed = 0;
    idle = wait?.running === 0 ? idle + 1 : 0;
    if (wait?.ended === "timed_out" && idle < MAX_IDLE_ROUNDS && Date.now() < deadline) continue;
    return input.include_logs && hasUnreadLog(answer.data) ? round(1, true) : answer;
  }
};

export const addPr = (program: Command): void => {
  withReplyFlags(
    addCommand(
      program,
      "pr [pull-request]",
      "Show what stands between a pull request and its merge (default: the current branch's)",
      "pr https://github.com/owner/repo/pull/12",
      "pr --wait --since 2026-01-31T09:30:00Z",
    ),
  )
    .option("--since <time>", "show what is new since the time that an earlier reply was observed at")
    .addOption(new Option("--wait", "wait until the checks end or a required one fails").conflicts("cursor"))
    .addOption(
      new Option("--timeout <seconds>", "wait, for this long at most")
        .argParser(wholeNumber)
        .implies({ wait: true })
        .conflicts("cursor"),
    )
    .option("--no-logs", "do not read the logs of failed jobs")
    .action((ref: string | undefined, flags: Flags) =>
      withSession(async (session) => {
        const input = given({
          ...(await replyInput(session, ref, flags)),
          since: flags.since,
          include_logs: flags.logs,
        });
        const answer = flags.wait
          ? await waitUntilDone(session, input, flags.timeout)
          : await session.pullscope.call("github_pr_context", input, session.options);
        return printReply(answer, flags);
      }),
    );
};
