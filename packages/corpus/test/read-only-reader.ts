// Reads a corpus as a user whom permissions bind, tries a write, and prints what happened. Usage: PATH ENGINE
import { fileLayer } from "@pullscope/sqlite/node";
import { openCorpus } from "../src/index.ts";
import { CORPUS_TABLES } from "../src/store/tables.ts";
import { answers } from "./format-1.ts";

const NOBODY = 65534;
const [path, engine] = process.argv.slice(2);

// sql.js loads first, since the checkout may be closed to other users.
await (await openCorpus()).identity();
if (process.getuid() === 0) process.setuid(NOBODY);

let migrations = 0;
const migrate = CORPUS_TABLES.migrations[1];
CORPUS_TABLES.migrations[1] = (db) => {
  migrations++;
  migrate(db);
};

const corpus = await openCorpus({ storage: fileLayer({ path, engine }) });
const read = await answers(corpus);
const refusal = await corpus.clearCheckpoint("none").catch(({ reason }) => reason);
await corpus.close();
console.log(JSON.stringify({ answers: read, migrations, refusal }));
