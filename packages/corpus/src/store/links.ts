import {
  formatRepositoryRef,
  linkedReferences,
  splitThreadName,
  type ThreadHeader,
  type ThreadKind,
  type ThreadPlace,
  threadName,
} from "@pullscope/core";
import type { Reader, Writer } from "@pullscope/sqlite";
import { type Hosts, repositoryRefOf } from "./hosts.ts";
import { repositoryNamed, type ThreadRow } from "./rows.ts";

export type LinkRelation = "closes" | "mentions";

type Link = ThreadPlace & { readonly relation: LinkRelation };

const linksOf = (hosts: Hosts, header: ThreadHeader): Array<Link> => {
  const home = repositoryRefOf(hosts, header.repository);
  const written = [header.title, header.body]
    .flatMap((text) => linkedReferences(text, home, hosts.parser))
    .map(
      ({ ref, closes }): Link => ({
        repository: formatRepositoryRef(ref),
        number: ref.number,
        kind: ref.kind,
        // Where the forge's own list could not be read, its keywords are the best evidence of what would be closed.
        relation: closes && header.closes === null && ref.kind !== "pull_request" ? "closes" : "mentions",
      }),
    );
  const listed = (header.closes ?? []).flatMap((name) => splitThreadName(name) ?? []);
  return [...listed.map((place): Link => ({ ...place, relation: "closes" })), ...written];
};

export const replaceLinks = (db: Writer, hosts: Hosts, thread: number, header: ThreadHeader): void => {
  db.run("DELETE FROM links WHERE thread = ?", [thread]);
  for (const { relation, repository, number, kind } of linksOf(hosts, header)) {
    const values = [thread, relation, repository, number, repositoryNamed(db, repository)?.id ?? null, kind ?? ""];
    db.run("INSERT OR IGNORE INTO links VALUES (?, ?, ?, ?, ?, ?)", values);
  }
};

const TARGET_REPOSITORY =
  "coalesce(l.target_repository, (SELECT repository FROM repository_names WHERE name = l.target_name))";

/** The pull requests, in any state, that close or mention a thread: each once, with the stronger relation. */
export const linksTo = (db: Reader, target: Pick<ThreadRow, "id" | "repository" | "number" | "kind">) =>
  db.all<{ readonly thread: number; readonly relation: LinkRelation }>(
    `SELECT l.thread, min(l.relation) AS relation FROM links l JOIN threads t ON t.id = l.thread
     WHERE l.target_number = ?1 AND ${TARGET_REPOSITORY} = ?2 AND t.gone = 0
       AND l.target_kind IN ('', ?3) AND t.id <> ?4
     GROUP BY l.thread`,
    [target.number, target.repository, target.kind, target.id],
  );

/** Refs of the issues that a pull request would close, under their repositories' current names. */
export const closedBy = (db: Reader, thread: number): Array<string> =>
  db
    .all<{ repository: string; number: number; kind: ThreadKind | null }>(
      `SELECT DISTINCT coalesce((SELECT ref FROM repositories WHERE id = ${TARGET_REPOSITORY}), l.target_name) AS repository,
         l.target_number AS number, nullif(l.target_kind, '') AS kind
       FROM links l WHERE l.thread = ? AND l.relation = 'closes'`,
      [thread],
    )
    .map(({ kind, ...place }) => threadName({ ...place, kind: kind ?? undefined }));
