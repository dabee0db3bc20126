import {
  closeSync,
  fstatSync,
  fsyncSync,
  openSync,
  readFileSync,
  renameSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { busy, logPresent } from "../errors.ts";
import { FILE_MODE, followLinks, stampOf, statDatabase, statIfPresent } from "./files.ts";
import type { Lock } from "./lock.ts";

const withFile = <A>(descriptor: number, use: (descriptor: number) => A): A => {
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
};

/** With a log beside it, the file alone may be stale or half written. */
export const refuseLog = (path: string): void => {
  const realPath = followLinks(path);
  if (statIfPresent(`${realPath}-wal`)) throw logPresent(path, `${realPath}-wal`);
  if (statIfPresent(`${realPath}-journal`)?.size) throw logPresent(path, `${realPath}-journal`);
};

export const readWholeFile = (path: string): { readonly bytes: Uint8Array; readonly stamp: string } =>
  withFile(openSync(path, "r"), (descriptor) => {
    const stamp = stampOf(fstatSync(descriptor, { bigint: true }));
    const bytes = readFileSync(descriptor);
    if (stampOf(fstatSync(descriptor, { bigint: true })) !== stamp) throw busy(path);
    return { bytes, stamp };
  });

const syncFolder = (folder: string) => {
  try {
    withFile(openSync(folder, "r"), fsyncSync);
  } catch {
    // Windows and some file systems cannot. The file has been replaced by now, so the save has not failed.
  }
};

/**
 * Replaces the file whose stamp is `expected`, all or nothing, and gives the new stamp.
 * write-file-atomic and atomically will not do: both take a short write for success, and so cut the file on a full disk.
 */
export const saveWholeFile = (path: string, bytes: Uint8Array, lock: Lock, expected: string): string => {
  const previous = statDatabase(path);
  const mode = previous ? Number(previous.mode) & 0o777 : FILE_MODE;
  writeFileSync(lock.scratchPath, bytes, { mode, flush: true });
  // Inodes are reused and file clocks are coarse, so only a time that always advances keeps stamps distinct.
  const modified = new Date(Math.max(Date.now(), Number(previous?.mtimeMs ?? 0) + 2));
  utimesSync(lock.scratchPath, modified, modified);
  const stamp = stampOf(statIfPresent(lock.scratchPath));
  // The sqlite3 shell knows nothing of the lock.
  refuseLog(path);
  if (!lock.isHeld() || stampOf(statIfPresent(path)) !== expected) throw busy(path);
  const realPath = followLinks(path);
  renameSync(lock.scratchPath, realPath);
  syncFolder(dirname(realPath));
  return stamp;
};
