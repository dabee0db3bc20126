import { CALL_LIMITS } from "@pullscope/core";
import type { ToolOutput } from "@pullscope/workflows";
import type { Command } from "commander";
import { REPO_OPTION, type RepoFlag, registerCheckout } from "../checkout.ts";
import { addCommand, collect, given, type JsonFlag } from "../command.ts";
import { EXIT, worstStatus } from "../exit.ts";
import { eachCall, type FromFlag, gatherRefs, withFrom } from "../ref-list.ts";
import { askFresh, type RefreshFlag, refreshPortfolio } from "../refresh.ts";
import { report, sections, valuesOf } from "../report.ts";
import { type Session, UNBOUNDED, withSession } from "../session.ts";
import { table } from "../terminal/table.ts";
import { asideLines, verdictLine } from "../views/verdicts.ts";

interface Flags extends JsonFlag, FromFlag, RefreshFlag, RepoFlag {
  readonly against?: Array<string>;
}

type Overlap = NonNullable<ToolOutput<"corpus.find_portfolio_overlaps">["items"][number]["value"]>;

const describe = (evidence: Overlap["matches"][number]["evidence"][number]): string => {
  if (evidence.kind === "changed_paths") return `both change (${evidence.count}): ${evidence.paths.join(", ")}`;
  if (evidence.kind === "linked_issues") return `both address ${evidence.issues.join(", ")}`;
  if (evidence.kind === "similarity") return `similar text (${evidence.score})`;
  return `linked to ${evidence.work.join(", ")}`;
};

const overlapView = ({ ref, verdict, matches, missing, compared }: Overlap): string => {
  const rows = table(
    matches,
    [
      { header: "Pull request", cell: (match) => match.ref },
      { header: "Title", cell: (match) => match.title, prose: true },
    ],
    (match) => match.evidence.map(describe),
  );
  return sections(
    [
      verdictLine(ref, verdict, `against ${compared.pull_requests} stored`),
      matches.length > 0 && rows,
      ...asideLines(
        "Not checked",
        missing.map(({ message }) => message),
      ),
    ],
    "\n",
  );
};

const compare = async (session: Session, candidates: Array<string>, flags: Flags): Promise<number> => {
  const input = given({ candidates, pull_requests: flags.against, ...UNBOUNDED });
  const answer = await askFresh(session, "corpus.find_portfolio_overlaps", input, flags);
  return report(answer, flags, (batch) => sections(valuesOf(batch).map(overlapView)));
};

export const addOverlaps = (program: Command): void => {
  withFrom(
    addCommand(
      program,
      "overlaps [candidates...]",
      "See whether work collides with your open pull requests (default: this checkout's changes)",
      "overlaps owner/repo#12 opportunity:ID",
    ),
  )
    .option("--against <pull-requests>", "compare with these instead", collect)
    .option("--refresh", "read the forge first")
    .option(...REPO_OPTION)
    .action(async (refs: Array<string>, flags: Flags) => {
      const named = await gatherRefs(refs, flags);
      await withSession(async (session) => {
        const candidates = named.length > 0 ? named : [(await registerCheckout(session, flags)).target];
        const refreshed = flags.refresh && !flags.against ? await refreshPortfolio(session) : EXIT.complete;
        return worstStatus([
          refreshed,
          await eachCall(candidates, CALL_LIMITS.targets, (some) => compare(session, some, flags)),
        ]);
      });
    });
};
