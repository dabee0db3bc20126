import type { ToolOutput } from "@pullscope/workflows";
import type { Command } from "commander";
import { checkoutRepository } from "../checkout.ts";
import { addCommand, given, type JsonFlag } from "../command.ts";
import { EXIT, worstStatus } from "../exit.ts";
import { wholeNumber } from "../input.ts";
import { type FromFlag, gatherRefs, withFrom } from "../ref-list.ts";
import { askFresh, type RefreshFlag } from "../refresh.ts";
import { noteRefresh, report, sections, valuesOf } from "../report.ts";
import { requireAnswer, UNBOUNDED, withSession } from "../session.ts";
import { hanging, terminalWidth } from "../terminal/fit.ts";
import { paint, verdict } from "../terminal/style.ts";
import { table } from "../terminal/table.ts";
import { age } from "../terminal/time.ts";

interface Flags extends JsonFlag, FromFlag, RefreshFlag {
  readonly limit?: number;
  readonly explain?: true;
}

type Ranking = ToolOutput<"corpus.rank_threads">;
type Candidate = Ranking["candidates"][number];

const weighed = ({ code, weight }: Candidate["signals"][number]): string => `${weight > 0 ? "+" : ""}${weight} ${code}`;

const reasons = ({ signals, unknowns }: Candidate, explain: boolean, toldBelow: ReadonlySet<string>): Array<string> => {
  if (explain) {
    return [
      ...signals.map((signal) => `${weighed(signal)}: ${signal.evidence}`),
      ...unknowns.map(({ message }) => `? ${message}`),
    ].flatMap((line) => hanging(line, terminalWidth() - 2));
  }
  const strongestFirst = signals
    .filter(({ code, weight }) => weight !== 0 || !toldBelow.has(code))
    .toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
  const line = [...unknowns.map(({ facet }) => `? ${facet}`), ...strongestFirst.map(weighed)].join(", ");
  return line === "" ? [] : [line];
};

const render = ({ candidates, total, repositories }: Ranking, explain: boolean): string => {
  const ranked = valuesOf(repositories);
  const toldBelow = new Set(ranked.flatMap(({ signals }) => signals.map(({ code }) => code)));
  const about = ranked.flatMap(({ ref, open_issues, observed_at, signals }) => [
    `${ref}: ${open_issues} open issues stored${observed_at ? `, read ${age(observed_at)}` : ""}`,
    ...signals
      .flatMap((signal) => hanging(`${weighed(signal)}: ${signal.evidence}`, terminalWidth() - 2))
      .map((line) => `  ${line}`),
  ]);
  const rows = table(
    candidates,
    [
      { header: "Issue", cell: (row) => row.ref },
      { header: "Eligibility", cell: (row) => verdict(row.eligibility) },
      { header: "Score", cell: (row) => row.score },
      { header: "Title", cell: (row) => row.title, prose: true },
    ],
    (row) => reasons(row, explain, toldBelow),
  );
  const shown = total > candidates.length && `Showing ${candidates.length} of ${total}.`;
  return sections([
    candidates.length > 0 && rows,
    ranked.length > 0 && paint("dim", sections([...about, shown], "\n")),
  ]);
};

export const addRank = (program: Command): void => {
  withFrom(
    addCommand(
      program,
      "rank [repositories...]",
      "Rank stored open issues as work for an outside contributor (default: this checkout's repository)",
      "rank owner/repo --refresh",
    ),
  )
    .option("--limit <n>", "how many to show (default: 20, at most 100)", wholeNumber)
    .option("--explain", "show the evidence for each signal")
    .option("--refresh", "sync first, and read the finalists' comments")
    .action(async (refs: Array<string>, flags: Flags) => {
      const named = await gatherRefs(refs, flags);
      await withSession(async (session) => {
        const repositories = named.length > 0 ? named : [await checkoutRepository(session)];
        const sync =
          flags.refresh && requireAnswer(await session.pullscope.refreshRanking(repositories, session.options)).data;
        // What is stored can be ranked even if the sync failed.
        const synced = sync && noteRefresh(sync) !== EXIT.complete ? EXIT.partial : EXIT.complete;
        const input = given({ repositories, limit: flags.limit, ...UNBOUNDED });
        const answer = await askFresh(session, "corpus.rank_threads", input, flags);
        return worstStatus([synced, report(answer, flags, (ranking) => render(ranking, flags.explain === true))]);
      });
    });
};
