import { formatRepositoryRef, type Problem } from "@pullscope/core";
import type { Reader, Writer } from "@pullscope/sqlite";
import * as Result from "effect/Result";
import type { Hosts } from "../store/hosts.ts";
import { fromJson, repositoryNamed } from "../store/rows.ts";
import { allWorkspaces } from "../store/work-records.ts";
import type { SkippedFiles } from "./values.ts";

export interface CodeSource {
  readonly name: string;
  /** Null for a workspace, and for a repository that the corpus knows only by its code. */
  readonly repository_id: number | null;
  /** Null until it is first indexed. */
  readonly id: number | null;
}

export interface CodeSnapshot {
  readonly id: number;
  readonly source_id: number;
  readonly repository: string;
  readonly commit: string;
  readonly indexed_at: string | null;
  readonly files: number;
  readonly bytes: number;
  readonly skipped: SkippedFiles;
}

const WORKSPACE = /^workspace:\S+$/;

/** A stored repository is followed through renames. */
export const resolveSource = (db: Reader, hosts: Hosts, input: string): Result.Result<CodeSource, Problem> => {
  const named = WORKSPACE.test(input)
    ? Result.succeed(input)
    : Result.map(hosts.parser.repository(input), formatRepositoryRef);
  return Result.map(named, (name) => {
    const repository = repositoryNamed(db, name);
    const repository_id = repository?.id ?? null;
    const row = db.get<{ id: number }>(
      `SELECT id FROM code_sources
       WHERE repository_id = ? OR (repository_id IS NULL AND (name = ? COLLATE NOCASE
         OR name COLLATE NOCASE IN (SELECT name FROM repository_names WHERE repository = ?)))
       ORDER BY repository_id IS NULL, id DESC`,
      [repository_id, name, repository_id],
    );
    return { name: repository?.ref ?? name, repository_id, id: row?.id ?? null };
  });
};

export const workspacesOf = (db: Reader, hosts: Hosts, { name }: CodeSource): Array<CodeSource> =>
  allWorkspaces(db)
    .filter(({ repository }) => repository.toLowerCase() === name.toLowerCase())
    .map(({ id }) => resolveSource(db, hosts, `workspace:${id}`))
    .filter(Result.isSuccess)
    .map(({ success }) => success);

export const saveSource = (db: Writer, { id, repository_id, name }: CodeSource): number => {
  if (id === null) return db.run("INSERT INTO code_sources VALUES (NULL, ?, ?)", [repository_id, name]).lastId;
  db.run("UPDATE code_sources SET repository_id = ?, name = ? WHERE id = ?", [repository_id, name, id]);
  return id;
};

/** Pending ones too, in order of name. */
export const listCodeSnapshots = (db: Reader): Array<CodeSnapshot> =>
  db
    .all<Omit<CodeSnapshot, "skipped"> & { skipped: string }>(
      `SELECT n.id, n.source_id, coalesce(r.ref, s.name) AS repository, n.commit_oid AS "commit", n.indexed_at,
         n.files, n.bytes, n.skipped
       FROM code_snapshots n JOIN code_sources s ON s.id = n.source_id LEFT JOIN repositories r ON r.id = s.repository_id
       ORDER BY 3, n.id`,
    )
    .map((row) => ({ ...row, skipped: fromJson<SkippedFiles>(row.skipped) }));
