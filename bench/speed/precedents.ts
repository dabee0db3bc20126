// Precedents for one thread among many, through the MCP server, beside an FTS5 bm25 OR-query of the same text.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { envWithCorpus } from "../support/corpus-file.ts";
import { corpusIn, scratchFolder, startServer } from "../support/processes.ts";
import { inTurns, milliseconds, printHeading, printMemoryTarget, printTable, printTarget } from "../support/report.ts";
import { REPOSITORY, syntheticThread } from "../support/synthetic-threads.ts";

const THREADS = 100_000;
const SAMPLES = 15;
const sample = (round: number) => syntheticThread(Math.ceil((THREADS * (round + 0.5)) / SAMPLES), THREADS);

const fullText = new DatabaseSync(join(scratchFolder(), "full-text.db"));
fullText.exec(`
  CREATE VIRTUAL TABLE five USING fts5(title, body, content = '', tokenize = 'porter unicode61');
  CREATE VIRTUAL TABLE four USING fts4(title, body, content='', tokenize=porter);
  BEGIN`);
const inserts = ["five", "four"].map((table) =>
  fullText.prepare(`INSERT INTO ${table} (rowid, title, body) VALUES (?, ?, ?)`),
);
for (let number = 1; number <= THREADS; number++) {
  const { title, body } = syntheticThread(number, THREADS);
  for (const insert of inserts) insert.run(BigInt(number), title, body);
}
fullText.exec("INSERT INTO five (five) VALUES ('optimize'); INSERT INTO four (four) VALUES ('optimize'); COMMIT");
const best = fullText.prepare("SELECT rowid FROM five WHERE five MATCH ? ORDER BY bm25(five, 5, 1) LIMIT 10");
/** FTS4, which is all that sql.js has, cannot rank. This only fetches the counts that a scorer would need. */
const counts = fullText.prepare(
  "SELECT sum(length(counts)) FROM (SELECT matchinfo(four, 'y') AS counts FROM four WHERE four MATCH ? LIMIT -1 OFFSET 0)",
);

/** An OR of the text's first 200 distinct words. */
const orQuery = ({ title, body }: { title: string; body: string }) => {
  const words = [...new Set(`${title} ${body}`.toLowerCase().match(/[a-z0-9]+/g))].slice(0, 200);
  return words.map((word) => `"${word}"`).join(" OR ");
};

const env = await envWithCorpus(THREADS);
const modified = statSync(corpusIn(env)).mtimeMs;
const server = await startServer(env, { flags: ["--offline"] });
const precedentsOf = async (number: number) =>
  (await server.call("corpus.find_precedents", { threads: [`${REPOSITORY}#${number}`] })).items[0].value.matches;

const first = await milliseconds(async () =>
  assert.equal((await precedentsOf(THREADS))[0].ref, `${REPOSITORY}#5`, "The newest thread repeats #5."),
);
const { fts5, fts4, precedents } = await inTurns(SAMPLES, {
  fts5: (round) => milliseconds(() => best.all(orQuery(sample(round)))),
  fts4: (round) => milliseconds(() => counts.all(orQuery(sample(round)))),
  precedents: (round) => milliseconds(() => precedentsOf(sample(round).number)),
});
const megabytes = await server.close();
fullText.close();
assert.equal(statSync(corpusIn(env)).mtimeMs, modified, "A new process reads the stored index, and builds none.");

printHeading(`Precedents among ${THREADS} threads`);
printTable([
  {
    "FTS5, ms": fts5.toFixed(0),
    "FTS4 unranked, ms": fts4.toFixed(0),
    "Precedents, ms": precedents.toFixed(1),
    "A server's first call, ms": first.toFixed(0),
  },
]);
printTarget("at least 10 times faster than FTS5", (fts5 / precedents).toFixed(1), fts5 / precedents >= 10);
printMemoryTarget("the server", megabytes);
