// Time and peak memory of ranking about 30,000 open issues among 100,000 threads, beside reading their header rows.
// Usage: node --conditions=pullscope-source bench/speed/ranking.ts [THREADS]
// Each reading has a process of its own and runs bundled, as the executables do, so that neither building the corpus
// nor stripping types is counted.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { rankThreads } from "../../packages/corpus/src/choosing/rank.ts";
import { SELECT_THREADS } from "../../packages/corpus/src/store/rows.ts";
import { openCorpusFile, SETTING, syntheticCorpus } from "../support/corpus-file.ts";
import { storeMetadata } from "../support/metadata.ts";
import { median, milliseconds, peakMegabytes, printHeading, printTable, printTarget } from "../support/report.ts";
import { REPOSITORY } from "../support/synthetic-threads.ts";

const MAX_RATIO = 5;
const MAX_MEGABYTES = 200;
const ROUNDS = 5;
const HEADER_ROWS = `${SELECT_THREADS} WHERE t.repository = 1 AND t.kind = 'issue' AND t.state = 'open' AND t.gone = 0`;

/** Each is applied on top of the one before. None changes a term of the text index. */
const SHAPES = {
  "labelled issues": "",
  "comments unread": "UPDATE threads SET comments_count = 3 WHERE kind = 'issue' AND number % 4 > 0",
  "no labels, one date": "UPDATE threads SET labels = '[]', updated_at = '2025-12-01T00:00:00Z' WHERE kind = 'issue'",
  "all new, no steps": "UPDATE threads SET created_at = updated_at, body = replace(body, 'Steps to reproduce', 'More')",
};

const measure = async (path: string) => {
  const corpus = await openCorpusFile(path);
  const rank = () => corpus.read((db) => rankThreads(db, SETTING, { repositories: [REPOSITORY] }));
  const { total } = await rank();
  const megabytes = peakMegabytes();
  const [reading, ranking]: [Array<number>, Array<number>] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    reading.push(await milliseconds(() => corpus.read((db) => db.each(HEADER_ROWS, [], () => {}))));
    ranking.push(await milliseconds(rank));
  }
  await corpus.close();
  return { total, megabytes, reading: median(reading), ranking: median(ranking) };
};

const report = async (threads: number) => {
  const folder = mkdtempSync(join(tmpdir(), "pullscope-ranking-"));
  try {
    const path = join(folder, "corpus.db");
    copyFileSync(await syntheticCorpus(threads), path);
    const outfile = join(folder, "measure.mjs");
    const { build } = await import("esbuild");
    const conditions = ["pullscope-source"];
    await build({
      entryPoints: [import.meta.filename],
      outfile,
      conditions,
      bundle: true,
      format: "esm",
      platform: "node",
      external: ["esbuild"],
    });
    const rows = [];
    for (const [shape, change] of Object.entries(SHAPES)) {
      const corpus = await openCorpusFile(path);
      await (change ? corpus.write((db) => db.exec(change)) : storeMetadata(corpus));
      await corpus.close();
      const output = execFileSync(process.execPath, [outfile, "--measure", path]);
      const { total, megabytes, reading, ranking } = JSON.parse(output.toString());
      const times = { "header rows, ms": Math.round(reading), "ranking, ms": Math.round(ranking) };
      rows.push({
        shape,
        "open issues": total,
        ...times,
        ratio: Number((ranking / reading).toFixed(2)),
        "peak MB": megabytes,
      });
    }
    printHeading(`Ranking among ${threads} threads`);
    printTable(rows);
    const ratio = Math.max(...rows.map((row) => row.ratio));
    const megabytes = Math.max(...rows.map((row) => row["peak MB"]));
    printTarget(`at most ${MAX_RATIO} times the header rows`, `${ratio}`, ratio <= MAX_RATIO);
    printTarget(`under ${MAX_MEGABYTES} MB`, `${megabytes} MB`, megabytes < MAX_MEGABYTES);
  } finally {
    rmSync(folder, { recursive: true });
  }
};

const [first = "100000", path = ""] = process.argv.slice(2);
if (first === "--measure") console.log(JSON.stringify(await measure(path)));
else await report(Number(first));
