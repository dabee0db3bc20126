import { type Batch, batchOf, completeItem, type Item, incompleteItem, type Problem } from "@pullscope/core";
import type { Database, Reader, SqlService } from "@pullscope/sqlite";
import * as Effect from "effect/Effect";
import { hasEnded, type Job } from "./job.ts";
import { findJob, isOwnerless, JOB_TABLES, type JobRow } from "./tables.ts";

const RETRY_AFTER_MS = 1000;

const CANCELLED: Problem = {
  status: "retryable",
  reason: "cancelled",
  message: "The job was cancelled before this item was done. Send it again.",
};

const NOT_REACHED: Problem = {
  status: "retryable",
  reason: "not_reached",
  message: "The job ended before this item was done. Send it again.",
};

const notFound = (id: string): Problem => ({
  status: "unavailable",
  reason: "job_not_found",
  message: `There is no job ${id}. Check the id; old jobs are removed, so it may need submitting again.`,
});

const itemsOf = (db: Reader, row: JobRow): Batch<unknown> =>
  batchOf(
    db
      .all<{ key: string; outcome: string | null }>(
        "SELECT key, outcome FROM job_items WHERE job = ? ORDER BY position",
        [row.sequence],
      )
      .map(
        ({ key, outcome }): Item<unknown> =>
          outcome === null
            ? incompleteItem(key, row.status === "cancelled" ? CANCELLED : NOT_REACHED)
            : JSON.parse(outcome),
      ),
  );

/** A job that stopped early may not have discovered all its items, so its result is always partial. */
const resultOf = (db: Reader, row: JobRow, status: Job["status"]): Batch<unknown> =>
  status === "succeeded" ? itemsOf(db, row) : { ...itemsOf(db, row), status: "partial" };

/** The job tables, plus the in-memory state that one process's readers and runners share. */
export class Store {
  static readonly #bySql = new WeakMap<SqlService, Store>();

  static of(sql: SqlService): Store {
    const store = Store.#bySql.get(sql) ?? new Store(sql.open(JOB_TABLES));
    Store.#bySql.set(sql, store);
    return store;
  }

  readonly read: Database["read"];
  /** Also wakes the listeners. */
  readonly write: Database["write"];
  readonly listeners = new Set<() => void>();
  /** Jobs that failed in this process, and whose failure could not be written to the database. */
  readonly unrecorded = new Map<string, { readonly runner: string; readonly error: Problem; readonly at: number }>();

  private constructor(database: Database) {
    this.read = database.read;
    this.write = (change, options) => Effect.tap(database.write(change, options), () => this.announce);
  }

  readonly announce = Effect.sync(() => {
    for (const listener of this.listeners) listener();
  });

  toJob(db: Reader, row: JobRow): Job {
    const failure = this.unrecorded.get(row.id);
    const unrecorded = failure?.runner === row.runner ? failure.error : undefined;
    const error: Problem | undefined = unrecorded ?? (row.error === null ? undefined : JSON.parse(row.error));
    const status = unrecorded ? "failed" : isOwnerless(row) ? "queued" : row.status;
    return {
      id: row.id,
      kind: row.kind,
      status,
      phase: row.phase,
      completed_items: row.completed_items,
      total_items: row.total_items,
      ...(hasEnded({ status })
        ? { result: resultOf(db, row, status) }
        : { ...(row.progress === null ? {} : { progress: JSON.parse(row.progress) }), retry_after_ms: RETRY_AFTER_MS }),
      ...(error ? { error } : {}),
      created_at: new Date(row.created_at).toISOString(),
      updated_at: new Date(row.updated_at).toISOString(),
    };
  }

  toItem(db: Reader, id: string): Item<Job> {
    const row = findJob(db, id);
    return row ? completeItem(id, this.toJob(db, row)) : incompleteItem(id, notFound(id));
  }

  get(ids: ReadonlyArray<string>) {
    return this.read((db) => batchOf(ids.map((id) => this.toItem(db, id))));
  }
}

export const isUnfinished = (item: Item<Job>): boolean => item.value !== undefined && !hasEnded(item.value);
