import type { Reader } from "@pullscope/sqlite";

/** Counted here because sql.js resets SQLite's own `total_changes()` whenever it saves. */
const writes = new WeakMap<Reader, number>();

export const countWrite = (db: Reader): void => {
  writes.set(db, (writes.get(db) ?? 0) + 1);
};

/** Differs once anyone has written to the corpus. Compare it only with an earlier revision of the same connection. */
export const revisionOf = (db: Reader): string =>
  `${writes.get(db) ?? 0} ${db.get<{ data_version: number }>("PRAGMA data_version")?.data_version}`;
