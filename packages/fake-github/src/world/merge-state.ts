import type { RequirementsInput } from "../inputs.ts";
import { type Commit, passes } from "./commit.ts";
import type { PullRequest } from "./pull-request.ts";
import { standingVerdicts } from "./reviews.ts";

export const requiredChecks = (rule: RequirementsInput): Array<{ context: string; appId?: number }> =>
  (rule.requiredChecks ?? []).map((check) => (typeof check === "string" ? { context: check } : check));

const requirements = (pull: PullRequest): Array<RequirementsInput> => {
  const { repository, baseBranch } = pull.stack?.[0] ?? pull;
  return [repository.protection(baseBranch) ?? [], repository.rulesets(baseBranch)].flat();
};

export const isRequired = (pull: PullRequest, name: string, appId?: number): boolean =>
  requirements(pull)
    .flatMap(requiredChecks)
    .some((check) => check.context === name && (check.appId ?? appId) === appId);

export const canBypass = (pull: PullRequest): boolean =>
  pull.input.viewerCanMergeAsAdmin ?? requirements(pull).some((rule) => rule.viewerCanBypass);

export const mergeable = (pull: PullRequest): string =>
  pull.input.mergeable ?? (pull.state === "OPEN" ? "MERGEABLE" : "UNKNOWN");

const derivedReviewDecision = (pull: PullRequest): string | null => {
  const rules = requirements(pull);
  const needed = Math.max(0, ...rules.map((rule) => rule.requiredApprovals ?? 0));
  const needsOwner = rules.some((rule) => rule.requireCodeOwnerReviews);
  const ownerPending = needsOwner && pull.reviewRequests.some((request) => request.asCodeOwner);
  if (needed === 0 && !needsOwner) return null;
  const verdicts = standingVerdicts(pull).filter((review) => review.canPush);
  if (verdicts.some((review) => review.state === "CHANGES_REQUESTED")) return "CHANGES_REQUESTED";
  if (verdicts.length < needed || ownerPending) return "REVIEW_REQUIRED";
  return verdicts.length > 0 ? "APPROVED" : null;
};

export const reviewDecision = (pull: PullRequest): string | null =>
  pull.input.reviewDecision === undefined ? derivedReviewDecision(pull) : pull.input.reviewDecision;

/** Each status, and the newest run of each job. */
const results = (commit: Commit): Array<{ name: string; appId?: number; passed: boolean }> => {
  const newest = new Map(
    commit.checks
      .sort((a, b) => a.databaseId - b.databaseId)
      .map((check) => [
        JSON.stringify([check.suite.appId, check.suite.workflow, check.suite.event, check.input.name]),
        check,
      ]),
  );
  return [
    ...[...newest.values()].map((check) => ({
      name: check.input.name,
      appId: check.suite.appId,
      passed: passes(check.conclusion),
    })),
    ...commit.statuses.map((status) => ({ name: status.context, passed: status.state === "SUCCESS" })),
  ];
};

export const mergeStateStatus = (pull: PullRequest): string => {
  if (pull.input.mergeStateStatus) return pull.input.mergeStateStatus;
  if (mergeable(pull) === "CONFLICTING") return "DIRTY";
  if (mergeable(pull) === "UNKNOWN") return "UNKNOWN";
  const rules = requirements(pull);
  if (pull.input.behind && rules.some((rule) => rule.strict)) return "BEHIND";
  const reported = results(pull.head);
  const checkUnmet = rules.flatMap(requiredChecks).some(({ context, appId }) => {
    const matching = reported.filter((result) => result.name === context && (appId ?? result.appId) === result.appId);
    return matching.length === 0 || matching.some((result) => !result.passed);
  });
  // A null decision can hide a review that a ruleset requires.
  const reviewUnmet = (reviewDecision(pull) ?? derivedReviewDecision(pull) ?? "APPROVED") !== "APPROVED";
  const threadsUnmet =
    rules.some((rule) => rule.requireConversationResolution) && pull.threads.some((thread) => !thread.input.isResolved);
  if (checkUnmet || reviewUnmet || threadsUnmet) return "BLOCKED";
  return reported.every((result) => result.passed) ? "CLEAN" : "UNSTABLE";
};

/** As on GitHub, superseded runs count, so a green commit can say `FAILURE`. */
export const rollupState = (commit: Commit): string => {
  const states = [
    ...commit.checks.map((check) =>
      check.status !== "COMPLETED" ? "PENDING" : passes(check.conclusion) ? "SUCCESS" : "FAILURE",
    ),
    ...commit.statuses.map((status) => status.state),
  ];
  return ["FAILURE", "ERROR", "PENDING", "EXPECTED"].find((state) => states.includes(state)) ?? "SUCCESS";
};
