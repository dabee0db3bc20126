import { CALL_LIMITS } from "@pullscope/core";
import type { Command } from "commander";
import { REPO_OPTION, type RepoFlag, registerCheckout, repositoryOf, threadOf } from "../checkout.ts";
import { addCommand, type JsonFlag } from "../command.ts";
import { EXIT, gravest } from "../exit.ts";
import { eachCall, type FromFlag, gatherRefs, withFrom } from "../ref-list.ts";
import { askFresh, type RefreshFlag } from "../refresh.ts";
import { quietly, report, sections, valuesOf } from "../report.ts";
import { ask, type Session, UNBOUNDED, withSession } from "../session.ts";
import { hanging, terminalWidth } from "../terminal/fit.ts";
import { table } from "../terminal/table.ts";
import { age } from "../terminal/time.ts";
import { asideLines, verdictLine } from "../views/verdicts.ts";

interface Flags extends JsonFlag, FromFlag, RefreshFlag, RepoFlag {
  readonly check?: true;
}

const refresh = async (session: Session, targets: Array<string>, also: ReadonlyArray<string>): Promise<number> => {
  const threads = targets.filter(threadOf);
  const repositories = [
    ...new Set([...also, ...targets.flatMap((target) => threadOf(target) ?? []).map(repositoryOf)]),
  ];
  // Without a user's token there is no identity, and then no work counts as the user's own.
  await session.pullscope.call("github.get_authenticated_identity", {}, session.options);
  return gravest([
    await eachCall(repositories, CALL_LIMITS.listed_repositories, async (some) =>
      quietly(await ask(session, "github.sync_threads", { repositories: some, kind: "pull_request" })),
    ),
    await eachCall(threads, CALL_LIMITS.refs, async (some) =>
      quietly(await ask(session, "github.hydrate_threads", { threads: some, facets: ["issue_comments"] })),
    ),
  ]);
};

const check = async (session: Session, targets: Array<string>, flags: Flags): Promise<number> => {
  const answer = await askFresh(session, "workflow.find_competing_work", { targets, ...UNBOUNDED }, flags);
  const status = report(answer, flags, (batch) =>
    sections(
      valuesOf(batch).map(({ key, verdict, findings, missing, notes, observed_at }) => {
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
            ...asideLines("Note", notes),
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
    .option("--refresh", "read GitHub first")
    .option(...REPO_OPTION)
    .action(async (refs: Array<string>, flags: Flags) => {
      const named = await gatherRefs(refs, flags);
      await withSession(async (session) => {
        const checkout = named.length === 0 ? await registerCheckout(session, flags) : null;
        const targets = checkout ? [checkout.target] : named;
        const refreshed = flags.refresh
          ? await refresh(session, targets, checkout ? [checkout.repository] : [])
          : EXIT.complete;
        return gravest([
          refreshed,
          await eachCall(targets, CALL_LIMITS.targets, (some) => check(session, some, flags)),
        ]);
      });
    });
};
