import type { Tables } from "@pullscope/sqlite";
import { CODE_TABLES } from "./code-tables.ts";
import { migrateToFormat2, viewAsFormat2 } from "./format-2.ts";
import { TEXT_TABLES } from "./text-index/tables.ts";

// Format 1, which is released and never changes. See format-2.ts for what differs today.
// Long values come last in each table, so that SQLite reaches the other columns without reading overflow pages.
const OBSERVATION_TABLES = `
-- JSON values: the host, the identity and the checkpoints of unfinished passes.
CREATE TABLE corpus_settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE repositories (
  id INTEGER PRIMARY KEY,
  node_id TEXT NOT NULL UNIQUE,
  ref TEXT NOT NULL,
  named_at TEXT NOT NULL,
  observed_at TEXT, -- Null, like facts, for a repository known only from its threads.
  facts TEXT, -- JSON
  guidance TEXT -- JSON: a dated facet.
);

-- Every name that leads to a repository, former ones included.
CREATE TABLE repository_names (
  name TEXT PRIMARY KEY COLLATE NOCASE,
  repository INTEGER NOT NULL,
  observed_at TEXT NOT NULL
) WITHOUT ROWID;
CREATE INDEX repository_names_by_repository ON repository_names (repository);

CREATE TABLE threads (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  node_id TEXT NOT NULL UNIQUE,
  repository INTEGER NOT NULL,
  number INTEGER NOT NULL,
  kind TEXT NOT NULL,
  state TEXT NOT NULL,
  title TEXT NOT NULL,
  author TEXT NOT NULL COLLATE NOCASE,
  author_association TEXT NOT NULL,
  labels TEXT NOT NULL, -- JSON
  created_at TEXT NOT NULL,
  updated_at TEXT NOT NULL,
  gone INTEGER NOT NULL DEFAULT 0,
  gone_reason TEXT,
  moved_to TEXT,
  observed_at TEXT NOT NULL,
  state_reason TEXT,
  draft INTEGER NOT NULL,
  locked INTEGER NOT NULL,
  author_url TEXT,
  author_is_bot INTEGER NOT NULL,
  assignees TEXT NOT NULL, -- JSON
  closed_at TEXT,
  merged_at TEXT,
  comments_count INTEGER,
  head_sha TEXT,
  closes TEXT, -- JSON; null when unknown.
  open_blockers INTEGER,
  url TEXT NOT NULL,
  body TEXT NOT NULL,
  UNIQUE (repository, number)
);
CREATE INDEX threads_by_state ON threads (repository, kind, state, gone);
CREATE INDEX pull_requests_by_author ON threads (author, state) WHERE kind = 'pull_request';

CREATE TABLE comments (
  thread INTEGER NOT NULL,
  position INTEGER NOT NULL,
  node_id TEXT NOT NULL,
  author TEXT NOT NULL,
  author_url TEXT,
  author_is_bot INTEGER NOT NULL,
  author_association TEXT NOT NULL,
  created_at TEXT NOT NULL,
  updated_at TEXT NOT NULL,
  url TEXT,
  body TEXT NOT NULL,
  PRIMARY KEY (thread, position)
);

CREATE TABLE facets (
  thread INTEGER NOT NULL,
  name TEXT NOT NULL,
  observed_at TEXT, -- Null when no fetch has succeeded.
  thread_updated_at TEXT,
  head_sha TEXT,
  count INTEGER,
  gap TEXT, -- JSON: why the value is partial.
  failed_at TEXT, -- A later fetch that did not replace the value.
  failure TEXT, -- JSON
  value TEXT, -- JSON. Comments have their own table.
  PRIMARY KEY (thread, name)
);

-- What a pull request closes or mentions. The target need not be stored.
CREATE TABLE links (
  thread INTEGER NOT NULL,
  relation TEXT NOT NULL,
  target_name TEXT NOT NULL COLLATE NOCASE,
  target_number INTEGER NOT NULL,
  target_repository INTEGER, -- Null when the name led nowhere as the link was stored.
  PRIMARY KEY (thread, relation, target_name, target_number)
) WITHOUT ROWID;
CREATE INDEX links_by_target ON links (target_number, target_repository);

-- Finished passes over a repository's issues or pull requests.
CREATE TABLE listings (
  repository INTEGER NOT NULL,
  kind TEXT NOT NULL,
  state TEXT NOT NULL,
  updated_after TEXT,
  cut_at INTEGER,
  watermark TEXT,
  observed_at TEXT NOT NULL
);
CREATE INDEX listings_by_repository ON listings (repository, kind);

CREATE TABLE authored_listings (
  login TEXT NOT NULL COLLATE NOCASE,
  state TEXT NOT NULL,
  updated_after TEXT,
  cut_at INTEGER,
  observed_at TEXT NOT NULL
);

CREATE TABLE resolutions (
  thread INTEGER NOT NULL,
  version INTEGER NOT NULL,
  superseded_at TEXT,
  superseded_by TEXT,
  record TEXT NOT NULL, -- JSON
  PRIMARY KEY (thread, version)
) WITHOUT ROWID;
`;

const WORK_TABLES = `
CREATE TABLE opportunities (id TEXT PRIMARY KEY, record TEXT NOT NULL);
CREATE TABLE workspaces (id TEXT PRIMARY KEY, record TEXT NOT NULL);

-- One row for each pull request that an opportunity was compared with. A null score is "not similar".
CREATE TABLE opportunity_similarity (
  opportunity TEXT NOT NULL,
  thread INTEGER NOT NULL,
  score REAL,
  PRIMARY KEY (thread, opportunity)
) WITHOUT ROWID;
CREATE INDEX similarity_by_opportunity ON opportunity_similarity (opportunity);

CREATE TABLE work_links (
  thread INTEGER NOT NULL,
  kind TEXT NOT NULL,
  target TEXT NOT NULL,
  created_at TEXT NOT NULL,
  PRIMARY KEY (thread, kind, target)
) WITHOUT ROWID;
`;

export const CORPUS_TABLES: Tables = {
  name: "corpus",
  migrations: [
    (db) => db.exec([OBSERVATION_TABLES, WORK_TABLES, TEXT_TABLES, CODE_TABLES].join(";\n")),
    migrateToFormat2,
  ],
  viewOlder: viewAsFormat2,
};
