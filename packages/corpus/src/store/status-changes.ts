import { type PullRequestSnapshot, verdictOf } from "@pullscope/core";
import type { Reader, Writer } from "@pullscope/sqlite";
import { fromJson, type ThreadRow } from "./rows.ts";
import { isBefore } from "./time.ts";

// A conflict or a resolved thread has no date on the forge, so the corpus notes when it first saw the verdict change.

interface Noted {
  readonly step: string;
  /** Null until the verdict has changed once. */
  readonly changed_at: string | null;
}

const NAME = "verdict";

const noted = (db: Reader, { id }: ThreadRow) => {
  const sql = "SELECT observed_at, value FROM facets WHERE thread = ? AND name = ?";
  const row = db.get<{ observed_at: string; value: string }>(sql, [id, NAME]);
  return row && { ...fromJson<Noted>(row.value), observed_at: row.observed_at };
};

export const noteVerdict = (db: Writer, thread: ThreadRow, snapshot: PullRequestSnapshot): void => {
  const { observed_at } = snapshot;
  const before = noted(db, thread);
  const { next_step: step, next_move } = verdictOf(snapshot, Date.parse(observed_at));
  if (next_move === "unknown" || (before && (before.step === step || isBefore(observed_at, before.observed_at))))
    return;
  const value: Noted = { step, changed_at: before ? observed_at : null };
  db.run("INSERT OR REPLACE INTO facets (thread, name, observed_at, value) VALUES (?, ?, ?, ?)", [
    thread.id,
    NAME,
    observed_at,
    JSON.stringify(value),
  ]);
};

export const verdictChangedAt = (db: Reader, thread: ThreadRow): string | null => noted(db, thread)?.changed_at ?? null;
