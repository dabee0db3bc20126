import { type Facet, type Gap, gapOfProblem, unavailableFacet } from "@pullscope/core";
import { MAX_PAGES, PAGE_CAP } from "@pullscope/http";
import * as Effect from "effect/Effect";
import type { GitHubError } from "../errors.ts";
import { CURSOR_LOOP, facetOf, HEAD_MOVED, LIST_CHANGED } from "../facets.ts";

export interface Connection<Node> {
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
  readonly nodes: ReadonlyArray<Node | null> | null;
  readonly totalCount?: number;
}

export interface Page<Node> {
  /** Undefined when the server does not know the field. */
  readonly connection: Connection<Node> | null | undefined;
  /** From an error at or under the connection. */
  readonly gap?: Gap | undefined;
  /** The thread's `updatedAt`, for a list whose changes move it. */
  readonly updatedAt?: string | undefined;
}

export const NO_NODES: Connection<never> = { pageInfo: { hasNextPage: false, endCursor: null }, nodes: [] };

export const UNSUPPORTED: Gap = { reason: "unsupported_by_server", message: "This GitHub server is too old to say." };

export const WITHHELD: Gap = { reason: "withheld", message: "GitHub left some or all of it out, and gave no reason." };

const differ = <A>(a: A | undefined, b: A | undefined): boolean => a !== undefined && b !== undefined && a !== b;

const changedBetween = <Node>(a: Page<Node>, b: Page<Node>): boolean =>
  differ(a.updatedAt, b.updatedAt) || differ(a.connection?.totalCount, b.connection?.totalCount);

/** Reads a connection to its end, or says why not. A null is never taken for "none". */
export const collect = Effect.fnUntraced(function* <Node>(
  first: Page<Node>,
  next: (after: string) => Effect.Effect<Page<Node>, GitHubError>,
): Effect.fn.Return<Facet<ReadonlyArray<Node>>> {
  if (!first.connection?.nodes) {
    return unavailableFacet(first.gap ?? (first.connection === undefined ? UNSUPPORTED : WITHHELD));
  }
  const nodes: Array<Node> = [];
  const cursors = new Set<string>();
  let gap: Gap | undefined;
  for (let page = first; ; ) {
    gap = page.gap === HEAD_MOVED ? HEAD_MOVED : (gap ?? page.gap);
    if (!page.connection?.nodes) return facetOf(nodes, gap ?? WITHHELD);
    if (changedBetween(first, page)) gap ??= LIST_CHANGED;
    for (const node of page.connection.nodes) {
      if (node === null) gap ??= WITHHELD;
      else nodes.push(node);
    }
    const { hasNextPage, endCursor } = page.connection.pageInfo;
    if (!hasNextPage) return facetOf(nodes, gap);
    if (!endCursor || cursors.has(endCursor)) return facetOf(nodes, CURSOR_LOOP);
    cursors.add(endCursor);
    if (cursors.size === MAX_PAGES) return facetOf(nodes, PAGE_CAP);
    page = yield* Effect.catch(next(endCursor), (error) =>
      Effect.succeed({ connection: null, gap: gapOfProblem(error) }),
    );
  }
});
