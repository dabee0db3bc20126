import { completeFacet, type Facet, type Gap, gapOfProblem, type Problem, partialFacet } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";

/** Bounds the requests that one list can cost. */
export const MAX_PAGES = 200;

/** The gap of a list that is longer than `MAX_PAGES`. */
export const PAGE_CAP: Gap = { reason: "page_cap", message: `Only the first ${MAX_PAGES} pages were read.` };

/** The gap of a list whose next page is one that was read already. */
export const pagingLoop = (forgeName: string): Gap => ({
  reason: "cursor_loop",
  message: `${forgeName}'s paging stopped advancing, so the rest could not be read.`,
  retryable: true,
});

export const nextLink = (header: string | null): string | undefined =>
  header
    ?.split("<")
    .map((link) => link.split(">"))
    .find(([, parameters = ""]) => /\brel="?next\b/.test(parameters))?.[0];

/** Only a failure of the first page is an error. */
export const followPages = Effect.fnUntraced(function* <A, E extends Problem>(
  forgeName: string,
  first: URL,
  read: (url: URL) => Effect.Effect<{ readonly rows: ReadonlyArray<A>; readonly next: URL | undefined }, E>,
  enough: (rows: ReadonlyArray<A>) => boolean = () => false,
): Effect.fn.Return<Facet<ReadonlyArray<A>>, E> {
  const seen = new Set([first.href]);
  const rows: Array<A> = [];
  let current = yield* read(first);
  while (true) {
    rows.push(...current.rows);
    const { next } = current;
    if (next === undefined || enough(rows)) return completeFacet(rows);
    if (seen.has(next.href)) return partialFacet(rows, pagingLoop(forgeName));
    if (seen.size === MAX_PAGES) return partialFacet(rows, PAGE_CAP);
    seen.add(next.href);
    const outcome = yield* Effect.result(read(next));
    if (Result.isFailure(outcome)) return partialFacet(rows, gapOfProblem(outcome.failure));
    current = outcome.success;
  }
});
