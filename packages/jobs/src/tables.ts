import type { Reader, Tables } from "@pullscope/sqlite";
import { processState } from "@pullscope/sqlite/node";
import type { Job } from "./job.ts";

export const JOB_TABLES: Tables = {
  name: "jobs",
  migrations: [
    (db) =>
      db.exec(`
        CREATE TABLE jobs (
          sequence INTEGER PRIMARY KEY,
          id TEXT NOT NULL UNIQUE,
          kind TEXT NOT NULL,
          request_hash TEXT NOT NULL,
          status TEXT NOT NULL DEFAULT 'queued',
          phase TEXT NOT NULL DEFAULT 'queued',
          progress TEXT,
          error TEXT,
          completed_items INTEGER NOT NULL DEFAULT 0,
          total_items INTEGER NOT NULL DEFAULT 0,
          runner TEXT,
          process TEXT,
          lease_until INTEGER NOT NULL DEFAULT 0,
          crashes INTEGER NOT NULL DEFAULT 0,
          revision INTEGER NOT NULL DEFAULT 0,
          created_at INTEGER NOT NULL,
          updated_at INTEGER NOT NULL,
          ended_at INTEGER,
          arguments TEXT NOT NULL
        );
        CREATE UNIQUE INDEX jobs_unfinished ON jobs (request_hash) WHERE ended_at IS NULL;
        CREATE TABLE job_items (
          job INTEGER NOT NULL REFERENCES jobs ON DELETE CASCADE,
          position INTEGER NOT NULL,
          key TEXT NOT NULL,
          checkpoint TEXT,
          outcome TEXT,
          PRIMARY KEY (job, position)
        );
        CREATE INDEX job_items_by_key ON job_items (job, key, position);
      `),
  ],
};

export interface JobRow {
  readonly sequence: number;
  readonly id: string;
  readonly kind: string;
  readonly status: Job["status"];
  readonly phase: string;
  readonly progress: string | null;
  readonly error: string | null;
  readonly completed_items: number;
  readonly total_items: number;
  /** The one `Jobs` service that may write for this job. Null once it has ended or been released. */
  readonly runner: string | null;
  readonly process: string | null;
  readonly lease_until: number;
  /** How many processes have died running this job since it last made progress. */
  readonly crashes: number;
  /** Rises with each write of a run. A value below what the runner last wrote means that deferred writes were lost. */
  readonly revision: number;
  readonly created_at: number;
  readonly updated_at: number;
  readonly ended_at: number | null;
  readonly arguments: string;
}

export const findJob = (db: Reader, id: string) => db.get<JobRow>("SELECT * FROM jobs WHERE id = ?", [id]);

export const unfinishedJobs = (db: Reader) =>
  db.all<JobRow>("SELECT * FROM jobs INDEXED BY jobs_unfinished WHERE ended_at IS NULL ORDER BY sequence");

export const isOwnerless = (row: JobRow): boolean =>
  row.ended_at === null &&
  (row.process === null || row.lease_until < Date.now() || processState(row.process) === "dead");
