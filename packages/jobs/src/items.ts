import { completeItem, incompleteItem, Problem } from "@pullscope/core";
import type { Writer } from "@pullscope/sqlite";
import * as Schema from "effect/Schema";
import type { ItemOutcome, PendingItem } from "./job.ts";
import { insertItem } from "./lifecycle.ts";
import type { JobRow } from "./tables.ts";

export const pendingItems = (db: Writer, row: JobRow): Array<PendingItem> =>
  db
    .all<{ position: number; key: string; checkpoint: string | null }>(
      "SELECT position, key, checkpoint FROM job_items WHERE job = ? AND outcome IS NULL ORDER BY position",
      [row.sequence],
    )
    .map(({ position, key, checkpoint }) => ({
      index: position,
      key,
      checkpoint: checkpoint === null ? undefined : JSON.parse(checkpoint),
    }));

const requireItem = (row: JobRow, index: number) => {
  if (Number.isInteger(index) && index >= 0 && index < row.total_items) return;
  throw new RangeError(`There is no item ${index}: the job has ${row.total_items}.`);
};

const isProblem = Schema.is(Problem);

/** Plain JavaScript can pass anything, and a malformed outcome would spoil the job's result for every reader. */
const toOutcome = ({ index, item }: ItemOutcome) => {
  const outcome =
    item.status === "complete"
      ? completeItem(item.key, item.value ?? null)
      : incompleteItem(item.key, item, item.value);
  if (typeof outcome.key === "string" && (outcome.status === "complete" || isProblem(outcome))) return outcome;
  throw new TypeError(
    `Item ${index} needs a key, and the status "complete" or a problem's status, reason and message.`,
  );
};

export const saveOutcomes = (db: Writer, row: JobRow, outcomes: ReadonlyArray<ItemOutcome>) => {
  let added = 0;
  for (const { index, item } of outcomes) {
    requireItem(row, index);
    const outcome = toOutcome({ index, item });
    const place = [row.sequence, index];
    if (db.get("SELECT 1 FROM job_items WHERE job = ? AND position = ? AND outcome IS NULL", place)) added += 1;
    db.run("UPDATE job_items SET outcome = ?, checkpoint = NULL WHERE job = ? AND position = ?", [
      JSON.stringify(outcome),
      ...place,
    ]);
  }
  if (added === 0) return;
  // Each run repeats the failures of the last, so counting them as progress would hide a crash loop.
  const crashes = outcomes.some(({ item }) => item.status === "complete") ? 0 : row.crashes;
  db.run("UPDATE jobs SET completed_items = completed_items + ?, crashes = ? WHERE id = ?", [added, crashes, row.id]);
};

export const saveCheckpoint = (db: Writer, row: JobRow, index: number, value: unknown) => {
  requireItem(row, index);
  const text = JSON.stringify(value) ?? null;
  const { changes } = db.run(
    "UPDATE job_items SET checkpoint = ? WHERE job = ? AND position = ? AND outcome IS NULL AND checkpoint IS NOT ?",
    [text, row.sequence, index, text],
  );
  if (changes > 0) db.run("UPDATE jobs SET crashes = 0 WHERE id = ?", [row.id]);
};

export const saveItems = (db: Writer, row: JobRow, keys: ReadonlyArray<string>) => {
  let total = row.total_items;
  const indexes = keys.map((key) => {
    const known = db.get<{ position: number }>(
      "SELECT position FROM job_items WHERE job = ? AND key = ? ORDER BY position",
      [row.sequence, key],
    );
    if (known) return known.position;
    insertItem(db, row.sequence, total, key);
    return total++;
  });
  if (total > row.total_items) db.run("UPDATE jobs SET total_items = ?, crashes = 0 WHERE id = ?", [total, row.id]);
  return indexes;
};
