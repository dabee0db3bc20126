// A shortlist from each real tracker, through the built MCP server: what it costs, what is on it, and the cost of paging.
// Usage: node --conditions=pullscope-source bench/quality/shortlist.ts FOLDER [TRACKER]
import { startGitHub } from "../support/github.ts";
import { isolatedEnv, type Server, startServer } from "../support/processes.ts";
import { milliseconds, printHeading, printRatioTarget, printTable, printTarget } from "../support/report.ts";
import { serveTracker } from "../support/served-tracker.ts";
import { readRecords, type TrackerRecord, trackerNames } from "./trackers.ts";

const RANK = "corpus.rank_threads";
const MAX_ROUNDS = 10;
/** Choosing three issues may cost 30,000 in all, and reading them needs the larger part. */
const MAX_CHARACTERS = 12_000;

/** The server reads the real clock, so the tracker is moved in time until its last update was an hour ago. */
const asOfNow = (records: ReadonlyArray<TrackerRecord>): Array<TrackerRecord> => {
  const taken = records.reduce((latest, { updated_at }) => Math.max(latest, Date.parse(updated_at)), 0);
  const shift = Date.now() - 3_600_000 - taken;
  return JSON.parse(JSON.stringify(records), (key, value) =>
    key.endsWith("_at") && value ? new Date(Date.parse(value) + shift).toISOString() : value,
  );
};

/** Ranks, and follows the next action until the page is settled. */
const settle = async (server: Server, input: object) => {
  const spent = { calls: 0, characters: 0 };
  const call = async (tool: string, input: object) => {
    const data = await server.call(tool, input);
    spent.calls++;
    spent.characters += JSON.stringify(data).length;
    return data;
  };
  let ranking = await call(RANK, input);
  for (let round = 0; ranking.provisional && round < MAX_ROUNDS; round++) {
    await call(ranking.next_action.tool, { ...ranking.next_action.arguments, wait_ms: 50_000 });
    ranking = await call(RANK, input);
  }
  return { ranking, ...spent };
};

const pageThrough = async (server: Server, input: object) => {
  const refs = new Set<string>();
  let page = await server.call(RANK, input);
  for (let pages = 1; ; pages++) {
    for (const { ref } of page.candidates) refs.add(ref);
    if (page.next_cursor === undefined) return { pages, seen: refs.size, total: page.total };
    page = await server.call(RANK, { ...input, cursor: page.next_cursor });
  }
};

const printPaging = async (server: Server, repositories: Array<string>) => {
  const input = { repositories, limit: 100, max_chars: 2_000_000 };
  const first = await milliseconds(() => server.call(RANK, input));
  const start = performance.now();
  const { pages, seen, total } = await pageThrough(server, input);
  printRatioTarget(`${pages} pages of 100 against the first`, (performance.now() - start) / first, 20);
  printTarget("The pages hold every issue", `${seen} of ${total}`, seen === total);
};

const [folder, only] = process.argv.slice(2);
if (folder === undefined) throw new Error("Give the folder that holds threads-NAME.jsonl.gz.");
for (const name of only ? [only] : trackerNames(folder)) {
  const repositories = [`${name}/${name}`];
  const github = await startGitHub();
  serveTracker(github, `${name}/${name}`, asOfNow(readRecords(folder, name)));
  const server = await startServer(isolatedEnv(github.env));
  const everything = { state: "all", with_metadata: true, limit_per_repository: 1_000_000 };
  await server.finish("github.sync_threads", { repositories, ...everything });

  printHeading(`A shortlist from ${name}`);
  const { calls, characters, ranking: three } = await settle(server, { repositories, limit: 3 });
  const isCheap = !three.provisional && calls <= 3 && characters <= MAX_CHARACTERS;
  printTarget("A settled top 3 after the sync", `${calls} calls, ${characters} characters`, isCheap);
  const twenty = await settle(server, { repositories });
  console.log(`The top 20 took ${twenty.calls} more calls.`);
  printTable(
    twenty.ranking.candidates.map(({ ref, title, score }: { ref: string; title: string; score: number }) => ({
      Issue: ref,
      Score: score,
      Title: title.slice(0, 70),
    })),
  );
  await printPaging(server, repositories);
  await server.close();
  await github.close();
}
