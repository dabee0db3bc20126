import { formatRepositoryRef, parseThreadRef, type ThreadHeader, type ThreadRef } from "@pullscope/core";
import type { Reader, Writer } from "@pullscope/sqlite";
import * as Result from "effect/Result";
import { type Hosts, parseThread } from "./find.ts";
import { repositoryNamed, type ThreadRow } from "./rows.ts";

export type LinkRelation = "closes" | "mentions";

/** GitHub links nothing inside code or an HTML comment, where templates keep their "Fixes #123" examples. */
const UNLINKED = /<!--[\s\S]*?(?:-->|$)|```[\s\S]*?(?:```|$)|`[^`\n]*`/g;
const REFERENCE =
  /https?:\/\/[\w.:-]{1,255}\/[\w-]{1,100}\/[\w.-]{1,100}\/(?:issues|pull)\/\d{1,10}\b|(?<![\w&#/.-])(?:[\w-]{1,100}\/[\w.-]{1,100})?#\d{1,10}\b/g;
const CLOSING_KEYWORD = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?[ \t]+$/i;
const KEYWORD_REACH = 16;

const linksOf = (host: Hosts, header: ThreadHeader): Array<[LinkRelation, ThreadRef]> => {
  const text = [header.title, header.body].map((part) => part.replace(UNLINKED, "\n")).join("\n");
  const written = [...text.matchAll(REFERENCE)].flatMap(({ 0: match, index }): Array<[LinkRelation, ThreadRef]> => {
    const ref = parseThread(host, match.startsWith("#") ? header.repository + match : match);
    if (Result.isFailure(ref)) return [];
    // Where GitHub's own list could not be read, its keywords are the best evidence of what would be closed.
    const closes =
      header.closes === null && CLOSING_KEYWORD.test(text.slice(Math.max(0, index - KEYWORD_REACH), index));
    return [[closes ? "closes" : "mentions", ref.success]];
  });
  const listed = (header.closes ?? []).map(parseThreadRef).filter(Result.isSuccess);
  return [...listed.map(({ success }): [LinkRelation, ThreadRef] => ["closes", success]), ...written];
};

export const replaceLinks = (db: Writer, host: Hosts, thread: number, header: ThreadHeader): void => {
  db.run("DELETE FROM links WHERE thread = ?", [thread]);
  for (const [relation, ref] of linksOf(host, header)) {
    const name = formatRepositoryRef(ref);
    const values = [thread, relation, name, ref.number, repositoryNamed(db, name)?.id ?? null];
    db.run("INSERT OR IGNORE INTO links VALUES (?, ?, ?, ?, ?)", values);
  }
};

const TARGET_REPOSITORY =
  "coalesce(l.target_repository, (SELECT repository FROM repository_names WHERE name = l.target_name))";

/** The pull requests, in any state, that close or mention a thread: each once, with the stronger relation. */
export const linksTo = (db: Reader, target: Pick<ThreadRow, "repository" | "number">) =>
  db.all<{ readonly thread: number; readonly relation: LinkRelation }>(
    `SELECT l.thread, min(l.relation) AS relation FROM links l JOIN threads t ON t.id = l.thread
     WHERE l.target_number = ?1 AND ${TARGET_REPOSITORY} = ?2 AND t.gone = 0
       AND NOT (t.repository = ?2 AND t.number = ?1)
     GROUP BY l.thread`,
    [target.number, target.repository],
  );

/** Refs of the issues that a pull request would close, under their repositories' current names. */
export const closedBy = (db: Reader, thread: number): Array<string> =>
  db
    .all<{ ref: string }>(
      `SELECT DISTINCT coalesce((SELECT ref FROM repositories WHERE id = ${TARGET_REPOSITORY}), l.target_name)
         || '#' || l.target_number AS ref
       FROM links l WHERE l.thread = ? AND l.relation = 'closes'`,
      [thread],
    )
    .map(({ ref }) => ref);
