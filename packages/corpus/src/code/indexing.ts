import type { Writer } from "@pullscope/sqlite";
import * as Result from "effect/Result";
import type { Hosts } from "../store/hosts.ts";
import { listCodeSnapshots, resolveSource, saveSource } from "./sources.ts";
import {
  CODE_LIMITS,
  type CodeBlob,
  CodeError,
  type CodeIndex,
  type CodeLimits,
  type CodePlan,
  type CodeTree,
} from "./values.ts";
import { termsOf } from "./words.ts";

const SYMLINK = "120000";
const SUBMODULE = "160000";

/** Binaries count towards the limits, since only reading a file shows that it is one. */
const selectFiles = (entries: CodeTree["entries"], limits: CodeLimits) => {
  const skipped = { binary: 0, symlink: 0, submodule: 0, oversized: 0, over_limit: 0, missing: 0 };
  const files: Array<{ path: string; oid: string; size: number }> = [];
  let bytes = 0;
  for (const { path, mode, oid, size } of entries) {
    if (mode === SYMLINK) skipped.symlink++;
    else if (mode === SUBMODULE) skipped.submodule++;
    else if (size === null) skipped.missing++;
    else if (size > limits.max_file_bytes) skipped.oversized++;
    else if (files.length >= limits.max_files || bytes + size > limits.max_bytes) skipped.over_limit++;
    else {
      files.push({ path, oid, size });
      bytes += size;
    }
  }
  return { files, skipped };
};

const dropSnapshots = (db: Writer, condition: string, parameters: ReadonlyArray<number>): void => {
  db.run(`DELETE FROM code_files WHERE snapshot_id IN (SELECT id FROM code_snapshots WHERE ${condition})`, parameters);
  db.run(`DELETE FROM code_snapshots WHERE ${condition}`, parameters);
};

const dropUnusedBlobs = (db: Writer): void => {
  const unused = "SELECT id FROM code_blobs b WHERE NOT EXISTS (SELECT 1 FROM code_files WHERE blob_id = b.id)";
  for (const { id } of db.all<{ id: number }>(unused)) {
    db.run("DELETE FROM code_terms WHERE docid = ?", [id]);
    db.run("DELETE FROM code_blobs WHERE id = ?", [id]);
  }
};

/** Replaces the source's pending snapshot. Blobs that an interrupted run stored are not wanted again. */
export const planIndex = (db: Writer, hosts: Hosts, tree: CodeTree): Result.Result<CodePlan, CodeError> => {
  const source = resolveSource(db, hosts, tree.source);
  if (Result.isFailure(source)) {
    return Result.fail(new CodeError({ status: "failed", reason: "invalid_ref", message: source.failure.message }));
  }
  const limits: CodeLimits = {
    max_file_bytes: tree.limits?.max_file_bytes ?? CODE_LIMITS.max_file_bytes,
    max_files: tree.limits?.max_files ?? CODE_LIMITS.max_files,
    max_bytes: tree.limits?.max_bytes ?? CODE_LIMITS.max_bytes,
  };
  const { files, skipped } = selectFiles(tree.entries, limits);
  const source_id = saveSource(db, source.success);
  dropSnapshots(db, "source_id = ? AND indexed_at IS NULL", [source_id]);
  const snapshot_id = db.run("INSERT INTO code_snapshots (source_id, commit_oid, skipped) VALUES (?, ?, ?)", [
    source_id,
    tree.commit,
    JSON.stringify(skipped),
  ]).lastId;

  const wanted = new Set<string>();
  for (const { path, oid, size } of files) {
    const known = db.get<{ id: number; kind: string }>("SELECT id, kind FROM code_blobs WHERE oid = ?", [oid]);
    const id = known?.id ?? db.run("INSERT INTO code_blobs VALUES (NULL, ?, ?, 'unread', NULL)", [oid, size]).lastId;
    if (!known || known.kind === "unread") wanted.add(oid);
    db.run("INSERT INTO code_files VALUES (?, ?, ?)", [snapshot_id, path, id]);
  }
  return Result.succeed({ snapshot_id, wanted: [...wanted], limits });
};

/** A blob that no pending snapshot needs is ignored. */
export const storeBlobs = (db: Writer, blobs: ReadonlyArray<CodeBlob>): void => {
  const decoder = new TextDecoder();
  for (const { oid, content } of blobs) {
    const row = db.get<{ id: number }>("SELECT id FROM code_blobs WHERE oid = ? AND kind = 'unread'", [oid]);
    if (!row) continue;
    const text = content.includes(0) ? null : decoder.decode(content);
    const kind = text === null ? "binary" : "text";
    db.run("UPDATE code_blobs SET kind = ?, content = ? WHERE id = ?", [kind, text, row.id]);
    if (text !== null) db.run("INSERT INTO code_terms (docid, terms) VALUES (?, ?)", [row.id, termsOf(text)]);
  }
};

export const finishIndex = (db: Writer, plan: CodePlan, now: string): Result.Result<CodeIndex, CodeError> => {
  const retry = (reason: CodeError["reason"], message: string) =>
    Result.fail(new CodeError({ status: "retryable", reason, message }));
  const snapshot = listCodeSnapshots(db).find(({ id }) => id === plan.snapshot_id);
  if (!snapshot) {
    return retry("index_superseded", "A later run began to index the same source. Wait for it, or index again.");
  }
  const kinds = db.all<{ kind: string; files: number; bytes: number }>(
    `SELECT b.kind, count(*) AS files, sum(b.size) AS bytes
     FROM code_files f JOIN code_blobs b ON b.id = f.blob_id WHERE f.snapshot_id = ? GROUP BY b.kind`,
    [snapshot.id],
  );
  const tally = (kind: string) => kinds.find((row) => row.kind === kind) ?? { files: 0, bytes: 0 };
  const { repository, commit } = snapshot;
  if (tally("unread").files > 0) {
    return retry("index_incomplete", `${tally("unread").files} files of ${repository} were not read. Index it again.`);
  }
  const { files, bytes } = tally("text");
  const skipped = { ...snapshot.skipped, binary: tally("binary").files };
  db.run("UPDATE code_snapshots SET indexed_at = ?, files = ?, bytes = ?, skipped = ? WHERE id = ?", [
    now,
    files,
    bytes,
    JSON.stringify(skipped),
    snapshot.id,
  ]);
  dropSnapshots(db, "source_id = ? AND id < ?", [snapshot.source_id, snapshot.id]);
  dropUnusedBlobs(db);
  const { wanted, limits } = plan;
  return Result.succeed({ repository, commit, files, bytes, skipped, blobs_read: wanted.length, limits });
};
