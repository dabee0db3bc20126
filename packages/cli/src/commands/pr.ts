import type { Answer, Progress, ToolInput } from "@pullscope/workflows";
import { type Command, Option } from "commander";
import { addCommand, given } from "../command.ts";
import { exitStatusOf } from "../exit.ts";
import { wholeNumber } from "../input.ts";
import { print, printJson } from "../output.ts";
import { exitWithoutOptimising } from "../prompt-exit.ts";
import { requireAnswer, type Session, textOf, UNBOUNDED, withSession } from "../session.ts";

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

export const withReplyFlags = (command: Command): Command =>
  command
    .option("--max-chars <n>", "size of the reply (default: 40000, or 2000000 with --json)", wholeNumber)
    .option("--cursor <cursor>", "go on from an earlier reply");

/** The arguments that both tools on one pull request take. */
export const replyInput = async ({ pullscope, options }: Session, ref: string | undefined, flags: ReplyFlags) =>
  given({
    prUrl: ref ?? requireAnswer(await pullscope.currentPullRequest(options)).data,
    format: flags.json ? ("json" as const) : undefined,
    max_chars: flags.maxChars ?? (flags.json ? UNBOUNDED.max_chars : undefined),
    cursor: flags.cursor,
  });

export const printReply = (answer: Answer, flags: ReplyFlags): number => {
  const { result } = requireAnswer(answer);
  if (flags.json) printJson(result.structuredContent);
  else print(textOf(answer));
  return exitStatusOf(answer);
};

/** A line for each change, since a wait is often watched in a log and not on a terminal. */
const progressLines = () => {
  let last = "";
  return ({ message, waiting }: Progress) => {
    if (message === last || !waiting) return;
    last = message;
    process.stderr.write(`${message}\n`);
  };
};

const waitForChecks = ({ pullscope, options }: Session, input: ToolInput<"github_pr_context">, seconds = Infinity) =>
  pullscope.waitForChecks(input, { signal: options.signal, onProgress: progressLines(), timeoutMs: seconds * 1_000 });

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
        exitWithoutOptimising();
        const input = given({
          ...(await replyInput(session, ref, flags)),
          since: flags.since,
          include_logs: flags.logs,
        });
        const answer = flags.wait
          ? await waitForChecks(session, input, flags.timeout)
          : await session.pullscope.call("github_pr_context", input, session.options);
        return printReply(answer, flags);
      }),
    );
};
