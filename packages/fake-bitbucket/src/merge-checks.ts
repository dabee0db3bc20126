import type { PullRequest } from "./world.ts";

export const openTasks = (pull: PullRequest) => pull.tasks.filter((task) => !task.resolved && !task.pending).length;

const verdict = (passed: boolean, required = true) => ({
  status: passed ? "PASSED" : "FAILED",
  required,
  blocking: required && !passed,
});

/** The rows of `/mergeability/checks`. The permission row is about the caller, not the pull request. */
export const mergeChecks = (pull: PullRequest, callerMayMerge: boolean) => {
  const { enforced = true, approvals, successfulBuilds, ...rules } = pull.repository.input.mergeChecks ?? {};
  const { state, draft, git, extraChecks, author } = pull.fields;
  const rows: Array<object> = [
    {
      type: "pullrequest_state_check",
      ...verdict(state === "OPEN" && !draft),
      state: state === "OPEN" && draft ? "DRAFT" : state,
    },
    { type: "current_user_permission_check", ...verdict(callerMayMerge) },
  ];
  if (state !== "OPEN") return rows;
  rows.push({
    type: "git_mergeability_check",
    ...verdict(git === "clean"),
    ...(git === "unknown" ? { status: "UNKNOWN", blocking: false, reason: null } : { reason: git }),
  });

  const standard = (kind: string, passed: boolean, requirement: object, observed: object) => {
    const check = { type: "standard_merge_check_definition", kind };
    rows.push({ type: "standard_merge_check", ...verdict(passed, enforced), check, requirement, observed });
  };
  const reviews = [...pull.reviews.values()];
  if (approvals !== undefined) {
    const count = reviews.filter((review) => review.state === "approved" && review.user !== author).length;
    standard("minimum_approvals", count >= approvals, { minimum_approvals: approvals }, { approval_count: count });
  }
  if (rules.noChangesRequested) {
    const asked = reviews.some((review) => review.state === "changes_requested");
    standard("no_changes_requested", !asked, { changes_requested_allowed: false }, { changes_requested: asked });
  }
  if (rules.resolvedTasks) {
    const open = openTasks(pull);
    standard("resolved_tasks", open === 0, { unresolved_tasks_allowed: false }, { unresolved_task_count: open });
  }
  if (successfulBuilds !== undefined) {
    const count = (...states: Array<string>) =>
      pull.head.statuses.filter((status) => states.includes(status.state ?? "SUCCESSFUL")).length;
    const [passed, failed, running] = [count("SUCCESSFUL"), count("FAILED", "STOPPED"), count("INPROGRESS")];
    const minimum = { minimum_successful_builds: successfulBuilds };
    standard("minimum_successful_builds", passed >= successfulBuilds, minimum, { successful_build_count: passed });
    standard("failed_builds", failed === 0, {}, { failed_build_count: failed });
    standard("in_progress_builds", running === 0, {}, { in_progress_build_count: running });
  }
  return [...rows, ...extraChecks];
};
