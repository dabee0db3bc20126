import { type BigIntStats, mkdirSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { foreign, systemCode } from "../errors.ts";

export const FILE_MODE = 0o600;
export const FOLDER_MODE = 0o700;

export const statIfPresent = (path: string): BigIntStats | undefined =>
  statSync(path, { bigint: true, throwIfNoEntry: false });

export const statDatabase = (path: string): BigIntStats | undefined => {
  const stats = statIfPresent(path);
  if (stats && !stats.isFile()) throw foreign(path, "it is not a file");
  return stats;
};

/** Differs whenever the file was changed or replaced. */
export const stampOf = (stats: BigIntStats | undefined): string =>
  stats ? `${stats.ino} ${stats.size} ${stats.mtimeNs}` : "absent";

/** The lock and the log belong beside the real file, and a save must not replace a link to it. */
export const followLinks = (path: string): string => {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if (systemCode(error) === "ENOENT") return path;
    throw error;
  }
};

export const createFolderFor = (path: string): void => {
  mkdirSync(dirname(path), { recursive: true, mode: FOLDER_MODE });
};
