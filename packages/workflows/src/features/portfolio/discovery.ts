import { CALL_LIMITS, Gap, type Problem, type ThreadHeader } from "@pullscope/core";
import { CorpusReader, CorpusWriter } from "@pullscope/corpus";
import { GitHub } from "@pullscope/github-adapter";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { now } from "../../kit/environment/clock.ts";
import { refOf, syncAbsent } from "../sync/headers.ts";
import type { Scope } from "../sync/walk-plan.ts";

export const EVERY_OPEN: Scope = { state: "open", updated_after: null, limit: CALL_LIMITS.authored_pull_requests };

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

/** How far a discovery has come. */
export const Discovery = Schema.Struct({
  /** A pull request that is edited during the paging moves to the first page, which `recheck` reads again. */
  pass: Schema.Literals(["list", "recheck", "listed"]),
  /** The cursors that pages have given. The last leads to the next page. */
  cursors: Schema.Array(Schema.String),
  seen: Schema.Array(Schema.String),
  login: Schema.String,
  gap: Schema.NullOr(Gap),
  started_at: Schema.String,
});
export type Discovery = typeof Discovery.Type;

interface Listeners {
  readonly onPage?: (headers: ReadonlyArray<ThreadHeader>) => Effect.Effect<void, Problem>;
  /** What this is given may be passed as `from`, to go on after a failure. */
  readonly onProgress?: (discovery: Discovery) => Effect.Effect<void, Problem>;
  readonly from?: Discovery | undefined;
}

/** Where a discovery goes after a page. `next` is null when the page was the last that is wanted. */
const advance = (read: Discovery, next: string | null, overLimit: Gap | null): Discovery => {
  const { pass, cursors, gap } = read;
  if (overLimit) return { ...read, pass: "listed", gap: overLimit };
  if (next === null) {
    const tookSeveralPages = pass === "list" && cursors.length > 0;
    return { ...read, pass: tookSeveralPages && !gap?.retryable ? "recheck" : "listed" };
  }
  if (cursors.includes(next) || cursors.length >= MAX_PAGES) return { ...read, pass: "listed", gap: cursorLoop };
  return { ...read, cursors: [...cursors, next] };
};

/** Reads and stores one page, and gives its new headers with the discovery as it then stands. */
const readPage = Effect.fnUntraced(function* ({ state, updated_after, limit }: Scope, before: Discovery) {
  const github = yield* GitHub;
  const corpus = yield* CorpusWriter;
  const after = before.pass === "list" ? (before.cursors.at(-1) ?? null) : null;
  const observed_at = yield* now;
  const page = yield* github.authoredPullRequests({ state, after, size: Math.min(PAGE_SIZE, limit) });

  const known = new Set(before.seen);
  const recent = page.headers.filter(
    ({ updated_at }) => updated_after === null || Date.parse(updated_at) >= Date.parse(updated_after),
  );
  const unseen = recent.filter((header) => !known.has(refOf(header)));
  const headers = unseen.slice(0, limit - known.size);
  if (after === null) yield* corpus.putIdentity(page.viewer, observed_at);
  yield* corpus.putThreads({ headers, only_if_stored: page.headers, observed_at, deferred: true });

  const seen = [...before.seen, ...headers.map(refOf)];
  const read = { ...before, seen, login: page.viewer.login, gap: before.gap ?? page.incomplete };
  const reachedOlder = recent.length < page.headers.length;
  const next = before.pass === "list" && !reachedOlder ? page.next : null;
  const limitCuts = headers.length < unseen.length || (next !== null && seen.length >= limit);
  return { headers, discovery: advance(read, next, limitCuts ? limitReached(limit) : null) };
});

/** Reads pages until the list is done. */
const listAuthored = Effect.fnUntraced(function* (scope: Scope, { from, onPage, onProgress }: Listeners) {
  const started_at = yield* now;
  let discovery: Discovery = from ?? { pass: "list", cursors: [], seen: [], login: "", gap: null, started_at };
  while (discovery.pass !== "listed") {
    const page: { headers: ReadonlyArray<ThreadHeader>; discovery: Discovery } = yield* readPage(scope, discovery);
    discovery = page.discovery;
    if (onPage) yield* onPage(page.headers);
    if (onProgress) yield* onProgress(discovery);
  }
  return discovery;
});

/** Stores the user's identity and pull requests. Gives the reason why the stored list may be wrong, or null. */
export const discoverAuthored = Effect.fnUntraced(function* (scope: Scope, listeners: Listeners = {}) {
  const corpus = yield* CorpusWriter;
  const { state, updated_after } = scope;
  const discovery = yield* listAuthored(scope, listeners);
  const { login, gap, started_at: observed_at } = discovery;
  const whole = gap === null && state !== "closed" && updated_after === null;
  const stored = whole ? yield* CorpusReader.use((reader) => reader.openAuthoredRefs(login)) : [];
  const seen = new Set(discovery.seen);
  const unread = yield* syncAbsent(stored.filter((ref) => !seen.has(ref)));
  // Until GitHub says what became of it, a merged pull request would pass for an open one.
  const passing: Problem | undefined = unread.find(({ problem }) => problem.status === "retryable")?.problem;
  if (passing) return passing;

  yield* corpus.putAuthoredListing({ login, state, updated_after, truncated: gap !== null, observed_at });
  yield* corpus.refreshOpportunitySimilarity();
  const problem: Problem | null = gap && { ...gap, status: gap.retryable ? "retryable" : "unavailable" };
  return problem;
});
