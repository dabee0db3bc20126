import { CALL_LIMITS, singleLine } from "@pullscope/core";
import type { ToolInput, ToolOutput } from "@pullscope/workflows";
import type { Command } from "commander";
import { checkoutRepository, type RepoFlag } from "../checkout.ts";
import { addCommand, choice, given, type JsonFlag, kindOption } from "../command.ts";
import { EXIT, Stop } from "../exit.ts";
import { readUserText, wholeNumber } from "../input.ts";
import { note } from "../output.ts";
import { eachCall, type FromFlag, requireRefs, withFrom } from "../ref-list.ts";
import { askFresh, type RefreshFlag } from "../refresh.ts";
import { refsOf } from "../refs.ts";
import { report, sections, valuesOf } from "../report.ts";
import { type Session, UNBOUNDED, withSession } from "../session.ts";
import { paint } from "../terminal/style.ts";
import { table } from "../terminal/table.ts";
import { resolutionText } from "../views/records.ts";

type Input = ToolInput<"corpus.find_precedents">;

interface Flags extends JsonFlag, FromFlag, RefreshFlag, RepoFlag, Pick<Input, "kind" | "state" | "limit" | "text"> {
  readonly olderOnly?: true;
}

type Match = NonNullable<ToolOutput<"corpus.find_precedents">["items"][number]["value"]>["matches"][number];

const detailsOf = ({ reasons, closes = [] }: Match): Array<string> => [
  ...(reasons.length > 0 ? reasons.map(({ code, evidence }) => `${code}: ${evidence}`) : ["alike in meaning"]),
  ...(closes.length > 0 ? [`closes: ${closes.join(", ")}`] : []),
];

const matchTable = (header: string, matches: ReadonlyArray<Match>): string =>
  table(
    matches,
    [
      { header, cell: (match) => match.ref },
      { header: "Strength", cell: (match) => match.strength ?? "" },
      { header: "Score", cell: (match) => match.score.toFixed(2) },
      {
        header: "Ended",
        cell: (match) => (match.resolution ? resolutionText(match.resolution) : match.state),
        prose: true,
      },
      { header: "Title", cell: (match) => match.title, prose: true },
    ],
    detailsOf,
  );

const find = async (session: Session, subject: Pick<Input, "threads" | "text" | "repository">, flags: Flags) => {
  const { kind, state, limit, olderOnly: older_only } = flags;
  const input = given({ ...subject, kind, state, limit, older_only, ...UNBOUNDED });
  return report(await askFresh(session, "corpus.find_precedents", input, flags), flags, (batch) =>
    sections(
      valuesOf(batch).map(({ key, matches, open_matches = [], method_note, coverage }) => {
        if (method_note) note(method_note);
        const whole = coverage.every(({ status }) => status === "complete");
        const nothing = open_matches.length > 0 ? "Nothing closed is like it" : "Nothing like it";
        const none = whole ? `${nothing}.` : `${nothing} in what is stored, which is not the whole history.`;
        const title = subject.threads && paint("bold", singleLine(key));
        return sections([
          sections([title, matches.length > 0 ? matchTable("Precedent", matches) : none], "\n"),
          open_matches.length > 0 && matchTable("Still open", open_matches),
        ]);
      }),
    ),
  );
};

export const addPrecedents = (program: Command): void => {
  withFrom(
    addCommand(
      program,
      "precedents [threads...]",
      "Find stored threads like these, or like some text, and how they ended",
      "precedents owner/repo#12",
      'precedents owner/repo --text "panic: index out of range"',
    ),
  )
    .option("--text <text>", "look for this text instead, or - for standard input")
    .option("--repo <repository>", "where to look for the text (default: this checkout's)")
    .addOption(kindOption())
    .addOption(choice("--state <state>", "default: closed", ["closed", "all"]))
    .option("--older-only", "only threads created earlier")
    .option("--limit <n>", "the most matches for each (default: 10)", wholeNumber)
    .option("--refresh", "fetch the history that is not stored")
    .action(async (refs: Array<string>, flags: Flags) => {
      if (flags.text === undefined) {
        const threads = await requireRefs(refs, flags, "owner/repo#12");
        return withSession((session) =>
          eachCall(threads, CALL_LIMITS.precedent_subjects, (some) => find(session, { threads: some }, flags)),
        );
      }
      const text = flags.text === "-" ? await readUserText("-") : flags.text;
      return withSession(async (session) => {
        const { isRepository } = await refsOf(session);
        if (refs.length > 1 || !refs.every(isRepository))
          throw new Stop(EXIT.usage, "With --text, give one repository and no threads.");
        return find(session, { text, repository: refs[0] ?? (await checkoutRepository(session, flags)) }, flags);
      });
    });
};
