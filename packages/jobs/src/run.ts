import { type Problem, toProblem } from "@pullscope/core";
import type { SqlError, Writer } from "@pullscope/sqlite";
import * as Cause from "effect/Cause";
import * as Deferred from "effect/Deferred";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Latch from "effect/Latch";
import * as Option from "effect/Option";
import * as Schedule from "effect/Schedule";
import { pendingItems, saveCheckpoint, saveItems, saveOutcomes } from "./items.ts";
import { JobError, type JobKind, type JobRun, type PhaseProgress } from "./job.ts";
import { type Ending, endJob } from "./lifecycle.ts";
import type { Store } from "./store.ts";
import { findJob, type JobRow } from "./tables.ts";

const PHASE_INTERVAL_MS = 100;
const BUSY_RETRY_MS = 100;

export interface Owner {
  readonly store: Store;
  readonly runner: string;
  readonly isClosing: () => boolean;
}

const notOwned = () =>
  new JobError({
    status: "failed",
    reason: "job_not_owned",
    message: "The job was cancelled, or another process has taken it over. Stop working on it.",
  });

const writesLost = () =>
  new JobError({
    status: "retryable",
    reason: "writes_lost",
    message:
      "A save failed, perhaps because the disk is full, and some of this job's work was lost. Check the disk, then submit it again.",
  });

const problemOf = (cause: Cause.Cause<Problem>): Problem =>
  Option.match(Cause.findErrorOption(cause), {
    onSome: toProblem,
    onNone: () => ({ status: "failed", reason: "handler_error", message: `The job stopped: ${Cause.squash(cause)}` }),
  });

/** Runs the handler once. True if the job was asked for again meanwhile, and has items to try once more. */
const runOnce = Effect.fnUntraced(function* <R>(owner: Owner, kind: JobKind<R>, id: string, resumed: boolean) {
  const { store, runner } = owner;
  const aborted = yield* Deferred.make<never, Problem>();
  const phaseChanged = Latch.makeUnsafe();
  let phase: { readonly name: string; readonly detail: PhaseProgress | undefined } | undefined;
  let confirmedRevision = 0;
  const answered = new Set<number>();

  const persistently = <A>(write: Effect.Effect<A, SqlError>) =>
    Effect.retry(write, {
      while: ({ reason }) => reason === "corpus_busy" && !owner.isClosing(),
      schedule: Schedule.spaced(BUSY_RETRY_MS),
    });

  const savePhase = (db: Writer) => {
    if (!phase) return;
    const { name, detail } = phase;
    const progress = detail ? JSON.stringify({ completed: detail.completed, total: detail.total }) : null;
    db.run("UPDATE jobs SET phase = ?, progress = ? WHERE id = ?", [name, progress, id]);
  };

  /** Checks ownership inside the transaction, so that a former owner can no longer write. */
  const record = <A>(change: (db: Writer, row: JobRow) => A, deferred: boolean): Effect.Effect<A, Problem> => {
    const fenced = (db: Writer) => {
      const row = findJob(db, id);
      if (row?.runner !== runner) return notOwned();
      if (row.revision < confirmedRevision) return writesLost();
      savePhase(db);
      db.run("UPDATE jobs SET revision = revision + 1, updated_at = ? WHERE id = ?", [Date.now(), id]);
      return { value: change(db, row), revision: row.revision + 1 };
    };
    return persistently(store.write(fenced, { deferred })).pipe(
      Effect.flatMap((written) => {
        if (written instanceof JobError) return Effect.fail(written);
        confirmedRevision = Math.max(confirmedRevision, written.revision);
        return Effect.succeed(written.value);
      }),
      Effect.tapError((problem) => Deferred.fail(aborted, problem)),
    );
  };

  const start = (db: Writer, row: JobRow): JobRun => {
    db.run("UPDATE jobs SET status = 'running', phase = iif(phase = 'queued', 'running', phase) WHERE id = ?", [id]);
    return {
      id,
      arguments: JSON.parse(row.arguments),
      pending: pendingItems(db, row),
      finish: (outcomes) =>
        record((db, row) => {
          saveOutcomes(db, row, outcomes);
          for (const { index } of outcomes) answered.add(index);
        }, false),
      checkpoint: (index, value) => record((db, row) => saveCheckpoint(db, row, index, value), true),
      addItems: (keys) => record((db, row) => saveItems(db, row, keys), true),
      setPhase: (name, detail) =>
        Effect.sync(() => {
          phase = { name, detail };
          phaseChanged.openUnsafe();
        }),
    };
  };

  const recordPhases = phaseChanged.await.pipe(
    Effect.andThen(phaseChanged.close),
    Effect.andThen(record(() => {}, true)),
    Effect.andThen(Effect.sleep(PHASE_INTERVAL_MS)),
    Effect.forever,
  );

  // Crashes are counted only for a job stored as running, so a resumed run saves its start at once.
  const exit = yield* record(start, !resumed).pipe(
    Effect.flatMap((job) =>
      Effect.raceAllFirst([Effect.suspend(() => kind.run(job)), Deferred.await(aborted), recordPhases]),
    ),
    // A handler that swallowed a failed write has not succeeded.
    Effect.andThen(Effect.suspend(() => (Deferred.isDoneUnsafe(aborted) ? Deferred.await(aborted) : Effect.void))),
    Effect.exit,
  );

  const end = (db: Writer) => {
    const row = findJob(db, id);
    if (row?.runner !== runner) return false;
    const lost = row.revision < confirmedRevision ? toProblem(writesLost()) : undefined;
    const error = Exit.isFailure(exit) ? problemOf(exit.cause) : lost;
    if (!error && pendingItems(db, row).some(({ index }) => answered.has(index))) return true;
    const ending: Ending = error ? { status: "failed", error } : { status: "succeeded" };
    savePhase(db);
    endJob(db, id, ending);
    return false;
  };
  return yield* Effect.catchCause(persistently(store.write(end)), (cause) => {
    store.unrecorded.set(id, { runner, error: problemOf(cause), at: Date.now() });
    return Effect.as(store.announce, false);
  });
});

/** Runs a job that `owner` has claimed, and records how it ended. An interrupted run records no ending. */
export const runJob = <R>(owner: Owner, kind: JobKind<R>, id: string, resumed: boolean) =>
  Effect.repeat(runOnce(owner, kind, id, resumed), { while: (again) => again });
