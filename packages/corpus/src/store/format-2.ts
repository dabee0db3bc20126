import type { Writer } from "@pullscope/sqlite";

const NEW_TABLES = {
  /** The pull requests that the last search for an account's role found. A review request shows in no header. */
  listing_members: `(
    host TEXT NOT NULL,
    login TEXT NOT NULL COLLATE NOCASE,
    role TEXT NOT NULL,
    thread INTEGER NOT NULL,
    observed_at TEXT NOT NULL,
    PRIMARY KEY (host, login, role, thread)
  ) WITHOUT ROWID`,
  /** Derived from a thread's text, so losing one loses nothing. An edit that changes the hash deletes it. */
  vectors: `(
    thread INTEGER NOT NULL,
    model TEXT NOT NULL,
    text_hash TEXT NOT NULL,
    vector BLOB NOT NULL,
    PRIMARY KEY (thread, model)
  )`,
};

/** Columns at the end of format 1's tables, with the value that old rows have. An empty host or kind means GitHub. */
const NEW_COLUMNS = {
  repositories: "'' AS host",
  links: "'' AS target_kind",
  comments: "NULL AS hidden_reason",
  authored_listings: "'' AS host, 'author' AS role",
};

const REPOSITORIES = `(
  id INTEGER PRIMARY KEY,
  node_id TEXT NOT NULL,
  ref TEXT NOT NULL,
  named_at TEXT NOT NULL,
  observed_at TEXT, -- Null, like facts, for a repository known only from its threads.
  facts TEXT, -- JSON
  guidance TEXT, -- JSON: a dated facet.
  host TEXT NOT NULL,
  UNIQUE (node_id, host)
)`;

const THREADS = `(
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  node_id TEXT NOT NULL,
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
  UNIQUE (repository, number, kind)
)`;

const LINKS = `(
  thread INTEGER NOT NULL,
  relation TEXT NOT NULL,
  target_name TEXT NOT NULL COLLATE NOCASE,
  target_number INTEGER NOT NULL,
  target_repository INTEGER, -- Null when the name led nowhere as the link was stored.
  target_kind TEXT NOT NULL,
  PRIMARY KEY (thread, relation, target_name, target_number, target_kind)
) WITHOUT ROWID`;

/** SQLite cannot change a key in place. Row ids, the AUTOINCREMENT counter and the indexes carry over. */
const rebuild = (db: Writer, table: string, definition: string, columns: string): void => {
  const indexes = db.all<{ sql: string }>(
    "SELECT sql FROM sqlite_schema WHERE type = 'index' AND tbl_name = ? AND sql IS NOT NULL",
    [table],
  );
  db.exec(`CREATE TABLE rebuilt ${definition};
    UPDATE sqlite_sequence SET name = 'rebuilt' WHERE name = '${table}';
    INSERT INTO rebuilt SELECT ${columns} FROM ${table};
    DROP TABLE ${table};
    ALTER TABLE rebuilt RENAME TO ${table}`);
  for (const { sql } of indexes) db.exec(sql);
};

/** Lets one file serve every host, and an issue and a pull request share a number. */
export const migrateToFormat2 = (db: Writer): void => {
  // Dropping `repositories` clears this foreign key, and foreign keys cannot be switched off inside a transaction.
  const indexed = db.all<{ id: number; repository_id: number | null }>("SELECT id, repository_id FROM code_sources");
  rebuild(db, "repositories", REPOSITORIES, `*, ${NEW_COLUMNS.repositories}`);
  for (const { id, repository_id } of indexed) {
    db.run("UPDATE code_sources SET repository_id = ? WHERE id = ?", [repository_id, id]);
  }
  rebuild(db, "threads", THREADS, "*");
  rebuild(db, "links", LINKS, `*, ${NEW_COLUMNS.links}`);
  db.exec(`CREATE INDEX threads_by_node_id ON threads (node_id);
    ALTER TABLE comments ADD hidden_reason TEXT;
    ALTER TABLE authored_listings ADD host TEXT NOT NULL DEFAULT '';
    ALTER TABLE authored_listings ADD role TEXT NOT NULL DEFAULT 'author'`);
  for (const [name, definition] of Object.entries(NEW_TABLES)) db.exec(`CREATE TABLE ${name} ${definition}`);
};

/** Shows a format 1 file as format 2 without copying a row: a temporary view hides the table of its name. */
export const viewAsFormat2 = (db: Writer): void => {
  for (const [table, columns] of Object.entries(NEW_COLUMNS)) {
    db.exec(`CREATE TEMP VIEW ${table} AS SELECT *, ${columns} FROM main.${table}`);
  }
  for (const [name, definition] of Object.entries(NEW_TABLES)) db.exec(`CREATE TEMP TABLE ${name} ${definition}`);
};
