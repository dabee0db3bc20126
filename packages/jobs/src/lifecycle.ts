import { createHash, randomBytes } from "node:crypto";
import type { Problem } from "@pullscope/core";
import type { Writer } from "@pullscope/sqlite";
import { thisProcess } from "@pullscope/sqlite/node";
import type { JobRequest } from "./job.ts";
import { isOwnerless, type JobRow, unfinishedJobs } from "./tables.ts";

/** Long, because on sql.js each heartbeat rewrites the file. A death on the same machine is seen without it. */
const LEASE_MS = 120_000;
export const HEARTBEAT_MS = 30_000;

const MAX_CRASHES = 3;

export interface Retention {
  /** How many jobs that nobody is running to keep. Default 200. */
  readonly maxJobs?: number;
  /** How long to keep them. Default 7 days. */
  readonly maxAgeMs?: number;
}

export interface StoredRequest extends JobRequest {
  readonly arguments: string;
  readonly hash: string;
}

export type Ending =
  { readonly status: "succeeded" | "cancelled" } | { readonly status: "failed"; readonly error: Problem };

const sortKeys = (_key: string, value: unknown) =>
  typeof value === "object" && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([left], [right]) => (left < right ? -1 : 1)))
    : value;

/** Throws if the arguments are not JSON. The order of an object's keys does not make a different request. */
export const toStoredRequest = ({ kind, keys, arguments: given }: JobRequest): StoredRequest => {
  const text = JSON.stringify(given) ?? "null";
  const canonical = JSON.stringify([kind, JSON.parse(text), keys], sortKeys);
  return { kind, keys, arguments: text, hash: createHash("sha256").update(canonical).digest("hex") };
};

export const insertItem = (db: Writer, job: number, position: number, key: string): void => {
  db.run("INSERT INTO job_items (job, position, key) VALUES (?, ?, ?)", [job, position, key]);
};

/** Gives the id of a job that `runner` owns. */
export const createJob = (db: Writer, request: StoredRequest, runner: string): string => {
  const id = `job_${randomBytes(8).toString("hex")}`;
  const now = Date.now();
  const { lastId } = db.run(
    `INSERT INTO jobs (id, kind, request_hash, arguments, total_items, runner, process, lease_until, created_at, updated_at)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    [
      id,
      request.kind,
      request.hash,
      request.arguments,
      request.keys.length,
      runner,
      thisProcess(),
      now + LEASE_MS,
      now,
      now,
    ],
  );
  for (const [position, key] of request.keys.entries()) insertItem(db, lastId, position, key);
  return id;
};

export const endJob = (db: Writer, id: string, ending: Ending): void => {
  const now = Date.now();
  const error = ending.status === "failed" ? JSON.stringify(ending.error) : null;
  db.run(
    `UPDATE jobs SET status = ?, error = ?, phase = coalesce(?, phase), progress = NULL, runner = NULL, process = NULL,
       updated_at = ?, ended_at = ? WHERE id = ? AND ended_at IS NULL`,
    [ending.status, error, ending.status === "succeeded" ? "done" : null, now, now, id],
  );
};

/** A caller who submits a job again may have fixed the cause, so its failed items are tried again. */
export const reopenIncompleteItems = (db: Writer, row: JobRow): void => {
  const { changes } = db.run(
    "UPDATE job_items SET outcome = NULL WHERE job = ? AND json_extract(outcome, '$.status') <> 'complete'",
    [row.sequence],
  );
  db.run("UPDATE jobs SET completed_items = completed_items - ?, updated_at = ? WHERE id = ?", [
    changes,
    Date.now(),
    row.id,
  ]);
};

/** Takes an ownerless job, or fails it if running it keeps killing its owners. True when it was taken. */
export const claimJob = (db: Writer, row: JobRow, runner: string): boolean => {
  const crashes = row.crashes + (row.status === "running" ? 1 : 0);
  if (crashes > MAX_CRASHES) {
    const message = `The process running this job died ${crashes} times without progress. Submit it again with fewer items.`;
    endJob(db, row.id, { status: "failed", error: { status: "failed", reason: "crash_loop", message } });
    return false;
  }
  reopenIncompleteItems(db, row);
  const now = Date.now();
  db.run(
    "UPDATE jobs SET status = 'queued', runner = ?, process = ?, lease_until = ?, crashes = ?, updated_at = ? WHERE id = ?",
    [runner, thisProcess(), now + LEASE_MS, crashes, now, row.id],
  );
  return true;
};

export const renewLeases = (db: Writer, runner: string): void => {
  db.run("UPDATE jobs SET lease_until = ? WHERE runner = ? AND ended_at IS NULL", [Date.now() + LEASE_MS, runner]);
};

export const releaseJobs = (db: Writer, runner: string): void => {
  db.run(
    "UPDATE jobs SET status = 'queued', runner = NULL, process = NULL, updated_at = ? WHERE runner = ? AND ended_at IS NULL",
    [Date.now(), runner],
  );
};

/** Ended and abandoned jobs are counted apart, so a run of short jobs cannot push out one that can still be resumed. */
export const pruneJobs = (db: Writer, { maxJobs = 200, maxAgeMs = 7 * 86_400_000 }: Retention = {}): void => {
  const ended = db.all<Pick<JobRow, "sequence" | "updated_at">>(
    "SELECT sequence, updated_at FROM jobs WHERE ended_at IS NOT NULL ORDER BY ended_at DESC, sequence DESC",
  );
  const abandoned = unfinishedJobs(db).filter(isOwnerless).reverse();
  const oldest = Date.now() - maxAgeMs;
  for (const newestFirst of [ended, abandoned]) {
    for (const [rank, { sequence, updated_at }] of newestFirst.entries()) {
      if (rank >= maxJobs || updated_at < oldest) db.run("DELETE FROM jobs WHERE sequence = ?", [sequence]);
    }
  }
};
