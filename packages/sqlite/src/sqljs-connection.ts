import { type Connection, makeConnection, type Parameters, type Statement } from "./connection.ts";
import { engineUnavailable, notSqlite } from "./errors.ts";
import type { SqlValue } from "./sql.ts";

interface RawStatement {
  bind(values: ReadonlyArray<SqlValue | bigint>): void;
  step(): boolean;
  get(): Array<SqlValue>;
  getBlob(column: number): Uint8Array;
  getColumnNames(): Array<string>;
  reset(): void;
  free(): void;
}

interface RawDatabase {
  prepare(sql: string): RawStatement;
  run(script: string): void;
  getRowsModified(): number;
  export(): Uint8Array;
  close(): void;
}

export interface SqlJs {
  readonly Database: new (bytes?: Uint8Array) => RawDatabase;
}

export interface SqlJsConnection extends Connection {
  export(): Uint8Array;
}

export type LocateFile = (file: string) => string;

let loaded: SqlJs | undefined;

export const loadSqlJs = async (path: string, locateFile?: LocateFile): Promise<SqlJs> => {
  if (loaded) return loaded;
  try {
    // @ts-expect-error sql.js ships no types; the interfaces above describe the part in use.
    const { default: initialize } = await import("sql.js");
    const sqlJs: SqlJs = await initialize(locateFile ? { locateFile } : {});
    loaded = sqlJs;
    return sqlJs;
  } catch (error) {
    throw engineUnavailable(path, `sql.js did not load (${error}). Install it, and check where its wasm file is.`);
  }
};

/** sql.js binds a number beyond 32 bits as a float. */
const bindable = (value: SqlValue) =>
  typeof value === "number" && value !== (value | 0) && Number.isSafeInteger(value) ? BigInt(value) : value;

const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

/** Text is read as bytes, because sql.js drops a byte order mark from the start of a value that it decodes. */
const toRow = (raw: RawStatement, names: ReadonlyArray<string>) => {
  const values = raw.get();
  const row: Record<string, unknown> = {};
  names.forEach((name, column) => {
    row[name] = typeof values[column] === "string" ? utf8.decode(raw.getBlob(column)) : values[column];
  });
  return row;
};

const wrap = (raw: RawStatement, lastChange: () => ReturnType<Statement["run"]>): Statement => {
  const bound = <A>(parameters: Parameters, use: () => A): A => {
    try {
      raw.bind(parameters.map(bindable));
      return use();
    } finally {
      raw.reset();
    }
  };
  const each: Statement["each"] = (parameters, visit) =>
    bound(parameters, () => {
      let names: Array<string> | undefined;
      while (raw.step()) {
        names ??= raw.getColumnNames();
        visit(toRow(raw, names));
      }
    });
  return {
    each,
    all: (parameters) => {
      const rows: Array<unknown> = [];
      each(parameters, (row) => rows.push(row));
      return rows;
    },
    get: (parameters) => bound(parameters, () => (raw.step() ? toRow(raw, raw.getColumnNames()) : undefined)),
    run: (parameters) => {
      bound(parameters, () => raw.step());
      return lastChange();
    },
    free: () => raw.free(),
  };
};

/** SQLite takes a one-byte file for an empty database, and would overwrite it. */
export const refuseStub = (path: string, size: number) => {
  if (size === 1) throw notSqlite(path);
};

/** Takes `bytes` over, and may change them. */
export const connectSqlJs = (sqlJs: SqlJs, path: string, bytes?: Uint8Array): SqlJsConnection => {
  refuseStub(path, bytes?.length ?? 0);
  // These two bytes mark a file that was last in WAL mode, which needs shared memory.
  if (bytes?.[18] === 2) bytes.fill(1, 18, 20);
  const raw = new sqlJs.Database(bytes);
  try {
    raw.run("PRAGMA foreign_keys = ON; PRAGMA journal_mode = MEMORY; PRAGMA locking_mode = EXCLUSIVE");
    raw.run("PRAGMA synchronous = OFF; PRAGMA temp_store = MEMORY; PRAGMA cache_size = -16000");
    const lastId = raw.prepare("SELECT last_insert_rowid()");
    const lastChange = () => {
      lastId.step();
      const [id] = lastId.get();
      lastId.reset();
      return { changes: raw.getRowsModified(), lastId: Number(id) };
    };
    const connection = makeConnection({
      prepare: (sql) => wrap(raw.prepare(sql), lastChange),
      exec: (script) => raw.run(script),
      close: () => raw.close(),
    });
    return { ...connection, export: () => raw.export() };
  } catch (error) {
    raw.close();
    throw error;
  }
};
