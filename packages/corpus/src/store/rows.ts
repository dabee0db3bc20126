import { type ThreadHeader, type ThreadKind, type ThreadState, threadName } from "@pullscope/core";
import type { Reader, SqlValue } from "@pullscope/sqlite";

export interface RepositoryRow {
  readonly id: number;
  readonly node_id: string;
  readonly ref: string;
  /** Empty for GitHub. */
  readonly host: string;
  readonly named_at: string;
  /** When its metadata was read. Null for a repository known only from its threads. */
  readonly observed_at: string | null;
}

export const SELECT_REPOSITORIES =
  "SELECT r.id, r.node_id, r.ref, r.host, r.named_at, r.observed_at FROM repositories r";

/** A row of `threads` as SQLite holds it (lists are JSON, flags are 0 or 1), with its repository's name and id. */
export interface ThreadRow {
  readonly id: number;
  readonly node_id: string;
  readonly ref: string;
  readonly repository: number;
  readonly repository_ref: string;
  readonly repository_node_id: string;
  /** Empty for GitHub. */
  readonly host: string;
  readonly number: number;
  readonly kind: ThreadKind;
  readonly state: ThreadState;
  readonly title: string;
  readonly author: string;
  readonly author_association: string;
  readonly labels: string;
  readonly created_at: string;
  readonly updated_at: string;
  readonly gone: number;
  readonly gone_reason: "deleted" | "transferred" | "repository_replaced" | null;
  readonly moved_to: string | null;
  readonly observed_at: string;
  readonly state_reason: string | null;
  readonly draft: number;
  readonly locked: number;
  readonly author_url: string | null;
  readonly author_is_bot: number;
  readonly assignees: string;
  readonly closed_at: string | null;
  readonly merged_at: string | null;
  readonly comments_count: number | null;
  readonly head_sha: string | null;
  readonly closes: string | null;
  readonly open_blockers: number | null;
  readonly url: string;
  readonly body: string;
}

/** Selects all of a `ThreadRow` but its `ref`. Add a WHERE clause on `t` (threads) and `r` (repositories). */
export const SELECT_THREADS = `
  SELECT t.*, r.host, r.ref AS repository_ref, r.node_id AS repository_node_id
  FROM threads t JOIN repositories r ON r.id = t.repository`;

export const repositoryNamed = (db: Reader, name: string): RepositoryRow | undefined =>
  db.get(`${SELECT_REPOSITORIES} JOIN repository_names n ON n.repository = r.id WHERE n.name = ?`, [name]);

/** Two hosts may give the same id. Without a host, GitHub's repository is preferred. */
export const repositoryByNodeId = (db: Reader, nodeId: string, host?: string): RepositoryRow | undefined =>
  db.get(`${SELECT_REPOSITORIES} WHERE r.node_id = ?1 AND (?2 IS NULL OR r.host = ?2) ORDER BY r.host`, [
    nodeId,
    host ?? null,
  ]);

type UnnamedRow = Omit<ThreadRow, "ref">;

const withRef = (row: UnnamedRow): ThreadRow =>
  Object.assign(row, { ref: threadName({ repository: row.repository_ref, number: row.number, kind: row.kind }) });

/** `condition` speaks of `t` (threads) and `r` (repositories), and may end with an order. */
export const threadsWhere = (db: Reader, condition: string, values: ReadonlyArray<SqlValue>): Array<ThreadRow> =>
  db.all<UnnamedRow>(`${SELECT_THREADS} WHERE ${condition}`, values).map(withRef);

const threadWhere = (db: Reader, condition: string, values: ReadonlyArray<SqlValue>): ThreadRow | undefined => {
  const row = db.get<UnnamedRow>(`${SELECT_THREADS} WHERE ${condition}`, values);
  return row && withRef(row);
};

export const threadById = (db: Reader, id: number): ThreadRow | undefined => threadWhere(db, "t.id = ?", [id]);

/** An id is unique only within a host, and on some forges only within a kind. */
export const threadByNodeId = (db: Reader, nodeId: string, host: string, kind: ThreadKind | undefined) =>
  threadWhere(db, "t.node_id = ? AND r.host = ? AND t.kind = coalesce(?, t.kind)", [nodeId, host, kind ?? null]);

/** `kind` is undefined on GitHub, where the number is enough. */
export const threadByNumber = (db: Reader, repository: number, number: number, kind: ThreadKind | undefined) =>
  threadWhere(db, "t.repository = ? AND t.number = ? AND t.kind = coalesce(?, t.kind)", [
    repository,
    number,
    kind ?? null,
  ]);

/** Reads JSON that this package wrote. */
export const fromJson = <A>(text: string): A => JSON.parse(text);

export const headerOf = (row: ThreadRow): ThreadHeader => ({
  id: row.node_id,
  repository: row.repository_ref,
  repository_id: row.repository_node_id,
  number: row.number,
  kind: row.kind,
  url: row.url,
  title: row.title,
  body: row.body,
  state: row.state,
  state_reason: row.state_reason,
  draft: row.draft === 1,
  locked: row.locked === 1,
  author: { login: row.author, url: row.author_url, is_bot: row.author_is_bot === 1 },
  author_association: row.author_association,
  labels: fromJson(row.labels),
  assignees: fromJson(row.assignees),
  created_at: row.created_at,
  updated_at: row.updated_at,
  closed_at: row.closed_at,
  merged_at: row.merged_at,
  comments_count: row.comments_count,
  head_sha: row.head_sha,
  closes: row.closes === null ? null : fromJson(row.closes),
  open_blockers: row.open_blockers,
});
