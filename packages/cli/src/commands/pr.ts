import type { Command } from "commander";
import { addCommand, given } from "../command.ts";
import { exitStatusOf } from "../exit.ts";
import { wholeNumber } from "../input.ts";
import { print, printJson } from "../output.ts";
import { orStop, textOf, withSession } from "../session.ts";

interface Flags {
  readonly json?: true;
  readonly maxChars?: number;
  readonly cursor?: string;
}

const LARGEST_REPLY = 2_000_000;

export const addPr = (program: Command): void => {
  addCommand(
    program,
    "pr [pull-request]",
    "Show what stands between a pull request and its merge (default: the current branch's)",
    "pr https://github.com/owner/repo/pull/12",
  )
    .option("--max-chars <n>", "size of the reply (default: 40000, or 2000000 with --json)", wholeNumber)
    .option("--cursor <cursor>", "go on from an earlier reply")
    .action((ref: string | undefined, flags: Flags) =>
      withSession(async ({ pullscope, options }) => {
        const input = given({
          prUrl: ref ?? orStop(await pullscope.currentPullRequest(options)).data,
          format: flags.json ? ("json" as const) : undefined,
          max_chars: flags.maxChars ?? (flags.json ? LARGEST_REPLY : undefined),
          cursor: flags.cursor,
        });
        const answer = orStop(await pullscope.call("github_pr_context", input, options));
        if (flags.json) printJson(answer.result.structuredContent);
        else print(textOf(answer));
        return exitStatusOf(answer);
      }),
    );
};
