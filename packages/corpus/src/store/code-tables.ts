/**
 * A source has at most one current snapshot, which searches read, and one pending snapshot, which is being indexed.
 * A pending snapshot already refers to its blobs, so that finishing another source cannot drop them meanwhile.
 * Blobs are shared between sources by object id. `code_terms.docid` is `code_blobs.id`.
 */
export const CODE_TABLES = `
CREATE TABLE code_sources (
  id INTEGER PRIMARY KEY,
  repository_id INTEGER UNIQUE REFERENCES repositories (id) ON DELETE SET NULL,
  name TEXT NOT NULL
);
CREATE TABLE code_snapshots (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  source_id INTEGER NOT NULL REFERENCES code_sources (id),
  commit_oid TEXT NOT NULL,
  indexed_at TEXT,
  files INTEGER NOT NULL DEFAULT 0,
  bytes INTEGER NOT NULL DEFAULT 0,
  skipped TEXT NOT NULL
);
CREATE TABLE code_blobs (
  id INTEGER PRIMARY KEY,
  oid TEXT NOT NULL UNIQUE,
  size INTEGER NOT NULL,
  kind TEXT NOT NULL CHECK (kind IN ('unread', 'text', 'binary')),
  content TEXT
);
CREATE TABLE code_files (
  snapshot_id INTEGER NOT NULL REFERENCES code_snapshots (id),
  path TEXT NOT NULL,
  blob_id INTEGER NOT NULL REFERENCES code_blobs (id)
);
CREATE INDEX code_files_by_snapshot ON code_files (snapshot_id);
CREATE INDEX code_files_by_blob ON code_files (blob_id);
CREATE VIRTUAL TABLE code_terms USING fts4(terms, tokenize=simple, matchinfo=fts3);
`;
