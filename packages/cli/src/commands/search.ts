import { revealHidden, singleLine } from "@pullscope/core";
import type { ToolInput } from "@pullscope/workflows";
import { type Command, Option } from "commander";
import stringWidth from "string-width";
import { addCommand, choice, collect, given, type JsonFlag, kindOption } from "../command.ts";
import { EXIT, exitStatusOf, Stop } from "../exit.ts";
import { wholeNumber } from "../input.ts";
import { note } from "../output.ts";
import { refsOf } from "../refs.ts";
import { noteProblems, report, sections, valuesOf } from "../report.ts";
import { ask, type Session, UNBOUNDED, withSession } from "../session.ts";
import { fit, terminalWidth } from "../terminal/fit.ts";
import { paint } from "../terminal/style.ts";
import { table } from "../terminal/table.ts";
import { age } from "../terminal/time.ts";

type Input = ToolInput<"corpus.search_threads">;

interface Flags extends JsonFlag, Pick<Input, "kind" | "state" | "author" | "sort" | "limit"> {
  readonly authorRole?: Input["author_role"];
  readonly createdAfter?: string;
  readonly createdBefore?: string;
  readonly updatedAfter?: string;
  readonly updatedBefore?: string;
  readonly code?: true;
  readonly github?: true;
  readonly repo?: Array<string>;
  readonly label?: Array<string>;
  readonly path?: string;
}

const LISTING_FLAGS = ["authorRole", "createdAfter", "createdBefore", "updatedAfter", "updatedBefore", "sort"] as const;
const THREAD_FLAGS = ["kind", "state", "label", "author", ...LISTING_FLAGS] as const;

interface Search {
  readonly query: string;
  readonly repositories: Array<string> | undefined;
}

const noteRest = (shown: number, total: number | null): void => {
  if (total === null || total > shown)
    note(`Showing ${shown} of ${total ?? "many"}. Raise --limit, or narrow the search.`);
};

const searchThreads = async (session: Session, search: Search, flags: Flags) => {
  const { kind, state, author, sort, limit, label: labels, authorRole: author_role } = flags;
  const dates = {
    created_after: flags.createdAfter,
    created_before: flags.createdBefore,
    updated_after: flags.updatedAfter,
    updated_before: flags.updatedBefore,
  };
  const input = given({ ...search, kind, state, author, author_role, ...dates, sort, limit, labels, ...UNBOUNDED });
  const answer = await ask(session, "corpus.search_threads", input);
  const status = report(answer, flags, ({ matches, partial_matches = [], total, coverage }) => {
    noteProblems(coverage);
    if (coverage.items.length === 0) note("No repository is synced yet. Run: pullscope sync owner/repo");
    noteRest(matches.length, total);
    const rows = [...matches, ...partial_matches];
    if (rows.length === 0) return "No stored thread matches.";
    const heading = matches.length === 0 ? "No stored thread matches every word. These have some of them:\n" : "";
    const listed = table(
      rows,
      [
        { header: "Thread", cell: (match) => match.ref },
        { header: "State", cell: (match) => match.state },
        sort === "updated"
          ? { header: "Updated", cell: (match) => age(match.updated_at) }
          : { header: "Created", cell: (match) => age(match.created_at ?? null) },
        { header: "Title", cell: (match) => match.title, prose: true },
      ],
      (match) => (match.snippet_from === "title" || search.query === "" ? [] : [match.snippet]),
    );
    return heading + listed;
  });
  if (status !== EXIT.partial || state !== undefined || answer.data.total === 0) return status;
  // A plain sync stores only open threads. Whoever then searches, names no state and finds some has what they asked for.
  return exitStatusOf(await ask(session, "corpus.search_threads", { ...input, state: "open", limit: 1 }));
};

const searchCode = async (session: Session, { query, repositories }: Search, flags: Flags) => {
  const input = given({ queries: [query], repositories, path: flags.path, limit: flags.limit, ...UNBOUNDED });
  return report(await ask(session, "corpus.search_code", input), flags, (batch) =>
    sections(
      valuesOf(batch).map(({ matches, total, coverage }) => {
        noteRest(matches.length, total);
        for (const source of coverage) {
          if (source.status === "partial")
            note(`Some files of ${source.repository} are over the limits, and not indexed.`);
        }
        if (matches.length === 0) return "No indexed code matches.";
        const several = coverage.length > 1;
        const lines = matches.map(({ repository, path, line, text }) => {
          const place = singleLine(`${several ? `${repository} ` : ""}${path}:${line}:`);
          return `${paint("cyan", place)} ${fit(revealHidden(text), Math.max(20, terminalWidth() - stringWidth(place) - 1))}`;
        });
        return lines.join("\n");
      }),
    ),
  );
};

const searchGitHub = async (session: Session, query: string, flags: Flags) => {
  const answer = await ask(session, "github.search_repositories", given({ query, limit: flags.limit, ...UNBOUNDED }));
  return report(answer, flags, ({ repositories, total, incomplete, gap }) => {
    if (gap) note(`Some matches could not be read. ${gap.message}`);
    else if (incomplete) note("GitHub ran out of time, so matches may be missing.");
    noteRest(repositories.length, total);
    if (repositories.length === 0) return "No repository matches.";
    return table(repositories, [
      { header: "Repository", cell: (row) => row.ref },
      { header: "Stars", cell: (row) => row.stars },
      { header: "Pushed", cell: (row) => age(row.pushed_at) },
      { header: "Description", cell: (row) => row.description ?? "", prose: true },
    ]);
  });
};

/** Repositories follow the words to look for. */
const readSearch = (isRepository: (word: string) => boolean, words: ReadonlyArray<string>, flags: Flags): Search => {
  const lastWord = words.findLastIndex((word) => !isRepository(word) && !word.startsWith("workspace:"));
  // The first is a word even if it looks like a repository, as a path does, unless the flags ask for a list.
  const end = Math.max(LISTING_FLAGS.some((name) => name in flags) ? -1 : 0, lastWord) + 1;
  const repositories = [...words.slice(end), ...(flags.repo ?? [])];
  return { query: words.slice(0, end).join(" "), repositories: repositories.length > 0 ? repositories : undefined };
};

export const addSearch = (program: Command): void => {
  const threadFilters = [...THREAD_FLAGS];
  addCommand(
    program,
    "search [words...]",
    "Search or list stored threads, or search indexed code or GitHub's repositories",
    'search "crash on resize" owner/repo',
    "search owner/repo --author-role maintainer --created-after 2026-01-01",
    "search --code parseConfig --path src",
    'search --github "terminal language:rust stars:>500"',
  )
    .addOption(new Option("--code", "search indexed code").conflicts(threadFilters))
    .addOption(
      new Option("--github", "search GitHub for repositories, live").conflicts([
        ...threadFilters,
        "code",
        "path",
        "repo",
      ]),
    )
    .option("--repo <repositories>", "only these (default: all that are stored)", collect)
    .addOption(kindOption())
    .addOption(choice("--state <state>", "default: all", ["open", "closed", "merged", "all"]))
    .option("--label <labels>", "only threads with all of these", collect)
    .option("--author <login>", "only this author's threads")
    .addOption(choice("--author-role <role>", "only by such authors", ["maintainer", "contributor", "bot", "unknown"]))
    .option("--created-after <date>", "only created on or after this, such as 2026-01-31")
    .option("--created-before <date>", "only created before this")
    .option("--updated-after <date>", "only last updated on or after this")
    .option("--updated-before <date>", "only last updated before this")
    .addOption(
      choice("--sort <order>", "dates are newest first; default: relevance", ["relevance", "created", "updated"]),
    )
    .addOption(new Option("--path <path>", "only code in this file, folder or glob").implies({ code: true }))
    .option("--limit <n>", "the most matches (default: 20)", wholeNumber)
    .action((words: Array<string>, flags: Flags) =>
      withSession(async (session) => {
        const lists = !flags.code && !flags.github && [...THREAD_FLAGS, "repo"].some((name) => name in flags);
        if (words.length === 0 && !lists) {
          throw new Stop(
            EXIT.usage,
            "Give the words to search for. To list stored threads, give a filter such as --repo.",
          );
        }
        if (flags.github) return searchGitHub(session, words.join(" "), flags);
        const { isRepository } = await refsOf(session);
        return (flags.code ? searchCode : searchThreads)(session, readSearch(isRepository, words, flags), flags);
      }),
    );
};
