// What one small write costs on each engine as the file grows, which decides when to leave sql.js.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { envWithCorpus } from "../support/corpus-file.ts";
import { corpusIn, startServer } from "../support/processes.ts";
import { medianMilliseconds, printHeading, printTable } from "../support/report.ts";
import { REPOSITORY, times } from "../support/synthetic-threads.ts";

const measure = async (threads: number, engine: string) => {
  const env = await envWithCorpus(threads, { PULLSCOPE_ENGINE: engine });
  const { call, close } = await startServer(env, { flags: ["--offline"] });
  const ms = await medianMilliseconds(times(9, String), async (title) => {
    const saved = await call("workflow.save_opportunities", { opportunities: [{ repository: REPOSITORY, title }] });
    assert.equal(saved.status, "complete");
  });
  return { ms: ms.toFixed(0), peak: await close(), bytes: statSync(corpusIn(env)).size };
};

const rows = [];
for (const threads of [1_000, 10_000, 25_000, 50_000, 100_000]) {
  const [native, sqljs] = [await measure(threads, "native"), await measure(threads, "sqljs")];
  rows.push({
    Threads: threads,
    "File, MB": (native.bytes / 1e6).toFixed(0),
    "Native, ms": native.ms,
    "sql.js, ms": sqljs.ms,
    "Native, peak MB": native.peak,
    "sql.js, peak MB": sqljs.peak,
  });
}
printHeading("One saved write on each engine");
printTable(rows);
