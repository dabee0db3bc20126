import type { Reader } from "@pullscope/sqlite";
import { idFlags, selectIds } from "../store/text-index/segments.ts";
import type { Filter } from "./coverage.ts";
import { type Hits, hitsFor, termsOf } from "./hits.ts";
import { passesAll, type SearchQuery } from "./query.ts";
import { TextIndex } from "./text-index.ts";

export interface Hit {
  readonly thread: number;
  readonly score: number;
}

interface Page {
  readonly total: number;
  readonly hits: ReadonlyArray<Hit>;
  /** Given when the query has words and no thread has them all. */
  readonly partial?: ReadonlyArray<Hit>;
}

/** Past this many hits, it is quicker to list all that pass the filters, which an index often covers. */
const MAX_HITS_LOOKED_UP = 5_000;
/** Further down, a thread shares little but one common word with the query. */
const MAX_PARTIAL_MATCHES = 10;

const newestFirst = (event: "created" | "updated") => `ORDER BY julianday(t.${event}_at) DESC, t.number DESC, t.id`;

/** Which threads of the repositories are on the page, in order. */
export const pageOf = (db: Reader, repositories: Array<number>, search: SearchQuery, filter: Filter): Page => {
  const { query = "", sort = "relevance", limit = 20, offset = 0 } = search;
  const among = (column: string, ids: Array<number>, order: string) =>
    selectIds(
      db,
      `SELECT t.id FROM threads t
       WHERE t.${column} IN (SELECT value FROM json_each(?)) AND t.gone = 0 AND ${filter.sql} ${order}`,
      [JSON.stringify(ids), ...filter.values],
    );
  const page = <A>(all: ReadonlyArray<A>, hitOf: (entry: A) => Hit): Page => ({
    total: all.length,
    hits: all.slice(offset, offset + limit).map(hitOf),
  });
  if (query.trim() === "") {
    const listed = among("repository", repositories, newestFirst(sort === "updated" ? sort : "created"));
    return page(listed, (thread) => ({ thread, score: 0 }));
  }

  const index = new TextIndex(db, repositories);
  const { documents } = index;
  const threadAt = (ordinal: number) => documents.thread(ordinal);
  const hitAt =
    ({ scores }: Hits) =>
    (ordinal: number): Hit => ({ thread: threadAt(ordinal), score: scores[ordinal] ?? 0 });
  const passing = ({ ordinals }: Hits, order = "") =>
    ordinals.length > MAX_HITS_LOOKED_UP
      ? among("repository", repositories, order)
      : among("id", ordinals.map(threadAt), order);
  const bestFirst = (hits: Hits) => {
    const passes = passesAll(filter) ? undefined : idFlags(passing(hits));
    const scoreAt = (ordinal: number) => hits.scores[ordinal] ?? 0;
    return hits.ordinals
      .filter((ordinal) => passes === undefined || passes[threadAt(ordinal)] === 1)
      .sort(
        (a, b) => scoreAt(b) - scoreAt(a) || documents.created(b) - documents.created(a) || threadAt(a) - threadAt(b),
      );
  };
  const inOrder = (hits: Hits, order: string) => {
    const ordinalOf = new Map(hits.ordinals.map((ordinal) => [threadAt(ordinal), ordinal]));
    return passing(hits, order).flatMap((thread) => ordinalOf.get(thread) ?? []);
  };

  const terms = termsOf(query);
  const whole = hitsFor(index, terms, "every");
  const ordered = sort === "relevance" ? bestFirst(whole) : inOrder(whole, newestFirst(sort));
  if (ordered.length > 0) return page(ordered, hitAt(whole));
  const some = hitsFor(index, terms, "any");
  return {
    total: 0,
    hits: [],
    partial: bestFirst(some).slice(0, Math.min(limit, MAX_PARTIAL_MATCHES)).map(hitAt(some)),
  };
};
