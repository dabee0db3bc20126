import type { Command } from "commander";
import { addCommand, given } from "../command.ts";
import { wholeNumber } from "../input.ts";
import { requireAnswer, withSession } from "../session.ts";
import { printReply, type ReplyFlags, replyShape, withReplyFlags } from "./pr.ts";

interface Flags extends ReplyFlags {
  readonly check?: string;
  readonly pattern?: string;
  readonly fromLine?: number;
}

export const addLog = (program: Command): void => {
  withReplyFlags(
    addCommand(
      program,
      "log [pull-request-or-job]",
      "Read the log of a pull request's check (default: the current branch's), or of the job at a link",
      "log owner/repo#12 --check build",
      "log https://github.com/owner/repo/actions/runs/1/job/2 --pattern timeout",
    ),
  )
    .option("--check <name>", "the check whose log to read (default: the one that failed)")
    .option("--pattern <text>", "show the lines that hold this text, with their neighbours")
    .option("--from-line <n>", "read on from this line", wholeNumber)
    .action((ref: string | undefined, flags: Flags) =>
      withSession(async ({ pullscope, options }) => {
        const input = given({
          url: ref ?? requireAnswer(await pullscope.currentPullRequest(options)).data,
          check: flags.check,
          pattern: flags.pattern,
          from_line: flags.fromLine,
          ...replyShape(flags),
        });
        return printReply(await pullscope.call("check_log", input, options), flags);
      }),
    );
};
