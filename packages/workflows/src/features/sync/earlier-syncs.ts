import type { RepositoryRef, ThreadKind } from "@pullscope/core";
import { CorpusWriter, SyncLedger } from "@pullscope/corpus";
import * as Effect from "effect/Effect";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import { now } from "../../kit/environment/clock.ts";
import { Forges } from "../../kit/forges/forges.ts";
import {
  Bookmark,
  continueWalk,
  type FinishedListing,
  PagePlace,
  type Plan,
  type Scope,
  type Walk,
} from "./walk-plan.ts";

// What a finished sync leaves for the next: where its limit stopped it, and where the forge withheld rows.

export const savedAs = <A>(schema: Schema.Codec<A, unknown>, key: string) =>
  SyncLedger.use((ledger) =>
    Effect.map(ledger.checkpoint(key), (saved) => Option.getOrNull(Schema.decodeUnknownOption(schema)(saved))),
  );

export const saveValue = Effect.fnUntraced(function* (key: string, value: unknown) {
  const corpus = yield* CorpusWriter;
  yield* corpus.putThreads({ headers: [], observed_at: yield* now, checkpoint: { key, value }, deferred: true });
});

/** Neither the limit nor the other kind is in the key, so that any wider sync finds it. */
const bookmarkKey = (repository_id: string, kind: ThreadKind, { state, updated_after }: Scope): string =>
  ["bookmark", repository_id, kind, state, updated_after].join(" ");

const gapKey = (repository_id: string, kind: ThreadKind): string => `gap ${repository_id} ${kind}`;

export const rememberWalk = Effect.fnUntraced(function* (repository_id: string, scope: Scope, done: Walk) {
  if (done.gap_at) yield* saveValue(gapKey(repository_id, done.kind), done.gap_at);
  if (done.bookmark === undefined) return;
  const key = bookmarkKey(repository_id, done.kind, scope);
  yield* done.truncated ? saveValue(key, done.bookmark) : SyncLedger.use((ledger) => ledger.clearCheckpoint(key));
});

/** The plan with its lists going on from where a lower limit stopped them. Null when there is nothing to go on from. */
export const withBookmarks = Effect.fnUntraced(function* (plan: Plan, scope: Scope) {
  const { repository_id } = plan;
  if (repository_id === null) return null;
  const walks: Array<Walk> = [];
  for (const walk of plan.walks) {
    const bookmark = walk.incremental ? null : yield* savedAs(Bookmark, bookmarkKey(repository_id, walk.kind, scope));
    walks.push(bookmark ? continueWalk(walk, bookmark) : walk);
  }
  const held = walks.reduce((sum, { bookmark }) => sum + (bookmark?.held ?? 0), 0);
  if (held === 0 || held >= scope.limit) return null;
  const continued: Plan = { ...plan, walks, listed: walks.reduce((sum, { listed }) => sum + listed, 0) };
  return continued;
});

const stillWithheld = Effect.fnUntraced(function* (ref: RepositoryRef, repository_id: string, kind: ThreadKind) {
  const place = yield* savedAs(PagePlace, gapKey(repository_id, kind));
  if (place === null) return false;
  return yield* Forges.use((forges) => forges.threadPage(ref, { kind, ...place })).pipe(
    Effect.map(({ incomplete }) => incomplete !== undefined),
    Effect.catch((problem) => (problem.reason === "invalid_cursor" ? Effect.succeed(false) : Effect.fail(problem))),
  );
});

/**
 * A row that becomes readable shows in no list of changes, so the page that lacked it is asked for again. Once that page
 * is whole, the listings with the gap are left out, and the sync lists their kind from the top.
 */
export const withoutClosedGaps = Effect.fnUntraced(function* <
  Listing extends FinishedListing & { readonly kind: ThreadKind },
>(ref: RepositoryRef, { repository_id, walks }: Plan, listings: ReadonlyArray<Listing>) {
  const closed = new Set<ThreadKind>();
  for (const { kind, gap } of walks) {
    if (gap && repository_id !== null && !(yield* stillWithheld(ref, repository_id, kind))) closed.add(kind);
  }
  return listings.filter(({ kind, gap }) => !(gap && closed.has(kind)));
});
