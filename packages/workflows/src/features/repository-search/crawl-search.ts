import { type Gap, type Problem, plural } from "@pullscope/core";
import { CorpusWriter } from "@pullscope/corpus";
import { GitHub } from "@pullscope/github-adapter";
import * as Effect from "effect/Effect";
import { now } from "../../kit/environment/clock.ts";
import { MAX_RESULTS, queryFor, type SearchWindow, splitWindow, wholeWindow } from "./search-windows.ts";

/** How far a search has come. A null window is the search as it was typed. */
export interface SearchProgress {
  readonly windows: ReadonlyArray<SearchWindow | null> | null;
  readonly after: string | null;
  readonly found: number;
  readonly withheld?: number | undefined;
  readonly problem: string | null;
}

const PAGE_SIZE = 100;

const searchIncomplete: Problem = {
  status: "retryable",
  reason: "search_incomplete",
  message: "GitHub ran out of time for the search, so matches may be missing. The next crawl asks again.",
};

const searchCap: Gap = {
  reason: "search_cap",
  message: `Over ${MAX_RESULTS} matches were created in one second; narrow the search.`,
};

/** Reads one page, and gives the round as it then stands, with what the page lacks for good. */
const step = Effect.fnUntraced(function* (query: string, round: SearchProgress) {
  const [window = null, ...later] = round.windows ?? [null];
  const observed_at = yield* now;
  const search = { query: queryFor(query, window), limit: PAGE_SIZE, after: round.after };
  const page = yield* GitHub.use((github) => github.searchRepositories(search));
  const found = page.repositories.map((repository) => ({ repository }));
  yield* CorpusWriter.use((corpus) => corpus.putRepositories(found, observed_at));

  const tooMany = page.total > MAX_RESULTS && round.after === null;
  const pieces = tooMany ? splitWindow(window ?? wholeWindow(query, Date.parse(observed_at)), page.total) : [];
  if (pieces.length > 0) return { round: { ...round, windows: [...pieces, ...later] }, gap: undefined };
  // A row that is refused will be refused again, and must not keep the crawl from the later pages.
  const refused = page.gap?.retryable ? undefined : page.gap;
  if (page.incomplete && !refused) return yield* Effect.fail(searchIncomplete);
  const withheld = (round.withheld ?? 0) + (page.withheld ?? 0);
  const gap = tooMany
    ? searchCap
    : refused && { ...refused, message: `${plural(withheld, "matching row")} could not be read. ${refused.message}` };
  const after = page.next === round.after ? null : page.next;
  const next: SearchProgress = {
    ...round,
    windows: after === null ? later : [window, ...later],
    after,
    found: round.found + found.length,
    withheld,
    problem: gap?.message ?? round.problem,
  };
  return { round: next, gap };
});

/** Reads the pages that the round still lacks. `gap` is the last that these pages had, and counts the whole round. */
export const crawlSearch = Effect.fnUntraced(function* (
  query: string,
  start: SearchProgress,
  save: (round: SearchProgress) => Effect.Effect<void, Problem>,
) {
  let round = start;
  let gap: Gap | undefined;
  while (round.windows?.length !== 0) {
    const page = yield* step(query, round).pipe(
      Effect.tapError(({ reason }) => (reason === "invalid_cursor" ? save({ ...round, after: null }) : Effect.void)),
    );
    round = page.round;
    gap = page.gap ?? gap;
    yield* save(round);
  }
  return { found: round.found, gap };
});
