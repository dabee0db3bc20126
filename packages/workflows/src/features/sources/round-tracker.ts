import type { Item, Problem } from "@pullscope/core";
import { SourceStore } from "@pullscope/corpus";
import type { JobRun } from "@pullscope/jobs";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { addPending } from "../../kit/jobs/targets.ts";
import { type Round, roundToResume } from "./round.ts";

/** Keeps a source's round in step with the items that its job finishes. */
export const trackRound = Effect.fnUntraced(function* (job: JobRun, source: number) {
  const store = yield* SourceStore;
  const round = roundToResume(yield* store.round(source), yield* Clock.currentTimeMillis);
  const state = { round, retryable: [] as Problem[] };

  const save = (changes: Partial<Round>) =>
    Effect.suspend(() => {
      state.round = { ...state.round, ...changes };
      return store.saveRound(source, state.round);
    });

  const record = (items: ReadonlyArray<Item<unknown>>) => {
    const problems = items.flatMap((item) => (item.status === "complete" ? [] : [item]));
    state.retryable.push(...problems.filter(({ status }) => status === "retryable"));
    const done = items.filter(({ status }) => status !== "retryable").map(({ key }) => key);
    const problem = state.round.problem ?? problems.find(({ status }) => status !== "retryable")?.message ?? null;
    return save({ done: [...state.round.done, ...done], problem });
  };

  /** The job as one step sees it: the keys that the round still lacks, each an item named after the step. */
  const step = Effect.fnUntraced(function* (name: string, keys: ReadonlyArray<string>) {
    const prefix = `${name} `;
    // A job taken over from a dead process has some of its items already.
    const inherited = job.pending.filter(({ key }) => key.startsWith(prefix));
    const covered = new Set([...state.round.done, ...inherited.map(({ key }) => key)]);
    const left = keys.map((key) => prefix + key).filter((key) => !covered.has(key));
    const items = [...inherited, ...(yield* addPending(job, left))];
    const finish: JobRun["finish"] = (outcomes) => {
      const named = outcomes.map(({ index, item }) => ({ index, item: { ...item, key: prefix + item.key } }));
      return Effect.flatMap(job.finish(named), () => record(named.map(({ item }) => item)));
    };
    const pending = items.map((item) => ({ ...item, key: item.key.slice(prefix.length) }));
    const view: JobRun = { ...job, finish, pending };
    return view;
  });

  return { state, save, step };
});

export type RoundTracker = Effect.Success<ReturnType<typeof trackRound>>;
