/**
 * Everything here is derived from the stored threads and comments, and can be rebuilt from them. A segment indexes some
 * threads of one repository and never changes; a thread that changes is marked removed there and joins a new segment.
 */
export const TEXT_TABLES = `
CREATE TABLE text_segments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  version INTEGER NOT NULL,
  repository INTEGER NOT NULL,
  size INTEGER NOT NULL,
  documents BLOB NOT NULL
);
CREATE INDEX text_segments_by_repository ON text_segments (repository, version, size);
CREATE INDEX text_segments_by_version ON text_segments (version);

CREATE TABLE text_blocks (
  id INTEGER PRIMARY KEY,
  segment INTEGER NOT NULL,
  last_term INTEGER NOT NULL,
  data BLOB NOT NULL
);
CREATE UNIQUE INDEX text_blocks_by_term ON text_blocks (segment, last_term);

CREATE TABLE text_removed (
  segment INTEGER NOT NULL,
  ordinal INTEGER NOT NULL,
  PRIMARY KEY (segment, ordinal)
) WITHOUT ROWID;

CREATE TABLE text_threads (thread INTEGER PRIMARY KEY, segment INTEGER NOT NULL, ordinal INTEGER NOT NULL);

CREATE INDEX threads_with_comments ON threads (repository, number) WHERE comments_count IS NOT 0;
`;

/** Raise this with any change to how text becomes terms, or to the bytes of a segment: the index is then rebuilt. */
export const TEXT_INDEX_VERSION = 2;
