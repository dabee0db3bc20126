import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { busy, systemCode } from "../errors.ts";
import { FILE_MODE, FOLDER_MODE } from "./files.ts";
import { processState, thisProcess } from "./processes.ts";

/** How long an entry counts when its process cannot be checked. */
const LEASE_MS = 120_000;
/** A waiter that does not take its turn, being suspended, is passed over after this long. */
const TURN_MS = 250;

export interface Lock {
  /** For the holder's temporary file, which is swept away if the holder dies. */
  readonly scratchPath: string;
  isHeld(): boolean;
  isWanted(): boolean;
  release(): void;
}

const ignoring = (codes: ReadonlyArray<string>, action: () => void): boolean => {
  try {
    action();
    return true;
  } catch (error) {
    if (codes.includes(systemCode(error) ?? "")) return false;
    throw error;
  }
};

const isAbandoned = (entry: string) => {
  const [, since, owner = ""] = entry.split(".");
  const state = processState(owner);
  return state === "dead" || (state === "unknown" && Date.now() - Number(since) > LEASE_MS);
};

/** In order of arrival. A name is never used twice, so removing a dead process's entry cannot harm a live one. */
const liveEntries = (folder: string, role: "wait" | "held") => {
  const entries = readdirSync(folder).sort();
  const abandoned = entries.filter(isAbandoned);
  for (const entry of abandoned) rmSync(join(folder, entry), { force: true });
  return entries.filter((entry) => entry.startsWith(`${role}.`) && !abandoned.includes(entry));
};

/**
 * The lock is a folder beside the file, with one empty entry for each process that holds or wants it. A process holds
 * it when it has marked its entry and then sees no other mark. Waiters go in order, and `patienceMs` is for each holder.
 */
export const acquireLock = async (path: string, patienceMs: number): Promise<Lock> => {
  const folder = `${path}.lock`;
  const ticket = `${Date.now()}.${thisProcess()}.${randomBytes(4).toString("hex")}`;
  const waiting = join(folder, `wait.${ticket}`);
  const held = join(folder, `held.${ticket}`);
  const scratchPath = join(folder, `save.${ticket}`);

  const release = () => {
    try {
      for (const entry of [scratchPath, waiting, held]) rmSync(entry, { force: true });
      rmdirSync(folder);
    } catch {
      // Others are waiting in the folder, or it was never made.
    }
  };

  const enqueue = () => {
    // Whoever leaves last removes the folder, perhaps between these two steps.
    do ignoring(["EEXIST"], () => mkdirSync(folder, FOLDER_MODE));
    while (!ignoring(["ENOENT"], () => writeFileSync(waiting, "", { mode: FILE_MODE })));
  };

  const claim = () => {
    renameSync(waiting, held);
    if (liveEntries(folder, "held").length === 1) return true;
    renameSync(held, waiting);
    return false;
  };

  try {
    enqueue();
    let blocker: { readonly entry: string | undefined; readonly since: number } | undefined;
    for (;;) {
      const [holder] = liveEntries(folder, "held");
      const entry = holder ?? liveEntries(folder, "wait")[0];
      if (!blocker || blocker.entry !== entry) blocker = { entry, since: performance.now() };
      const waited = performance.now() - blocker.since;
      if (!holder && (entry === `wait.${ticket}` || waited > TURN_MS) && claim()) break;
      if (holder && waited > patienceMs) throw busy(path);
      await sleep(2 + Math.random() * 6);
    }
  } catch (error) {
    release();
    throw error;
  }
  const isHeld = () => existsSync(held);
  return { scratchPath, release, isHeld, isWanted: () => !isHeld() || liveEntries(folder, "wait").length > 0 };
};
