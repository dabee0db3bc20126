import type { ToolOutput } from "@pullscope/workflows";
import type { Command } from "commander";
import { addCommand, given } from "../command.ts";
import type { RefreshFlag } from "../refresh.ts";
import { noteJob, noteNextSteps } from "../report.ts";
import { ask, withSession } from "../session.ts";
import { printReply, type ReplyFlags, replyShape, withReplyFlags } from "./pr.ts";

/** Only the sync that could change the decision. The one for precedents would fetch the whole history. */
const syncFor = ({ next_action }: ToolOutput<"issue_context">) =>
  next_action?.tool === "github.sync_threads" ? next_action : null;

export const addIssue = (program: Command): void => {
  withReplyFlags(
    addCommand(
      program,
      "issue <issue>",
      "Say whether an issue is free to take: who is on it, what was tried, and the project's rules",
      "issue https://github.com/owner/repo/issues/12 --refresh",
    ),
  )
    .option("--refresh", "sync the open pull requests, if the answer depends on them")
    .action((url: string, flags: ReplyFlags & RefreshFlag) =>
      withSession(async (session) => {
        const read = () => ask(session, "issue_context", given({ url, ...replyShape(flags) }));
        let answer = await read();
        const sync = syncFor(answer.data);
        if (flags.refresh && sync) {
          noteJob((await ask(session, "github.sync_threads", sync.arguments)).data);
          answer = await read();
        }
        const status = printReply(answer, flags);
        if (!flags.json) noteNextSteps({ next_action: syncFor(answer.data) });
        return status;
      }),
    );
};
