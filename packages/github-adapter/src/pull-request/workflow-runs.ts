import {
  assessChecks,
  type Check,
  mapFacet,
  type PullRequestSnapshot,
  type ThreadRef,
  WORKFLOW_RUNS_UNREAD,
  type WorkflowRun,
} from "@pullscope/core";
import * as Effect from "effect/Effect";
import { gapIn, uniqueBy, withGap } from "../facets.ts";
import type * as Node from "../generated/operations.ts";
import type { Rest } from "../rest/client.ts";
import { present } from "./graphql-nodes.ts";
import { readWorkflowRuns } from "./rest-checks.ts";
import { runIdIn, runOutcome } from "./states.ts";

// A run that is queued, held for approval or failed at its start has no check run. Check suites and REST's list show it.

const belongsTo = (check: Check, run: WorkflowRun) =>
  check.run_id === undefined ? check.workflow === run.name : check.run_id === run.id;

/** A scheduled or manual run can be on the same commit, and is no check of the pull request. */
const concerns = (reported: ReadonlyArray<Check>) => (run: WorkflowRun) =>
  /^(?:push$|pull_request)/.test(run.event) || reported.some((check) => belongsTo(check, run));

const toRuns = ({ status, conclusion, app, workflowRun: run }: Node.SuiteNodeFragment): Array<WorkflowRun> => {
  const outcome = runOutcome(status, conclusion);
  if (run) {
    const id = run.databaseId ?? runIdIn(run.url) ?? 0;
    return [{ id, name: run.workflow?.name || `run ${id}`, event: run.event, url: run.url ?? null, ...outcome }];
  }
  // Other apps get a suite for every push, and leave it queued for ever.
  const stopped = outcome.conclusion === "startup_failure" || outcome.state === "awaiting_approval";
  return stopped && app?.slug === "github-actions"
    ? [{ id: 0, name: "(unnamed workflow)", event: "pull_request", url: null, ...outcome }]
    : [];
};

/** The runs that the head's check suites show, and whether those are all that there are. */
export const runsInSuites = (pr: Node.SuitesFragment, head: string, reported: ReadonlyArray<Check>) => {
  const commit = pr.suites?.nodes?.at(-1)?.commit;
  const suites = commit?.oid === head ? commit.checkSuites : null;
  const runs = present(suites?.nodes).flatMap(toRuns).filter(concerns(reported));
  const whole =
    suites?.nodes?.every((suite) => suite && (suite.workflowRun || suite.app?.slug !== "github-actions")) === true &&
    !suites.pageInfo?.hasPreviousPage &&
    reported.every((check) => check.workflow === null || runs.some((run) => belongsTo(check, run)));
  return { runs, whole };
};

/** Without the runs, these cannot be judged: a check that is missing may be queued, or held for approval. */
export const needsRuns = (snapshot: PullRequestSnapshot): boolean => {
  const reported = snapshot.pr_checks.value?.reported ?? [];
  const missing = assessChecks(snapshot).required.some(({ check, status }) => check === null || status === "expected");
  // A bot's green status can be all there is of a fork whose workflows are held.
  const unstableThoughGreen =
    snapshot.pr_merge_state.value?.status === "unstable" &&
    reported.every(({ state }) => state === "success" || state === "neutral");
  return reported.length === 0 || missing || unstableThoughGreen;
};

const HOUSEKEEPING = /label|triage|assign|welcome|greet|title|semantic|\b(?:cla|dco)\b/i;

const testsNothing = ({ name, workflow, event, kind }: Check): boolean =>
  kind === "status" || event === "pull_request_target" || HOUSEKEEPING.test(`${workflow} ${name}`);

export const wasCancelled = ({ pr_checks }: PullRequestSnapshot): boolean =>
  pr_checks.value?.reported.some(({ conclusion }) => conclusion === "cancelled") === true;

/** Signs that a run may have failed to start, though every check that reported is in order. */
export const mayHideRuns = ({ pr_checks, pr_files }: PullRequestSnapshot): boolean =>
  pr_checks.value?.reported.every(testsNothing) === true ||
  pr_files.value?.some(({ path }) => path.startsWith(".github/workflows/")) === true;

const ACTIONS_APP_ID = 15368;

/** The jobs of Actions whose runs the check suites did not show, which proves that they do not show every run. */
export const jobsWithoutRun = ({ pr_checks: { value } }: PullRequestSnapshot): Array<Check> =>
  (value?.reported ?? []).filter(
    (check) =>
      (check.run_id !== undefined || check.app_id === ACTIONS_APP_ID) &&
      !value?.workflow_runs?.some((run) => belongsTo(check, run)),
  );

/** Whether runs are known to be missing, and either no test has reported or a failed job's run may have been replaced. */
export const lacksTellingRuns = (snapshot: PullRequestSnapshot): boolean => {
  const untested = snapshot.pr_checks.value?.reported.every(testsNothing) === true;
  return jobsWithoutRun(snapshot).some(({ state }) => untested || state === "failure");
};

/** Adds REST's list of runs. If that fails, the checks are in doubt only where the list is `essential`. */
export const withWorkflowRuns = Effect.fnUntraced(function* (
  rest: Rest,
  ref: ThreadRef,
  snapshot: PullRequestSnapshot,
  essential: boolean,
) {
  const { details, pr_checks } = snapshot;
  if (details.state !== "open" || pr_checks.status === "unavailable") return snapshot;
  const read = yield* readWorkflowRuns(rest, ref, details.head_sha);
  const { reported, workflow_runs: known } = pr_checks.value;
  const listed = read.value
    ?.map((run) => ({
      id: run.id,
      name: run.name ?? `run ${run.id}`,
      event: run.event,
      url: run.html_url ?? null,
      ...runOutcome(run.status ?? "queued", run.conclusion),
    }))
    .filter(concerns(reported));
  const named = (known ?? []).filter(({ id }) => id !== 0 || !listed?.length);
  const workflow_runs = listed ? uniqueBy([...named, ...listed], ({ id, name }) => id || name) : known;
  const gap = essential ? gapIn(read) : undefined;
  const unread = gap && {
    ...gap,
    reason: WORKFLOW_RUNS_UNREAD,
    message: `Workflow runs were not read. ${gap.message}`,
  };
  const checks = mapFacet(pr_checks, (value) => ({ ...value, workflow_runs }));
  return { ...snapshot, pr_checks: withGap(checks, unread) };
});
