import { CALL_LIMITS } from "@pullscope/core";
import type { Command } from "commander";
import { REPO_OPTION, type RepoFlag, registerCheckout } from "../checkout.ts";
import { addCommand, type JsonFlag } from "../command.ts";
import { eachCall, type FromFlag, gatherRefs, withFrom } from "../ref-list.ts";
import { reportJob } from "../report.ts";
import { ask, type Session, withSession } from "../session.ts";
import { table } from "../terminal/table.ts";

interface Flags extends JsonFlag, FromFlag, RepoFlag {}

const index = async (session: Session, repositories: Array<string>, flags: Flags): Promise<number> =>
  reportJob(await ask(session, "code.index_repositories", { repositories }), flags, (indexed) =>
    table(indexed, [
      { header: "Source", cell: (row) => row.repository },
      { header: "Commit", cell: (row) => row.commit.slice(0, 10) },
      { header: "Files", cell: (row) => row.files },
      { header: "Bytes", cell: (row) => row.bytes },
      {
        header: "Skipped",
        cell: (row) =>
          Object.entries(row.skipped)
            .flatMap(([why, count]) => (count > 0 ? `${count} ${why}` : []))
            .join(", ") || "none",
        prose: true,
      },
    ]),
  );

export const addIndex = (program: Command): void => {
  withFrom(
    addCommand(
      program,
      "index [repositories...]",
      "Index code for search --code (default: this checkout's last commit)",
      "index owner/repo",
    ),
  )
    .option(...REPO_OPTION)
    .action(async (refs: Array<string>, flags: Flags) => {
      const named = await gatherRefs(refs, flags);
      await withSession(async (session) => {
        const sources = named.length > 0 ? named : [(await registerCheckout(session, flags)).target];
        return eachCall(sources, CALL_LIMITS.fetched_repositories, (some) => index(session, some, flags));
      });
    });
};
