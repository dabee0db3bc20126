import { accessSync, constants, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import type { Connection } from "../connection.ts";
import { engineUnavailable, toSqlError } from "../errors.ts";
import type { Engine, Signal } from "../service.ts";
import { refuseStub } from "../sqljs-connection.ts";
import type { Transactions } from "../transactions.ts";
import { createFolderFor, FILE_MODE, followLinks, stampOf, statDatabase, statIfPresent } from "./files.ts";
import { acquireLock } from "./lock.ts";
import { connectNative, nativeAvailable } from "./native-connection.ts";

const SETTINGS = "PRAGMA cache_size = -8000; PRAGMA journal_size_limit = 16777216";

interface OpenFile {
  readonly db: Connection;
  readonly isCurrent: () => boolean;
  /** In WAL mode, with its `-wal` in place, which keeps sql.js out. */
  readonly writable: boolean;
}

export const nativeEngine = (path: string, transactions: Transactions, busyTimeoutMs: number): Engine => {
  let file: OpenFile | undefined;
  let blank: Connection | undefined;

  const disconnect = () => {
    file?.db.close();
    file = undefined;
  };

  /** Opening makes a `-wal` and closing removes it. Neither may happen while sql.js is about to replace the file. */
  const locked = async <A>(action: (realPath: string) => A): Promise<A> => {
    const realPath = followLinks(path);
    const lock = await acquireLock(realPath, busyTimeoutMs);
    try {
      return action(realPath);
    } finally {
      lock.release();
    }
  };

  const connect = (location: string, mode: "read" | "write" | "frozen"): OpenFile => {
    disconnect();
    const stats = statDatabase(path);
    refuseStub(path, Number(stats?.size));
    const db = connectNative(location);
    try {
      db.exec(`${SETTINGS}; BEGIN`);
      transactions.versions(db);
      db.exec("ROLLBACK");
      if (mode === "write") db.exec("PRAGMA journal_mode = WAL; SELECT count(*) FROM sqlite_schema");
    } catch (error) {
      db.close();
      throw error;
    }
    const isCurrent =
      mode === "frozen"
        ? () => stampOf(statIfPresent(path)) === stampOf(stats) && !hasLog()
        : () => statIfPresent(path)?.ino === stats?.ino;
    file = { db, isCurrent, writable: mode === "write" };
    return file;
  };

  const hasLog = () => Boolean(statIfPresent(`${followLinks(path)}-wal`)?.size);

  const openForReading = async (signal: Signal) => {
    const open = (location: string, mode: "read" | "frozen") => {
      signal.throwIfAborted();
      if (!file?.isCurrent()) connect(location, mode);
    };
    try {
      accessSync(path, constants.W_OK);
      await locked((realPath) => open(realPath, "read"));
    } catch (error) {
      const { reason } = toSqlError(path, error);
      if (reason !== "read_only" && reason !== "disk_full") throw error;
      // WAL mode needs files beside the database even to read. Without a log, the file alone is the whole truth.
      if (hasLog()) open(path, "read");
      else open(`${pathToFileURL(path).href}?immutable=1`, "frozen");
    }
  };

  const openForWriting = (signal: Signal) => {
    createFolderFor(path);
    return locked((realPath) => {
      signal.throwIfAborted();
      if (file?.writable && file.isCurrent()) return file;
      if (statDatabase(path)) accessSync(path, constants.W_OK);
      else writeFileSync(path, "", { flag: "a", mode: FILE_MODE });
      return connect(realPath, "write");
    });
  };

  const patiently = async <A>(signal: Signal, operation: () => Promise<A>): Promise<A> => {
    if (!nativeAvailable()) {
      throw engineUnavailable(
        path,
        `Node ${process.version} has no node:sqlite. Use the sqljs engine, or Node 22.19+.`,
      );
    }
    const deadline = performance.now() + busyTimeoutMs;
    for (;;) {
      try {
        return await operation();
      } catch (error) {
        if (toSqlError(path, error).reason !== "corpus_busy" || performance.now() > deadline) throw error;
      }
      await sleep(1 + Math.random() * 4);
      signal.throwIfAborted();
    }
  };

  return {
    name: "native",
    read: (tables, query, signal) =>
      patiently(signal, async () => {
        if (!file?.isCurrent()) {
          disconnect();
          if (statDatabase(path)) await openForReading(signal);
        }
        return transactions.read(file?.db, () => (blank ??= connectNative(":memory:")), tables, query);
      }),
    write: (change, deferred, signal) =>
      patiently(signal, async () => {
        const { db } = file?.writable && file.isCurrent() ? file : await openForWriting(signal);
        // NORMAL survives the death of the process; the next FULL commit also makes it survive a power cut.
        db.exec(`PRAGMA synchronous = ${deferred ? "NORMAL" : "FULL"}`);
        return transactions.write(db, change);
      }),
    close: async () => {
      blank?.close();
      // Two processes that close at the same instant would each leave the `-wal` to the other.
      if (file) await locked(disconnect).catch(disconnect);
    },
  };
};
