import { CALL_LIMITS, HYDRATED_FACETS, type HydratedFacet } from "@pullscope/core";
import type { ToolInput } from "@pullscope/workflows";
import { type Command, Option } from "commander";
import { checkoutRepository } from "../checkout.ts";
import { addCommand, choice, collect, given, type JsonFlag, kindOption } from "../command.ts";
import { EXIT, Stop, worstStatus } from "../exit.ts";
import { wholeNumber } from "../input.ts";
import { commandFor } from "../next-step.ts";
import { note } from "../output.ts";
import { eachCall, type FromFlag, gatherRefs, withFrom } from "../ref-list.ts";
import { refsOf } from "../refs.ts";
import { noteRefresh, reportJob } from "../report.ts";
import { ask, requireAnswer, type Session, UNBOUNDED, withSession } from "../session.ts";
import { type DrawTable, tableFor } from "../terminal/lazy-table.ts";

type Scope = Pick<ToolInput<"github.sync_threads">, "kind" | "state">;

interface Flags extends JsonFlag, FromFlag, Scope {
  readonly since?: string;
  readonly limit?: number;
  readonly facets?: Array<HydratedFacet>;
  readonly status?: true;
}

const syncRepositories = async (session: Session, repositories: Array<string>, flags: Flags): Promise<number> => {
  const scope = { kind: flags.kind, state: flags.state, updated_after: flags.since, limit_per_repository: flags.limit };
  const refreshed = requireAnswer(
    await session.pullscope.refreshRepositories(given({ repositories, ...scope }), session.options),
  ).data;
  const answer = refreshed.threads;
  const synced =
    answer.data.result?.items.flatMap(({ value }) => (value && "repository" in value ? [value] : [])) ?? [];
  const metadata = noteRefresh(refreshed.metadata);
  const table = await tableFor(flags);
  const status = reportJob(answer, flags, () =>
    table(synced, [
      { header: "Repository", cell: (row) => row.repository },
      { header: "Listed", cell: (row) => row.threads },
      { header: "Changed", cell: (row) => row.changed },
    ]),
  );
  const cut = synced.filter(({ truncated }) => truncated).map(({ repository }) => repository);
  if (cut.length > 0) {
    const rest = given({ repositories: cut, ...scope, limit_per_repository: CALL_LIMITS.threads_per_repository });
    note(`The limit left out older threads of ${cut.join(", ")}. Raise it with --limit.`);
    note(`To go on from here: ${commandFor({ tool: "github.sync_threads", arguments: rest })}`);
  }
  return worstStatus([status, metadata, cut.length > 0 ? EXIT.partial : EXIT.complete]);
};

const stateTable = (table: DrawTable, rows: ReadonlyArray<{ readonly ref: string; readonly state: string }>) =>
  table(rows, [
    { header: "Thread", cell: (row) => row.ref },
    { header: "State", cell: (row) => row.state },
  ]);

const syncThreads = async (session: Session, threads: Array<string>, flags: Flags): Promise<number> => {
  const table = await tableFor(flags);
  if (flags.status) {
    const answer = await ask(session, "github.sync_pull_request_status", { pull_requests: threads, ...UNBOUNDED });
    return reportJob(answer, flags, (rows) => stateTable(table, rows));
  }
  if (flags.facets === undefined) {
    const answer = await ask(session, "github.sync_threads", { threads, ...UNBOUNDED });
    return reportJob(answer, flags, (values) =>
      stateTable(
        table,
        values.flatMap((value) => ("ref" in value ? [value] : [])),
      ),
    );
  }
  const answer = await ask(session, "github.hydrate_threads", { threads, facets: flags.facets, ...UNBOUNDED });
  return reportJob(answer, flags, (values) =>
    table(values, [
      { header: "Thread", cell: (row) => row.ref },
      {
        header: "Stored",
        cell: (row) =>
          Object.entries(row.counts)
            .map(([facet, count]) => `${count} ${facet}`)
            .join(", "),
        prose: true,
      },
    ]),
  );
};

export const addSync = (program: Command): void => {
  withFrom(
    addCommand(
      program,
      "sync [refs...]",
      "Store repositories with their issues and pull requests, or single threads (default: this checkout's repository)",
      "sync owner/repo --state all",
      "sync owner/repo#12 --facets issue_comments,issue_timeline",
    ),
  )
    .addOption(kindOption())
    .addOption(choice("--state <state>", "default: open", ["open", "closed", "all"]))
    .option("--since <date>", "only threads updated since then")
    .option("--limit <n>", "the most threads of each repository (default: 5000)", wholeNumber)
    .option("--facets <names>", `for threads, also fetch some of: ${HYDRATED_FACETS.join(", ")}`, collect)
    .addOption(new Option("--status", "for pull requests, fetch checks, reviews and merge state").conflicts("facets"))
    .action(async (refs: Array<string>, flags: Flags) => {
      const wanted = await gatherRefs(refs, flags);
      await withSession(async (session) => {
        const { isThread } = await refsOf(session);
        const onlyThreads = flags.facets !== undefined || flags.status === true;
        const threads = onlyThreads ? wanted : wanted.filter(isThread);
        const named = onlyThreads ? [] : wanted.filter((ref) => !isThread(ref));
        if (onlyThreads && !wanted.some(isThread)) {
          throw new Stop(EXIT.usage, "--facets and --status take only threads, such as owner/repo#12.");
        }
        const repositories = wanted.length === 0 ? [await checkoutRepository(session)] : named;
        return worstStatus([
          await eachCall(repositories, CALL_LIMITS.listed_repositories, (some) =>
            syncRepositories(session, some, flags),
          ),
          await eachCall(threads, CALL_LIMITS.refs, (some) => syncThreads(session, some, flags)),
        ]);
      });
    });
};
