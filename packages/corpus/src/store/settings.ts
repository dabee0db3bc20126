import type { Reader, Writer } from "@pullscope/sqlite";
import * as Schema from "effect/Schema";
import { fromJson } from "./rows.ts";
import { isBefore } from "./time.ts";

export const readSetting = <A>(db: Reader, key: string): A | null => {
  const row = db.get<{ value: string }>("SELECT value FROM corpus_settings WHERE key = ?", [key]);
  return row ? fromJson<A>(row.value) : null;
};

export const writeSetting = (db: Writer, key: string, value: unknown): void => {
  db.run("INSERT OR REPLACE INTO corpus_settings VALUES (?, ?)", [key, JSON.stringify(value ?? null)]);
};

/** Where an unfinished pass stopped. Null when there is none. */
export const checkpoint = (db: Reader, key: string): unknown => readSetting(db, `checkpoint:${key}`);

export const putCheckpoint = (db: Writer, key: string, value: unknown): void =>
  writeSetting(db, `checkpoint:${key}`, value);

export const clearCheckpoint = (db: Writer, key: string): void => {
  db.run("DELETE FROM corpus_settings WHERE key = ?", [`checkpoint:${key}`]);
};

/** The account whose pull requests make up the portfolio. */
export const Identity = Schema.Struct({ login: Schema.String, id: Schema.String, observed_at: Schema.String });
export type Identity = typeof Identity.Type;

export const identity = (db: Reader): Identity | null => readSetting(db, "identity");

export const putIdentity = (db: Writer, { login, id }: Omit<Identity, "observed_at">, observed_at: string): void => {
  const stored = identity(db);
  if (stored && isBefore(observed_at, stored.observed_at)) return;
  writeSetting(db, "identity", { login, id, observed_at });
};
