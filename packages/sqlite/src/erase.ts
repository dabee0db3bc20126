import { isSqliteError } from "./errors.ts";
import type { Writer } from "./sql.ts";

/**
 * Has the file rebuilt once this write has committed, so that nothing deleted or overwritten stays in a free page or
 * in the log. Use it after removing a secret. The request is kept in the file's header, and so survives a crash.
 */
export const eraseDeletedText = (db: Writer): void => db.exec("PRAGMA user_version = 1");

/** Call it outside any transaction. False if it stays due: on a full disk, or beside a reader of the old pages. */
export const eraseIfDue = (db: Writer): boolean => {
  try {
    if (db.get<{ user_version: number }>("PRAGMA user_version")?.user_version !== 1) return true;
    db.exec("VACUUM");
    if (db.get<{ busy: number }>("PRAGMA wal_checkpoint(TRUNCATE)")?.busy) return false;
    db.exec("PRAGMA user_version = 0");
    return true;
  } catch (error) {
    if (isSqliteError(error)) return false;
    throw error;
  }
};
