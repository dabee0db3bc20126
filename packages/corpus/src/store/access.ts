import { type Database, type Reader, SqlError, type WriteOptions, type Writer } from "@pullscope/sqlite";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import type { CallContext, Hosts } from "./hosts.ts";
import { countWrite } from "./revision.ts";
import { readSetting, writeSetting } from "./settings.ts";

/** A database that refuses every read and write once it holds another GitHub host's data. The first write claims it. */
export const ownedBy = (database: Database, hosts: Hosts, path: string | null): Database => {
  const host = hosts.own;
  const guarded = <A>(owner: string | null, run: () => A): Result.Result<A, SqlError> => {
    if (owner === null || owner === host) return Result.succeed(run());
    const message = `The corpus ${path ? `at ${path}` : "in memory"} holds data from ${owner}, not ${host}. Give each host a corpus of its own, for example by setting PULLSCOPE_HOME.`;
    return Result.fail(new SqlError({ status: "failed", reason: "corpus_of_another_host", message }));
  };
  const claim = (db: Writer): string | null => {
    countWrite(db);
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

/** Runs a function in one transaction, with the hosts and the time. */
export interface Access {
  readonly read: <A>(query: (db: Reader, context: CallContext) => A) => Effect.Effect<A, SqlError>;
  readonly write: <A>(
    change: (db: Writer, context: CallContext) => A,
    options?: WriteOptions,
  ) => Effect.Effect<A, SqlError>;
}

export const accessTo = (database: Database, hosts: Hosts): Access => ({
  read: (query) => Effect.flatMap(Clock.currentTimeMillis, (now) => database.read((db) => query(db, { hosts, now }))),
  write: (change, options) =>
    Effect.flatMap(Clock.currentTimeMillis, (now) => database.write((db) => change(db, { hosts, now }), options)),
});
