import { inSameRun } from "../pull-request/checks.ts";
import type { Check } from "../pull-request/snapshot.ts";
import { anyOf } from "../text/prose.ts";

// A forge does not say which job needs which, so that is read from when each began and ended.

const OUTCOME =
  "gate(?:keeper)?|required|results?|status|conclusion|summary|success(?:ful)?|succeeded|ok|greens?|pass(?:ed)?|done|completed?|final|finish(?:ed)?";

/** A job that only sums up the others is named for an outcome, or for no work in particular. `lint-all` is neither. */
export const GATE_NAME = anyOf(
  String.raw`(?<![a-z])(?:${OUTCOME})(?:[-_ ](?:checks?|jobs?|ci))?\W*$`,
  "^(?:(?:all|required)[-_ ](?:ci[-_ ])?(?:checks|jobs|tests)|all|ci|checks?)$",
);

/** A job that only looks at the results of others ends within this time. */
const GATE_MS = 60_000;

/** NaN where the time is unknown, which fails every comparison. */
const timeOf = (time: string | null): number => Date.parse(time ?? "");

export const endedBefore = (a: Check, b: Check): boolean => timeOf(a.completed_at) < timeOf(b.completed_at);

/** The jobs of a matrix run side by side, so that none of them is the gate of another. */
export const inSameMatrix = (a: Check, b: Check): boolean => {
  const jobOf = ({ name }: Check) => /^(.+?)(?: \(|[-_ ]\d)/.exec(name)?.[1];
  return jobOf(a) !== undefined && jobOf(a) === jobOf(b);
};

/**
 * Whether a failed job seems only to report on others: it is named so, was soon over, and its log shows nothing of its own.
 * Times alone prove nothing, since any quick job may have queued behind the rest.
 */
export const looksLikeGate = ({ name, conclusion, diagnosis, started_at, completed_at }: Check): boolean =>
  GATE_NAME.test(name) &&
  conclusion === "failure" &&
  timeOf(completed_at) - timeOf(started_at) <= GATE_MS &&
  diagnosis?.cause === "unknown" &&
  diagnosis.evidence === "";

/** Whether `job` began when `other`, of the same run, had ended. */
export const ranAfter = (job: Check, other: Check): boolean =>
  inSameRun(job, other) &&
  timeOf(other.completed_at) <= timeOf(job.started_at) &&
  timeOf(other.started_at) < timeOf(job.started_at);

/**
 * Whether `job` was skipped because `failed` failed, which a branch's rule takes for a pass. A job that a filter skips is
 * skipped sooner. A pipeline, which has no event, goes on after a job that is allowed to fail.
 */
export const wasSkippedAfter = (job: Check, failed: Check): boolean =>
  job.conclusion === "skipped" &&
  job.event !== null &&
  inSameRun(job, failed) &&
  timeOf(job.completed_at) >= timeOf(failed.completed_at);
