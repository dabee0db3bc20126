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
import type { Term } from "../store/text-index/terms.ts";
import { commentsCoverage, listingsCoverage, listingsGap, rolesGap } from "./coverage.ts";
import { hitsFor, termsOf } from "./hits.ts";
import { type Hit, pageOf } from "./pages.ts";
import { filterOf, type SearchQuery } from "./query.ts";
import { snippetOf } from "./snippet.ts";
import type { TextIndex } from "./text-index.ts";

export type { SearchQuery };

const header = ThreadHeader.fields;

const Match = Struct({
  ref: Text,
  kind: header.kind,
  title: Text,
  state: header.state,
  author: Text,
  labels: header.labels,
  /** Always given. */
  created_at: optionalKey(Text),
  updated_at: Text,
  /** Says how well the words match within one search, and means nothing beyond it. */
  score: Finite,
  snippet: Text,
  snippet_from: Literals(["title", "body", "comment"]),
});

/** A page of matches, as `searchThreads` answers. */
export const ThreadSearch = Struct({
  matches: List(Match),
  /** When no thread that passes the filters has every word: up to 10 that have some, best first, whatever the offset. */
  partial_matches: optionalKey(List(Match)),
  /** How many stored threads match, on all pages. */
  total: Finite,
  next_offset: optionalKey(Finite),
  /** One item for each repository. It is incomplete when threads that could match were never synced. */
  coverage: Batch(Struct({ facets: List(Coverage) })),
});
export type ThreadSearch = typeof ThreadSearch.Type;

/** Row ids of the threads that have every word of the query. */
export const threadsWithWords = (index: TextIndex, query: string): Set<number> =>
  new Set(hitsFor(index, termsOf(query), "every").ordinals.map((ordinal) => index.documents.thread(ordinal)));

const matchOf = (db: Reader, { thread, score }: Hit, terms: ReadonlySet<Term>): ThreadSearch["matches"] => {
  const row = threadById(db, thread);
  if (row === undefined) return [];
  const { ref, kind, title, state, author, created_at, updated_at } = row;
  let best = { ...snippetOf(row.body, terms), from: "body" as ThreadSearch["matches"][number]["snippet_from"] };
  for (const comment of best.shown < terms.size ? commentBodies(db, thread, kind) : []) {
    const snippet = snippetOf(comment, terms);
    if (snippet.shown > best.shown) best = { ...snippet, from: "comment" };
    if (best.shown === terms.size) break;
  }
  if (best.shown === 0 && terms.size > 0) best = { ...snippetOf(title, terms), from: "title" };
  const labels = fromJson<Array<string>>(row.labels);
  const shown = { score: Number(score.toFixed(3)), snippet: best.text, snippet_from: best.from };
  return [{ ref, kind, title, state, author, labels, created_at, updated_at, ...shown }];
};

export const searchThreads = (db: Reader, { hosts }: CallContext, query: SearchQuery): ThreadSearch => {
  const { kind = "both", limit = 20, offset = 0 } = query;
  const state = query.state === "merged" ? "closed" : (query.state ?? "all");
  const filter = filterOf(db, query);
  const asksForPerson = query.author_role === "maintainer" || query.author_role === "contributor";
  const undecided = asksForPerson ? filterOf(db, { ...query, author_role: "unknown" }) : undefined;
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
    const gap =
      listingsGap(found.success, kind, state, listings) ?? (undecided && rolesGap(db, found.success, undecided));
    return gap ? incompleteItem(key, gap, value) : completeItem(key, value);
  });

  const ids = new Set(wanted.flatMap(({ found }) => (Result.isSuccess(found) ? [found.success.id] : [])));
  const { total, hits, partial = [] } = pageOf(db, [...ids], query, filter);
  const terms = termsOf(query.query ?? "");
  return {
    matches: hits.flatMap((hit) => matchOf(db, hit, terms)),
    ...(partial.length > 0 && { partial_matches: partial.flatMap((hit) => matchOf(db, hit, terms)) }),
    total,
    ...(offset + limit < total ? { next_offset: offset + limit } : {}),
    // With nothing stored, nothing was searched.
    coverage: items.length === 0 ? { status: "partial", items } : batchOf(items),
  };
};
