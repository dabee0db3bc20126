import type { Command } from "commander";
import { addCommand } from "../command.ts";
import { withSession } from "../session.ts";
import { keepHeapSmall } from "../small-heap.ts";
import { printVerdict, replyInput, type VerdictFlags, withVerdictFlags } from "./pr.ts";

export const addAnalyze = (program: Command): void => {
  withVerdictFlags(
    addCommand(
      program,
      "analyze [pull-request]",
      "Say what to do next on a pull request, and whose move it is (default: the current branch's)",
      "analyze owner/repo#12",
    ),
  ).action((ref: string | undefined, flags: VerdictFlags) =>
    withSession(async (session) => {
      keepHeapSmall();
      const input = await replyInput(session, ref, flags);
      return printVerdict(await session.pullscope.call("analyze_pr", input, session.options), flags);
    }),
  );
};
