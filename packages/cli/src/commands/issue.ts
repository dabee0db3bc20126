import type { Command } from "commander";
import { addCommand, given } from "../command.ts";
import { UNBOUNDED, withSession } from "../session.ts";
import { printReply, type ReplyFlags, withReplyFlags } from "./pr.ts";

export const addIssue = (program: Command): void => {
  withReplyFlags(
    addCommand(
      program,
      "issue <issue>",
      "Say whether an issue is free to take: who is on it, what was tried, and the project's rules",
      "issue https://github.com/owner/repo/issues/12",
    ),
  ).action((url: string, flags: ReplyFlags) =>
    withSession(async ({ pullscope, options }) => {
      const input = given({
        url,
        format: flags.json ? ("json" as const) : undefined,
        max_chars: flags.maxChars ?? (flags.json ? UNBOUNDED.max_chars : undefined),
        cursor: flags.cursor,
      });
      return printReply(await pullscope.call("issue_context", input, options), flags);
    }),
  );
};
