import { inSameRun } from "../pull-request/checks.ts";
import type { Check } from "../pull-request/snapshot.ts";

// A forge does not say which job needs which, so that is read from when each began and ended.

/** The usual names of a job that only sums up the others. */
export const GATE_NAME =
  /(?<![a-z])(?:gate(?:keeper)?|alls?|required|results?|status|conclusion|summary|success(?:ful)?|ok|green|pass(?:ed)?|done|complete[d]?|final|finish(?:ed)?)(?![a-z])|^(?:ci|checks?)$/i;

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
 * The failed jobs that `gate` only reports: it began after them, was soon over, and its log shows no cause of its own. Unless
 * its name tells, it must have waited for every other job of its run.
 */
export const failuresSummedUpBy = (gate: Check, checks: ReadonlyArray<Check>): Array<Check> => {
  const began = timeOf(gate.started_at);
  const isBrief = timeOf(gate.completed_at) - began <= GATE_MS;
  if (!isBrief || gate.conclusion !== "failure" || gate.diagnosis?.cause !== "unknown") return [];
  const others = checks.filter((it) => it.name !== gate.name && it.conclusion !== "skipped" && inSameRun(gate, it));
  const awaited = others.filter(
    (it) => timeOf(it.completed_at) <= began && timeOf(it.started_at) < began && !inSameMatrix(gate, it),
  );
  if (!GATE_NAME.test(gate.name) && awaited.length < others.length) return [];
  return awaited.filter(({ state }) => state === "failure");
};

/**
 * Whether `job` was skipped because `failed` failed, which a branch's rule takes for a pass. A job that a filter skips is
 * skipped sooner. A pipeline, which has no event, goes on after a job that is allowed to fail.
 */
export const wasSkippedAfter = (job: Check, failed: Check): boolean =>
  job.conclusion === "skipped" &&
  job.event !== null &&
  inSameRun(job, failed) &&
  timeOf(job.completed_at) >= timeOf(failed.completed_at);
