import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { IN_MEMORY } from "./errors.ts";
import { type Engine, type Signal, serve } from "./service.ts";
import { Sql, type SqlError } from "./sql.ts";
import { connectSqlJs, type LocateFile, loadSqlJs, type SqlJsConnection } from "./sqljs-connection.ts";
import { Transactions } from "./transactions.ts";

/** What `sqlJsLayer` takes. */
export interface SqlJsOptions {
  /** A SQLite file to start from. It is not changed. */
  readonly bytes?: Uint8Array;
  /** Gives the URL or path of sql.js's wasm file. */
  readonly locateFile?: LocateFile;
}

/** Gives the in-memory database as the bytes of a SQLite file. Use it to save or send what `sqlJsLayer` holds. */
export class SqlExport extends Context.Service<SqlExport, { readonly bytes: Effect.Effect<Uint8Array, SqlError> }>()(
  "@pullscope/sqlite/SqlExport",
) {}

const make = Effect.fnUntraced(function* ({ bytes, locateFile }: SqlJsOptions) {
  const transactions = new Transactions(IN_MEMORY);
  let main: SqlJsConnection | undefined;
  let blank: SqlJsConnection | undefined;

  const connect = async (signal: Signal) => {
    const sqlJs = await loadSqlJs(IN_MEMORY, locateFile);
    signal.throwIfAborted();
    main ??= connectSqlJs(sqlJs, IN_MEMORY, bytes && new Uint8Array(bytes));
    return { db: main, getBlank: () => (blank ??= connectSqlJs(sqlJs, IN_MEMORY)) };
  };

  const engine: Engine = {
    name: "sqljs",
    read: async (tables, query, signal) => {
      const { db, getBlank } = await connect(signal);
      return transactions.read(db, getBlank, tables, query);
    },
    write: async (change, _deferred, signal) => transactions.write((await connect(signal)).db, change),
    close: async () => {
      main?.close();
      blank?.close();
    },
  };

  const { sql, attempt } = yield* serve(engine, transactions, null);
  const exported = attempt(async (signal) => (await connect(signal)).db.export());
  return Context.make(Sql, sql).pipe(Context.add(SqlExport, { bytes: exported }));
});

/** A database in memory, for Node, a browser or a worker. */
export const sqlJsLayer = (options: SqlJsOptions = {}): Layer.Layer<Sql | SqlExport> =>
  Layer.effectContext(make(options));
