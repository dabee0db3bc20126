import {
  type Annotation,
  type Check,
  FORGE_NAMES,
  type Forge,
  type ForgeKind,
  type Gap,
  gapOfProblem,
  type Problem,
  type RepositoryRef,
} from "@pullscope/core";
import { createLogExcerpter, type LogDialect } from "@pullscope/core/logs";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import { reportProgress } from "../../kit/tool/progress.ts";

/** A value, a reason why there is none, or both when it was read in part. */
export interface Attempt<A> {
  readonly value: A | null;
  readonly gap?: Gap;
}

export interface FailureEvidence {
  readonly log: Attempt<string>;
  readonly annotations: Attempt<ReadonlyArray<Annotation>>;
}

const MAX_LOGS = 5;
const MAX_ANNOTATION_REQUESTS = 10;
const CONCURRENCY = 3;

const without = (reason: string, message: string): Attempt<never> => ({ value: null, gap: { reason, message } });

const NOT_REQUESTED = without("not_requested", "include_logs is false.");
const CI_NAMES = { github: "GitHub Actions", gitlab: "GitLab CI", bitbucket: "Bitbucket Pipelines" } as const;
export const noJobLog = (forge: ForgeKind) =>
  without("no_job_log", `Only a ${CI_NAMES[forge]} job has a log here; see the check's link.`);
const PAST_LOG_LIMIT = without(
  "log_limit",
  `One call reads ${MAX_LOGS} logs, required checks first; see the check's link.`,
);
const PAST_ANNOTATION_LIMIT = without("annotation_limit", "Too many checks failed to read all annotations.");
const OUT_OF_TIME: Gap = { reason: "time_limit", message: "The call's time ran out; call again.", retryable: true };

/** Runs `effect` until `deadline`, in epoch milliseconds. Every way to fall short ends as a gap. */
const until = Effect.fnUntraced(function* <A, R>(deadline: number, effect: Effect.Effect<A, Problem, R>) {
  const left = deadline - (yield* Clock.currentTimeMillis);
  const late: Attempt<A> = { value: null, gap: OUT_OF_TIME };
  if (left <= 0) return late;
  return yield* effect.pipe(
    Effect.match({
      onSuccess: (value): Attempt<A> => ({ value }),
      onFailure: (error): Attempt<A> => ({ value: null, gap: gapOfProblem(error) }),
    }),
    Effect.timeoutOrElse({ duration: left, orElse: () => Effect.succeed(late) }),
  );
});

const readLog = Effect.fnUntraced(function* (
  log: Stream.Stream<Uint8Array, Problem>,
  dialect: LogDialect,
  deadline: number,
): Effect.fn.Return<Attempt<string>> {
  const excerpter = createLogExcerpter(dialect);
  const { gap } = yield* until(
    deadline,
    Stream.runForEach(log, (chunk) => Effect.sync(() => excerpter.write(chunk))),
  );
  const excerpt = excerpter.finish().text;
  if (excerpt === "") return gap ? { value: null, gap } : without("log_empty", "The log holds no output.");
  if (gap === undefined) return { value: excerpt };
  const message = `The excerpt is of the log's start only. ${gap.message}`;
  return { value: excerpt, gap: { reason: "log_cut_short", message, retryable: true } };
});

/** Reads what explains each of the failed checks, which come most important first. It never fails. */
export const readFailures = Effect.fnUntraced(function* (
  forge: Forge,
  repository: RepositoryRef,
  failed: ReadonlyArray<Check>,
  { logs, deadline }: { readonly logs: boolean; readonly deadline: number },
): Effect.fn.Return<ReadonlyMap<Check, FailureEvidence>> {
  const detailsOf = (check: Check) => forge.failureDetails(repository, check);
  const withLog = failed.filter((check) => detailsOf(check).log !== null).slice(0, MAX_LOGS);
  const toAnnotate = failed.filter((check) => check.annotations === null).slice(0, MAX_ANNOTATION_REQUESTS);

  const logOf = (check: Check): Effect.Effect<Attempt<string>> => {
    const { log } = detailsOf(check);
    if (log === null) return Effect.succeed(noJobLog(forge.kind));
    if (!logs) return Effect.succeed(NOT_REQUESTED);
    if (!withLog.includes(check)) return Effect.succeed(PAST_LOG_LIMIT);
    const progress = { message: "Reading logs", completed: withLog.indexOf(check), total: withLog.length };
    return Effect.andThen(reportProgress(progress), readLog(log, forge.logDialect, deadline));
  };
  const annotationsOf = (check: Check): Effect.Effect<FailureEvidence["annotations"]> => {
    if (check.annotations !== null) return Effect.succeed({ value: check.annotations });
    const { annotations } = detailsOf(check);
    if (annotations === null)
      return Effect.succeed(without("no_check_id", `${FORGE_NAMES[forge.kind]} withheld the check's id.`));
    if (!toAnnotate.includes(check)) return Effect.succeed(PAST_ANNOTATION_LIMIT);
    return until(deadline, annotations);
  };

  const details = yield* Effect.forEach(
    failed,
    (check) =>
      Effect.map(
        Effect.all({ annotations: annotationsOf(check), log: logOf(check) }),
        (read) => [check, read] as const,
      ),
    { concurrency: CONCURRENCY },
  );
  return new Map(details);
});
