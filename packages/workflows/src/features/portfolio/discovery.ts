import {
  CALL_LIMITS,
  FORGE_NAMES,
  type Forge,
  Gap,
  type Problem,
  problemOfGap,
  type ThreadHeader,
  threadName,
} from "@pullscope/core";
import { CorpusWriter, SyncLedger } from "@pullscope/corpus";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { now } from "../../kit/environment/clock.ts";
import { syncAbsent } from "../sync/headers.ts";
import type { Scope } from "../sync/walk-plan.ts";
import { hostOf } from "./accounts.ts";

interface Search extends Scope {
  /** Default: author. */
  readonly role?: "author" | "reviewer";
}

export const EVERY_OPEN: Scope = { state: "open", updated_after: null, limit: CALL_LIMITS.authored_pull_requests };

const PAGE_SIZE = 100;

/** Over REST, and behind single sign-on, a page can be nearly empty. */
const MAX_PAGES = 500;

const cursorLoop = ({ kind }: Forge): Gap => ({
  reason: "cursor_loop",
  message: `Paging loop: ${FORGE_NAMES[kind]}'s list of your pull requests never reaches its end. Try again later.`,
  retryable: true,
});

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
  /** Absent on GitHub. */
  host: Schema.optional(Schema.String),
});
export type Discovery = typeof Discovery.Type;

interface Listeners {
  readonly onPage?: (headers: ReadonlyArray<ThreadHeader>) => Effect.Effect<void, Problem>;
  /** What this is given may be passed as `from`, to go on after a failure. */
  readonly onProgress?: (discovery: Discovery) => Effect.Effect<void, Problem>;
  readonly from?: Discovery | undefined;
}

/** Where a discovery goes after a page. `next` is null when the page was the last that is wanted. */
const advance = (forge: Forge, read: Discovery, next: string | null, overLimit: Gap | null): Discovery => {
  const { pass, cursors, gap } = read;
  if (overLimit) return { ...read, pass: "listed", gap: overLimit };
  if (next === null) {
    const tookSeveralPages = pass === "list" && cursors.length > 0;
    return { ...read, pass: tookSeveralPages && !gap?.retryable ? "recheck" : "listed" };
  }
  if (cursors.includes(next) || cursors.length >= MAX_PAGES) return { ...read, pass: "listed", gap: cursorLoop(forge) };
  return { ...read, cursors: [...cursors, next] };
};

/** Reads and stores one page, and gives its new headers with the discovery as it then stands. */
const readPage = Effect.fnUntraced(function* (
  forge: Forge,
  { state, updated_after, limit, role = "author" }: Search,
  before: Discovery,
) {
  const corpus = yield* CorpusWriter;
  const after = before.pass === "list" ? (before.cursors.at(-1) ?? null) : null;
  const observed_at = yield* now;
  const page = yield* forge.myPullRequests({ state, after, size: Math.min(PAGE_SIZE, limit), role });

  const known = new Set(before.seen);
  const recent = page.headers.filter(
    ({ updated_at }) => updated_after === null || Date.parse(updated_at) >= Date.parse(updated_after),
  );
  const unseen = recent.filter((header) => !known.has(threadName(header)));
  const headers = unseen.slice(0, limit - known.size);
  if (after === null) yield* corpus.putIdentity({ ...page.viewer, ...hostOf(forge) }, observed_at);
  yield* corpus.putThreads({ headers, only_if_stored: page.headers, observed_at, deferred: true });

  const seen = [...before.seen, ...headers.map(threadName)];
  const read = { ...before, seen, login: page.viewer.login, gap: before.gap ?? page.incomplete };
  const reachedOlder = recent.length < page.headers.length;
  const next = before.pass === "list" && !reachedOlder ? page.next : null;
  const limitCuts = headers.length < unseen.length || (next !== null && seen.length >= limit);
  return { headers, discovery: advance(forge, read, next, limitCuts ? limitReached(limit) : null) };
});

/** Reads pages until the list is done. */
const listAuthored = Effect.fnUntraced(function* (
  forge: Forge,
  scope: Search,
  { from, onPage, onProgress }: Listeners,
) {
  const started_at = yield* now;
  let discovery: Discovery = from ?? {
    pass: "list",
    cursors: [],
    seen: [],
    login: "",
    gap: null,
    started_at,
    ...hostOf(forge),
  };
  while (discovery.pass !== "listed") {
    const page: { headers: ReadonlyArray<ThreadHeader>; discovery: Discovery } = yield* readPage(
      forge,
      scope,
      discovery,
    );
    discovery = page.discovery;
    if (onPage) yield* onPage(page.headers);
    if (onProgress) yield* onProgress(discovery);
  }
  return discovery;
});

/** Stores the user's identity and pull requests on one forge. Gives the reason why the stored list may be wrong, or null. */
export const discoverAuthored = Effect.fnUntraced(function* (forge: Forge, scope: Search, listeners: Listeners = {}) {
  const corpus = yield* CorpusWriter;
  const ledger = yield* SyncLedger;
  const { state, updated_after } = scope;
  const discovery = yield* listAuthored(forge, scope, listeners);
  const { login, gap, started_at: observed_at } = discovery;
  const whole = gap === null && state !== "closed" && updated_after === null;
  const asReviewer = scope.role === "reviewer";
  const storedRefs = asReviewer ? ledger.openReviewedRefs : ledger.openAuthoredRefs;
  const stored = whole ? yield* storedRefs(login, hostOf(forge).host) : [];
  const seen = new Set(discovery.seen);
  const unread = yield* syncAbsent(stored.filter((ref) => !seen.has(ref)));
  if (unread?.status === "retryable") return unread;

  yield* ledger.putAuthoredListing({
    ...hostOf(forge),
    login,
    state,
    updated_after,
    truncated: gap !== null || unread !== undefined,
    observed_at,
    ...(asReviewer && { reviewing: discovery.seen }),
  });
  yield* corpus.refreshOpportunitySimilarity();
  return gap ? problemOfGap(gap) : (unread ?? null);
});
