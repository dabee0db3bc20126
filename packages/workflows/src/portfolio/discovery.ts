import type { Gap, Problem, ThreadHeader } from "@pullscope/core";
import { CorpusReader, CorpusWriter } from "@pullscope/corpus";
import { GitHub } from "@pullscope/github-adapter";
import * as Effect from "effect/Effect";
import { now } from "../sync/clock.ts";
import { refOf, syncAbsent } from "../sync/headers.ts";
import type { Scope } from "../sync/walk-plan.ts";

export const MAX_AUTHORED = 5_000;

export const EVERY_OPEN: Scope = { state: "open", updated_after: null, limit: MAX_AUTHORED };

const PAGE_SIZE = 100;

/** Over REST, and behind single sign-on, a page can be nearly empty. */
const MAX_PAGES = 500;

const cursorLoop: Gap = {
  reason: "cursor_loop",
  message: "Paging loop: GitHub's list of your pull requests never reaches its end. Try again later.",
  retryable: true,
};

const limitReached = (limit: number): Gap => ({
  reason: "limit_reached",
  message: `There are more than ${limit} pull requests, and only the newest are stored.`,
});

/** Reads the list from its start, adding to `seen`. */
const listOnce = Effect.fnUntraced(function* <E>(
  { state, updated_after, limit }: Scope,
  seen: Set<string>,
  onPage: (headers: ReadonlyArray<ThreadHeader>) => Effect.Effect<void, E>,
  pageLimit = MAX_PAGES,
) {
  const [github, corpus] = [yield* GitHub, yield* CorpusWriter];
  const asked = new Set<string | null>();
  const inScope = ({ updated_at }: ThreadHeader) =>
    updated_after === null || Date.parse(updated_at) >= Date.parse(updated_after);
  let after: string | null = null;
  let gap: Gap | null = null;
  while (true) {
    asked.add(after);
    const observed_at = yield* now;
    const page: Effect.Success<ReturnType<typeof github.authoredPullRequests>> = yield* github.authoredPullRequests({
      state,
      after,
      size: Math.min(PAGE_SIZE, limit),
    });
    const wanted = page.headers.filter(inScope);
    const unseen = wanted.filter((header) => !seen.has(refOf(header)));
    const headers = unseen.slice(0, limit - seen.size);
    for (const header of headers) seen.add(refOf(header));
    if (after === null) yield* corpus.putIdentity(page.viewer, observed_at);
    yield* corpus.putThreads({ headers, only_if_stored: page.headers, observed_at, deferred: true });
    yield* onPage(headers);

    gap ??= page.incomplete;
    const ended = page.next === null || wanted.length < page.headers.length;
    if (headers.length < unseen.length || (!ended && seen.size >= limit)) gap = limitReached(limit);
    else if (!ended && asked.has(page.next)) gap = cursorLoop;
    else if (!ended && asked.size < pageLimit) {
      after = page.next;
      continue;
    } else if (!ended && pageLimit === MAX_PAGES) gap = cursorLoop;
    return { login: page.viewer.login, gap, pages: asked.size };
  }
});

/** Stores the user's identity and pull requests. Gives the reason why some may be missing, or null. */
export const discoverAuthored = Effect.fnUntraced(function* <E>(
  scope: Scope,
  onPage: (headers: ReadonlyArray<ThreadHeader>) => Effect.Effect<void, E>,
) {
  const corpus = yield* CorpusWriter;
  const observed_at = yield* now;
  const seen = new Set<string>();
  const listed = yield* listOnce(scope, seen, onPage);
  const { login } = listed;
  // One that was edited during the paging has moved to the first page.
  const gap = listed.gap ?? (listed.pages > 1 ? (yield* listOnce(scope, seen, onPage, 1)).gap : null);

  const whole = gap === null && scope.state !== "closed" && scope.updated_after === null;
  const stored = whole ? yield* CorpusReader.use((reader) => reader.openAuthoredRefs(login)) : [];
  yield* syncAbsent(stored.filter((ref) => !seen.has(ref)));

  const { state, updated_after } = scope;
  yield* corpus.putAuthoredListing({ login, state, updated_after, truncated: gap !== null, observed_at });
  yield* corpus.refreshOpportunitySimilarity();
  const problem: Problem | null = gap && { ...gap, status: gap.retryable ? "retryable" : "unavailable" };
  return problem;
});
