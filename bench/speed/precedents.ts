// Precedents and search among many threads of one repository, beside an FTS5 query, and what indexing adds to a write.
// Usage, after a build: node bench/speed/precedents.ts [THREADS]
// With --conditions=pullscope-source it needs no build, but Node's type stripper then counts in the memory.
// The reads run in a new process, so that its first answer and its memory owe nothing to the building of the corpus.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import type { EngineName } from "@pullscope/sqlite";
import { openCorpusFile, storeThreads, syntheticCorpus } from "../support/corpus-file.ts";
import { median, medianMilliseconds, milliseconds, printHeading, printTable, printTarget } from "../support/report.ts";
import { REPOSITORY, syntheticThread, wordAt } from "../support/synthetic-threads.ts";

const SAMPLES = 15;
const SEARCHES = [[20], [20, 300], [60, 70, 80], [2_000], [150, 9_000]].map((ranks) => ranks.map(wordAt).join(" "));

const sampleOf = (total: number) =>
  Array.from({ length: SAMPLES }, (_, index) => syntheticThread(Math.ceil((total * (index + 0.5)) / SAMPLES), total));

const readsInNewProcess = (path: string, total: number, engine: EngineName) => {
  const refs = [total, ...sampleOf(total).map(({ number }) => number)].map((number) => `${REPOSITORY}#${number}`);
  const plan = JSON.stringify({ path, engine, refs, queries: [...SEARCHES, ...SEARCHES, ...SEARCHES] });
  const args = [...process.execArgv, join(import.meta.dirname, "precedents-reads.mjs"), plan];
  const reads = JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
  const [first, ...rest]: Array<number> = reads.precedents;
  const { repeated, megabytes } = reads;
  return { total, engine, repeated, megabytes, first, precedent: median(rest), search: median(reads.searches) };
};

/** FTS4 cannot rank, so its time is only that of fetching the counts that a scorer would need. */
const FULL_TEXT = {
  fts5: {
    options: "content = '', tokenize = 'porter unicode61'",
    query: "SELECT rowid FROM f WHERE f MATCH ? ORDER BY bm25(f, 5, 1) LIMIT 10",
  },
  fts4: {
    options: "content='', tokenize=porter",
    query:
      "SELECT sum(length(counts)) FROM (SELECT matchinfo(f, 'y') AS counts FROM f WHERE f MATCH ? LIMIT -1 OFFSET 0)",
  },
};

/** An OR of the text's first 200 distinct words. */
const measureFullText = (module: keyof typeof FULL_TEXT, folder: string, total: number) => {
  const db = new DatabaseSync(join(folder, `${module}.db`));
  db.exec(`CREATE VIRTUAL TABLE f USING ${module}(title, body, ${FULL_TEXT[module].options}); BEGIN`);
  const insert = db.prepare("INSERT INTO f (rowid, title, body) VALUES (?, ?, ?)");
  for (let number = 1; number <= total; number++) {
    const { title, body } = syntheticThread(number, total);
    insert.run(BigInt(number), title, body);
  }
  db.exec("INSERT INTO f (f) VALUES ('optimize'); COMMIT");
  const best = db.prepare(FULL_TEXT[module].query);
  return medianMilliseconds(sampleOf(total), ({ title, body }) => {
    const words = [...new Set(`${title} ${body}`.toLowerCase().match(/[a-z0-9]+/g))].slice(0, 200);
    return best.all(words.map((word) => `"${word}"`).join(" OR "));
  }).finally(() => db.close());
};

const measurePageWrite = async (folder: string, total: number) => {
  const headers = Array.from({ length: total }, (_, index) => syntheticThread(index + 1, total));
  const corpus = await openCorpusFile(join(folder, "written.db"));
  const time = await milliseconds(() => storeThreads(corpus, total, (index) => headers[index]));
  await corpus.close();
  return (100 * time) / total;
};

const compare = async (total: number, folder: string) => {
  printHeading("Precedents and search");
  const tenth = Math.ceil(total / 10);
  const path = await syntheticCorpus(total);
  const smallPath = await syntheticCorpus(tenth);
  const before = statSync(path).mtimeMs;
  const large = readsInNewProcess(path, total, "native");
  const untouched = statSync(path).mtimeMs === before;
  const small = readsInNewProcess(smallPath, tenth, "native");
  const portable = readsInNewProcess(smallPath, tenth, "sqljs");
  const fts5 = await measureFullText("fts5", folder, total);
  const fts4 = await measureFullText("fts4", folder, total);
  printTable(
    [large, small, portable].map((reads) => ({
      threads: reads.total,
      engine: reads.engine,
      "first answer, ms": reads.first.toFixed(0),
      "precedents, ms": reads.precedent.toFixed(1),
      "search, ms": reads.search.toFixed(1),
      "peak MB": reads.megabytes,
    })),
  );
  console.log(`OR-query at ${total}: FTS5 ${fts5.toFixed(0)} ms; FTS4, unranked, ${fts4.toFixed(0)} ms`);
  console.log(
    `Storing and indexing 100 threads, mean over ${tenth}: ${(await measurePageWrite(folder, tenth)).toFixed(1)} ms\n`,
  );
  const atMost = (target: string, ratio: number, most: number) =>
    printTarget(`${target}, at most ${most} times`, ratio.toFixed(2), ratio <= most);
  const faster = fts5 / large.precedent;
  printTarget("precedents at least 10 times faster than FTS5", faster.toFixed(1), faster >= 10);
  printTarget("the newest thread's first precedent is #5", `${large.repeated}`, large.repeated === `${REPOSITORY}#5`);
  printTarget("under 200 MB", `${large.megabytes}`, large.megabytes < 200);
  printTarget("a new process leaves the file as it was", `${untouched}`, untouched);
  atMost("its first answer against the FTS5 query", large.first / fts5, 1);
  atMost("search at ten times the threads", large.search / small.search, 10);
  atMost("precedents on sql.js against native", portable.precedent / small.precedent, 3);
  atMost("search on sql.js against native", portable.search / small.search, 3);
};

const [threads = "100000"] = process.argv.slice(2);
if (!/^[1-9]\d{2,}$/.test(threads)) {
  console.error("Usage: precedents.ts [THREADS], where THREADS is a whole number from 100.");
  process.exit(2);
}
const folder = mkdtempSync(join(tmpdir(), "pullscope-speed-"));
await compare(Number(threads), folder).finally(() => rmSync(folder, { recursive: true }));
