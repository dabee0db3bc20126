import { CALL_LIMITS, singleLine } from "@pullscope/core";
import type { Command } from "commander";
import { addCommand, type JsonFlag } from "../command.ts";
import { eachCall, type FromFlag, requireRefs, withFrom } from "../ref-list.ts";
import { report, sections, valuesOf } from "../report.ts";
import { ask, type Session, UNBOUNDED, withSession } from "../session.ts";
import { paint, verdict } from "../terminal/style.ts";
import { table } from "../terminal/table.ts";
import { age } from "../terminal/time.ts";

const showCoverage = async (session: Session, targets: Array<string>, flags: JsonFlag): Promise<number> =>
  report(await ask(session, "corpus.get_coverage", { targets, ...UNBOUNDED }), flags, (batch) =>
    sections(
      valuesOf(batch).map(({ ref, facets }) => {
        const rows = table(facets, [
          { header: "Facet", cell: (row) => row.facet },
          { header: "Status", cell: (row) => verdict(row.status) },
          { header: "Read", cell: (row) => age(row.observed_at) },
          { header: "Scope", cell: (row) => (row.status === "partial" ? row.message : row.scope) ?? "", prose: true },
        ]);
        return `${paint("bold", singleLine(ref))}\n${rows}`;
      }),
    ),
  );

export const addCoverage = (program: Command): void => {
  withFrom(
    addCommand(
      program,
      "coverage [refs...]",
      "Show what is stored of repositories or threads, and how old it is",
      "coverage owner/repo",
    ),
  ).action(async (given: Array<string>, flags: JsonFlag & FromFlag) => {
    const refs = await requireRefs(given, flags, "owner/repo");
    await withSession((session) => eachCall(refs, CALL_LIMITS.refs, (some) => showCoverage(session, some, flags)));
  });
};
