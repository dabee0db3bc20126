import type { Reader, Writer } from "@pullscope/sqlite";
import * as Schema from "effect/Schema";
import { OWN_HOST } from "./hosts.ts";
import { fromJson } from "./rows.ts";
import { isBefore } from "./time.ts";

export const readSetting = <A>(db: Reader, key: string): A | null => {
  const row = db.get<{ value: string }>("SELECT value FROM corpus_settings WHERE key = ?", [key]);
  return row ? fromJson<A>(row.value) : null;
};

export const writeSetting = (db: Writer, key: string, value: unknown): void => {
  db.run("INSERT OR REPLACE INTO corpus_settings VALUES (?, ?)", [key, JSON.stringify(value ?? null)]);
};

/** GitHub's keys have no host, as in format 1. */
export const keyOnHost = (host: string, key: string): string => (host === OWN_HOST ? key : `${host} ${key}`);

const checkpointKey = (host: string, key: string): string => keyOnHost(host, `checkpoint:${key}`);

/** Where an unfinished pass stopped. Null when there is none. */
export const checkpoint = (db: Reader, host: string, key: string): unknown => readSetting(db, checkpointKey(host, key));

export const putCheckpoint = (db: Writer, host: string, key: string, value: unknown): void =>
  writeSetting(db, checkpointKey(host, key), value);

export const clearCheckpoint = (db: Writer, host: string, key: string): void => {
  db.run("DELETE FROM corpus_settings WHERE key = ?", [checkpointKey(host, key)]);
};

/** The account whose pull requests make up the portfolio. */
export const Identity = Schema.Struct({ login: Schema.String, id: Schema.String, observed_at: Schema.String });
export type Identity = typeof Identity.Type;

const identityKey = (host: string): string => (host === OWN_HOST ? "identity" : `identity:${host}`);

export const identity = (db: Reader, host: string): Identity | null => readSetting(db, identityKey(host));

/** A login names someone only on its host. */
export interface Account {
  readonly host: string;
  readonly login: string;
}

/** The user's account on each host that has an identity, GitHub's first. */
export const ownAccounts = (db: Reader): Array<Account> =>
  db.all(
    `SELECT substr(key, length('identity:') + 1) AS host, value ->> 'login' AS login FROM corpus_settings
     WHERE key = 'identity' OR key GLOB 'identity:*' ORDER BY key`,
  );

export const putIdentity = (
  db: Writer,
  host: string,
  { login, id }: Omit<Identity, "observed_at">,
  observed_at: string,
): void => {
  const stored = identity(db, host);
  if (stored && isBefore(observed_at, stored.observed_at)) return;
  writeSetting(db, identityKey(host), { login, id, observed_at });
};
