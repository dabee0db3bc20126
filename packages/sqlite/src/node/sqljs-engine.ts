import { accessSync, constants } from "node:fs";
import { toSqlError, withLostWrites } from "../errors.ts";
import type { Engine } from "../service.ts";
import type { Reader, SqlError } from "../sql.ts";
import { connectSqlJs, loadSqlJs, type SqlJs, type SqlJsConnection } from "../sqljs-connection.ts";
import type { Transactions } from "../transactions.ts";
import { createFolderFor, followLinks, stampOf, statDatabase } from "./files.ts";
import { acquireLock, type Lock } from "./lock.ts";
import { readWholeFile, refuseLog, saveWholeFile } from "./whole-file.ts";

const DEFER_MS = 1000;
/** Deferred writes wait this many times as long as a save takes, so saving stays a small share as the file grows. */
const WORK_PER_SAVE = 9;
const MAX_DEFER_MS = 60_000;
const TICK_MS = 50;
/** The assumed speed of saving, until a save has been timed. */
const BYTES_SAVED_PER_MS = 100_000;

interface Memory {
  readonly db: SqlJsConnection;
  stamp: string;
}

/** The time from taking the lock to saving. Memory is ahead of the disk only during a turn. */
interface Turn {
  readonly lock: Lock;
  readonly since: number;
  readonly timer: NodeJS.Timeout;
  readonly waiters: Array<(error: SqlError | undefined) => void>;
  changed: boolean;
  hasDeferred: boolean;
}

/** Deferred writes whose save failed with nobody waiting to hear of it. */
interface Unsaved {
  /** Undefined if even the export failed. */
  readonly bytes: Uint8Array | undefined;
  /** The stamp that the file had when these writes were made. */
  readonly stamp: string;
  readonly failure: SqlError;
}

const changeMark = (db: Reader) =>
  db.get<{ mark: string }>("SELECT total_changes() || ' ' || schema_version AS mark FROM pragma_schema_version")?.mark;

export const sqlJsEngine = (path: string, transactions: Transactions, busyTimeoutMs: number): Engine => {
  let memory: Memory | undefined;
  let blank: SqlJsConnection | undefined;
  let turn: Turn | undefined;
  let queueing: Promise<void> | undefined;
  let unsaved: Unsaved | undefined;
  let saveMs = 0;

  const forget = () => {
    memory?.db.close();
    memory = undefined;
  };

  const refresh = (sqlJs: SqlJs): Memory => {
    if (memory && turn?.changed) return memory;
    refuseLog(path);
    const stats = statDatabase(path);
    if (memory?.stamp === stampOf(stats)) return memory;
    forget();
    const { bytes, stamp } = stats ? readWholeFile(path) : { bytes: undefined, stamp: stampOf(stats) };
    saveMs ||= (bytes?.length ?? 0) / BYTES_SAVED_PER_MS;
    memory = { db: connectSqlJs(sqlJs, path, bytes), stamp };
    return memory;
  };

  /** Synchronous, so nothing can read or write between the export and the rename. */
  const endTurn = () => {
    if (!turn) return;
    const { lock, timer, waiters, changed, hasDeferred } = turn;
    turn = undefined;
    clearInterval(timer);
    let failure: SqlError | undefined;
    let bytes: Uint8Array | undefined;
    try {
      if (changed && memory) {
        const started = performance.now();
        bytes = memory.db.export();
        memory.stamp = saveWholeFile(path, bytes, lock, memory.stamp);
        saveMs = performance.now() - started;
      }
    } catch (error) {
      failure = hasDeferred ? withLostWrites(toSqlError(path, error)) : toSqlError(path, error);
      if (waiters.length === 0) unsaved = { bytes, stamp: memory?.stamp ?? "", failure };
      forget();
    }
    lock.release();
    for (const settle of waiters) settle(failure);
  };

  const endTurnIfDue = () => {
    if (!turn) return;
    const age = performance.now() - turn.since;
    const isDue = age > Math.min(MAX_DEFER_MS, Math.max(DEFER_MS, WORK_PER_SAVE * saveMs));
    if (isDue || !turn.changed || (age > Math.min(saveMs, busyTimeoutMs / 2) && turn.lock.isWanted())) endTurn();
  };

  const beginTurn = async () => {
    if (statDatabase(path)) accessSync(path, constants.W_OK);
    createFolderFor(path);
    const lock = await acquireLock(followLinks(path), busyTimeoutMs);
    const timer = setInterval(endTurnIfDue, TICK_MS);
    turn = { lock, timer, since: performance.now(), waiters: [], changed: false, hasDeferred: false };
  };

  /** The disk may have room by now, so the save is tried again before anyone is told that it failed. */
  const saveOrReportLoss = (lock: Lock) => {
    if (!unsaved) return;
    const { bytes, stamp, failure } = unsaved;
    unsaved = undefined;
    if (!bytes) throw failure;
    try {
      saveWholeFile(path, bytes, lock, stamp);
    } catch (error) {
      throw withLostWrites(toSqlError(path, error));
    }
  };

  /** Writes made in the same pass of the event loop share one save. */
  const saved = (current: Turn) =>
    new Promise<void>((resolve, reject) => {
      current.waiters.push((error) => (error ? reject(error) : resolve()));
      setImmediate(() => turn === current && endTurn());
    });

  return {
    name: "sqljs",
    read: async (tables, query, signal) => {
      const sqlJs = await loadSqlJs(path);
      signal.throwIfAborted();
      // A reader must not report as stored what a write is still waiting to save.
      if (turn?.waiters.length) endTurn();
      return transactions.read(refresh(sqlJs).db, () => (blank ??= connectSqlJs(sqlJs, path)), tables, query);
    },
    write: async (change, deferred, signal) => {
      const sqlJs = await loadSqlJs(path);
      signal.throwIfAborted();
      while (!turn) {
        queueing ??= beginTurn().finally(() => {
          queueing = undefined;
        });
        await queueing;
        signal.throwIfAborted();
      }
      const current = turn;
      let result: ReturnType<typeof change>;
      try {
        saveOrReportLoss(current.lock);
        const { db } = refresh(sqlJs);
        const before = changeMark(db);
        result = transactions.write(db, change);
        if (changeMark(db) !== before) {
          current.changed = true;
          current.hasDeferred ||= deferred;
        }
      } finally {
        if (!current.changed) endTurn();
      }
      if (current.changed && !deferred) await saved(current);
      return result;
    },
    close: async () => {
      await queueing?.catch(() => {});
      endTurn();
      forget();
      blank?.close();
      if (!unsaved) return;
      const { failure } = unsaved;
      const lock = await acquireLock(followLinks(path), busyTimeoutMs).catch(() => Promise.reject(failure));
      try {
        saveOrReportLoss(lock);
      } finally {
        lock.release();
      }
    },
  };
};
