import { type ThreadHeader, type ThreadKind, threadName } from "@pullscope/core";
import type { Reader, SqlValue, Writer } from "@pullscope/sqlite";
import * as Result from "effect/Result";
import { type Changes, withIndexing } from "./changes.ts";
import { threadAt } from "./find.ts";
import { type Hosts, hostKey, hostOfName, kindInKey } from "./hosts.ts";
import { replaceLinks } from "./links.ts";
import { nameRepository, type RepositoryName } from "./repositories.ts";
import { reviewResolution } from "./resolutions.ts";
import {
  headerOf,
  type RepositoryRow,
  repositoryByNodeId,
  type ThreadRow,
  threadByNodeId,
  threadByNumber,
} from "./rows.ts";
import { putCheckpoint } from "./settings.ts";
import { isBefore, sameTime } from "./time.ts";
import { dropOutdatedVectors } from "./vectors.ts";

const COLUMNS = {
  node_id: (header) => header.id,
  kind: (header) => header.kind,
  state: (header) => header.state,
  title: (header) => header.title,
  author: (header) => header.author.login,
  author_association: (header) => header.author_association,
  labels: (header) => JSON.stringify(header.labels),
  created_at: (header) => header.created_at,
  updated_at: (header) => header.updated_at,
  state_reason: (header) => header.state_reason,
  draft: (header) => Number(header.draft),
  locked: (header) => Number(header.locked),
  author_url: (header) => header.author.url,
  author_is_bot: (header) => Number(header.author.is_bot),
  assignees: (header) => JSON.stringify(header.assignees),
  closed_at: (header) => header.closed_at,
  merged_at: (header) => header.merged_at,
  comments_count: (header) => header.comments_count,
  head_sha: (header) => header.head_sha,
  closes: (header) => header.closes && JSON.stringify(header.closes),
  open_blockers: (header) => header.open_blockers,
  url: (header) => header.url,
  body: (header) => header.body,
} satisfies { [Name in keyof ThreadRow]?: (header: ThreadHeader) => SqlValue };

const NAMES = Object.keys(COLUMNS) as ReadonlyArray<keyof typeof COLUMNS>;
const INSERT = `INSERT INTO threads (repository, number, observed_at, ${NAMES}) VALUES (?, ?, ?, ${NAMES.map(() => "?")})`;
const UPDATE = `UPDATE threads SET ${NAMES.map((name) => `${name} = ?`)} WHERE id = ?`;
const IS_KNOWN = "SELECT 1 FROM threads WHERE node_id = ? OR (repository = ? AND number = ?)";
const MARK_SEEN = "UPDATE threads SET observed_at = ? WHERE id = ?";
const MARK_GONE = "UPDATE threads SET gone = ?, gone_reason = ?, moved_to = ?, observed_at = ? WHERE id = ?";

const valuesOf = (header: ThreadHeader): Array<SqlValue> => NAMES.map((name) => COLUMNS[name](header));

/** REST cannot supply all that GraphQL does. While the thread is unchanged, what was known stays known. */
const withKnownValues = (header: ThreadHeader, stored: ThreadRow): ThreadHeader => {
  if (!sameTime(header.updated_at, stored.updated_at)) return header;
  return {
    ...header,
    closes: header.closes ?? headerOf(stored).closes,
    open_blockers: header.open_blockers ?? stored.open_blockers,
    comments_count: header.comments_count ?? stored.comments_count,
    head_sha: header.head_sha ?? stored.head_sha,
  };
};

export interface HeaderWrite {
  readonly db: Writer;
  readonly hosts: Hosts;
  readonly observed_at: string;
  readonly changes: Changes;
}

/** Frees a node id that is stored at another number. Returns false when that place is the newer one. */
const followTransfer = ({ db, hosts, observed_at, changes }: HeaderWrite, header: ThreadHeader): boolean => {
  const former = threadByNodeId(db, header.id, hostOfName(hosts, header.repository), kindInKey(header));
  if (former === undefined) return true;
  if (isBefore(observed_at, former.observed_at)) return false;
  db.run(MARK_GONE, [1, "transferred", threadName(header), observed_at, former.id]);
  db.run("UPDATE threads SET node_id = 'transferred:' || id WHERE id = ?", [former.id]);
  changes.add(former.id);
  return true;
};

/** Returns whether anything but the time of observation changed. */
const updateHeader = (write: HeaderWrite, stored: ThreadRow, seen: ThreadHeader): boolean => {
  const { db, hosts, observed_at, changes } = write;
  const seenLater = !isBefore(observed_at, stored.observed_at);
  const revived = stored.gone === 1 && seenLater;
  if (revived) {
    db.run(MARK_GONE, [0, null, null, observed_at, stored.id]);
    changes.add(stored.id);
  } else if (seenLater) {
    db.run(MARK_SEEN, [observed_at, stored.id]);
  }
  // A request that began earlier may be answered later, so GitHub's own clock decides first.
  const newer = sameTime(seen.updated_at, stored.updated_at) ? seenLater : isBefore(stored.updated_at, seen.updated_at);
  const header = withKnownValues(seen, stored);
  if (!newer || NAMES.every((name) => COLUMNS[name](header) === stored[name])) return revived;
  db.run(UPDATE, [...valuesOf(header), stored.id]);
  reviewResolution(db, stored, header, observed_at);
  if (header.kind === "pull_request") replaceLinks(db, hosts, stored.id, header);
  if (header.title !== stored.title || header.body !== stored.body) {
    db.run("DELETE FROM opportunity_similarity WHERE thread = ?", [stored.id]);
    dropOutdatedVectors(db, stored.repository, stored.id, header);
    changes.add(stored.id);
  }
  return true;
};

/** Returns whether the thread is new or different. */
export const putHeader = (write: HeaderWrite, repository: number, header: ThreadHeader): boolean => {
  const { db, hosts, observed_at, changes } = write;
  // Most threads of a first sync are new, and on sql.js a miss costs as much as the row is wide.
  if (db.get(IS_KNOWN, [header.id, repository, header.number])) {
    const stored = threadByNumber(db, repository, header.number, kindInKey(header));
    if (stored?.node_id !== header.id && !followTransfer(write, header)) return false;
    if (stored) return updateHeader(write, stored, header);
  }
  const id = db.run(INSERT, [repository, header.number, observed_at, ...valuesOf(header)]).lastId;
  if (header.kind === "pull_request") replaceLinks(db, hosts, id, header);
  changes.add(id);
  return true;
};

export const repositoryOf = ({ db, hosts, observed_at, changes }: HeaderWrite, header: ThreadHeader): number =>
  nameRepository(db, hosts, { id: header.repository_id, ref: header.repository }, observed_at, changes);

/** The stored thread that a header describes. */
export const storedThread = (
  db: Reader,
  hosts: Hosts,
  header: Pick<ThreadHeader, "repository" | "repository_id" | "number" | "kind">,
) => {
  const repository = repositoryByNodeId(db, header.repository_id, hostOfName(hosts, header.repository));
  return repository && threadByNumber(db, repository.id, header.number, kindInKey(header));
};

/** A page of headers as a forge reported it, for `putThreads`. */
export interface ThreadsObservation {
  readonly headers: ReadonlyArray<ThreadHeader>;
  readonly observed_at: string;
  /** The repository that was listed, stored even when the list is empty. */
  readonly repository?: RepositoryName | undefined;
  /** These update threads that are known, and are otherwise ignored. */
  readonly only_if_stored?: ReadonlyArray<ThreadHeader> | undefined;
  /** Saved with the headers, so that neither is on disk without the other. */
  readonly checkpoint?:
    | { readonly key: string; readonly value: unknown; readonly host?: string | undefined }
    | undefined;
  /** Lets an engine that saves the whole file do so a moment later. */
  readonly deferred?: boolean | undefined;
}

/** What `putThreads` did. */
export interface StoredThreads {
  /** How many `headers` were given. */
  readonly stored: number;
  /** How many threads are new or different, those of `only_if_stored` included. */
  readonly changed: number;
}

export const putThreads = (db: Writer, hosts: Hosts, observation: ThreadsObservation): StoredThreads =>
  withIndexing(db, (changes) => {
    const { headers, observed_at, repository, checkpoint } = observation;
    const write = { db, hosts, observed_at, changes };
    if (repository) nameRepository(db, hosts, repository, observed_at, changes);
    const known = (observation.only_if_stored ?? []).filter((header) => storedThread(db, hosts, header));
    const repositories = new Map<string, number>();
    let changed = 0;
    for (const header of [...headers, ...known]) {
      const name = `${header.repository_id} ${header.repository}`;
      const id = repositories.get(name) ?? repositoryOf(write, header);
      repositories.set(name, id);
      if (putHeader(write, id, header)) changed++;
    }
    if (checkpoint) putCheckpoint(db, hostKey(hosts, checkpoint.host), checkpoint.key, checkpoint.value);
    return { stored: headers.length, changed };
  });

/** A thread that was deleted or transferred, for `markGone`. */
export interface GoneThread {
  readonly ref: string;
  readonly moved_to?: string | undefined;
}

/** Threads that are not stored are ignored. */
export const markGone = (db: Writer, hosts: Hosts, threads: ReadonlyArray<GoneThread>, observed_at: string): void =>
  withIndexing(db, (changes) => {
    for (const { ref, moved_to } of threads) {
      const parsed = hosts.parser.thread(ref);
      const stored = Result.isSuccess(parsed) ? threadAt(db, parsed.success) : undefined;
      if (stored === undefined || isBefore(observed_at, stored.observed_at)) continue;
      const destination = moved_to ?? stored.moved_to;
      db.run(MARK_GONE, [1, destination ? "transferred" : "deleted", destination, observed_at, stored.id]);
      changes.add(stored.id);
    }
  });

const OPEN_THREADS = "FROM threads WHERE repository = ? AND kind = ? AND state = 'open' AND gone = 0";

export const countOpen = (db: Reader, repository: RepositoryRow, kind: ThreadKind): number =>
  db.get<{ count: number }>(`SELECT count(*) AS count ${OPEN_THREADS}`, [repository.id, kind])?.count ?? 0;

export const openThreadsNotSeenSince = (db: Reader, repository: RepositoryRow, kind: ThreadKind, observed_at: string) =>
  db
    .all<{ number: number }>(
      `SELECT number ${OPEN_THREADS} AND julianday(observed_at) < julianday(?) ORDER BY number`,
      [repository.id, kind, observed_at],
    )
    .map(({ number }) => threadName({ repository: repository.ref, number, kind }));
