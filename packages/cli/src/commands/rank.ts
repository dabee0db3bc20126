import type { ToolOutput } from "@pullscope/workflows";
import type { Command } from "commander";
import { checkoutRepository } from "../checkout.ts";
import { addCommand, collect, given, type JsonFlag } from "../command.ts";
import { EXIT, worstStatus } from "../exit.ts";
import { wholeNumber } from "../input.ts";
import { type FromFlag, gatherRefs, withFrom } from "../ref-list.ts";
import { askFresh, type RefreshFlag } from "../refresh.ts";
import { noteRefresh, report, sections, valuesOf } from "../report.ts";
import { requireAnswer, UNBOUNDED, withSession } from "../session.ts";
import { keepHeapSmall } from "../small-heap.ts";
import { hanging, terminalWidth } from "../terminal/fit.ts";
import { paint, verdict } from "../terminal/style.ts";
import { table } from "../terminal/table.ts";
import { age } from "../terminal/time.ts";

interface Flags extends JsonFlag, FromFlag, RefreshFlag {
  readonly limit?: number;
  readonly label?: Array<string>;
  readonly excludeLabel?: Array<string>;
  readonly query?: string;
  readonly updatedAfter?: string;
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

/** These name a pull request, which is no use without the evidence. */
const ATTEMPTS = new Set([
  "probably_fixed",
  "refused_pull_request",
  "just_closed_pull_request",
  "abandoned_pull_request",
]);

const history = ({ labels = [], last_maintainer_word: word, signals }: Candidate, explain: boolean): Array<string> =>
  [
    ...(labels.length > 0 ? [`Labels: ${labels.join(", ")}`] : []),
    ...(explain ? [] : signals.filter(({ code }) => ATTEMPTS.has(code)).map(({ evidence }) => `Tried: ${evidence}`)),
    ...(word ? [`Last maintainer: ${word.author}, ${age(word.created_at)}: “${word.text}”`] : []),
  ].flatMap((line) => hanging(line, terminalWidth() - 2));

const render = (
  { candidates, total, repositories, provisional }: Ranking,
  explain: boolean,
  filtered: boolean,
): string => {
  const ranked = valuesOf(repositories);
  const toldBelow = new Set(ranked.flatMap(({ signals }) => signals.map(({ code }) => code)));
  const about = ranked.flatMap(({ ref, open_issues, observed_at, signals }) => [
    `${ref}: ${open_issues} open issues ${filtered ? "match" : "stored"}${observed_at ? `, read ${age(observed_at)}` : ""}`,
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
    (row) => [...reasons(row, explain, toldBelow), ...history(row, explain)],
  );
  const shown = total > candidates.length && `Showing ${candidates.length} of ${total}.`;
  const unsettled = provisional === true && "Provisional: --refresh fetches what could still change this list.";
  return sections([
    candidates.length > 0 && rows,
    ranked.length > 0 && paint("dim", sections([...about, shown, unsettled], "\n")),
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
    .option("--label <labels>", "only issues with all of these", collect)
    .option("--exclude-label <labels>", "leave out issues with any of these", collect)
    .option("--query <words>", "only issues with all of these words")
    .option("--updated-after <date>", "only issues updated since then")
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
        const { label: labels, excludeLabel: exclude_labels, query, updatedAfter: updated_after } = flags;
        const preferences = given({ labels, exclude_labels, query, updated_after });
        const filtered = Object.keys(preferences).length > 0;
        const input = given({ repositories, ...preferences, limit: flags.limit, ...UNBOUNDED });
        keepHeapSmall();
        const answer = await askFresh(session, "corpus.rank_threads", input, flags);
        return worstStatus([
          synced,
          report(answer, flags, (ranking) => render(ranking, flags.explain === true, filtered)),
        ]);
      });
    });
};
