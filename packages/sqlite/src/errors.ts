import { SqlError } from "./sql.ts";

/** How messages name a database that has no file. */
export const IN_MEMORY = "The database in memory";

const failed = (reason: string, message: string) => new SqlError({ status: "failed", reason, message });

export const busy = (path: string) =>
  new SqlError({
    status: "retryable",
    reason: "corpus_busy",
    message: `${path} is being written by another process. Try again in a moment.`,
    retry_after_ms: 1000,
  });

const corrupt = (path: string, detail: string) =>
  failed("corpus_corrupt", `${path} is damaged (${detail}). Restore a backup, or move it aside and sync again.`);

export const foreign = (path: string, detail: string) =>
  failed("not_a_corpus", `${path} is not a Pullscope corpus (${detail}). Move it aside, or choose another location.`);

export const notSqlite = (path: string) => foreign(path, "it is not a SQLite file, or its header is damaged");

export const tooNew = (path: string, name: string, found: number, known: number) =>
  failed(
    "corpus_too_new",
    `${path} was written by a newer Pullscope (its ${name} tables are at version ${found}; this one knows ${known}). ` +
      "Upgrade Pullscope, or choose another location.",
  );

export const logPresent = (path: string, log: string) =>
  failed(
    "wal_present",
    `${path} has a log beside it (${log}) that the sql.js engine cannot read. Use the native engine, or stop the ` +
      `programs that have the file open and run: sqlite3 "${path}" "PRAGMA quick_check". Do not delete the log.`,
  );

export const engineUnavailable = (path: string, detail: string) =>
  failed("engine_unavailable", `${path} cannot be opened: ${detail}`);

export const closed = (path: string) =>
  failed("database_closed", `${path} has been closed. Use it only while its layer is open.`);

export const withLostWrites = ({ status, reason, message, retry_after_ms }: SqlError) =>
  new SqlError({
    status,
    reason,
    message: `${message} Deferred writes since the last save were lost; repeat that work.`,
    ...(retry_after_ms === undefined ? {} : { retry_after_ms }),
  });

const diskFull = (path: string, detail: string) =>
  failed(
    "disk_full",
    `${path} cannot be saved: the disk is full or a size limit was reached (${detail}). Free some space and try again.`,
  );

const readOnly = (path: string, detail: string) =>
  failed(
    "read_only",
    `${path} or its folder is read-only or not permitted (${detail}). Fix the permissions, or choose another location.`,
  );

const unusable = (path: string, detail: string) =>
  failed(
    "storage_error",
    `${path} cannot be used (${detail}). Check the path and its disk, or choose another location.`,
  );

/** Both engines put SQLite's extended result code in `errcode`. */
export const isSqliteError = (error: unknown): error is Error & { readonly errcode: number } =>
  error instanceof Error && "errcode" in error && typeof error.errcode === "number";

export const systemCode = (error: unknown): string | undefined =>
  error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;

const SQLITE = {
  PERM: 3,
  BUSY: 5,
  READONLY: 8,
  IOERR: 10,
  CORRUPT: 11,
  FULL: 13,
  CANTOPEN: 14,
  PROTOCOL: 15,
  NOTADB: 26,
};

/** IOERR_WRITE, IOERR_TRUNCATE and IOERR_SHMSIZE: how SQLite reports a quota or a file-size limit. */
const CANNOT_GROW = new Set([778, 1546, 4874]);

const fromSqlite = (path: string, errcode: number, detail: string): SqlError => {
  switch (errcode & 0xff) {
    case SQLITE.BUSY:
    case SQLITE.PROTOCOL:
      return busy(path);
    case SQLITE.CORRUPT:
      return corrupt(path, detail);
    case SQLITE.NOTADB:
      return notSqlite(path);
    case SQLITE.FULL:
      return diskFull(path, detail);
    case SQLITE.PERM:
    case SQLITE.READONLY:
    case SQLITE.CANTOPEN:
      return readOnly(path, detail);
    case SQLITE.IOERR:
      return CANNOT_GROW.has(errcode) ? diskFull(path, detail) : unusable(path, detail);
    default:
      return failed("sql_error", `${path} refused a statement: ${detail}.`);
  }
};

/** For what SQLite or the file system threw. */
export const toSqlError = (path: string, error: unknown): SqlError => {
  if (error instanceof SqlError) return error;
  if (isSqliteError(error)) return fromSqlite(path, error.errcode, error.message);
  const code = systemCode(error);
  if (code === "ENOSPC" || code === "EDQUOT" || code === "EFBIG") return diskFull(path, code);
  if (code === "EACCES" || code === "EPERM" || code === "EROFS") return readOnly(path, code);
  return unusable(path, error instanceof Error ? error.message : String(error));
};
