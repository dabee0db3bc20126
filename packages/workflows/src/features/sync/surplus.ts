import type { ThreadPage } from "@pullscope/core";
import { SyncLedger } from "@pullscope/corpus";
import * as Effect from "effect/Effect";
import { Forges } from "../../kit/forges/forges.ts";
import { cursorLoop, type Walked, type Walker } from "./walk.ts";
import type { Walk } from "./walk-plan.ts";

const MAX_COUNTED_PAGES = 1_000;

const countOpenPullRequests = Effect.fnUntraced(function* ({ ref, name }: Walker) {
  const forges = yield* Forges;
  const asked = new Set<string | null>();
  let count = 0;
  let after: string | null = null;
  do {
    if (asked.has(after) || asked.size === MAX_COUNTED_PAGES) return yield* Effect.fail(cursorLoop(name));
    asked.add(after);
    const page: ThreadPage = yield* forges.threadPage(ref, { kind: "pull_request", state: "open", after, size: 100 });
    count += page.headers.length;
    after = page.next;
  } while (after !== null);
  return count;
});

const firstOpenPullRequest = ({ ref }: Walker) =>
  Forges.use((forges) => forges.threadPage(ref, { kind: "pull_request", state: "open", after: null, size: 1 }));

/** How many more open threads are stored than the forge counts. Zero where it gives no count. */
export const surplusOf = Effect.fnUntraced(function* (
  walker: Walker,
  { plan, lastPages, changed }: Walked,
  { kind, incremental }: Walk,
  repository_id: string,
) {
  const ledger = yield* SyncLedger;
  const page = lastPages.get(kind);
  const stored = yield* ledger.countOpen(repository_id, kind);
  if (typeof page?.open_count === "number") return stored - page.open_count;
  if (typeof page?.open_total !== "number") return 0;
  // REST counts before it lists, and a thread that closes in between would hide a deleted one.
  const recounted = incremental && changed > 0 ? [yield* firstOpenPullRequest(walker)] : [];
  const total = Math.min(...[...lastPages.values(), ...recounted].flatMap(({ open_total }) => open_total ?? []));
  if (plan.walks.length === 1 && incremental) {
    // REST counts both kinds together, and each unsynced thread of the other kind would hide a deleted one of this.
    const pullRequests = yield* countOpenPullRequests(walker);
    return stored - (kind === "issue" ? total - pullRequests : pullRequests);
  }
  const surplus =
    stored + (yield* ledger.countOpen(repository_id, kind === "issue" ? "pull_request" : "issue")) - total;
  // The other kind may never have been synced.
  return plan.walks.length === 2 ? surplus : Math.max(0, surplus);
});

/** Where pages go by offset, deleting a thread that was read hides one that was not, and the two cancel in the count. */
export const shrankOverRest = ({ lastPages }: Walked, { kind, open_total }: Walk): boolean => {
  const page = lastPages.get(kind);
  return page?.open_count === null && page.open_total !== null && page.open_total < (open_total ?? 0);
};
