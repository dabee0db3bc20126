import * as Schema from "effect/Schema";
import { assessChecks, type CheckAssessment } from "./checks.ts";
import { assessReviewers, type ReviewerStanding } from "./reviewers.ts";
import type { PullRequestSnapshot, ReviewThread, StackLayer } from "./snapshot.ts";

/** One thing that is known to keep a pull request from merging. Programs should test its `kind`. */
export const MergeBlocker = Schema.Struct({
  kind: Schema.Literals([
    "not_open",
    "draft",
    "conflict",
    "behind_base",
    "check_failing",
    "check_pending",
    "check_expected",
    "workflow_approval",
    "changes_requested",
    "review_required",
    "unresolved_threads",
    "other_rule",
    "unexplained",
  ]),
  detail: Schema.String,
});
export type MergeBlocker = typeof MergeBlocker.Type;

/** Whether a pull request can merge, and what stands in the way. For whose move it is, use `verdictOf`. */
export interface PullRequestAssessment {
  readonly readiness: "ready" | "blocked" | "unknown";
  readonly blockers: ReadonlyArray<MergeBlocker>;
  /** What a verdict of `ready` would rest on and is not known. */
  readonly unknowns: ReadonlyArray<string>;
  readonly checks: CheckAssessment;
  readonly reviewers: ReadonlyArray<ReviewerStanding>;
  /** Threads that are unresolved, or whose resolution cannot be known. */
  readonly open_threads: ReadonlyArray<ReviewThread>;
}

const blocker = (kind: MergeBlocker["kind"], detail: string): MergeBlocker => ({ kind, detail });

const LAYER_STATES: Record<StackLayer["state"], string> = {
  conflicted: "is open and has a merge conflict",
  checks_failing: "is open and has failing checks",
  changes_requested: "is open and has changes requested",
  draft: "is still a draft",
  open: "is still open",
};

export const describeLayer = ({ ref, state }: StackLayer): string =>
  `It is stacked on ${ref}, which ${LAYER_STATES[state]}.`;

const forgeAllowsMerge = ({ pr_merge_state }: PullRequestSnapshot): boolean =>
  ["clean", "has_hooks", "unstable"].includes(pr_merge_state.value?.status ?? "unknown");

const branchBlockers = ({ details, pr_merge_state }: PullRequestSnapshot): Array<MergeBlocker> => {
  const merge = pr_merge_state.value;
  const blockers: Array<MergeBlocker> = [];
  if (details.draft) blockers.push(blocker("draft", "The pull request is a draft."));
  if (merge?.mergeable === "conflicting" || merge?.status === "dirty") {
    blockers.push(blocker("conflict", `The branch conflicts with ${details.base_branch}.`));
  }
  if (merge?.status === "behind") {
    blockers.push(blocker("behind_base", `The branch must be up to date with ${details.base_branch}, and is behind.`));
  }
  return blockers;
};

const checkBlockers = (snapshot: PullRequestSnapshot, checks: CheckAssessment): Array<MergeBlocker> => {
  const blockers = checks.required.flatMap(({ name, status, check }) => {
    if (status === "failure") {
      const how = check === null || check.conclusion === "failure" ? "" : ` (${check.conclusion})`;
      return [blocker("check_failing", `Required check ${name} failed${how}.`)];
    }
    if (status === "pending") return [blocker("check_pending", `Required check ${name} has not finished.`)];
    if (status === "expected") return [blocker("check_expected", `Required check ${name} has never reported.`)];
    return [];
  });
  const nothingReported = snapshot.pr_checks.value?.reported.length === 0;
  if (nothingReported || checks.required.some((check) => check.status === "expected")) {
    for (const run of checks.starting_workflows) {
      blockers.push(blocker("check_pending", `Workflow ${run.name} is starting and has reported no check yet.`));
    }
  }
  if (checks.held_workflows.length > 0) {
    const names = checks.held_workflows.map((run) => run.name).join(", ");
    blockers.push(blocker("workflow_approval", `Workflows await a maintainer's approval to run: ${names}.`));
  }
  return blockers;
};

const reviewBlockers = (snapshot: PullRequestSnapshot, reviewers: ReadonlyArray<ReviewerStanding>) => {
  const reviews = snapshot.pr_reviews;
  const decision = reviews.value?.decision ?? null;
  const allowed = forgeAllowsMerge(snapshot);
  const blockers: Array<MergeBlocker> = [];

  // Asking for another review does not lift a change request.
  const objectors = reviewers.filter(({ review }) => review?.state === "CHANGES_REQUESTED");
  const binding = objectors.some(({ review }) => review?.can_push !== false || !allowed);
  if (decision === "changes_requested" || (decision === null && binding)) {
    const names = objectors.map((reviewer) => reviewer.username).join(", ");
    blockers.push(blocker("changes_requested", names ? `Changes requested by ${names}.` : "Changes were requested."));
  }

  const rules = snapshot.pr_requirements.value;
  const needed = rules?.approvals ?? 0;
  const approvals = reviewers.filter(({ review }) => review?.state === "APPROVED");
  const given = approvals.filter(({ review }) => review?.can_push !== false).length;
  const short = reviews.status === "complete" && given < needed;
  const ownerPending = rules?.code_owner_review === true && reviews.value?.requests.some((r) => r.as_code_owner);
  // The decision can overlook a ruleset, and the merge state can be that of a viewer who may bypass it.
  const shortByAnyCount = short && approvals.length < needed && !(decision === "approved" && allowed);
  const likely = decision !== "approved" && !allowed && (short || ownerPending);
  if (decision === "review_required" || shortByAnyCount || likely) {
    const detail = short
      ? `Approving reviews: ${needed} required, ${given} given.`
      : `An approving review is required${ownerPending ? " from a code owner" : ""}.`;
    blockers.push(blocker("review_required", detail));
  }
  return blockers;
};

const threadBlockers = (snapshot: PullRequestSnapshot, open: ReadonlyArray<ReviewThread>): Array<MergeBlocker> => {
  const count = open.filter((thread) => thread.resolved === false).length;
  if (count === 0 || snapshot.pr_requirements.value?.conversation_resolution !== true) return [];
  const threads = count === 1 ? "1 thread is" : `${count} threads are`;
  return [blocker("unresolved_threads", `Conversations must be resolved, and ${threads} not.`)];
};

/** Rules that the forge names as unmet, and the layer of a stack that must land first. */
const namedBlockers = ({ pr_merge_state, pr_activity }: PullRequestSnapshot): Array<MergeBlocker> => [
  ...(pr_merge_state.value?.unmet_rules ?? []).map(({ detail }) => blocker("other_rule", detail)),
  ...(pr_activity?.value?.stack ?? []).map((layer) => blocker("other_rule", describeLayer(layer))),
];

/** Rules that name no check cannot be evaluated here, so they are cited only when nothing else explains a block. */
const remainingBlocker = ({ pr_requirements }: PullRequestSnapshot): MergeBlocker => {
  const rules = pr_requirements.value?.other_rules ?? [];
  return rules.length > 0
    ? blocker("other_rule", `The merge is blocked, and the base branch has rules that may do so: ${rules.join(", ")}.`)
    : blocker("unexplained", "The merge is reported as blocked, and no rule that could be read explains it.");
};

const unknownsOf = (snapshot: PullRequestSnapshot, checks: CheckAssessment, open: ReadonlyArray<ReviewThread>) => {
  const unknowns: Array<string> = [];
  const merge = snapshot.pr_merge_state.value;
  if (snapshot.pr_merge_state.status !== "complete" || merge?.mergeable === "unknown" || merge?.status === "unknown") {
    unknowns.push("whether the branch can be merged");
  }
  if (snapshot.pr_requirements.status !== "complete") unknowns.push("what the base branch requires");
  if (snapshot.pr_checks.status !== "complete" || checks.required.some((check) => check.status === "unknown")) {
    unknowns.push("the state of every check");
  }
  if (snapshot.pr_reviews.status !== "complete") unknowns.push("the state of every review");
  const threadsUnknown = snapshot.pr_review_threads.status !== "complete" || open.some((t) => t.resolved === null);
  const rule = snapshot.pr_requirements.value?.conversation_resolution ?? null;
  if (rule === null ? threadsUnknown || open.length > 0 : rule && threadsUnknown) {
    unknowns.push("whether review threads block the merge");
  }
  return unknowns;
};

/** Bad news stands by itself. Good news needs every facet that it rests on. */
export const assessPullRequest = (snapshot: PullRequestSnapshot): PullRequestAssessment => {
  const checks = assessChecks(snapshot);
  const reviewers = assessReviewers(snapshot);
  const open_threads = (snapshot.pr_review_threads.value ?? []).filter((thread) => thread.resolved !== true);
  const parts = { checks, reviewers, open_threads };
  if (snapshot.details.state !== "open") {
    const blockers = [blocker("not_open", `The pull request is ${snapshot.details.state}.`)];
    return { readiness: "blocked", blockers, unknowns: [], ...parts };
  }
  const blockers = [
    ...branchBlockers(snapshot),
    ...checkBlockers(snapshot, checks),
    ...reviewBlockers(snapshot, reviewers),
    ...threadBlockers(snapshot, open_threads),
    ...namedBlockers(snapshot),
  ];
  if (blockers.length === 0 && snapshot.pr_merge_state.value?.status === "blocked") {
    blockers.push(remainingBlocker(snapshot));
  }
  const unknowns = unknownsOf(snapshot, checks, open_threads);
  const clear = unknowns.length === 0 && forgeAllowsMerge(snapshot);
  return { readiness: blockers.length > 0 ? "blocked" : clear ? "ready" : "unknown", blockers, unknowns, ...parts };
};
