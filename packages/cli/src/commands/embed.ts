import { CALL_LIMITS } from "@pullscope/core";
import type { Command } from "commander";
import { checkoutRepository, REPO_OPTION, type RepoFlag } from "../checkout.ts";
import { addCommand, type JsonFlag } from "../command.ts";
import { eachCall, type FromFlag, gatherRefs, withFrom } from "../ref-list.ts";
import { reportJob } from "../report.ts";
import { ask, type Session, withSession } from "../session.ts";
import { table } from "../terminal/table.ts";

interface Flags extends JsonFlag, FromFlag, RepoFlag {}

const embed = async (session: Session, repositories: Array<string>, flags: Flags): Promise<number> =>
  reportJob(await ask(session, "corpus.embed_threads", { repositories }), flags, (rows) =>
    table(rows, [
      { header: "Repository", cell: (row) => row.repository },
      { header: "Threads", cell: (row) => row.threads },
      { header: "Embedded", cell: (row) => row.embedded },
      { header: "Unchanged", cell: (row) => row.unchanged },
      { header: "Model", cell: (row) => row.model, prose: true },
    ]),
  );

export const addEmbed = (program: Command): void => {
  withFrom(
    addCommand(
      program,
      "embed [repositories...]",
      "Let precedents match by meaning (needs @pullscope/embeddings)",
      "embed owner/repo",
    ),
  )
    .option(...REPO_OPTION)
    .action(async (refs: Array<string>, flags: Flags) => {
      const named = await gatherRefs(refs, flags);
      await withSession(async (session) => {
        const repositories = named.length > 0 ? named : [await checkoutRepository(session, flags)];
        return eachCall(repositories, CALL_LIMITS.refs, (some) => embed(session, some, flags));
      });
    });
};
