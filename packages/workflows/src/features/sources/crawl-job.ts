import { CALL_LIMITS, type Problem, ThreadKind } from "@pullscope/core";
import { SourceDefinition, SourceStore } from "@pullscope/corpus";
import type { JobKind } from "@pullscope/jobs";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { Forges } from "../../kit/forges/forges.ts";
import { inBatchesInTurn } from "../../kit/jobs/in-batches.ts";
import { decodeJobArguments } from "../../kit/jobs/job-tool.ts";
import { addPending, finishTargets, finishWith, repositoryTargets } from "../../kit/jobs/targets.ts";
import type { GrantedToJob } from "../../kit/tool/effects.ts";
import { hostOf, keyOn, storedOpenPortfolio } from "../portfolio/accounts.ts";
import { discoverAuthored, EVERY_OPEN } from "../portfolio/discovery.ts";
import { crawlSearch, type SearchProgress } from "../repository-search/crawl-search.ts";
import { syncMetadata } from "../sync/metadata.ts";
import { syncRepositories } from "../sync/repositories.ts";
import { CRAWL_JOB } from "./crawl-budget.ts";
import { crawlStatuses } from "./crawl-status.ts";
import { type RoundTracker, trackRound } from "./round-tracker.ts";

const Arguments = Schema.Struct({ source: Schema.Int, definition: SourceDefinition });

const isShortage = ({ reason }: Problem): boolean =>
  ["request_budget", "rate_limited", "secondary_rate_limit"].includes(reason);

const crawlRepositories = Effect.fnUntraced(function* (
  { step }: RoundTracker,
  { repositories, state }: Extract<SourceDefinition, { kind: "repositories" }>,
) {
  const metadata = yield* step("metadata", repositories);
  const threads = yield* step("threads", repositories);
  yield* inBatchesInTurn(yield* repositoryTargets(metadata), (some) => syncMetadata(metadata, some));
  const scope = { state, updated_after: null, limit: CALL_LIMITS.threads_per_repository };
  yield* syncRepositories(threads, ThreadKind.literals, scope, { finishOnly: true });
});

const crawlMatches = Effect.fnUntraced(function* ({ step, save, state }: RoundTracker, query: string) {
  const search = yield* step("search", [query]);
  const onPage = (round: SearchProgress) =>
    Effect.andThen(save(round), search.setPhase(`searching (${round.found} so far)`));
  const found = Effect.map(crawlSearch(query, state.round, onPage), ({ found, gap }) => ({
    value: { repositories: found },
    ...(gap && { problem: { ...gap, status: "unavailable" } as const }),
  }));
  yield* finishWith(search, { items: search.pending }, found);
});

const crawlAuthored = Effect.fnUntraced(function* ({ step, save, state }: RoundTracker) {
  const forges = yield* (yield* Forges).signedIn;
  const list = yield* step(
    "list",
    forges.map((forge) => keyOn(forge, "pull requests")),
  );
  // Only a lack of requests keeps the place in the list: after any other failure, the cursor may be at fault.
  const forgetUnlessShortage = (problem: Problem | null) =>
    problem && isShortage(problem) ? Effect.void : save({ discovery: undefined });
  for (const forge of forges) {
    const items = list.pending.filter(({ key }) => key === keyOn(forge, "pull requests"));
    if (items.length === 0) continue;
    yield* list.setPhase("listing pull requests");
    const saved = state.round.discovery;
    const discover = discoverAuthored(forge, EVERY_OPEN, {
      from: saved?.host === hostOf(forge).host ? saved : undefined,
      onProgress: (discovery) => save({ discovery }),
    }).pipe(Effect.tapError(forgetUnlessShortage));
    // One forge's failure must not keep the others from being read.
    const gap = yield* forges.length === 1 ? discover : Effect.catch(discover, Effect.succeed);
    yield* forgetUnlessShortage(gap);
    yield* finishTargets(list, [[{ items }, gap ? { problem: gap } : { value: null }]]);
  }
  const status = yield* step("status", yield* storedOpenPortfolio);
  yield* crawlStatuses(status, { resumed: list.pending.length === 0 });
});

const crawlDefinition = (
  tracker: RoundTracker,
  definition: SourceDefinition,
): Effect.Effect<void, Problem, GrantedToJob> => {
  if (definition.kind === "repositories") return crawlRepositories(tracker, definition);
  return definition.kind === "search" ? crawlMatches(tracker, definition.query) : crawlAuthored(tracker);
};

export const crawlJob: JobKind<GrantedToJob | SourceStore> = {
  kind: CRAWL_JOB,
  run: Effect.fnUntraced(function* (job) {
    const store = yield* SourceStore;
    const { source, definition } = yield* decodeJobArguments(Arguments, job);
    yield* store.markTried(source, yield* Clock.currentTimeMillis);
    const tracker = yield* trackRound(job, source);
    const { state } = tracker;
    const earlier = state.round.problem;

    // A spent budget names no wait, which leaves the source due, so that the next crawl goes on at once.
    const stopWith = Effect.fnUntraced(function* (problem: Problem) {
      const now = yield* Clock.currentTimeMillis;
      yield* tracker.save({ stuck_since: isShortage(problem) ? undefined : (state.round.stuck_since ?? now) });
      yield* store.markStopped(source, now + (problem.retry_after_ms ?? 0), problem.message);
    });

    yield* Effect.tapError(crawlDefinition(tracker, definition), stopWith);
    const stop = state.retryable.find(isShortage) ?? state.retryable[0];
    if (stop) return yield* stopWith(stop);
    if (earlier !== null) {
      const problem: Problem = { status: "unavailable", reason: "failed_earlier", message: earlier };
      yield* finishTargets(job, [[{ items: yield* addPending(job, ["earlier in this round"]) }, { problem }]]);
    }
    yield* store.markFinished(source, yield* Clock.currentTimeMillis, state.round.problem);
  }),
};
