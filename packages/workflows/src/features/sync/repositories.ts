import type { RepositoryRef, ThreadKind, ThreadPage } from "@pullscope/core";
import type { JobRun } from "@pullscope/jobs";
import * as Effect from "effect/Effect";
import { endingOfFacets } from "../../kit/jobs/facet-ending.ts";
import { finishWith, repositoryTargets, type Target } from "../../kit/jobs/targets.ts";
import { storeMetadata } from "./metadata.ts";
import { syncRepositoryThreads } from "./repository-threads.ts";
import type { Plan, Scope } from "./walk-plan.ts";

const REPOSITORIES_AT_ONCE = 4;

/** Counts headers across repositories. Only for a first listing of one repository's open threads is the total known. */
const listingProgress = (job: JobRun, scope: Scope) => {
  const listed = new Map<string, number>();
  const expected = new Map<ThreadKind, number>();
  const countable = job.pending.length === 1 && scope.state === "open" && scope.updated_after === null;
  return (name: string) => (page: ThreadPage, plan: Plan, kind: ThreadKind) => {
    listed.set(name, plan.listed);
    if (page.open_count !== null) expected.set(kind, page.open_count);
    const sum = (counts: Iterable<number>) => [...counts].reduce((total, count) => total + count, 0);
    const completed = sum(listed.values());
    if (!countable || expected.size < plan.walks.length || plan.walks.some((walk) => walk.incremental)) {
      return job.setPhase(`listing threads (${completed} so far)`);
    }
    const total = Math.max(completed, Math.min(scope.limit, sum(expected.values())));
    return job.setPhase("listing threads", { completed, total });
  };
};

export const syncRepositories = Effect.fnUntraced(function* (
  job: JobRun,
  kinds: ReadonlyArray<ThreadKind>,
  scope: Scope,
  { finishOnly = false, withMetadata = false } = {},
) {
  yield* job.setPhase("listing threads");
  const progress = listingProgress(job, scope);
  const syncOne = Effect.fnUntraced(function* (target: Target<RepositoryRef>) {
    const metadata = withMetadata ? yield* storeMetadata([target]) : undefined;
    const [refused] = metadata?.missed ?? [];
    if (refused) return yield* Effect.fail(refused[1].problem);
    const sync = { ...target, kinds, scope, finishOnly, onPage: progress(target.name) };
    const { gaps, ...value } = yield* syncRepositoryThreads(sync);
    return endingOfFacets(value, { ...gaps, guidance: metadata?.found[0]?.[1].guidance });
  });
  yield* Effect.forEach(yield* repositoryTargets(job), (target) => finishWith(job, target, syncOne(target)), {
    concurrency: REPOSITORIES_AT_ONCE,
    discard: true,
  });
});
