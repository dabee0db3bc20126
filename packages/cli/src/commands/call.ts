import { makeJsonGauge } from "@pullscope/core/json-gauge";
import type { Command } from "commander";
import { addCommand } from "../command.ts";
import { EXIT, exitStatusOf, Stop } from "../exit.ts";
import { readUserText, sourceName } from "../input.ts";
import { print, printJson } from "../output.ts";
import { requireAnswer, textOf, withSession } from "../session.ts";

const readArguments = async (path: string | undefined): Promise<unknown> => {
  if (path === undefined) return {};
  const text = await readUserText(path);
  const excess = makeJsonGauge()(Buffer.from(text));
  if (excess) throw new Stop(EXIT.usage, `Cannot read ${sourceName(path)}: it ${excess}. Split it into several calls.`);
  try {
    return JSON.parse(text.trim() || "{}");
  } catch (error) {
    // The parser quotes the text around the fault, which may be part of a token.
    const detail = (error instanceof Error ? error.message : String(error)).replace(/, (?:\.{3})?".*/s, "");
    throw new Stop(EXIT.usage, `${sourceName(path)} is not valid JSON (${detail}). Give one object of arguments.`);
  }
};

export const addCall = (program: Command): void => {
  addCommand(
    program,
    "call <tool>",
    "Call any tool with JSON arguments",
    "call github_pr_context --input arguments.json",
  )
    .option("--input <file>", "a JSON file of arguments, or - for standard input")
    .action(async (tool: string, flags: { input?: string; json?: true }) => {
      const input = await readArguments(flags.input);
      await withSession(async ({ pullscope, options }) => {
        const answer = requireAnswer(await pullscope.call(tool, input, options), ({ problem }) => problem.message);
        const { structuredContent } = answer.result;
        if (structuredContent || flags.json) printJson(structuredContent ?? answer.data);
        else print(textOf(answer));
        return exitStatusOf(answer);
      });
    });
};
