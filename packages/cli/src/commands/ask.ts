import { revealHidden } from "@pullscope/core";
import type { ToolInput } from "@pullscope/workflows";
import { type Command, Option } from "commander";
import { addCommand, given, type JsonFlag } from "../command.ts";
import { EXIT, Stop } from "../exit.ts";
import { note } from "../output.ts";
import { refsOf } from "../refs.ts";
import { report } from "../report.ts";
import { ask, UNBOUNDED, withSession } from "../session.ts";

interface Flags extends JsonFlag {
  readonly structure?: true;
  readonly contents?: true;
  readonly cursor?: string;
}

const actionOf = ({ contents, structure }: Flags): ToolInput<"research.query_deepwiki">["action"] => {
  if (contents) return "contents";
  return structure ? "structure" : "question";
};

export const addAsk = (program: Command): void => {
  addCommand(
    program,
    "ask <repository> [question...]",
    "Ask DeepWiki, a third party, about public repositories",
    'ask owner/repo "How are plugins loaded?"',
    "ask owner/repo --structure",
  )
    .addOption(new Option("--structure", "list the wiki's pages").conflicts("contents"))
    .option("--contents", "print the whole wiki")
    .option("--cursor <cursor>", "go on from an earlier reply")
    .action((first: string, rest: Array<string>, flags: Flags) =>
      withSession(async (session) => {
        const { isRepository } = await refsOf(session);
        const start = rest.findIndex((word) => !isRepository(word));
        const repositories = [first, ...(start < 0 ? rest : rest.slice(0, start))];
        const question = start < 0 ? undefined : rest.slice(start).join(" ");
        const action = actionOf(flags);
        if ((action === "question") === (question === undefined)) {
          throw new Stop(EXIT.usage, "After the repository, give a question, --structure or --contents.");
        }
        const input = given({ action, repositories, question, cursor: flags.cursor, ...UNBOUNDED });
        return report(await ask(session, "research.query_deepwiki", input), flags, ({ text, next_cursor }) => {
          note("From DeepWiki: written by a model, from a copy of unknown age. Check it against the code.");
          if (next_cursor) note(`There is more: add --cursor ${next_cursor}`);
          return revealHidden(text);
        });
      }),
    );
};
