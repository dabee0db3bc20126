import type { ToolInput, ToolOutput } from "@pullscope/workflows";
import type { Command } from "commander";
import { addCommand, choice, given, type JsonFlag } from "../command.ts";
import { EXIT, worstStatus } from "../exit.ts";
import { wholeNumber } from "../input.ts";
import { note } from "../output.ts";
import { type RefreshFlag, refreshPortfolio } from "../refresh.ts";
import { report } from "../report.ts";
import { ask, UNBOUNDED, withSession } from "../session.ts";
import { verdict } from "../terminal/style.ts";
import { table } from "../terminal/table.ts";
import { age } from "../terminal/time.ts";

type Query = Pick<ToolInput<"corpus.list_pull_request_portfolio">, "author" | "state" | "limit">;

interface Flags extends JsonFlag, RefreshFlag, Query {}

const render = ({
  pull_requests,
  total,
  coverage,
  author,
}: ToolOutput<"corpus.list_pull_request_portfolio">): string => {
  if (coverage.message) note(coverage.message);
  if (total > pull_requests.length) note(`Showing the most urgent ${pull_requests.length} of ${total}.`);
  if (pull_requests.length === 0) {
    return coverage.status === "complete"
      ? `No such pull requests by ${author}, as read ${age(coverage.observed_at)}.`
      : "";
  }
  return table(
    pull_requests,
    [
      { header: "Pull request", cell: (row) => row.ref },
      { header: "Attention", cell: (row) => verdict(row.attention) },
      { header: "Move", cell: (row) => row.next_move },
      { header: "Read", cell: (row) => age(row.observed_at) },
      { header: "Title", cell: (row) => row.title, prose: true },
    ],
    ({ reasons, attention }) => {
      const others = reasons.filter((reason) => reason !== attention);
      return others.length > 0 ? [`also ${others.join(", ")}`] : [];
    },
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
    .option("--author <login>", "someone else's, from synced repositories")
    .addOption(choice("--state <state>", "default: open", ["open", "closed", "merged", "all"]))
    .option("--limit <n>", "how many to show (default: 100)", wholeNumber)
    .action((flags: Flags) =>
      withSession(async (session) => {
        const { author, state, limit } = flags;
        const refreshed = flags.refresh ? await refreshPortfolio(session, state) : EXIT.complete;
        const answer = await ask(
          session,
          "corpus.list_pull_request_portfolio",
          given({ author, state, limit, ...UNBOUNDED }),
        );
        return worstStatus([refreshed, report(answer, flags, render)]);
      }),
    );
};
