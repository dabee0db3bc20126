import type { Writer } from "@pullscope/sqlite";
import { type Draft, draftsOf, mergedDraft, storedSegment, threadsOf } from "./segments.ts";
import { TEXT_INDEX_VERSION } from "./tables.ts";

/** Segments of similar size are merged once there are this many, which keeps the rewrites of a posting few. */
const MERGE_FACTOR = 4;

const storeSegment = (db: Writer, repository: number, { documents, writeBlocks }: Draft): void => {
  if (documents.count === 0) return;
  const { lastId: segment } = db.run(
    "INSERT INTO text_segments (version, repository, size, documents) VALUES (?, ?, ?, ?)",
    [TEXT_INDEX_VERSION, repository, documents.count, documents.bytes],
  );
  writeBlocks((lastTerm, bytes) => {
    db.run("INSERT INTO text_blocks (segment, last_term, data) VALUES (?, ?, ?)", [segment, lastTerm, bytes]);
  });
  const threads = Array.from({ length: documents.count }, (_, ordinal) => documents.thread(ordinal));
  db.run("INSERT OR REPLACE INTO text_threads SELECT value, ?, key FROM json_each(?)", [
    segment,
    JSON.stringify(threads),
  ]);
};

const dropSegment = (db: Writer, id: number): void => {
  db.run("DELETE FROM text_blocks WHERE segment = ?", [id]);
  db.run("DELETE FROM text_removed WHERE segment = ?", [id]);
  db.run("DELETE FROM text_segments WHERE id = ?", [id]);
};

/** A segment that is mostly removed, or else the smallest segments of which there are too many. */
const dueForMerge = (db: Writer, repository: number): Array<number> | undefined => {
  const segments = db.all<{ id: number; size: number; removed: number }>(
    `SELECT id, size, (SELECT count(*) FROM text_removed WHERE segment = s.id) AS removed
     FROM text_segments s WHERE repository = ? ORDER BY size, id`,
    [repository],
  );
  const hollow = segments.find(({ size, removed }) => 2 * removed > size);
  if (hollow) return [hollow.id];
  const tiers = new Map<number, Array<number>>();
  for (const { id, size } of segments) {
    const tier = Math.floor(Math.log2(size) / Math.log2(MERGE_FACTOR));
    tiers.set(tier, [...(tiers.get(tier) ?? []), id]);
  }
  return [...tiers.values()].find((ids) => ids.length >= MERGE_FACTOR);
};

const addThreads = (db: Writer, repository: number, threads: ReadonlyArray<number>): void => {
  for (const draft of draftsOf(db, threads)) {
    storeSegment(db, repository, draft);
    for (let due = dueForMerge(db, repository); due; due = dueForMerge(db, repository)) {
      storeSegment(db, repository, mergedDraft(due.map((id) => storedSegment(db, id))));
      for (const id of due) dropSegment(db, id);
    }
  }
};

/** Returns the repositories whose index another version had written. */
const rebuildStale = (db: Writer): Array<number> => {
  const stale = db
    .all<{ repository: number }>("SELECT DISTINCT repository FROM text_segments WHERE version < ?1 OR version > ?1", [
      TEXT_INDEX_VERSION,
    ])
    .map(({ repository }) => repository);
  for (const repository of stale) {
    db.run("DELETE FROM text_threads WHERE thread IN (SELECT id FROM threads WHERE repository = ?)", [repository]);
    const segments = db.all<{ id: number }>("SELECT id FROM text_segments WHERE repository = ?", [repository]);
    for (const { id } of segments) dropSegment(db, id);
    addThreads(db, repository, threadsOf(db, repository));
  }
  return stale;
};

/**
 * Call once in each transaction that added or removed threads, or changed their title, body or comments.
 * It also rebuilds whatever another version indexed, even when given no changes.
 */
export const indexThreads = (db: Writer, changed: ReadonlyArray<number>): void => {
  const rebuilt = rebuildStale(db);
  if (changed.length === 0) return;
  const groups = db.all<{ repository: number; threads: string }>(
    `SELECT repository, json_group_array(id) AS threads FROM threads
     WHERE id IN (SELECT value FROM json_each(?)) GROUP BY repository`,
    [JSON.stringify(changed)],
  );
  for (const { repository, threads } of groups) {
    if (rebuilt.includes(repository)) continue;
    const entries = "FROM text_threads WHERE thread IN (SELECT value FROM json_each(?))";
    db.run(`INSERT INTO text_removed SELECT segment, ordinal ${entries}`, [threads]);
    db.run(`DELETE ${entries}`, [threads]);
    addThreads(db, repository, JSON.parse(threads));
  }
};
