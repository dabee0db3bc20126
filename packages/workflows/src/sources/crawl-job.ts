import { type Item, incompleteItem, type Problem, ThreadKind } from "@pullscope/core";
import { CorpusReader } from "@pullscope/corpus";
import type { JobKind, JobRun } from "@pullscope/jobs";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { decodeJobArguments } from "../jobs/job-tool.ts";
import { addPending, finishWith, repositoryTargets, threadTargets } from "../jobs/targets.ts";
import { discoverAuthored, EVERY_OPEN } from "../portfolio/discovery.ts";
import { syncStatuses } from "../portfolio/status.ts";
import { syncMetadata } from "../sync/metadata.ts";
import { syncRepositories } from "../sync/repositories.ts";
import type { GrantedToJob } from "../tool/effects.ts";
import { CRAWL_JOB } from "./allowance.ts";
import { crawlSearch } from "./crawl-search.ts";
import { type Round, SourceDefinition } from "./source.ts";
import { SourceStore } from "./store.ts";

const Arguments = Schema.Struct({ source: Schema.Int, definition: SourceDefinition });

const EVERY_THREAD = 1_000_000;

/** Keeps a source's round in step with the items that its job finishes. */
const trackRound = Effect.fnUntraced(function* (source: number) {
  const store = yield* SourceStore;
  const state = { round: yield* store.round(source), stop: null as Problem | null };
  const save = (round: Round) => {
    state.round = round;
    return store.saveRound(source, round);
  };
  const record = (step: string, items: ReadonlyArray<Item<unknown>>) => {
    const problems = items.flatMap((item) => (item.status === "complete" ? [] : [item]));
    state.stop ??= problems.find(({ status }) => status === "retryable") ?? null;
    const done = items.filter(({ status }) => status !== "retryable").map(({ key }) => `${step} ${key}`);
    const problem = state.round.problem ?? problems.find(({ status }) => status !== "retryable")?.message ?? null;
    return save({ ...state.round, done: [...state.round.done, ...done], problem });
  };
  /** The job as one step sees it: the keys that the round still lacks, each an item named after the step. */
  const step = Effect.fnUntraced(function* (job: JobRun, name: string, keys: ReadonlyArray<string>) {
    const done = new Set(state.round.done);
    const left = keys.filter((key) => !done.has(`${name} ${key}`));
    const added = yield* addPending(
      job,
      left.map((key) => `${name} ${key}`),
    );
    const finish: JobRun["finish"] = (outcomes) =>
      job.finish(outcomes.map(({ index, item }) => ({ index, item: { ...item, key: `${name} ${item.key}` } }))).pipe(
        Effect.andThen(
          Effect.suspend(() =>
            record(
              name,
              outcomes.map(({ item }) => item),
            ),
          ),
        ),
      );
    return { ...job, finish, pending: added.map((item, position) => ({ ...item, key: left[position] ?? item.key })) };
  });
  return { state, save, step };
});

type Tracker = Effect.Success<ReturnType<typeof trackRound>>;

const crawlDefinition = Effect.fnUntraced(function* (job: JobRun, definition: SourceDefinition, tracker: Tracker) {
  if (definition.kind === "repositories") {
    const metadata = yield* tracker.step(job, "metadata", definition.repositories);
    const threads = yield* tracker.step(job, "threads", definition.repositories);
    yield* syncMetadata(metadata, yield* repositoryTargets(metadata));
    const scope = { state: definition.state, updated_after: null, limit: EVERY_THREAD };
    return yield* syncRepositories(threads, ThreadKind.literals, scope, { finishOnly: true });
  }
  if (definition.kind === "search") {
    const search = yield* tracker.step(job, "search", [definition.query]);
    const save = (round: Round) =>
      Effect.andThen(tracker.save(round), job.setPhase(`searching (${round.found} so far)`));
    const found = Effect.map(crawlSearch(definition.query, tracker.state.round, save), ({ found, problem }) => ({
      value: { repositories: found },
      ...(problem === null
        ? {}
        : { problem: { status: "unavailable", reason: "search_cap", message: problem } as const }),
    }));
    return yield* finishWith(search, { items: search.pending }, found);
  }
  const discovery = yield* tracker.step(job, "list", ["pull requests"]);
  for (const { index, key } of discovery.pending) {
    yield* job.setPhase("listing pull requests");
    const gap = yield* discoverAuthored(EVERY_OPEN, () => Effect.void);
    const item: Item<null> = gap ? incompleteItem(key, gap) : { key, status: "complete", value: null };
    yield* discovery.finish([{ index, item }]);
  }
  const corpus = yield* CorpusReader;
  const user = yield* corpus.identity();
  const status = yield* tracker.step(job, "status", user ? yield* corpus.openAuthoredRefs(user.login) : []);
  yield* syncStatuses(status, yield* threadTargets(status));
});

/** A spent budget leaves the source due, so that the next crawl goes on at once. */
const waitAfter = ({ reason, retry_after_ms }: Problem): number =>
  reason === "request_budget" ? 0 : (retry_after_ms ?? 0);

export const crawlJob: JobKind<GrantedToJob | SourceStore> = {
  kind: CRAWL_JOB,
  run: Effect.fnUntraced(function* (job) {
    const store = yield* SourceStore;
    const { source, definition } = yield* decodeJobArguments(Arguments, job);
    yield* store.markTried(source, yield* Clock.currentTimeMillis);
    const stopWith = (problem: Problem) =>
      Effect.flatMap(Clock.currentTimeMillis, (now) =>
        store.markStopped(source, now + waitAfter(problem), problem.message),
      );

    const tracker = yield* trackRound(source);
    yield* Effect.tapError(crawlDefinition(job, definition, tracker), stopWith);
    const { stop, round } = tracker.state;
    if (stop) return yield* stopWith(stop);
    yield* store.markFinished(source, yield* Clock.currentTimeMillis, round.problem);
  }),
};
