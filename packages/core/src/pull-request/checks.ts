import type { Facet } from "../facet.ts";
import type { Check, Checks, PullRequestSnapshot, Requirements, WorkflowRun } from "./snapshot.ts";

/** One check in a `CheckAssessment`. */
export interface CheckVerdict {
  readonly name: string;
  readonly status: Check["state"];
  readonly details_url: string | null;
  /** The report behind the verdict; null when nothing has reported. */
  readonly check: Check | null;
}

/** What `assessChecks` answers. */
export interface CheckAssessment {
  readonly required: ReadonlyArray<CheckVerdict>;
  readonly optional: ReadonlyArray<CheckVerdict>;
  /** Workflows that wait for a maintainer's approval. */
  readonly held_workflows: ReadonlyArray<WorkflowRun>;
  /** Workflows under way that have reported no check yet. */
  readonly starting_workflows: ReadonlyArray<WorkflowRun>;
  /** True only when everything was read, nothing is required, and nothing ran or is about to. */
  readonly no_ci: boolean;
}

/** The one reason for which `pr_checks` is partial although every reported check is in it. */
export const WORKFLOW_RUNS_UNREAD = "workflow_runs_unread";

export const allReportsRead = (checks: PullRequestSnapshot["pr_checks"]): boolean =>
  checks.status === "complete" || checks.reason === WORKFLOW_RUNS_UNREAD;

const WORST_FIRST: ReadonlyArray<Check["state"]> = ["failure", "pending", "expected", "unknown", "success", "neutral"];

const worst = (checks: ReadonlyArray<Check>): Check | undefined =>
  checks.toSorted((a, b) => WORST_FIRST.indexOf(a.state) - WORST_FIRST.indexOf(b.state))[0];

const newestBy = <A>(values: ReadonlyArray<A>, key: (value: A) => unknown, isNewer: (a: A, b: A) => boolean) => {
  const newest = new Map<string, A>();
  for (const value of values) {
    const id = JSON.stringify(key(value));
    const seen = newest.get(id);
    if (seen === undefined || isNewer(value, seen)) newest.set(id, value);
  }
  return [...newest.values()];
};

const startOf = ({ started_at, state }: Check): number => {
  if (started_at) return Date.parse(started_at);
  return state === "pending" ? Number.POSITIVE_INFINITY : 0;
};

/** The highest id wins. Without ids, a run that is yet to start is the newest, and a tie goes to the worse result. */
const supersedes = (a: Check, b: Check): boolean => {
  // Two jobs of one run may share a name, so that one of them is always skipped.
  const isSkipped = ({ conclusion }: Check) => conclusion === "skipped";
  if (a.run_id !== undefined && a.run_id === b.run_id && isSkipped(a) !== isSkipped(b)) return isSkipped(b);
  if (a.id !== null && b.id !== null) return a.id > b.id;
  const startA = startOf(a);
  const startB = startOf(b);
  return startA === startB ? worst([b, a]) === a : startA > startB;
};

/** Superseded runs stay in the list, in no order. */
const currentChecks = (checks: ReadonlyArray<Check>): ReadonlyArray<Check> =>
  newestBy(checks, (check) => [check.kind, check.name, check.app_id, check.workflow, check.event], supersedes);

/** A commit status does not say which app posted it, so it is held to the name alone. */
const satisfies = (check: Check, rule: Requirements["checks"][number]): boolean =>
  check.name === rule.name && (rule.app_id === null || check.app_id === null || check.app_id === rule.app_id);

/** The name serves only where the run's id is unknown, since every run of a workflow has it. */
export const belongsTo = (check: Check, run: WorkflowRun): boolean =>
  check.run_id === undefined ? check.workflow === run.name : check.run_id === run.id;

export const inSameRun = (a: Check, b: Check): boolean =>
  a.run_id === undefined || b.run_id === undefined
    ? a.workflow !== null && a.workflow === b.workflow && a.event === b.event
    : a.run_id === b.run_id;

export const wasCancelled = ({ conclusion }: Pick<Check, "conclusion">): boolean =>
  conclusion === "cancelled" || conclusion === "stale";

/** The states of the later runs of a check's workflow, as the list of runs and the other checks show them. */
export const laterRunsOf = (check: Check, { reported, workflow_runs }: Checks): Array<string> => {
  const { run_id } = check;
  if (run_id === undefined) return [];
  const own = workflow_runs?.find((run) => run.id === run_id);
  const [workflow, event] = [check.workflow ?? own?.name, check.event ?? own?.event];
  return [
    ...(workflow_runs ?? []),
    ...reported.map((other) => ({
      id: other.run_id ?? 0,
      name: other.workflow,
      event: other.event,
      state: other.state,
    })),
  ].flatMap((run) => (run.id > run_id && run.name === workflow && run.event === event ? [run.state] : []));
};

/**
 * A cancelled run leaves red checks behind, its gate job's among them. While a later run of the same workflow is under way,
 * they only stand in for results that are yet to come.
 */
const withReplacedAsPending = (checks: Checks): ReadonlyArray<Check> =>
  checks.reported.map((check) => {
    if (check.state !== "failure" || !laterRunsOf(check, checks).includes("pending")) return check;
    const runWasCancelled =
      checks.reported.some((other) => inSameRun(check, other) && wasCancelled(other)) ||
      checks.workflow_runs?.some((run) => belongsTo(check, run) && run.conclusion === "cancelled");
    return runWasCancelled ? { ...check, state: "pending", conclusion: "superseded" } : check;
  });

const verdictOf = (check: Check): CheckVerdict => ({
  name: check.name,
  status: check.state,
  details_url: check.details_url,
  check,
});

const requiredVerdict = (
  name: string,
  rules: Requirements["checks"],
  checks: ReadonlyArray<Check>,
  complete: boolean,
): CheckVerdict => {
  // A check run and a status that share a required name must both pass.
  const reported = worst(checks.filter((check) => rules.some((rule) => satisfies(check, rule))));
  const allReported = rules.every((rule) => checks.some((check) => satisfies(check, rule)));
  if (reported?.state === "failure" || reported?.state === "pending") return verdictOf(reported);
  // What could not be read may be a newer run of this very check.
  if (!complete && reported?.kind !== "status") {
    return { name, status: "unknown", details_url: reported?.details_url ?? null, check: reported ?? null };
  }
  return reported && allReported ? verdictOf(reported) : { name, status: "expected", details_url: null, check: null };
};

/** Sorts the current checks into required and optional. Use it when the checks are all that you need judged. */
export const assessChecks = (snapshot: Pick<PullRequestSnapshot, "pr_checks" | "pr_requirements">): CheckAssessment => {
  const { pr_checks, pr_requirements } = snapshot;
  const checks = currentChecks(pr_checks.value ? withReplacedAsPending(pr_checks.value) : []);
  const readRules = pr_requirements.value?.checks ?? [];
  const rules = [
    ...readRules,
    ...checks
      .filter((check) => check.required === true && !readRules.some((rule) => rule.name === check.name))
      .map((check) => ({ name: check.name, app_id: check.app_id })),
  ];
  const runs = newestBy(
    pr_checks.value?.workflow_runs ?? [],
    (run) => [run.name, run.event],
    (a, b) => a.id > b.id,
  );
  const silentRuns = runs.filter((run) => !checks.some((check) => belongsTo(check, run)));
  const complete = pr_checks.status === "complete";
  return {
    required: [...new Set(rules.map((rule) => rule.name))].map((name) =>
      requiredVerdict(
        name,
        rules.filter((rule) => rule.name === name),
        checks,
        allReportsRead(pr_checks),
      ),
    ),
    optional: [
      ...checks.filter((check) => !rules.some((rule) => satisfies(check, rule))).map(verdictOf),
      // A workflow that is queued, or that failed before its first job, shows nowhere else.
      ...silentRuns.flatMap(
        (run): Array<CheckVerdict> =>
          run.state === "pending" || run.state === "failure"
            ? [{ name: run.name, status: run.state, details_url: run.url, check: null }]
            : [],
      ),
    ],
    held_workflows: runs.filter((run) => run.state === "awaiting_approval"),
    starting_workflows: silentRuns.filter((run) => run.state === "pending"),
    no_ci:
      complete &&
      pr_requirements.status === "complete" &&
      rules.length + checks.length === 0 &&
      pr_checks.value.workflow_runs?.length === 0,
  };
};

/** How a check stands on the base branch. Use it to tell a failure that the pull request did not bring. */
export type BaseStatus = "also_failing" | "passing" | "not_run" | "unknown";

/** How the check of the same name stands on the base branch's tip. A shared name is no proof of a shared cause. */
export const baseStatusOf = (failure: CheckVerdict, base: Facet<ReadonlyArray<Check>>): BaseStatus => {
  const workflow = failure.check?.workflow ?? null;
  const twin = worst(
    currentChecks(base.value ?? []).filter(
      (check) =>
        check.name === failure.name && (workflow === null || check.workflow === null || check.workflow === workflow),
    ),
  );
  // A cancelled run says nothing about the code on the base branch.
  if (twin?.state === "failure") return twin.conclusion === "cancelled" ? "unknown" : "also_failing";
  if (base.status !== "complete") return "unknown";
  if (twin === undefined || twin.conclusion === "skipped") return "not_run";
  return twin.state === "success" || twin.state === "neutral" ? "passing" : "unknown";
};
