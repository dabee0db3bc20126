import { singleLine } from "@pullscope/core";
import type { Source, SourceDefinition } from "@pullscope/workflows";
import { type Command, Option } from "commander";
import { addCommand, choice, type JsonFlag } from "../command.ts";
import { EXIT, Stop } from "../exit.ts";
import { wholeNumber } from "../input.ts";
import { note, print, printJson } from "../output.ts";
import { type FromFlag, gatherRefs, withFrom } from "../ref-list.ts";
import { requireAnswer, withSession } from "../session.ts";
import { parseDuration } from "../terminal/time.ts";
import { describeSource, sourcesTable } from "../views/sources.ts";

interface AddFlags extends FromFlag {
  readonly search?: string;
  readonly mine?: true;
  readonly state?: "open" | "all";
  readonly every: number;
}

const definitionOf = (repositories: Array<string>, { search, mine, state = "open" }: AddFlags): SourceDefinition => {
  if ([repositories.length > 0, search !== undefined, mine === true].filter(Boolean).length !== 1) {
    throw new Stop(EXIT.usage, "Give one of: repositories, --search QUERY, or --mine.");
  }
  if (search !== undefined) return { kind: "search", query: search };
  return mine ? { kind: "authored" } : { kind: "repositories", repositories, state };
};

export const addSource = (program: Command): void => {
  const source = addCommand(
    program,
    "source",
    "Manage what crawl keeps up to date",
    "source add owner/repo --every 6h",
    "source list",
  );
  // Commander gives the parent the options that both declare.
  const show = (sources: ReadonlyArray<Source>, render = sourcesTable): number => {
    if (source.opts<JsonFlag>().json) printJson({ sources });
    else print(render(sources));
    return EXIT.complete;
  };
  const list = () => withSession(async ({ pullscope }) => show(requireAnswer(await pullscope.listSources()).data));
  source.action(list);

  withFrom(
    addCommand(
      source,
      "add [repositories...]",
      "Add a set of repositories, a repository search, or your own pull requests",
      "source add owner/repo other/repo --every 6h",
      'source add --search "topic:cli stars:>100" --every 7d',
      "source add --mine --every 15m",
    ),
  )
    .option("--search <query>", "store the repositories that match")
    .option("--mine", "your open pull requests, with their status")
    .addOption(
      choice("--state <state>", "which threads of the repositories (default: open)", ["open", "all"]).conflicts([
        "search",
        "mine",
      ]),
    )
    .addOption(
      new Option("--every <interval>", "such as 30m, 6h or 1d")
        .argParser(parseDuration)
        .default(parseDuration("1h"), "1h"),
    )
    .action(async (refs: Array<string>, flags: AddFlags) => {
      const definition = definitionOf(await gatherRefs(refs, flags), flags);
      await withSession(async ({ pullscope }) => {
        const status = show([requireAnswer(await pullscope.addSource(definition, flags.every)).data]);
        note("To fetch what is due: pullscope crawl");
        return status;
      });
    });

  addCommand(source, "list", "List the sources", "source list").action(list);

  addCommand(source, "remove", "Remove sources. What they fetched stays", "source remove 2")
    .argument("<ids...>", "as source list shows them", (id, earlier: Array<number> = []) => [
      ...earlier,
      wholeNumber(id),
    ])
    .action((ids: Array<number>) =>
      withSession(async ({ pullscope }) =>
        show(requireAnswer(await pullscope.removeSources(ids)).data, (removed) =>
          removed.map((one) => `Removed ${one.id}: ${singleLine(describeSource(one))}`).join("\n"),
        ),
      ),
    );
};
