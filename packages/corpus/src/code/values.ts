import * as Schema from "effect/Schema";

/** Bounds what is indexed of one repository. */
export interface CodeLimits {
  readonly max_file_bytes: number;
  /** These two apply to each source, and take its files in the order of the tree. */
  readonly max_files: number;
  readonly max_bytes: number;
}

export const CODE_LIMITS: CodeLimits = { max_file_bytes: 512 * 1024, max_files: 50_000, max_bytes: 128 * 1024 * 1024 };

export const SkippedFiles = Schema.Struct({
  binary: Schema.Int,
  symlink: Schema.Int,
  submodule: Schema.Int,
  oversized: Schema.Int,
  /** Past `max_files` or `max_bytes`. */
  over_limit: Schema.Int,
  /** Not fetched by a partial clone. */
  missing: Schema.Int,
});
export type SkippedFiles = typeof SkippedFiles.Type;

const indexed = {
  /** `owner/repo` or `workspace:ID`. */
  repository: Schema.String,
  commit: Schema.String,
  files: Schema.Int,
  bytes: Schema.Int,
  skipped: SkippedFiles,
};

/** What an indexing run stored and skipped. */
export const CodeIndex = Schema.Struct({
  ...indexed,
  blobs_read: Schema.Int,
  limits: Schema.Struct({ max_file_bytes: Schema.Int, max_files: Schema.Int, max_bytes: Schema.Int }),
});
export type CodeIndex = typeof CodeIndex.Type;

export const CodeCoverage = Schema.Union([
  /** `partial`: some files were oversized, over the limits or missing. */
  Schema.Struct({ ...indexed, status: Schema.Literals(["complete", "partial"]), indexed_at: Schema.String }),
  Schema.Struct({ repository: Schema.String, status: Schema.Literal("missing") }),
]);
export type CodeCoverage = typeof CodeCoverage.Type;

export const CodeMatch = Schema.Struct({
  repository: Schema.String,
  path: Schema.String,
  line: Schema.Int,
  /** The line itself, and the same with two lines on each side. Long lines are cut, with `…`. */
  text: Schema.String,
  context: Schema.String,
  context_start_line: Schema.Int,
  commit: Schema.String,
  /**
   * `exact`: the query as typed. `identifier`: its words in any case or style. `part`: inside longer identifiers.
   * `file`: the file holds every word, and this line the most of them.
   */
  match: Schema.Literals(["exact", "identifier", "part", "file"]),
  definition: Schema.Boolean,
});
export type CodeMatch = typeof CodeMatch.Type;

/** The answer to one query of `searchCode`. */
export const CodeSearch = Schema.Struct({
  matches: Schema.Array(CodeMatch),
  /** Null when the query is so common that the search stopped before it had counted every match. */
  total: Schema.NullOr(Schema.Int),
  truncated: Schema.Boolean,
  /** The indexed files that `repositories` and `path` select. */
  files_searched: Schema.Int,
  coverage: Schema.Array(CodeCoverage),
});
export type CodeSearch = typeof CodeSearch.Type;

/** What to pass to `searchCode`. */
export interface CodeSearchRequest {
  readonly queries: ReadonlyArray<string>;
  /** Default: every indexed source. */
  readonly repositories?: ReadonlyArray<string> | undefined;
  /** A file, a folder, or a pattern with `*` and `?`. */
  readonly path?: string | undefined;
  /** Matches for each query. Default: 20. */
  readonly limit?: number | undefined;
}

/** A commit to index. Implement it to index from a source of your own. */
export interface CodeTree {
  /** `owner/repo` or `workspace:ID`. */
  readonly source: string;
  readonly commit: string;
  /** As `git ls-tree -r -l` lists them. `size` is null where git has no such object. */
  readonly entries: ReadonlyArray<{
    readonly path: string;
    readonly mode: string;
    readonly oid: string;
    readonly size: number | null;
  }>;
  readonly limits?: Partial<CodeLimits> | undefined;
}

export interface CodePlan {
  readonly snapshot_id: number;
  /** The blobs to read and store before finishing. */
  readonly wanted: ReadonlyArray<string>;
  readonly limits: CodeLimits;
}

/** A file's content, as a `CodeTree` hands it to the index. */
export interface CodeBlob {
  readonly oid: string;
  readonly content: Uint8Array;
}

/** Structurally a `Problem`, so it can stand as an item's outcome. */
export class CodeError extends Schema.TaggedError<CodeError>()("CodeError", {
  status: Schema.Literals(["retryable", "unavailable", "failed"]),
  reason: Schema.Literals(["invalid_ref", "index_superseded", "index_incomplete"]),
  message: Schema.String,
}) {}
