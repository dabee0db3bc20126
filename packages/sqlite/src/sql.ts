import * as Context from "effect/Context";
import type * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";

/** What a parameter or a column can hold. Pass a flag as 0 or 1. */
export type SqlValue = string | number | Uint8Array | null;

/** `sqljs` runs anywhere and saves the whole file at once. `native` is Node's own SQLite. */
export type EngineName = "sqljs" | "native";

/** Statements are prepared once and cached by their text. A whole number binds as an integer on both engines. */
export interface Reader {
  all<Row>(sql: string, parameters?: ReadonlyArray<SqlValue>): Array<Row>;
  get<Row>(sql: string, parameters?: ReadonlyArray<SqlValue>): Row | undefined;
  /** Visits rows without holding them all. Other statements may run inside `visit`. */
  each<Row>(sql: string, parameters: ReadonlyArray<SqlValue>, visit: (row: Row) => void): void;
}

/** What a write or a migration is given. Use it only until that function returns. */
export interface Writer extends Reader {
  run(sql: string, parameters?: ReadonlyArray<SqlValue>): { readonly changes: number; readonly lastId: number };
  /** Several statements, with no parameters. */
  exec(script: string): void;
}

/** Structurally a `Problem`, so it can stand as an item's outcome. Its message has the path and the remedy. */
export class SqlError extends Schema.TaggedError<SqlError>()("SqlError", {
  status: Schema.Literals(["retryable", "unavailable", "failed"]),
  reason: Schema.String,
  message: Schema.String,
  retry_after_ms: Schema.optionalKey(Schema.Finite),
}) {}

/** One owner's tables. Migration n takes them from version n - 1 to n; a released one never changes. */
export interface Tables {
  readonly name: string;
  readonly migrations: ReadonlyArray<(db: Writer) => void>;
  /**
   * Makes an older version look like the latest for one read, with temporary views and tables. Give it when a migration
   * is slow, or the file may be read-only: without it each read runs the migrations and rolls them back.
   */
  readonly viewOlder?: (db: Writer, version: number) => void;
}

/** The options of `Database.write`. */
export interface WriteOptions {
  /**
   * Lets sql.js save later, together with other writes: within about a second, at the next write that is not deferred,
   * or on closing. Writes reach the disk in order either way.
   */
  readonly deferred?: boolean;
}

/** Reads and writes one owner's tables. Get it from `SqlService.open`. */
export interface Database {
  /** Sees one consistent state. Where there is no file yet it sees empty tables, and creates nothing. */
  readonly read: <A>(query: (db: Reader) => A) => Effect.Effect<A, SqlError>;
  /** One transaction, which is on disk when this succeeds. It is rolled back if `change` throws. */
  readonly write: <A>(change: (db: Writer) => A, options?: WriteOptions) => Effect.Effect<A, SqlError>;
}

/** The methods of `Sql`. */
export interface SqlService {
  readonly engine: EngineName;
  /** Null in memory. */
  readonly path: string | null;
  /** Touches nothing: the file is opened, and the tables migrated, at the first read or write. */
  readonly open: (tables: Tables) => Database;
}

/** Require it to keep tables of your own. `fileLayer` of `@pullscope/sqlite/node` provides it on a file. */
export class Sql extends Context.Service<Sql, SqlService>()("@pullscope/sqlite/Sql") {}
