import { eraseIfDue } from "./erase.ts";
import { foreign, isSqliteError, tooNew } from "./errors.ts";
import type { Reader, Tables, Writer } from "./sql.ts";

/** "PlSc". */
const APPLICATION_ID = 0x506c5363;

/** Carries what a callback or a migration threw, so it is never mistaken for a storage failure. */
export class CallbackDefect extends Error {}

const call = <A>(callback: (db: Writer) => A, db: Writer): A => {
  try {
    return callback(db);
  } catch (cause) {
    throw isSqliteError(cause) ? cause : new CallbackDefect("A callback threw.", { cause });
  }
};

const rollBack = (db: Writer) => {
  try {
    db.run("ROLLBACK");
  } catch {
    // After some failures, such as a full disk, SQLite has rolled back by itself.
  }
};

type Versions = ReadonlyMap<string, number>;

/** Transactions that know every owner's tables. Versions are read inside each, so processes cannot race. */
export class Transactions {
  readonly #path: string;
  readonly #registered = new Map<string, Tables>();
  /** Rebuilding a file is too slow to try at every write, so after a failure it is left to the next process. */
  #mayErase = true;

  constructor(path: string) {
    this.#path = path;
  }

  register(tables: Tables): void {
    const known = this.#registered.get(tables.name);
    if (!known || known.migrations.length < tables.migrations.length) this.#registered.set(tables.name, tables);
  }

  /** Throws if the file is foreign or newer. */
  versions(db: Reader): Versions {
    const id = db.get<{ application_id: number }>("PRAGMA application_id")?.application_id;
    if (id !== APPLICATION_ID) {
      if (id === 0 && !db.get("SELECT 1 FROM sqlite_schema")) return new Map();
      throw foreign(this.#path, "it is another program's SQLite database");
    }
    const rows = db.all<{ name: string; version: number }>("SELECT name, version FROM schema_versions");
    for (const { name, version } of rows) {
      const known = this.#registered.get(name)?.migrations.length ?? version;
      if (version > known) throw tooNew(this.#path, name, version, known);
    }
    return new Map(rows.map(({ name, version }) => [name, version]));
  }

  #migrate(db: Writer): void {
    const versions = this.versions(db);
    if (versions.size === 0) {
      db.exec(`PRAGMA application_id = ${APPLICATION_ID};
        CREATE TABLE IF NOT EXISTS schema_versions (name TEXT PRIMARY KEY, version INTEGER NOT NULL) WITHOUT ROWID`);
    }
    for (const { name, migrations } of this.#registered.values()) {
      const version = versions.get(name);
      if (version === migrations.length) continue;
      for (const migration of migrations.slice(version)) call(migration, db);
      db.run("INSERT OR REPLACE INTO schema_versions VALUES (?, ?)", [name, migrations.length]);
    }
  }

  write<A>(db: Writer, change: (db: Writer) => A): A {
    db.run("BEGIN IMMEDIATE");
    try {
      this.#migrate(db);
      const result = call(change, db);
      db.run("COMMIT");
      this.#mayErase &&= eraseIfDue(db);
      return result;
    } catch (error) {
      rollBack(db);
      throw error;
    }
  }

  /**
   * Always rolls back, so a read changes nothing, even one that had to migrate old tables to see them.
   * `blank` gives an empty database in memory, which stands in for tables that `db` does not have yet.
   */
  read<A>(db: Writer | undefined, blank: () => Writer, tables: Tables, query: (db: Reader) => A): A {
    if (!db) return this.#readBlank(blank(), tables, query);
    db.run("BEGIN");
    try {
      const version = this.versions(db).get(tables.name);
      if (version === undefined) return this.#readBlank(blank(), tables, query);
      if (version < tables.migrations.length) {
        const { viewOlder } = tables;
        if (viewOlder) call((writer) => viewOlder(writer, version), db);
        else this.#migrate(db);
      }
      return call(query, db);
    } finally {
      rollBack(db);
    }
  }

  #readBlank<A>(blank: Writer, tables: Tables, query: (db: Reader) => A): A {
    this.write(blank, () => {});
    return this.read(blank, () => blank, tables, query);
  }
}
