import { type Batch, batchOf, CALL_LIMITS, completeItem, incompleteItem, type Problem } from "@pullscope/core";
import type { Reader } from "@pullscope/sqlite";
import * as Result from "effect/Result";
import { failed } from "../store/find.ts";
import type { Hosts } from "../store/hosts.ts";
import { excerpt, findHits, type Hit, rankOf } from "./lines.ts";
import { type CodeQuery, parseQuery } from "./query.ts";
import { type CodeSnapshot, type CodeSource, listCodeSnapshots, resolveSource, workspacesOf } from "./sources.ts";
import type { CodeCoverage, CodeSearch, CodeSearchRequest } from "./values.ts";

interface File {
  readonly snapshot: CodeSnapshot;
  readonly path: string;
  readonly blob: number;
}

const DEFAULT_LIMIT = 20;
const MAX_PATH_LENGTH = 1_000;
const MAX_SCANNED_CHARACTERS = 32 * 1024 * 1024;
const MAX_COUNTED_MATCHES = 50_000;

const coverageOf = ({ repository, commit, files, bytes, skipped, indexed_at }: CodeSnapshot): CodeCoverage => {
  if (indexed_at === null) return { repository, status: "missing" };
  const status = skipped.oversized + skipped.over_limit + skipped.missing > 0 ? "partial" : "complete";
  return { repository, status, commit, files, bytes, skipped, indexed_at };
};

const notIndexed = (names: ReadonlyArray<string>): Problem => {
  const tool = "code.index_repositories";
  const problem = { status: "unavailable", reason: "not_indexed" } as const;
  if (names.length === 0) {
    return { ...problem, message: `No code is indexed yet. Index a repository with ${tool}, or pullscope index.` };
  }
  return {
    ...problem,
    message: `The code of ${names.join(", ")} is not indexed. Index it first.`,
    next_action: { tool, arguments: { repositories: names.slice(0, CALL_LIMITS.fetched_repositories) } },
  };
};

const selectSources = (db: Reader, hosts: Hosts, inputs: ReadonlyArray<string>) => {
  const current = listCodeSnapshots(db).filter(({ indexed_at }) => indexed_at !== null);
  const resolved = inputs.map((input) => resolveSource(db, hosts, input));
  const isIndexed = ({ id }: CodeSource) => current.some(({ source_id }) => source_id === id);
  const sources = resolved.filter(Result.isSuccess).flatMap(({ success: source }) => {
    const standIns = isIndexed(source) ? [] : workspacesOf(db, hosts, source).filter(isIndexed);
    return standIns.length > 0 ? standIns : [source];
  });
  const snapshots = current.filter(
    ({ source_id }) => inputs.length === 0 || sources.some(({ id }) => id === source_id),
  );
  const unindexed = sources.filter((source) => !isIndexed(source));
  const missing = [...new Set(unindexed.map(({ name }) => name))];
  const coverage = [
    ...snapshots.map(coverageOf),
    ...missing.map((repository): CodeCoverage => ({ repository, status: "missing" })),
  ];
  const absence = missing.length > 0 || snapshots.length === 0 ? notIndexed(missing) : undefined;
  return { snapshots, coverage, problem: resolved.find(Result.isFailure)?.failure ?? absence };
};

/** In SQLite's GLOB `*` crosses folders, and `[` opens a set. A `**` folder may also stand for none. */
const globsOf = (path: string): Array<string> => {
  const pattern = path.replace(/^\.?\/|^\.$|\/$/g, "").replaceAll("[", "[[]") || "*";
  return [pattern, pattern.replaceAll("**/", "")].flatMap((glob) => [glob, `${glob}/*`]);
};

const selectFiles = (db: Reader, snapshots: ReadonlyArray<CodeSnapshot>, path: string): Array<File> =>
  snapshots.flatMap((snapshot) =>
    db
      .all<Omit<File, "snapshot">>(
        `SELECT f.path, f.blob_id AS blob FROM code_files f JOIN code_blobs b ON b.id = f.blob_id
         WHERE f.snapshot_id = ? AND b.kind = 'text'
           AND (f.path GLOB ? OR f.path GLOB ? OR f.path GLOB ? OR f.path GLOB ?)
         ORDER BY f.path`,
        [snapshot.id, ...globsOf(path)],
      )
      .map((file) => ({ ...file, snapshot })),
  );

/** Likeliest first, so that a search which stops early has seen the best. */
const candidates = (db: Reader, files: ReadonlyArray<File>, query: CodeQuery): Set<File> =>
  new Set(
    query.lookups.flatMap((lookup) => {
      const rows = db.all<{ docid: number }>("SELECT docid FROM code_terms WHERE code_terms MATCH ?", [lookup]);
      const blobs = new Set(rows.map(({ docid }) => docid));
      return files.filter(({ blob }) => blobs.has(blob));
    }),
  );

const contentOf = (db: Reader, { blob }: File): string =>
  db.get<{ content: string }>("SELECT content FROM code_blobs WHERE id = ?", [blob])?.content ?? "";

const searchFiles = (db: Reader, files: ReadonlyArray<File>, query: CodeQuery, limit: number) => {
  const found: Array<{ file: File; hit: Hit }> = [];
  let scanned = 0;
  let stopped = false;
  for (const file of candidates(db, files, query)) {
    stopped = scanned > MAX_SCANNED_CHARACTERS || found.length > MAX_COUNTED_MATCHES;
    if (stopped) break;
    const content = contentOf(db, file);
    scanned += content.length;
    for (const hit of findHits(content, query)) found.push({ file, hit });
  }
  const matches = found
    .sort((a, b) => rankOf(a.hit) - rankOf(b.hit))
    .slice(0, limit)
    .map(({ file, hit: { offset, match, definition } }) => ({
      repository: file.snapshot.repository,
      path: file.path,
      ...excerpt(contentOf(db, file), offset),
      commit: file.snapshot.commit,
      match,
      definition,
    }));
  return { matches, total: stopped ? null : found.length, truncated: stopped || found.length > limit };
};

export const searchCode = (db: Reader, hosts: Hosts, request: CodeSearchRequest): Batch<CodeSearch> => {
  const { queries, repositories = [], path = "", limit = DEFAULT_LIMIT } = request;
  const refuseAll = (problem: Problem) => batchOf(queries.map((key) => incompleteItem<CodeSearch>(key, problem)));
  if (!Number.isInteger(limit) || limit < 1) {
    return refuseAll(failed("invalid_query", "The limit must be a whole number above zero."));
  }
  if (path.length > MAX_PATH_LENGTH) {
    return refuseAll(failed("invalid_query", `The path is over ${MAX_PATH_LENGTH} characters. Give a shorter one.`));
  }
  const { snapshots, coverage, problem } = selectSources(db, hosts, repositories);
  if (problem && snapshots.length === 0) return refuseAll(problem);
  const files = selectFiles(db, snapshots, path);
  return batchOf(
    queries.map((key) => {
      const query = parseQuery(key);
      if (Result.isFailure(query)) return incompleteItem<CodeSearch>(key, query.failure);
      const value = { ...searchFiles(db, files, query.success, limit), files_searched: files.length, coverage };
      return problem ? incompleteItem(key, problem, value) : completeItem(key, value);
    }),
  );
};
