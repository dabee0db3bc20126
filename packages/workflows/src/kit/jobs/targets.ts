import {
  completeItem,
  formatRepositoryRef,
  formatThreadRef,
  incompleteItem,
  type Problem,
  type RepositoryRef,
} from "@pullscope/core";
import type { JobRun, PendingItem } from "@pullscope/jobs";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import type { Forges } from "../forges/forges.ts";
import { repositoryRef, threadRef } from "../forges/refs.ts";

/** One thing to work on, with every item that names it. */
export interface Target<Ref> {
  readonly ref: Ref;
  readonly name: string;
  readonly items: ReadonlyArray<PendingItem>;
}

/** An incomplete item may still carry the part that was done. */
export type Ending<Value> =
  { readonly value: Value; readonly problem?: undefined } | { readonly value?: Value; readonly problem: Problem };

export type Ended<Value> = readonly [target: Pick<Target<unknown>, "items">, ending: Ending<Value>];

export const finishTargets = <Value>(job: JobRun, ended: ReadonlyArray<Ended<Value>>): Effect.Effect<void, Problem> =>
  ended.length === 0
    ? Effect.void
    : job.finish(
        ended.flatMap(([{ items }, { value, problem }]) =>
          items.map(({ index, key }) => ({
            index,
            item: problem ? incompleteItem(key, problem, value) : completeItem(key, value),
          })),
        ),
      );

/** A failure of the work spoils only this target. */
export const finishWith = <Value, R>(
  job: JobRun,
  target: Pick<Target<unknown>, "items">,
  work: Effect.Effect<Ending<Value>, Problem, R>,
): Effect.Effect<void, Problem, R> =>
  work.pipe(
    Effect.catch((problem) => Effect.succeed({ problem })),
    Effect.flatMap((ending) => finishTargets<Value>(job, [[target, ending]])),
  );

/** Adds items that the job has discovered. */
export const addPending = (job: JobRun, keys: ReadonlyArray<string>): Effect.Effect<Array<PendingItem>, Problem> =>
  Effect.map(job.addItems(keys), (indexes) =>
    indexes.map((index, position) => ({ index, key: keys[position] ?? "", checkpoint: undefined })),
  );

const targetsBy =
  <Ref extends RepositoryRef>(
    parse: (text: string) => Effect.Effect<Ref, Problem, Forges>,
    format: (ref: Ref) => string,
  ) =>
  /** Fails the items whose refs cannot be used, and merges those that name the same thing. */
  (job: JobRun, pending: ReadonlyArray<PendingItem> = job.pending) =>
    Effect.gen(function* () {
      const targets = new Map<string, Target<Ref>>();
      const refused: Array<Ended<never>> = [];
      for (const item of pending) {
        const parsed = yield* Effect.result(parse(item.key));
        if (Result.isFailure(parsed)) {
          refused.push([{ items: [item] }, { problem: parsed.failure }]);
          continue;
        }
        const name = format(parsed.success);
        const items = [...(targets.get(name.toLowerCase())?.items ?? []), item];
        targets.set(name.toLowerCase(), { ref: parsed.success, name, items });
      }
      yield* finishTargets(job, refused);
      return [...targets.values()];
    });

export const repositoryTargets = targetsBy(repositoryRef, formatRepositoryRef);

export const threadTargets = targetsBy(threadRef, formatThreadRef);

/** Splits the answers to a batch, which come in the order of its targets. */
export const splitAnswers = <T extends Target<unknown>, A, E extends Problem>(
  targets: ReadonlyArray<T>,
  answers: ReadonlyArray<Result.Result<A, E>>,
) => {
  const found: Array<readonly [T, A]> = [];
  const missed: Array<readonly [T, { readonly problem: E }]> = [];
  for (const [index, target] of targets.entries()) {
    const answer = answers[index];
    if (answer === undefined) throw new Error(`The forge's answers left out ${target.name}.`);
    if (Result.isSuccess(answer)) found.push([target, answer.success]);
    else missed.push([target, { problem: answer.failure }]);
  }
  return { found, missed };
};
