import type { PullRequestSnapshot, ThreadRef } from "@pullscope/core";
import { CorpusWriter, SyncLedger } from "@pullscope/corpus";
import * as Effect from "effect/Effect";
import { now } from "../../kit/environment/clock.ts";
import { readDecidingLogs, withoutAbsentLogs } from "../../kit/forges/deciding-logs.ts";
import { Forges, forgeOf } from "../../kit/forges/forges.ts";
import { splitAnswers, type Target } from "../../kit/jobs/targets.ts";
import { recordMoves } from "./headers.ts";

const LOGS_AT_ONCE = 3;

const withCauses = Effect.fnUntraced(function* (ref: ThreadRef, read: PullRequestSnapshot, logs: boolean) {
  const { base_checks: _, ...withoutBase } = read;
  // With no failure the base's checks do not matter, and neither does a gap in them.
  if (!read.pr_checks.value?.reported.some(({ state }) => state === "failure")) return withoutBase;
  const forge = yield* forgeOf(ref);
  if (!logs) return withoutAbsentLogs(forge, ref, read);
  const known = yield* SyncLedger.use((ledger) => ledger.withKeptDiagnoses(read));
  return (yield* readDecidingLogs(forge, ref, known)).snapshot;
});

/** Reads and stores the status of pull requests, and records those that are gone or have moved. */
export const syncSnapshots = Effect.fnUntraced(function* <T extends Target<ThreadRef>>(
  targets: ReadonlyArray<T>,
  { logs } = { logs: false },
) {
  const observed_at = yield* now;
  const answers = yield* Forges.use((forges) => forges.pullRequestSnapshots(targets.map(({ ref }) => ref)));
  const { found: read, missed } = splitAnswers(targets, answers);
  const found = yield* Effect.forEach(
    read,
    ([target, snapshot]) =>
      Effect.map(withCauses(target.ref, snapshot, logs), (it): readonly [T, PullRequestSnapshot] => [target, it]),
    { concurrency: LOGS_AT_ONCE },
  );
  yield* CorpusWriter.use((corpus) => corpus.putSnapshots(found.map(([, snapshot]) => snapshot)));
  yield* recordMoves(
    found.map(([target, { details }]) => [target, { ...details, kind: "pull_request" }]),
    missed,
    observed_at,
  );
  return { found, missed };
});
