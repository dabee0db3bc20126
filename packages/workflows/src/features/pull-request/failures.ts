import type { Annotation, Check, Gap, RepositoryRef } from "@pullscope/core";
import { GitHub, type GitHubError } from "@pullscope/github-adapter";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import { reportProgress } from "../../kit/tool/progress.ts";
import { createExcerpter } from "../../logs/excerpt.ts";

/** A value, a reason why there is none, or both when it was read in part. */
export interface Reading<A> {
  readonly value: A | null;
  readonly gap?: Gap;
}

export interface FailureDetails {
  readonly log: Reading<string>;
  readonly annotations: Reading<ReadonlyArray<Annotation>>;
}

const MAX_LOGS = 5;
const MAX_ANNOTATION_REQUESTS = 10;
const CONCURRENCY = 3;

const without = (reason: string, message: string): Reading<never> => ({ value: null, gap: { reason, message } });

const NOT_REQUESTED = without("not_requested", "include_logs is false.");
export const NO_JOB = without("no_job_log", "Only a GitHub Actions job has a log here; see the check's link.");
const PAST_LOG_LIMIT = without(
  "log_limit",
  `One call reads ${MAX_LOGS} logs, required checks first; see the check's link.`,
);
const PAST_ANNOTATION_LIMIT = without("annotation_limit", "Too many checks failed to read all annotations.");
const OUT_OF_TIME: Gap = { reason: "time_limit", message: "The call's time ran out; call again.", retryable: true };

const gapOf = ({ reason, message, status }: GitHubError): Gap => ({
  reason,
  message,
  retryable: status === "retryable",
});

/** Runs `effect` until `deadline`, in epoch milliseconds. Every way to fall short ends as a gap. */
const until = Effect.fnUntraced(function* <A, R>(deadline: number, effect: Effect.Effect<A, GitHubError, R>) {
  const left = deadline - (yield* Clock.currentTimeMillis);
  const late: Reading<A> = { value: null, gap: OUT_OF_TIME };
  if (left <= 0) return late;
  return yield* effect.pipe(
    Effect.match({
      onSuccess: (value): Reading<A> => ({ value }),
      onFailure: (error): Reading<A> => ({ value: null, gap: gapOf(error) }),
    }),
    Effect.timeoutOrElse({ duration: left, orElse: () => Effect.succeed(late) }),
  );
});

const readLog = Effect.fnUntraced(function* (
  repository: RepositoryRef,
  jobId: number,
  deadline: number,
): Effect.fn.Return<Reading<string>, never, GitHub> {
  const github = yield* GitHub;
  const excerpter = createExcerpter();
  const { gap } = yield* until(
    deadline,
    Stream.runForEach(github.jobLog(repository, jobId), (chunk) => Effect.sync(() => excerpter.write(chunk))),
  );
  const excerpt = excerpter.finish();
  if (excerpt === "") return gap ? { value: null, gap } : without("log_empty", "The log holds no output.");
  if (gap === undefined) return { value: excerpt };
  const message = `The excerpt is of the log's start only. ${gap.message}`;
  return { value: excerpt, gap: { reason: "log_cut_short", message, retryable: true } };
});

/** An Actions check run has the id of its job. */
const jobIdOf = (check: Check): number | null =>
  check.app_slug === "github-actions" || (check.app_slug === null && check.workflow !== null) ? check.id : null;

/** Reads what explains each of the failed checks, which come most important first. It never fails. */
export const readFailures = Effect.fnUntraced(function* (
  repository: RepositoryRef,
  failed: ReadonlyArray<Check>,
  { logs, deadline }: { readonly logs: boolean; readonly deadline: number },
): Effect.fn.Return<ReadonlyMap<Check, FailureDetails>, never, GitHub> {
  const github = yield* GitHub;
  const withLog = failed.filter((check) => jobIdOf(check) !== null).slice(0, MAX_LOGS);
  const toAnnotate = failed.filter((check) => check.annotations === null).slice(0, MAX_ANNOTATION_REQUESTS);

  const logOf = (check: Check): Effect.Effect<Reading<string>, never, GitHub> => {
    const jobId = jobIdOf(check);
    if (jobId === null) return Effect.succeed(NO_JOB);
    if (!logs) return Effect.succeed(NOT_REQUESTED);
    if (!withLog.includes(check)) return Effect.succeed(PAST_LOG_LIMIT);
    const progress = { message: "Reading logs", completed: withLog.indexOf(check), total: withLog.length };
    return Effect.andThen(reportProgress(progress), readLog(repository, jobId, deadline));
  };
  const annotationsOf = (check: Check): Effect.Effect<FailureDetails["annotations"]> => {
    if (check.annotations !== null) return Effect.succeed({ value: check.annotations });
    if (check.id === null) return Effect.succeed(without("no_check_id", "GitHub withheld the check's id."));
    if (!toAnnotate.includes(check)) return Effect.succeed(PAST_ANNOTATION_LIMIT);
    return until(deadline, github.checkAnnotations(repository, check.id));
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
