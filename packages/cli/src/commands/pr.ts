import type { Answer, Progress, ToolInput, ToolOutput } from "@pullscope/workflows";
import { type Command, Option } from "commander";
import { addCommand, given } from "../command.ts";
import { EXIT, exitStatusOf } from "../exit.ts";
import { wholeNumber } from "../input.ts";
import { print, printJson } from "../output.ts";
import { requireAnswer, type Session, textOf, UNBOUNDED, withSession } from "../session.ts";

export interface ReplyFlags {
  readonly json?: true;
  readonly maxChars?: number;
  readonly cursor?: string;
}

export interface VerdictFlags extends ReplyFlags {
  readonly check?: true;
}

interface Flags extends VerdictFlags {
  readonly diff?: true;
  readonly path?: ReadonlyArray<string>;
  readonly unfold?: true;
  readonly logs: boolean;
  readonly since?: string;
  readonly wait?: true;
  readonly timeout?: number;
}

export const withReplyFlags = (command: Command): Command =>
  command
    .option("--max-chars <n>", "size of the reply (default: 40000, or 2000000 with --json)", wholeNumber)
    .option("--cursor <cursor>", "go on from an earlier reply");

export const withVerdictFlags = (command: Command): Command =>
  withReplyFlags(command).option("--check", "exit with 4 when the merge is blocked, and with 3 when that is unknown");

/** The arguments that shape any reply of text. */
export const replyShape = (flags: ReplyFlags) => ({
  format: flags.json ? ("json" as const) : undefined,
  max_chars: flags.maxChars ?? (flags.json ? UNBOUNDED.max_chars : undefined),
  cursor: flags.cursor,
});

/** The arguments that both tools on one pull request take. */
export const replyInput = async ({ pullscope, options }: Session, ref: string | undefined, flags: ReplyFlags) =>
  given({
    prUrl: ref ?? requireAnswer(await pullscope.currentPullRequest(options)).data,
    ...replyShape(flags),
  });

export const printReply = (answer: Answer, flags: ReplyFlags): number => {
  const { result } = requireAnswer(answer);
  if (flags.json) printJson(result.structuredContent);
  else print(textOf(answer));
  return exitStatusOf(answer);
};

const READINESS_STATUS = { ready: EXIT.complete, blocked: EXIT.found, unknown: EXIT.partial } as const;

type Judged = Pick<ToolOutput<"github_pr_context">, "merge_readiness" | "wait">;

/** With `--check` the status is the readiness, unless a wait ended before the checks did. */
export const printVerdict = (answer: Answer<Judged>, flags: VerdictFlags): number => {
  const status = printReply(answer, flags);
  const { merge_readiness, wait } = requireAnswer(answer).data;
  if (!flags.check) return status;
  return merge_readiness === "ready" && wait && wait.ended !== "finished"
    ? EXIT.partial
    : READINESS_STATUS[merge_readiness];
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
  withVerdictFlags(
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
    .option("--diff", "show the diff of every file")
    .addOption(
      new Option("--path <path>", "show the diff of this file or folder (may be repeated)")
        .argParser((path: string, earlier: ReadonlyArray<string> = []) => [...earlier, path])
        .implies({ diff: true }),
    )
    .option("--unfold", "show bots' text, HTML comments and hidden comments in full")
    .option("--no-logs", "do not read the logs of failed jobs")
    .action((ref: string | undefined, flags: Flags) =>
      withSession(async (session) => {
        const input: ToolInput<"github_pr_context"> = given({
          ...(await replyInput(session, ref, flags)),
          since: flags.since,
          include_logs: flags.logs,
          diffs: flags.diff && ("all" as const),
          paths: flags.path,
          unfold: flags.unfold,
        });
        const answer = flags.wait
          ? await waitForChecks(session, input, flags.timeout)
          : await session.pullscope.call("github_pr_context", input, session.options);
        return printVerdict(answer, flags);
      }),
    );
};
