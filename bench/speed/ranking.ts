// Ranking the open issues among 100,000 threads through the MCP server, beside reading their rows, as ties grow.
import { spawnSync } from "node:child_process";
import { SELECT_THREADS } from "../../packages/corpus/src/store/rows.ts";
import { CLI } from "../../test-support/executables.ts";
import { envWithCorpus, openCorpusFile, storeThreads } from "../support/corpus-file.ts";
import { storeMetadata } from "../support/metadata.ts";
import { corpusIn, isolatedEnv, startServer } from "../support/processes.ts";
import {
  inTurns,
  milliseconds,
  printHeading,
  printMemoryTarget,
  printRatioTarget,
  printTable,
} from "../support/report.ts";
import { headerOf, REPOSITORY, syntheticThread } from "../support/synthetic-threads.ts";

const THREADS = 100_000;
const HEADER_ROWS = `${SELECT_THREADS} WHERE t.repository = 1 AND t.kind = 'issue' AND t.state = 'open' AND t.gone = 0`;
const LAST_MONTH = new Date(Date.now() - 31 * 86_400_000).toISOString();

/** Each is applied on top of the one before. The text index, which ranking does not read, is left as it was. */
const SHAPES = {
  "Labelled, spread over ten years": "",
  "And three in four with unread comments": "comments_count = iif(number % 4 > 0, 3, 0)",
  "And no labels, all updated on one day": `labels = '[]', updated_at = '${LAST_MONTH}'`,
  "And all new, with no reproduction": "created_at = updated_at, body = replace(body, 'Steps to reproduce', 'More')",
};

const env = await envWithCorpus(THREADS);
const corpus = await openCorpusFile(corpusIn(env));
const results = [];
for (const [shape, change] of Object.entries(SHAPES)) {
  if (change) await corpus.write((db) => db.exec(`UPDATE threads SET ${change} WHERE kind = 'issue'`));
  const { call, close } = await startServer(env, { flags: ["--offline"] });
  const ms = await inTurns(5, {
    reading: () => milliseconds(() => corpus.read((db) => db.each(HEADER_ROWS, [], () => {}))),
    ranking: () => milliseconds(() => call("corpus.rank_threads", { repositories: [REPOSITORY] })),
  });
  results.push({ shape, ...ms, megabytes: await close() });
}
await corpus.close();

const REPORT = syntheticThread(5, THREADS);
/** On one line, since a line that many threads repeat is set aside as a template's. */
const REPORT_TEXT = REPORT.body.replace(/[\s#`]+/g, " ");

/** Every thread is one report with a word or two changed, so every issue resembles the open pull requests. */
const nearDuplicate = (number: number) =>
  headerOf({
    number,
    kind: number % 5 < 2 ? "pull_request" : "issue",
    state: number % 5 < 2 && number % 25 > 0 ? "closed" : "open",
    title: `${REPORT.title} v${number % 7}`,
    body: `${REPORT_TEXT} Seen on build${number % 11}.`,
  });

const peakAmongNearDuplicates = async () => {
  const env = isolatedEnv();
  const corpus = await openCorpusFile(corpusIn(env));
  await storeThreads(corpus, THREADS, (index) => nearDuplicate(index + 1));
  await storeMetadata(corpus);
  await corpus.close();
  const { call, close } = await startServer(env, { flags: ["--offline"] });
  await call("corpus.rank_threads", { repositories: [REPOSITORY] });
  const preload = ["--import", import.meta.resolve("../support/peak-memory.mjs")];
  const { stderr } = spawnSync(process.execPath, [...preload, CLI, "rank", REPOSITORY], { env, encoding: "utf8" });
  return { server: await close(), command: Math.round(Number(/peak bytes: (\d+)/.exec(stderr)?.[1]) / 1e6) };
};

printHeading(`Ranking among ${THREADS} threads`);
printTable(
  results.map(({ shape, reading, ranking, megabytes }) => ({
    Issues: shape,
    "Reading their rows, ms": reading.toFixed(0),
    "Ranking, ms": ranking.toFixed(0),
    "Peak MB": megabytes,
  })),
);
printRatioTarget("ranking against reading the rows", Math.max(...results.map((it) => it.ranking / it.reading)), 5);
printMemoryTarget("the server", Math.max(...results.map(({ megabytes }) => megabytes)));
const crowded = await peakAmongNearDuplicates();
printMemoryTarget("the server among near-duplicates", crowded.server);
printMemoryTarget("the command among near-duplicates", crowded.command);
