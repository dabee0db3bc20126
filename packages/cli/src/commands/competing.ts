import { CALL_LIMITS } from "@pullscope/core";
import type { Command } from "commander";
import { REPO_OPTION, type RepoFlag, registerCheckout } from "../checkout.ts";
import { addCommand, type JsonFlag } from "../command.ts";
import { EXIT, worstStatus } from "../exit.ts";
import { eachCall, type FromFlag, gatherRefs, withFrom } from "../ref-list.ts";
import { askFresh, type RefreshFlag } from "../refresh.ts";
import { noteRefresh, report, sections, valuesOf } from "../report.ts";
import { requireAnswer, type Session, UNBOUNDED, withSession } from "../session.ts";
import { hanging, terminalWidth } from "../terminal/fit.ts";
import { table } from "../terminal/table.ts";
import { age } from "../terminal/time.ts";
import { asideLines, verdictLine } from "../views/verdicts.ts";

interface Flags extends JsonFlag, FromFlag, RefreshFlag, RepoFlag {
  readonly check?: true;
}

const check = async (session: Session, targets: Array<string>, flags: Flags): Promise<number> => {
  const answer = await askFresh(session, "workflow.find_competing_work", { targets, ...UNBOUNDED }, flags);
  const status = report(answer, flags, (batch) =>
    sections(
      valuesOf(batch).map(({ key, verdict, findings, attempts = [], missing, notes, observed_at }) => {
        const tried = attempts.map(({ evidence }) => evidence);
        const rows = table(
          findings,
          [
            { header: "Relation", cell: (finding) => finding.relation },
            { header: "Where", cell: (finding) => finding.ref },
            { header: "Who", cell: (finding) => (finding.mine ? "you" : finding.author) },
          ],
          (finding) => hanging(finding.evidence, terminalWidth() - 2),
        );
        return sections(
          [
            verdictLine(key, verdict, observed_at ? `read ${age(observed_at)}` : ""),
            findings.length > 0 && rows,
            ...asideLines("Attempt", tried),
            ...asideLines(
              "Note",
              notes.filter((note) => !tried.includes(note)),
            ),
            ...asideLines(
              "Not checked",
              missing.map(({ message }) => message),
            ),
          ],
          "\n",
        );
      }),
    ),
  );
  return flags.check && answer.data.items.some(({ value }) => value?.verdict === "competing") ? EXIT.found : status;
};

export const addCompeting = (program: Command): void => {
  withFrom(
    addCommand(
      program,
      "competing [targets...]",
      "See whether someone is already on an issue (default: on the files that this checkout changes)",
      "competing owner/repo#12 --refresh",
      "competing --check --refresh",
    ),
  )
    .option("--check", "exit with 4 when there is competing work")
    .option("--refresh", "read the forge first")
    .option(...REPO_OPTION)
    .action(async (refs: Array<string>, flags: Flags) => {
      const named = await gatherRefs(refs, flags);
      await withSession(async (session) => {
        const checkout = named.length === 0 ? await registerCheckout(session, flags) : null;
        const targets = checkout ? [checkout.target] : named;
        const refreshed = flags.refresh
          ? noteRefresh(
              requireAnswer(
                await session.pullscope.refreshCompetingWork(
                  { targets, repositories: checkout ? [checkout.repository] : [] },
                  session.options,
                ),
              ).data,
            )
          : EXIT.complete;
        return worstStatus([
          refreshed,
          await eachCall(targets, CALL_LIMITS.targets, (some) => check(session, some, flags)),
        ]);
      });
    });
};
