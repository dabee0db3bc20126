import { type Facet, formatRepositoryRef, type GuidanceDocument, type Repository } from "@pullscope/core";
import type { Reader, Writer } from "@pullscope/sqlite";
import * as Result from "effect/Result";
import { type Changes, withIndexing } from "./changes.ts";
import { type Hosts, hostOfName } from "./hosts.ts";
import { fromJson, repositoryByNodeId } from "./rows.ts";
import { isBefore } from "./time.ts";

export interface RepositoryName {
  /** The node id. */
  readonly id: string;
  readonly ref: string;
  /** The name that was asked for, which differs from `ref` after a rename. */
  readonly requested_as?: string | undefined;
}

const updateThreads = (db: Writer, update: string, repository: number, changes: Changes): void => {
  for (const { id } of db.all<{ id: number }>(`${update} RETURNING id`, [repository])) changes.add(id);
};

// Until a repository that lost its name is seen under another, the refs of its threads would name someone else's.
const HIDE_THREADS =
  "UPDATE threads SET gone = 1, gone_reason = 'repository_replaced' WHERE repository = ? AND gone = 0";
const SHOW_THREADS =
  "UPDATE threads SET gone = 0, gone_reason = NULL WHERE repository = ? AND gone_reason = 'repository_replaced'";

/** Returns whether the name newly leads to the repository. */
const claimName = (db: Writer, name: string, repository: number, observed_at: string, changes: Changes): boolean => {
  const holder = db.get<{ repository: number; observed_at: string; is_current: number }>(
    `SELECT n.repository, n.observed_at, n.name = r.ref AS is_current
     FROM repository_names n JOIN repositories r ON r.id = n.repository WHERE n.name = ?`,
    [name],
  );
  if (holder && isBefore(observed_at, holder.observed_at)) return false;
  db.run("INSERT OR REPLACE INTO repository_names VALUES (?, ?, ?)", [name, repository, observed_at]);
  if (holder?.repository === repository) return false;
  if (holder?.is_current) updateThreads(db, HIDE_THREADS, holder.repository, changes);
  return true;
};

/** Returns the repository's row id. One that was never seen gets a row without facts. */
export const nameRepository = (
  db: Writer,
  hosts: Hosts,
  name: RepositoryName,
  observed_at: string,
  changes: Changes,
): number => {
  const host = hostOfName(hosts, name.ref);
  const stored = repositoryByNodeId(db, name.id, host);
  const insert = "INSERT INTO repositories (node_id, ref, named_at, host) VALUES (?, ?, ?, ?)";
  const id = stored?.id ?? db.run(insert, [name.id, name.ref, observed_at, host]).lastId;
  const claimed = claimName(db, name.ref, id, observed_at, changes);
  if (stored && !isBefore(observed_at, stored.named_at)) {
    db.run("UPDATE repositories SET ref = ?, named_at = ? WHERE id = ?", [name.ref, observed_at, id]);
    if (claimed || stored.ref !== name.ref) updateThreads(db, SHOW_THREADS, id, changes);
  }
  const requested = name.requested_as === undefined ? undefined : hosts.parser.repository(name.requested_as);
  if (requested && Result.isSuccess(requested)) {
    claimName(db, formatRepositoryRef(requested.success), id, observed_at, changes);
  }
  return id;
};

export type StoredGuidance = Facet<ReadonlyArray<GuidanceDocument>> & { readonly observed_at: string };

export const factsOf = (db: Reader, repository: number): Repository | null => {
  const row = db.get<{ ref: string; facts: string | null }>("SELECT ref, facts FROM repositories WHERE id = ?", [
    repository,
  ]);
  return row?.facts ? { ...fromJson<Repository>(row.facts), ref: row.ref } : null;
};

export const guidanceOf = (db: Reader, repository: number): StoredGuidance | null => {
  const row = db.get<{ guidance: string | null }>("SELECT guidance FROM repositories WHERE id = ?", [repository]);
  return row?.guidance ? fromJson(row.guidance) : null;
};

const putGuidance = (db: Writer, repository: number, guidance: StoredGuidance): void => {
  const stored = guidanceOf(db, repository);
  if (stored?.value !== undefined) {
    const poorer = guidance.status === "unavailable" || (guidance.status === "partial" && stored.status === "complete");
    if (poorer || isBefore(guidance.observed_at, stored.observed_at)) return;
  }
  db.run("UPDATE repositories SET guidance = ? WHERE id = ?", [JSON.stringify(guidance), repository]);
};

/** A repository as a forge reported it, for `putRepositories`. */
export interface RepositoryObservation {
  readonly repository: Repository;
  readonly guidance?: Facet<ReadonlyArray<GuidanceDocument>> | undefined;
  readonly requested_as?: string | undefined;
}

export const putRepositories = (
  db: Writer,
  hosts: Hosts,
  observations: ReadonlyArray<RepositoryObservation>,
  observed_at: string,
): void =>
  withIndexing(db, (changes) => {
    for (const { repository, guidance, requested_as } of observations) {
      const previous = repositoryByNodeId(db, repository.id, hostOfName(hosts, repository.ref))?.observed_at;
      const id = nameRepository(
        db,
        hosts,
        { id: repository.id, ref: repository.ref, requested_as },
        observed_at,
        changes,
      );
      if (!previous || !isBefore(observed_at, previous)) {
        const values = [JSON.stringify(repository), observed_at, id];
        db.run("UPDATE repositories SET facts = ?, observed_at = ? WHERE id = ?", values);
      }
      if (guidance) putGuidance(db, id, { ...guidance, observed_at });
    }
  });
