import { type Database, type Reader, SqlError, type WriteOptions, type Writer } from "@pullscope/sqlite";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import type { Hosts, Setting } from "./store/find.ts";
import { readSetting, writeSetting } from "./store/settings.ts";

/** A database that refuses every read and write once it holds another host's data. The first write claims it. */
export const ownedBy = (database: Database, hosts: Hosts, path: string | null): Database => {
  const [host] = [hosts].flat();
  const guarded = <A>(owner: string | null, run: () => A): Result.Result<A, SqlError> => {
    if (owner === null || owner === host) return Result.succeed(run());
    const message = `The corpus ${path ? `at ${path}` : "in memory"} holds data from ${owner}, not ${host}. Give each host a corpus of its own, for example by setting PULLSCOPE_HOME.`;
    return Result.fail(new SqlError({ status: "failed", reason: "corpus_of_another_host", message }));
  };
  const claim = (db: Writer): string | null => {
    const owner = readSetting<string>(db, "host");
    if (owner === null) writeSetting(db, "host", host);
    return owner;
  };
  return {
    read: (query) =>
      database.read((db) => guarded(readSetting(db, "host"), () => query(db))).pipe(Effect.flatMap(Effect.fromResult)),
    write: (change, options) =>
      database.write((db) => guarded(claim(db), () => change(db)), options).pipe(Effect.flatMap(Effect.fromResult)),
  };
};

/** Runs a function in one transaction, with the host and the time. */
export interface Access {
  readonly read: <A>(query: (db: Reader, setting: Setting) => A) => Effect.Effect<A, SqlError>;
  readonly write: <A>(
    change: (db: Writer, setting: Setting) => A,
    options?: WriteOptions,
  ) => Effect.Effect<A, SqlError>;
}

export const accessTo = (database: Database, host: Hosts): Access => ({
  read: (query) => Effect.flatMap(Clock.currentTimeMillis, (now) => database.read((db) => query(db, { host, now }))),
  write: (change, options) =>
    Effect.flatMap(Clock.currentTimeMillis, (now) => database.write((db) => change(db, { host, now }), options)),
});
