import { listed } from "@pullscope/core";
import type { ToolInput, ToolOutput } from "@pullscope/workflows";
import type { Command } from "commander";
import { addCommand, choice, given, type JsonFlag } from "../command.ts";
import { EXIT, worstStatus } from "../exit.ts";
import { wholeNumber } from "../input.ts";
import { note } from "../output.ts";
import { type RefreshFlag, refreshPortfolio } from "../refresh.ts";
import { report } from "../report.ts";
import { ask, UNBOUNDED, withSession } from "../session.ts";
import { type DrawTable, tableFor } from "../terminal/lazy-table.ts";
import { verdict } from "../terminal/style.ts";
import { age } from "../terminal/time.ts";

type Query = Pick<ToolInput<"corpus.list_pull_request_portfolio">, "author" | "state" | "since" | "limit">;

interface Flags extends JsonFlag, RefreshFlag, Query {
  readonly reviews?: true;
}

type Portfolio = ToolOutput<"corpus.list_pull_request_portfolio">;
type Row = Portfolio["pull_requests"][number];

const asidesOf = ({
  reasons,
  attention,
  next_move,
  next_step,
  failing_checks = [],
  unread_logs,
}: Row): Array<string> => {
  const others = reasons.filter((reason) => reason !== attention);
  return [
    ...(next_step && next_move !== "nobody" ? [next_step] : []),
    ...(others.length > 0 ? [`also ${others.join(", ")}`] : []),
    ...(failing_checks.length > 0 ? [`failing: ${listed(failing_checks)}`] : []),
    ...(unread_logs ? [`log not read, which may change the move: ${listed(unread_logs)}`] : []),
  ];
};

const render = (
  { pull_requests, total, unchanged, coverage, author }: Portfolio,
  { reviews }: Flags,
  table: DrawTable,
): string => {
  if (unchanged) note(`Left out ${unchanged} that did not change.`);
  if (coverage.message) note(coverage.message);
  if (total > pull_requests.length) note(`Showing the most urgent ${pull_requests.length} of ${total}.`);
  if (pull_requests.length === 0) {
    return coverage.status === "complete"
      ? `No such pull requests ${reviews ? `for ${author} to review` : `by ${author}`}, as read ${age(coverage.observed_at)}.`
      : "";
  }
  return table(
    pull_requests,
    [
      { header: "Pull request", cell: (row) => row.ref },
      { header: "Attention", cell: (row) => verdict(row.attention) },
      { header: "Move", cell: (row) => row.next_move },
      ...(reviews ? [{ header: "Needs you", cell: (row: Row) => (row.needs_you ? "yes" : "no") }] : []),
      { header: "Read", cell: (row) => age(row.observed_at) },
      { header: "Title", cell: (row) => row.title, prose: true },
    ],
    asidesOf,
  );
};

export const addPortfolio = (program: Command): void => {
  addCommand(
    program,
    "portfolio",
    "List your pull requests, most urgent first, with whose move it is",
    "portfolio --refresh",
  )
    .option("--refresh", "find your pull requests and read their status first")
    .option("--reviews", "those that ask for your review, or that you reviewed")
    .option("--since <time>", "only those that changed since then")
    .option("--author <login>", "someone else's, from synced repositories")
    .addOption(choice("--state <state>", "default: open", ["open", "closed", "merged", "all"]))
    .option("--limit <n>", "how many to show (default: 100)", wholeNumber)
    .action((flags: Flags) =>
      withSession(async (session) => {
        const { author, state, since, limit } = flags;
        const scope = given({ author, state, role: flags.reviews && ("reviewer" as const) });
        const refreshed = flags.refresh ? await refreshPortfolio(session, scope) : EXIT.complete;
        const answer = await ask(
          session,
          "corpus.list_pull_request_portfolio",
          given({ ...scope, since, limit, ...UNBOUNDED }),
        );
        const table = await tableFor(flags);
        return worstStatus([refreshed, report(answer, flags, (portfolio) => render(portfolio, flags, table))]);
      }),
    );
};
