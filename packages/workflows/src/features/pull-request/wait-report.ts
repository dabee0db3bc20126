import {
  assessPullRequest,
  type CheckVerdict,
  causeOfFailure,
  gateOf,
  listed,
  type PullRequestSnapshot,
  plural,
  shortSha,
} from "@pullscope/core";
import * as Schema from "effect/Schema";

export const WaitReport = Schema.Struct({
  ended: Schema.Literals([
    "finished",
    "required_failure",
    "head_moved",
    "not_open",
    "workflow_approval",
    "unreadable",
    "timed_out",
  ]),
  /** `conflict`, `workflow_failed` or `person`, where that keeps checks from starting or ending. */
  obstacle: Schema.optionalKey(Schema.String),
  /** The commit that was waited on. */
  head_sha: Schema.String,
  /** Checks that are queued or running. Zero after a time-out means that nothing is seen to be under way. */
  running: Schema.Finite,
  message: Schema.String,
});
export type WaitReport = typeof WaitReport.Type;

const MAX_NAMES_LENGTH = 160;

const named = (names: ReadonlyArray<string>): string => listed([...new Set(names)], MAX_NAMES_LENGTH);

/** Names what failed by itself. A job that was cancelled on its account is only counted. */
const newsOf = (snapshot: PullRequestSnapshot, failed: ReadonlyArray<CheckVerdict>): string => {
  const failures = failed.map((failure) => ({ ...failure, ...causeOfFailure(snapshot, failure) }));
  const stopped = failures.filter(({ cause }) => cause === "cancelled" || cause === "superseded");
  const broken = failures.filter((failure) => !stopped.includes(failure));
  const jobs = [
    ...broken.flatMap(({ check }) => check?.name ?? []),
    ...stopped.flatMap(({ follows }) => follows ?? []),
  ];
  const workflows = broken.flatMap(({ check, name }) => (check ? [] : name));
  const cancelled = stopped.flatMap(({ follows, name }) => (follows ? [] : name));
  const siblings = stopped.length - cancelled.length;
  return [
    jobs.length > 0 &&
      `Failed: ${named(jobs)}${siblings > 0 ? `, which cancelled ${plural(siblings, "other job")}` : ""}.`,
    workflows.length > 0 && `Failed to start: workflow ${named(workflows)}.`,
    cancelled.length > 0 && `Cancelled, with no newer run under way: ${named(cancelled)}.`,
  ]
    .filter(Boolean)
    .join(" ");
};

/** Either may be the shorter: a caller may abbreviate, and Bitbucket does. */
export const isHead = ({ details }: PullRequestSnapshot, sha: string): boolean =>
  details.head_sha.startsWith(sha) || sha.startsWith(details.head_sha);

/** How a wait on `head` would end if it ended now. `timed_out` means that there is more to wait for. */
export const standing = (snapshot: PullRequestSnapshot, head: string): WaitReport => {
  const { details, pr_checks } = snapshot;
  const { checks, blockers } = assessPullRequest(snapshot);
  const all = [...checks.required, ...checks.optional];
  const having = (status: CheckVerdict["status"], among = all) => among.filter((check) => check.status === status);
  const required = (status: CheckVerdict["status"]) => having(status, [...checks.required]);
  const gates = all.filter((check) => gateOf(check) !== undefined);
  const underWay = having("pending").filter((check) => !gates.includes(check));
  const running = underWay.length;
  const silent = having("expected").length;
  const report = (ended: WaitReport["ended"], ...sentences: ReadonlyArray<string>) => ({
    ended,
    head_sha: head,
    running,
    message: sentences.filter(Boolean).join(" "),
  });

  if (!isHead(snapshot, head)) {
    return report("head_moved", `A push moved the head from ${shortSha(head)} to ${shortSha(details.head_sha)}.`);
  }
  if (details.state !== "open") return report("not_open", `The pull request is ${details.state}.`);
  if (required("failure").length > 0) {
    return report("required_failure", "A required check failed.", newsOf(snapshot, required("failure")));
  }
  const worthWaiting = required("pending").some((check) => underWay.includes(check)) || (running > 0 && silent === 0);
  if (checks.held_workflows.length > 0 && !worthWaiting) {
    return report("workflow_approval", "Workflows will not run until a maintainer approves them.");
  }
  if (running > 0) return report("timed_out", `${plural(running, "check")} still running.`);

  const conflict = blockers.some(({ kind }) => kind === "conflict")
    ? `The branch conflicts with ${details.base_branch}, and no check that needs the merged code starts until that is resolved.`
    : "";
  if (conflict && pr_checks.status === "complete" && (silent > 0 || all.length === 0)) {
    return { ...report("unreadable", conflict), obstacle: "conflict" };
  }
  const neverStarted = having("failure").filter(({ check }) => check === null);
  if (silent > 0 && neverStarted.length > 0) {
    const missing = `${plural(silent, "required check")} never reported.`;
    return { ...report("required_failure", newsOf(snapshot, neverStarted), missing), obstacle: "workflow_failed" };
  }
  // Without the rules, a required check that has yet to start would go unnoticed.
  for (const facet of [pr_checks, snapshot.pr_requirements]) {
    if (facet.status === "complete") continue;
    const ended = facet.retryable ? "timed_out" : "unreadable";
    return report(ended, "Whether all checks are done is unknown.", facet.message, conflict);
  }
  if (silent > 0) return report("timed_out", `${plural(silent, "required check")} not started.`);
  if (gates.length > 0) {
    const held = `Waiting cannot help: ${named(gates.map(({ name }) => name))} will stay pending until a person acts.`;
    return { ...report("workflow_approval", held, newsOf(snapshot, having("failure"))), obstacle: "person" };
  }
  if (all.length === 0) return report("timed_out", "No check has started: there may be no CI for this commit.");
  if (having("unknown").length > 0) return report("unreadable", "The state of a check is unknown.");
  const tally = `${plural(all.length, "check")} finished, of which ${having("failure").length} failed.`;
  return report("finished", tally, newsOf(snapshot, having("failure")), conflict);
};

/** Whether the wait got its answer about the checks. */
export const isSettled = ({ ended }: WaitReport): boolean => ended === "finished" || ended === "required_failure";
