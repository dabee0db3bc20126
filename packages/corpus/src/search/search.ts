import { Batch, batchOf, completeItem, incompleteItem, ThreadHeader } from "@pullscope/core";
import type { Reader } from "@pullscope/sqlite";
import * as Result from "effect/Result";
import { Finite, Array as List, Literals, optionalKey, Struct, String as Text } from "effect/Schema";
import { Coverage } from "../store/coverage.ts";
import { findRepository } from "../store/find.ts";
import type { CallContext } from "../store/hosts.ts";
import { syncListing } from "../store/next-actions.ts";
import { fromJson, type RepositoryRow, SELECT_REPOSITORIES, threadById } from "../store/rows.ts";
import { commentBodies } from "../store/text-index/documents.ts";
import { idFlags, selectIds } from "../store/text-index/segments.ts";
import { STOP_TERMS, spellingsIn, type Term, tokenOf } from "../store/text-index/terms.ts";
import { weightTable } from "../store/text-index/usage.ts";
import { commentsCoverage, type Filter, type Kinds, listingsCoverage, listingsGap } from "./coverage.ts";
import { snippetOf } from "./snippet.ts";
import { TextIndex } from "./text-index.ts";

const header = ThreadHeader.fields;

/** A page of matches, as `searchThreads` answers. */
export const ThreadSearch = Struct({
  matches: List(
    Struct({
      ref: Text,
      kind: header.kind,
      title: Text,
      state: header.state,
      author: Text,
      labels: header.labels,
      updated_at: Text,
      /** Orders the matches of one search, and means nothing beyond it. */
      score: Finite,
      snippet: Text,
      snippet_from: Literals(["title", "body", "comment"]),
    }),
  ),
  /** How many stored threads match, on all pages. */
  total: Finite,
  next_offset: optionalKey(Finite),
  /** One item for each repository. It is incomplete when threads that could match were never synced. */
  coverage: Batch(Struct({ facets: List(Coverage) })),
});
export type ThreadSearch = typeof ThreadSearch.Type;

/** What to pass to `searchThreads`. */
export interface SearchQuery {
  /** Words, all of which must occur. Nothing in it is an operator. Blank lists all that pass the filters. */
  readonly query: string;
  /** Default: every stored repository. */
  readonly repositories?: ReadonlyArray<string> | undefined;
  readonly kind?: Kinds | undefined;
  /** `closed` includes merged. Default: all. */
  readonly state?: "open" | "closed" | "merged" | "all" | undefined;
  /** A thread needs all of them, in any letter case. */
  readonly labels?: ReadonlyArray<string> | undefined;
  readonly author?: string | undefined;
  /** Default: 20. */
  readonly limit?: number | undefined;
  readonly offset?: number | undefined;
}

const STATES = { open: "t.state = 'open'", closed: "t.state <> 'open'", merged: "t.state = 'merged'", all: "1" };
const HAS_LABELS = `NOT EXISTS (SELECT 1 FROM json_each(?) wanted
  WHERE NOT EXISTS (SELECT 1 FROM json_each(t.labels) WHERE value = wanted.value COLLATE NOCASE))`;

const filterOf = ({ kind = "both", state = "all", labels = [], author }: SearchQuery): Filter => {
  const conditions: Array<[sql: string, ...values: Array<string>]> = [[STATES[state]]];
  if (kind !== "both") conditions.push(["t.kind = ?", kind]);
  if (author !== undefined) conditions.push(["t.author = ?", author.trim().replace(/^@/, "")]);
  if (labels.length > 0) conditions.push([HAS_LABELS, JSON.stringify(labels)]);
  return { sql: conditions.map(([sql]) => sql).join(" AND "), values: conditions.flatMap(([, ...values]) => values) };
};

/** Words such as "the" are needed only when there are no others. */
const termsOf = (query: string): Set<Term> => {
  const all = spellingsIn(query).flatMap((spelling) => tokenOf(spelling).required);
  const telling = all.filter((term) => !STOP_TERMS.has(term));
  return new Set(telling.length > 0 ? telling : all);
};

const FREQUENCIES = weightTable(({ title, prose, code, aside }) => 8 * title + prose + 0.7 * code + 0.4 * aside);
const TYPICAL_LENGTH = 10;

/** The BM25 score at each ordinal, and the ordinals of the threads that have every term. */
const hitsFor = (index: TextIndex, terms: ReadonlySet<Term>) => {
  const { documents } = index;
  const scores = new Float32Array(documents.count);
  const found = new Uint32Array(documents.count);
  let needed = 0;
  for (const term of terms) {
    const postings = index.postings(term);
    const rarity = Math.log(1 + index.documents.count / (postings.length + 0.5));
    let left = 0;
    for (const posting of postings) {
      const ordinal = posting >>> 8;
      if (found[ordinal] !== needed) continue;
      const frequency = FREQUENCIES[posting & 255] ?? 0;
      const saturation = 1 + documents.length(ordinal) / TYPICAL_LENGTH;
      scores[ordinal] = (scores[ordinal] ?? 0) + (rarity * frequency) / (frequency + saturation);
      found[ordinal] = needed + 1;
      left++;
    }
    needed++;
    if (left === 0) break;
  }
  const ordinals: Array<number> = [];
  for (let ordinal = 0; needed > 0 && ordinal < found.length; ordinal++) {
    if (found[ordinal] === needed) ordinals.push(ordinal);
  }
  return { scores, ordinals };
};

/** Row ids of the threads that have every word of the query. */
export const threadsWithWords = (index: TextIndex, query: string): Set<number> =>
  new Set(hitsFor(index, termsOf(query)).ordinals.map((ordinal) => index.documents.thread(ordinal)));

interface Page {
  readonly total: number;
  readonly hits: ReadonlyArray<{ readonly thread: number; readonly score: number }>;
}

/** Past this many hits, it is quicker to list all that pass the filters, which an index often covers. */
const MAX_HITS_LOOKED_UP = 5_000;

const pageOf = (
  db: Reader,
  repositories: Array<number>,
  query: string,
  filter: Filter,
  [from, to]: [number, number],
): Page => {
  const among = (column: string, ids: Array<number>, order = "") =>
    selectIds(
      db,
      `SELECT t.id FROM threads t
       WHERE t.${column} IN (SELECT value FROM json_each(?)) AND t.gone = 0 AND ${filter.sql} ${order}`,
      [JSON.stringify(ids), ...filter.values],
    );
  if (query.trim() === "") {
    const newestFirst = among("repository", repositories, "ORDER BY t.created_at DESC, t.number DESC, t.id");
    return { total: newestFirst.length, hits: newestFirst.slice(from, to).map((thread) => ({ thread, score: 0 })) };
  }
  const index = new TextIndex(db, repositories);
  const { documents } = index;
  const { scores, ordinals } = hitsFor(index, termsOf(query));
  const threadAt = (ordinal: number) => documents.thread(ordinal);
  const scoreAt = (ordinal: number) => scores[ordinal] ?? 0;
  const passingIds = () =>
    ordinals.length > MAX_HITS_LOOKED_UP ? among("repository", repositories) : among("id", ordinals.map(threadAt));
  const passing = filter.sql === STATES.all ? undefined : idFlags(passingIds());
  const ranked = ordinals
    .filter((ordinal) => passing === undefined || passing[threadAt(ordinal)] === 1)
    .sort(
      (a, b) => scoreAt(b) - scoreAt(a) || documents.created(b) - documents.created(a) || threadAt(a) - threadAt(b),
    );
  const hits = ranked.slice(from, to).map((ordinal) => ({ thread: threadAt(ordinal), score: scoreAt(ordinal) }));
  return { total: ranked.length, hits };
};

const matchOf = (db: Reader, thread: number, score: number, terms: ReadonlySet<Term>): ThreadSearch["matches"] => {
  const row = threadById(db, thread);
  if (row === undefined) return [];
  const { ref, kind, title, state, author, updated_at } = row;
  let best = { ...snippetOf(row.body, terms), from: "body" as ThreadSearch["matches"][number]["snippet_from"] };
  for (const comment of best.shown < terms.size ? commentBodies(db, thread, kind) : []) {
    const snippet = snippetOf(comment, terms);
    if (snippet.shown > best.shown) best = { ...snippet, from: "comment" };
    if (best.shown === terms.size) break;
  }
  if (best.shown === 0 && terms.size > 0) best = { ...snippetOf(title, terms), from: "title" };
  const labels = fromJson<Array<string>>(row.labels);
  const shown = { score: Number(score.toFixed(3)), snippet: best.text, snippet_from: best.from };
  return [{ ref, kind, title, state, author, labels, updated_at, ...shown }];
};

export const searchThreads = (db: Reader, { hosts }: CallContext, query: SearchQuery): ThreadSearch => {
  const { kind = "both", limit = 20, offset = 0 } = query;
  const state = query.state === "merged" ? "closed" : (query.state ?? "all");
  const filter = filterOf(query);
  const wanted = query.repositories?.length
    ? query.repositories.map((key) => ({
        key,
        found: findRepository(db, hosts, key, (ref) => syncListing(ref, kind, state)),
      }))
    : db
        .all<RepositoryRow>(
          `${SELECT_REPOSITORIES} WHERE EXISTS (SELECT 1 FROM threads WHERE repository = r.id AND gone = 0)
             OR EXISTS (SELECT 1 FROM listings WHERE repository = r.id) ORDER BY r.ref`,
        )
        .map((row) => ({ key: row.ref, found: Result.succeed(row) }));

  const items = wanted.map(({ key, found }) => {
    if (Result.isFailure(found)) return incompleteItem(key, found.failure);
    const listings = listingsCoverage(db, found.success, kind, state);
    const value = { facets: [...listings, commentsCoverage(db, found.success, filter)] };
    const gap = listingsGap(found.success, kind, state, listings);
    return gap ? incompleteItem(key, gap, value) : completeItem(key, value);
  });

  const ids = new Set(wanted.flatMap(({ found }) => (Result.isSuccess(found) ? [found.success.id] : [])));
  const { total, hits } = pageOf(db, [...ids], query.query, filter, [offset, offset + limit]);
  const terms = termsOf(query.query);
  return {
    matches: hits.flatMap(({ thread, score }) => matchOf(db, thread, score, terms)),
    total,
    ...(offset + limit < total ? { next_offset: offset + limit } : {}),
    // With nothing stored, nothing was searched.
    coverage: items.length === 0 ? { status: "partial", items } : batchOf(items),
  };
};
