import {
  FORGE_NAMES,
  forgeOfName,
  type Problem,
  type RepositoryRef,
  type ThreadKind,
  type ThreadPage,
} from "@pullscope/core";
import { CorpusWriter } from "@pullscope/corpus";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import { now } from "../../kit/environment/clock.ts";
import { Forges } from "../../kit/forges/forges.ts";
import {
  advance,
  endsIfUnchanged,
  nextWalk,
  overshotBookmark,
  type Plan,
  pageRequest,
  type Scope,
  sortPage,
} from "./walk-plan.ts";

/** Over twice what the largest `limit_per_repository` takes. */
const MAX_PAGES = 25_000;

/** A write blocks the event loop, so the request for the next page gets this long to be sent first. */
const HEAD_START_MS = 2;

export interface Walker {
  readonly ref: RepositoryRef;
  readonly name: string;
  readonly scope: Scope;
  /** The key under which the plan is stored with each page. */
  readonly checkpoint: string;
  readonly onPage: (page: ThreadPage, plan: Plan, kind: ThreadKind) => Effect.Effect<void>;
}

export interface Walked {
  readonly plan: Plan;
  /** The last page read of each kind, which has the latest counts. */
  readonly lastPages: ReadonlyMap<ThreadKind, ThreadPage>;
  readonly changed: number;
  /** Whether a thread changed while its list was being paged. */
  readonly shifted: boolean;
}

export const cursorLoop = (name: string): Problem => ({
  status: "retryable",
  reason: "cursor_loop",
  message: `Paging loop: ${FORGE_NAMES[forgeOfName(name)]}'s list of ${name} never reaches its end. What was read is kept; try again later.`,
});

export const replaced: Problem = {
  status: "retryable",
  reason: "repository_replaced",
  message: "The name now leads to another repository. Send the request again.",
};

const listMoved: Problem = {
  status: "retryable",
  reason: "invalid_cursor",
  message: "The list has moved since the last sync stopped. Send the request again.",
};

/** Reads and stores pages until every walk of the plan is done. */
export const walk = Effect.fnUntraced(function* (walker: Walker, start: Plan) {
  const { ref, name, scope } = walker;
  const forges = yield* Forges;
  const corpus = yield* CorpusWriter;
  const asked = new Set<string>();

  const fetchNext = Effect.fnUntraced(function* (plan: Plan) {
    const current = nextWalk(plan);
    if (current === undefined) return null;
    const place = `${current.kind} ${current.pass} ${current.cursor}`;
    if (asked.has(place) || asked.size >= MAX_PAGES) return yield* Effect.fail(cursorLoop(name));
    asked.add(place);
    const observed_at = yield* now;
    return { current, observed_at, page: yield* forges.threadPage(ref, pageRequest(plan, current, scope)) };
  });

  const lastPages = new Map<ThreadKind, ThreadPage>();
  let plan = start;
  let changed = 0;
  let shifted = false;
  let fetched = yield* fetchNext(plan);
  while (fetched !== null) {
    const { current, page, observed_at } = fetched;
    if (plan.repository_id !== null && plan.repository_id !== page.repository.id) return yield* Effect.fail(replaced);
    if (overshotBookmark(current, page)) return yield* Effect.fail(listMoved);
    const before = { ...plan, repository_id: page.repository.id };
    const ifChanged = advance(before, current, page, scope, true);
    const ahead = endsIfUnchanged(current, page) ? null : yield* Effect.forkChild(fetchNext(ifChanged));
    if (ahead) yield* Effect.sleep(HEAD_START_MS);

    const { store, refresh } = sortPage(before, current, page, scope);
    const written = yield* corpus.putThreads({
      headers: store,
      only_if_stored: refresh,
      observed_at,
      repository: { ...page.repository, requested_as: name },
      checkpoint: { key: walker.checkpoint, value: ifChanged },
      deferred: true,
    });
    changed += written.changed;
    shifted ||= current.pass === "recheck" && written.changed > 0;
    lastPages.set(current.kind, page);
    plan = ahead ? ifChanged : advance(before, current, page, scope, written.changed > 0);
    yield* walker.onPage(page, plan, current.kind);
    fetched = yield* ahead ? Fiber.join(ahead) : fetchNext(plan);
  }
  return { plan, lastPages, changed, shifted } satisfies Walked;
});
