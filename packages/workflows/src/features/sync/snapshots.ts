import type { ThreadRef } from "@pullscope/core";
import { CorpusWriter } from "@pullscope/corpus";
import * as Effect from "effect/Effect";
import { now } from "../../kit/environment/clock.ts";
import { Forges } from "../../kit/forges/forges.ts";
import { splitAnswers, type Target } from "../../kit/jobs/targets.ts";
import { recordMoves } from "./headers.ts";

/** Reads and stores the status of pull requests, and records those that are gone or have moved. */
export const syncSnapshots = Effect.fnUntraced(function* <T extends Target<ThreadRef>>(targets: ReadonlyArray<T>) {
  const observed_at = yield* now;
  const answers = yield* Forges.use((forges) => forges.pullRequestSnapshots(targets.map(({ ref }) => ref)));
  const { found, missed } = splitAnswers(targets, answers);
  yield* CorpusWriter.use((corpus) => corpus.putSnapshots(found.map(([, snapshot]) => snapshot)));
  yield* recordMoves(
    found.map(([target, { details }]) => [target, { ...details, kind: "pull_request" }]),
    missed,
    observed_at,
  );
  return { found, missed };
});
