// Migrates a corpus, and dies after the given number of the migration's scripts. Usage: PATH ENGINE SCRIPTS
import { Sql } from "@pullscope/sqlite";
import { fileLayer } from "@pullscope/sqlite/node";
import * as Effect from "effect/Effect";
import { CORPUS_TABLES } from "../src/store/tables.ts";

const [path, engine, scripts] = process.argv.slice(2);
let left = Number(scripts);

const dying = (migrate) => (db) => {
  // So that half-made pages reach the disk, as they do in a large corpus.
  db.exec("PRAGMA cache_size = 1");
  const exec = (script) => {
    db.exec(script);
    if (--left === 0) process.kill(process.pid, "SIGKILL");
  };
  migrate({ ...db, exec });
};

const tables = { ...CORPUS_TABLES, migrations: CORPUS_TABLES.migrations.map(dying) };
await Effect.runPromise(
  Sql.use((sql) => sql.open(tables).write(() => {})).pipe(Effect.provide(fileLayer({ path, engine }))),
);
