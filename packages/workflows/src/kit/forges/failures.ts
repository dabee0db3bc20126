import {
  type Annotation,
  assessChecks,
  type Check,
  type CheckVerdict,
  causeOfFailure,
  FORGE_NAMES,
  type Forge,
  type ForgeKind,
  type Gap,
  gapOfProblem,
  isBot,
  mapFacet,
  type Problem,
  type PullRequestDetails,
  type PullRequestSnapshot,
  type RepositoryRef,
} from "@pullscope/core";
import { createLogExcerpter, type LogDialect, type LogFailure } from "@pullscope/core/logs";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import { redactLines } from "../reply/credentials.ts";
import { reportProgress } from "../tool/progress.ts";

/** A value, a reason why there is none, or both when it was read in part. */
export interface Attempt<A> {
  readonly value: A | null;
  readonly gap?: Gap;
}

/** The excerpt of a log. */
export interface LogAttempt extends Attempt<string> {
  /** How many lines of the failed steps report an error. */
  readonly errorLines?: number;
  /** Whether there are many, and the excerpt lacks some. */
  readonly lacksErrors?: boolean;
  /** Null when the whole log shows no cause, and absent when that is not known. */
  readonly failure?: LogFailure | null;
  /** A line that speaks against any excuse. */
  readonly doubt?: string | null;
}

export interface FailureEvidence {
  readonly log: LogAttempt;
  readonly annotations: Attempt<ReadonlyArray<Annotation>>;
}

export interface DiagnosisOptions {
  /** Whether to read logs. True by default. */
  readonly logs?: boolean;
  /** 5 by default. */
  readonly maxLogs?: number;
  /** Epoch milliseconds. Reading ends then, or after 30 s if that is sooner. */
  readonly deadline?: number;
  /** Which failed checks to read about. All by default. */
  readonly only?: (check: Check) => boolean;
}

export interface Diagnosed<Snapshot> {
  readonly snapshot: Snapshot;
  /** By the checks of the new snapshot. */
  readonly failures: ReadonlyMap<Check, FailureEvidence>;
}

const MAX_LOGS = 5;
const MAX_ANNOTATION_REQUESTS = 10;
const TIME_LIMIT_MS = 30_000;
const CONCURRENCY = 3;

const without = (reason: string, message: string): Attempt<never> => ({ value: null, gap: { reason, message } });

const NOT_REQUESTED = without("not_requested", "include_logs is false.");
const CI_NAMES = { github: "GitHub Actions", gitlab: "GitLab CI", bitbucket: "Bitbucket Pipelines" } as const;
const noJobLog = (forge: ForgeKind) =>
  without("no_job_log", `Only a ${CI_NAMES[forge]} job has a log here; see the check's link.`);
const PAST_ANNOTATION_LIMIT = without("annotation_limit", "Too many checks failed to read all annotations.");
const OUT_OF_TIME: Gap = { reason: "time_limit", message: "The call's time ran out; call again.", retryable: true };

/** Runs `effect` until `deadline`, in epoch milliseconds. Every way to fall short ends as a gap. */
export const until = Effect.fnUntraced(function* <A, R>(deadline: number, effect: Effect.Effect<A, Problem, R>) {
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
  { pr_files }: PullRequestSnapshot,
  deadline: number,
): Effect.fn.Return<LogAttempt> {
  const excerpter = createLogExcerpter(dialect, { changedFiles: (pr_files.value ?? []).map(({ path }) => path) });
  const { gap } = yield* until(
    deadline,
    Stream.runForEach(log, (chunk) => Effect.sync(() => excerpter.write(chunk))),
  );
  const { text, errorLines, moreErrorsFrom, failure, doubt } = excerpter.finish();
  if (text === "") return gap ? { value: null, gap } : without("log_empty", "The log holds no output.");
  const value = redactLines(text);
  if (gap === undefined) return { value, errorLines, lacksErrors: moreErrorsFrom !== null, failure, doubt };
  const message = `The excerpt is of the log's start only. ${gap.message}`;
  // The part that was not read may hold a real failure, so only blame survives.
  const blame = failure?.cause === "change" ? { failure } : {};
  return { value, ...blame, gap: { reason: "log_cut_short", message, retryable: true } };
});

/** A branch of the repository itself gets its secrets, so a missing one there is no permission withheld. */
const runsWithoutSecrets = ({ head_repository, repository, author }: PullRequestDetails): boolean =>
  head_repository?.toLowerCase() !== repository.toLowerCase() || isBot(author);

const withDiagnosis = (check: Check, { failure, doubt }: LogAttempt, details: PullRequestDetails): Check => {
  // The forge's own word yields only to a real failure.
  const forgeKnows = check.diagnosis !== undefined && check.diagnosis.cause !== "unknown";
  if (failure === undefined || (forgeKnows && failure?.cause !== "change")) return check;
  const holds = failure !== null && (failure.cause !== "needs_permission" || runsWithoutSecrets(details));
  const evidence = redactLines(failure?.evidence ?? doubt ?? "");
  return { ...check, diagnosis: { cause: holds ? failure.cause : "unknown", evidence } };
};

const withChecks = <Snapshot extends PullRequestSnapshot>(snapshot: Snapshot, changed: ReadonlyMap<Check, Check>) => ({
  ...snapshot,
  pr_checks: mapFacet(snapshot.pr_checks, (checks) => ({
    ...checks,
    reported: checks.reported.map((check) => changed.get(check) ?? check),
  })),
});

/** Those that failed by themselves before those that were cancelled, and required ones first among each. */
const failedChecks = (snapshot: PullRequestSnapshot): Array<CheckVerdict & { readonly check: Check }> => {
  const { required, optional } = assessChecks(snapshot);
  const wasCancelled = ({ check }: CheckVerdict) => Number(["cancelled", "stale"].includes(check?.conclusion ?? ""));
  return [...required, ...optional]
    .flatMap(({ check, ...verdict }) => (verdict.status === "failure" && check ? [{ ...verdict, check }] : []))
    .sort((a, b) => wasCancelled(a) - wasCancelled(b));
};

/**
 * Reads the annotations and logs of a snapshot's failed checks, and puts what they show into it, so that the verdict can
 * tell why each is red. It never fails, and sends nothing when no check has failed.
 */
export const diagnoseFailures = Effect.fnUntraced(function* <Snapshot extends PullRequestSnapshot>(
  forge: Forge,
  repository: RepositoryRef,
  snapshot: Snapshot,
  { logs = true, maxLogs = MAX_LOGS, only = () => true, ...options }: DiagnosisOptions = {},
): Effect.fn.Return<Diagnosed<Snapshot>> {
  const deadline = Math.min(options.deadline ?? Infinity, (yield* Clock.currentTimeMillis) + TIME_LIMIT_MS);
  const failed = failedChecks(snapshot).filter(({ check }) => only(check));
  const detailsOf = (check: Check) => forge.failureDetails(repository, check);

  const toAnnotate = failed.filter(({ check }) => check.annotations === null).slice(0, MAX_ANNOTATION_REQUESTS);
  const annotationsOf = (check: Check): Effect.Effect<FailureEvidence["annotations"]> => {
    if (check.annotations !== null) return Effect.succeed({ value: check.annotations });
    const { annotations } = detailsOf(check);
    if (annotations === null)
      return Effect.succeed(without("no_check_id", `${FORGE_NAMES[forge.kind]} withheld the check's id.`));
    return toAnnotate.some((it) => it.check === check)
      ? until(deadline, annotations)
      : Effect.succeed(PAST_ANNOTATION_LIMIT);
  };
  // Annotations come first: they tell a job that ran out of time from one that its sibling's failure cancelled.
  const annotated = yield* Effect.forEach(
    failed,
    (failure) =>
      Effect.map(annotationsOf(failure.check), (annotations) => {
        const check = { ...failure.check, annotations: annotations.value };
        const { follows } = causeOfFailure(snapshot, { ...failure, check });
        return { reported: failure.check, check, annotations, follows, stream: detailsOf(check).log };
      }),
    { concurrency: CONCURRENCY },
  );

  const withLog = annotated.filter(({ stream, follows }) => stream !== null && !follows).slice(0, maxLogs);
  const logOf = (failure: (typeof annotated)[number]): Effect.Effect<LogAttempt> => {
    if (failure.stream === null) return Effect.succeed(noJobLog(forge.kind));
    if (failure.follows)
      return Effect.succeed(without("cancelled", `It was cancelled when ${failure.follows} failed.`));
    if (!logs) return Effect.succeed(NOT_REQUESTED);
    if (!withLog.includes(failure))
      return Effect.succeed(without("log_limit", `One call reads ${maxLogs} logs; check_log reads any other.`));
    const progress = { message: "Reading logs", completed: withLog.indexOf(failure), total: withLog.length };
    return Effect.andThen(reportProgress(progress), readLog(failure.stream, forge.logDialect, snapshot, deadline));
  };
  const read = yield* Effect.forEach(
    annotated,
    (it) => Effect.map(logOf(it), (log) => ({ ...it, log, check: withDiagnosis(it.check, log, snapshot.details) })),
    { concurrency: CONCURRENCY },
  );
  return {
    snapshot: withChecks(snapshot, new Map(read.map(({ reported, check }) => [reported, check]))),
    failures: new Map(read.map(({ check, log, annotations }) => [check, { log, annotations }])),
  };
});
