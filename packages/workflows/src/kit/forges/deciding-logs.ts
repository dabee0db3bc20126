import {
  type Check,
  type Forge,
  mapFacet,
  type PullRequestSnapshot,
  type RepositoryRef,
  verdictOf,
} from "@pullscope/core";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { type Diagnosed, diagnoseFailures, type FailureEvidence } from "./failures.ts";

/** Reading stops at the first failure that is the author's, so only a run of excused ones comes near this. */
const MAX_DECIDING_LOGS = 10;
const TIME_LIMIT_MS = 30_000;

/** Marks failures about which there is nothing more to read, so that no one is sent to read it. */
const withCauseUnknown = <Snapshot extends PullRequestSnapshot>(
  snapshot: Snapshot,
  exhausted: (check: Check) => boolean,
): Snapshot => ({
  ...snapshot,
  pr_checks: mapFacet(snapshot.pr_checks, (checks) => ({
    ...checks,
    reported: checks.reported.map(
      (check): Check =>
        check.state === "failure" && !check.diagnosis && exhausted(check)
          ? { ...check, diagnosis: { cause: "unknown", evidence: "" } }
          : check,
    ),
  })),
});

/** Settles the failures that have no log on the forge, such as another service's. It sends no request. */
export const withoutAbsentLogs = <Snapshot extends PullRequestSnapshot>(
  forge: Forge,
  repository: RepositoryRef,
  snapshot: Snapshot,
): Snapshot =>
  withCauseUnknown(snapshot, (check) => {
    const { log, annotations } = forge.failureDetails(repository, check);
    return log === null && (annotations === null || check.annotations !== null);
  });

const mayRetry = (evidence: FailureEvidence | undefined): boolean =>
  Boolean(evidence?.log.gap?.retryable || evidence?.annotations.gap?.retryable);

const LEFT_UNREAD = ["not_requested", "log_limit", "cancelled"];

/** Settles the failures whose logs were asked for in vain, as `readDecidingLogs` does. */
export const withoutLostLogs = <Snapshot extends PullRequestSnapshot>({ snapshot, failures }: Diagnosed<Snapshot>) =>
  withCauseUnknown(snapshot, (check) => {
    const evidence = failures.get(check);
    const gap = evidence?.log.gap;
    return gap !== undefined && !LEFT_UNREAD.includes(gap.reason) && !mayRetry(evidence);
  });

/**
 * Reads the logs that the move and the step depend on, and no others. Whatever shows a verdict gets its causes here, so that
 * all read the same logs. `tried` has the checks that were read about.
 */
export const readDecidingLogs = Effect.fnUntraced(function* <Snapshot extends PullRequestSnapshot>(
  forge: Forge,
  repository: RepositoryRef,
  read: Snapshot,
) {
  const now = yield* Clock.currentTimeMillis;
  const deadline = now + TIME_LIMIT_MS;
  const tried = new Set<Check>();
  let snapshot = withoutAbsentLogs(forge, repository, read);
  while (tried.size < MAX_DECIDING_LOGS) {
    const next = verdictOf(snapshot, now).unread_logs.find((check) => !tried.has(check));
    if (next === undefined) break;
    const diagnosed = yield* diagnoseFailures(forge, repository, snapshot, { deadline, only: (it) => it === next });
    const [check = next] = diagnosed.failures.keys();
    const evidence = diagnosed.failures.get(check);
    tried.add(check);
    snapshot = withCauseUnknown(diagnosed.snapshot, (it) => it === check && !mayRetry(evidence));
  }
  return { snapshot, tried, deadline };
});
