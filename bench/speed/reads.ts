// The offline reads through the MCP server: at ten times the threads, and on sql.js beside the native engine.
import assert from "node:assert/strict";
import { envWithCorpus } from "../support/corpus-file.ts";
import { addPortfolio, PORTFOLIO_SIZE, startGitHub } from "../support/github.ts";
import { type Server, startServer } from "../support/processes.ts";
import {
  inTurns,
  milliseconds,
  printHeading,
  printMemoryTarget,
  printRatioTarget,
  printTable,
} from "../support/report.ts";
import { REPOSITORY, times, wordAt } from "../support/synthetic-threads.ts";

const ROUNDS = 25;
const FLAT = 1.5;
const LINEAR = 10;
const SEARCHES = [[20], [20, 300], [60, 70, 80], [2_000], [150, 900]].map((ranks) => ranks.map(wordAt).join(" "));

/** Spread over the whole corpus, and others in each round. */
const refsIn = (threads: number, round: number, count: number) =>
  times(count, (n) => `${REPOSITORY}#${1 + Math.floor((threads * (n + round / ROUNDS)) / count)}`);

interface Read {
  /** The most times as long that it may take at ten times the threads. */
  readonly growth: number;
  readonly ask: (call: Server["call"], threads: number, round: number) => Promise<void>;
}

const READS: Record<string, Read> = {
  search: {
    growth: LINEAR,
    ask: async (call, _, round) => {
      const { matches } = await call("corpus.search_threads", { query: SEARCHES[round % SEARCHES.length] });
      assert(matches.length > 0);
    },
  },
  precedents: {
    growth: LINEAR,
    ask: async (call, threads, round) =>
      assert.equal((await call("corpus.find_precedents", { threads: refsIn(threads, round, 1) })).status, "complete"),
  },
  rank: {
    growth: LINEAR,
    ask: async (call) =>
      assert.equal((await call("corpus.rank_threads", { repositories: [REPOSITORY] })).candidates.length, 20),
  },
  portfolio: {
    growth: FLAT,
    ask: async (call) =>
      assert.equal((await call("corpus.list_pull_request_portfolio")).pull_requests.length, PORTFOLIO_SIZE),
  },
  get: {
    growth: FLAT,
    ask: async (call, threads, round) => {
      const { status } = await call("corpus.get_threads", { threads: refsIn(threads, round, 20), view: "full" });
      assert.equal(status, "complete");
    },
  },
};

const github = await startGitHub();
addPortfolio(github);

const serve = async (threads: number, engine: string) => {
  const env = await envWithCorpus(threads, github.env);
  const syncing = await startServer(env);
  await syncing.finish("github.sync_authored_pull_requests");
  await syncing.finish("github.sync_pull_request_status");
  await syncing.close();
  const { call, close } = await startServer({ ...env, PULLSCOPE_ENGINE: engine }, { flags: ["--offline"] });
  return { close, timer: (read: Read) => (round: number) => milliseconds(() => read.ask(call, threads, round)) };
};
const [small, large, portable] = [
  await serve(10_000, "native"),
  await serve(100_000, "native"),
  await serve(10_000, "sqljs"),
];
await github.close();

const results = [];
for (const [name, read] of Object.entries(READS)) {
  const ms = await inTurns(ROUNDS, {
    small: small.timer(read),
    large: large.timer(read),
    portable: portable.timer(read),
  });
  results.push({ name, growth: read.growth, ...ms });
}
const peak = { small: await small.close(), large: await large.close(), portable: await portable.close() };

const row = (name: string, figures: typeof peak, digits: number) => ({
  Read: name,
  "10,000": figures.small.toFixed(digits),
  "100,000": figures.large.toFixed(digits),
  "10,000 on sql.js": figures.portable.toFixed(digits),
});
printHeading("Offline reads, by the number of threads");
printTable([...results.map((ms) => row(`${ms.name}, ms`, ms, 1)), row("Peak over all of them, MB", peak, 0)]);
for (const ms of results) printRatioTarget(`${ms.name} at ten times the threads`, ms.large / ms.small, ms.growth);
printMemoryTarget("one server for all of them at 100,000", peak.large);
for (const ms of results) printRatioTarget(`${ms.name} on sql.js against native`, ms.portable / ms.small, 3);
