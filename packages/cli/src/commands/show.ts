import { CALL_LIMITS } from "@pullscope/core";
import type { ToolInput } from "@pullscope/workflows";
import type { Command } from "commander";
import { addCommand, collect, given, type JsonFlag } from "../command.ts";
import { worstStatus } from "../exit.ts";
import { eachCall, type FromFlag, requireRefs, withFrom } from "../ref-list.ts";
import { askFresh, type RefreshFlag } from "../refresh.ts";
import { refsOf } from "../refs.ts";
import { report, sections, valuesOf } from "../report.ts";
import { ask, type Session, UNBOUNDED, withSession } from "../session.ts";
import { repositoryView, threadView } from "../views/records.ts";

interface Flags extends JsonFlag, FromFlag, RefreshFlag, Pick<ToolInput<"corpus.get_threads">, "facets"> {}

const showThreads = async (session: Session, threads: Array<string>, flags: Flags): Promise<number> => {
  const input = { threads, view: "full", ...UNBOUNDED } as const;
  const answer = await askFresh(session, "corpus.get_threads", given({ ...input, facets: flags.facets }), flags);
  // A person gets the stored conversation unasked, and its absence is no failure.
  const conversations =
    flags.facets || flags.json
      ? answer
      : await ask(session, "corpus.get_threads", { ...input, facets: ["issue_comments"] });
  return report(answer, flags, (batch) => {
    const items = batch.items.map((item, index) => {
      const value = conversations.data.items[index]?.value;
      return value ? { ...item, value } : item;
    });
    return sections(valuesOf({ ...conversations.data, items }).map(threadView));
  });
};

const showRepositories = async (session: Session, repositories: Array<string>, flags: Flags): Promise<number> => {
  const answer = await askFresh(session, "corpus.get_repositories", { repositories, ...UNBOUNDED }, flags);
  return report(answer, flags, (batch) => sections(valuesOf(batch).map(repositoryView)));
};

export const addShow = (program: Command): void => {
  withFrom(
    addCommand(
      program,
      "show [refs...]",
      "Show stored threads or repositories",
      "show owner/repo#12",
      "show owner/repo",
    ),
  )
    .option("--facets <names>", "stored parts to include, such as issue_comments,pr_files", collect)
    .option("--refresh", "fetch what is not stored")
    .action(async (given: Array<string>, flags: Flags) => {
      const refs = await requireRefs(given, flags, "owner/repo#12");
      await withSession(async (session) => {
        const { isRepository } = await refsOf(session);
        const repositories = refs.filter(isRepository);
        const threads = refs.filter((ref) => !isRepository(ref));
        return worstStatus([
          await eachCall(repositories, CALL_LIMITS.refs, (some) => showRepositories(session, some, flags)),
          await eachCall(threads, CALL_LIMITS.refs, (some) => showThreads(session, some, flags)),
        ]);
      });
    });
};
