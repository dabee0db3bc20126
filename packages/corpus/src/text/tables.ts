/** Everything here is derived from the stored threads and comments, and can be rebuilt from them. */
export const TEXT_TABLES = `
CREATE TABLE text_segments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  version INTEGER NOT NULL,
  repository INTEGER NOT NULL,
  size INTEGER NOT NULL,
  documents BLOB NOT NULL
);
CREATE INDEX text_segments_by_repository ON text_segments (repository);

CREATE TABLE text_blocks (
  id INTEGER PRIMARY KEY,
  segment INTEGER NOT NULL,
  last_term INTEGER NOT NULL,
  data BLOB NOT NULL
);
CREATE UNIQUE INDEX text_blocks_by_term ON text_blocks (segment, last_term);

CREATE TABLE text_pending (thread INTEGER PRIMARY KEY);
`;
