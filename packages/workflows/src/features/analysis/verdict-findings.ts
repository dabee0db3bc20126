import type { Check, PullRequestContext, Verdict, VerdictReason } from "@pullscope/core";
import type { Finding, NotChecked, Rule } from "./rule.ts";

/** The facets that each reason of the verdict rests on, for `not_checked`. */
const NEEDS: Readonly<Record<string, Rule["needs"]>> = {
  not_open: [],
  conflict: ["pr_merge_state"],
  behind_base: ["pr_merge_state"],
  draft: [],
  other_rule: ["pr_merge_state", "pr_requirements"],
  unexplained: ["pr_merge_state"],
  check_failing: ["pr_checks", "pr_requirements"],
  workflow_approval: ["pr_checks"],
  check_expected: ["pr_checks", "pr_requirements"],
  check_pending: ["pr_checks", "pr_requirements"],
  optional_check_failing: ["pr_checks"],
  failure_also_on_base: ["pr_checks", "base_checks"],
  changes_requested: ["pr_reviews"],
  unresolved_threads: ["pr_review_threads", "pr_requirements"],
  review_required: ["pr_reviews", "pr_requirements"],
  threads_awaiting_author: ["pr_review_threads"],
  threads_awaiting_reviewer: ["pr_review_threads"],
  approval_of_older_commit: ["pr_reviews"],
  bot_threads: ["pr_review_threads"],
  bot_review_findings: ["pr_reviews"],
  unanswered_request: ["pr_activity", "pr_reviews"],
  stale_warning: ["pr_activity"],
  stacked: ["pr_activity"],
  merge_queue: ["pr_merge_queue"],
  removed_from_merge_queue: ["pr_activity"],
};

/** What the verdict had to read for this pull request. The base's checks matter only once a check has failed. */
export const verdictNeeds = (
  { details }: PullRequestContext,
  { reasons }: Verdict,
): Array<Pick<Rule, "code" | "needs">> => {
  const anyFailed = reasons.some(({ cause }) => cause !== undefined);
  return Object.entries(details.state === "open" ? NEEDS : {}).map(([code, needs]) => ({
    code,
    needs: needs.filter((name) => anyFailed || name !== "base_checks"),
  }));
};

/**
 * A workflow that cannot start has a run and no job. A job whose own run is missing proves that such a run could be too,
 * and the diff takes the request that would list them all.
 */
export const unlistedRuns = ({ details, pr_checks: { value } }: PullRequestContext): Array<NotChecked> => {
  const lacksRun = ({ app_slug, run_id }: Check) =>
    app_slug === "github-actions" && !value?.workflow_runs?.some(({ id }) => id === run_id);
  if (details.state !== "open" || !value?.reported.some(lacksRun)) return [];
  const reason =
    "Not every workflow run was read, so a workflow that failed to start may be missing; see the pull request's checks.";
  return [{ rules: ["optional_check_failing"], reason }];
};

export const findingOf = ({ code, severity, evidence, step, owner, url, cause }: VerdictReason): Finding => ({
  code,
  severity,
  evidence,
  recommendation: step,
  owner,
  ...(url ? { url } : {}),
  ...(cause ? { cause } : {}),
});
