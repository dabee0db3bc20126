import {
  completeFacet,
  type Facet,
  type MergeQueueEntry,
  type MergeState,
  partialFacet,
  type Requirements,
} from "@pullscope/core";
import type { Thread } from "../api/rows.ts";
import { type Located, stateOf } from "../thread/headers.ts";
import { canBlock } from "./checks.ts";
import { isOnTrain, type Run, statusOf } from "./pipelines.ts";

/** GraphQL and older servers have other names for some statuses. */
const SYNONYMS = new Map([
  ["blocked_status", "merge_request_blocked"],
  ["external_status_checks", "status_checks_must_pass"],
  ["jira_association", "jira_association_missing"],
  ["security_policies_violations", "security_policy_violations"],
  ["policies_denied", "security_policy_violations"],
  ["title_not_matching", "title_regex"],
  ["broken_status", "conflict"],
]);

const COMPUTING = ["preparing", "unchecked", "checking", "approvals_syncing"];

/** Blockers that the verdict finds in other facets. */
const SHOWN_ELSEWHERE = [
  "not_open",
  "draft_status",
  "conflict",
  "need_rebase",
  "ci_must_pass",
  "ci_still_running",
  "discussions_not_resolved",
  "not_approved",
  "requested_changes",
];

const RULES = new Map([
  ["commits_status", "The source branch is missing, or has no commits."],
  ["title_regex", "The title does not fit the project's pattern."],
  ["jira_association_missing", "The title or description must name a Jira issue."],
  ["security_policy_violations", "A security policy is not met."],
  ["security_policy_pipeline_check", "A security policy requires every pipeline of the head commit to pass."],
  ["merge_request_blocked", "It depends on another merge request, which is not merged."],
  ["locked_paths", "Someone else has locked a path that it changes."],
  ["locked_lfs_files", "Someone else has locked an LFS file that it changes."],
  ["status_checks_must_pass", "External status checks must pass, and have not."],
  ["merge_time", "It may not be merged before a set time."],
]);

const named = (word: string) => SYNONYMS.get(word.toLowerCase()) ?? word.toLowerCase();
const detailedStatus = (row: Thread) => named(row.detailed_merge_status ?? "");
const checkStatus = (row: Thread, name: string) =>
  row.mergeability_checks?.find(({ identifier }) => named(identifier) === name)?.status;

export const isComputing = (row: Thread): boolean =>
  stateOf(row.state) === "open" && COMPUTING.includes(detailedStatus(row));

/** The detailed status names only the first, and the list of checks names them all. */
export const blockersOf = (row: Thread): ReadonlySet<string> =>
  new Set([
    ...[detailedStatus(row)].filter((status) => SHOWN_ELSEWHERE.includes(status) || RULES.has(status)),
    ...(row.mergeability_checks ?? [])
      .filter(({ status }) => status === "FAILED")
      .map(({ identifier }) => named(identifier)),
  ]);

/** A group can enforce what the project's own setting leaves off, and REST hides the settings from a reader with no token. */
const isEnforced = (row: Thread, check: string, setting: boolean | null | undefined): boolean | null => {
  const status = checkStatus(row, check);
  if (blockersOf(row).has(check) || (check === "ci_must_pass" && detailedStatus(row) === "ci_still_running"))
    return true;
  return setting ?? (status === undefined ? null : status !== "INACTIVE");
};

export const requiresPipeline = ({ project, row }: Located): boolean | null =>
  isEnforced(row, "ci_must_pass", project.only_allow_merge_if_pipeline_succeeds);

export const requirementsOf = (thread: Located, approvals: number | null): Facet<Requirements> => {
  const setting = thread.project.only_allow_merge_if_all_discussions_are_resolved;
  const conversation_resolution = isEnforced(thread.row, "discussions_not_resolved", setting);
  const value = { checks: [], approvals, code_owner_review: null, conversation_resolution, other_rules: [] };
  return requiresPipeline(thread) === null
    ? partialFacet(value, {
        reason: "settings_hidden",
        message:
          "GitLab did not say whether the project requires a passing pipeline. It tells a token: set GITLAB_TOKEN.",
      })
    : completeFacet(value);
};

const pipelineRules = (thread: Located, run: Facet<Run | null>): NonNullable<MergeState["unmet_rules"]> => {
  if (!requiresPipeline(thread) || run.status === "unavailable" || isComputing(thread.row)) return [];
  const required = (what: string) => [{ rule: "pipeline_required", detail: `A pipeline must pass, and ${what}.` }];
  if (run.value === null)
    return detailedStatus(thread.row) === "ci_still_running" ? [] : required("none has run for the head commit");
  const status = statusOf(run.value.pipeline);
  if (status === "skipped" && blockersOf(thread.row).has("ci_must_pass"))
    return required("that of the head commit was skipped");
  if (status !== "manual") return [];
  const gates = run.value.jobs.filter((it) => canBlock(it) && statusOf(it.job) === "manual").map(({ job }) => job.name);
  return [
    {
      rule: "manual_job",
      detail: `The pipeline waits for a manual job${gates.length > 0 ? `: ${gates.join(", ")}` : ""}.`,
    },
  ];
};

/** `has_conflicts` is false while GitLab computes, and true for a branch that is missing. */
const conflictState = (row: Thread, blockers: ReadonlySet<string>): MergeState["mergeable"] => {
  if (blockers.has("commits_status") || (isComputing(row) && detailedStatus(row) !== "approvals_syncing"))
    return "unknown";
  if (row.has_conflicts ?? (blockers.has("conflict") || row.merge_status === "cannot_be_merged")) return "conflicting";
  if (blockers.has("conflict")) return "unknown";
  const isClean =
    detailedStatus(row) === "mergeable" ||
    row.merge_status?.toLowerCase() === "can_be_merged" ||
    checkStatus(row, "conflict") === "SUCCESS";
  return isClean ? "mergeable" : "unknown";
};

const verdictOf = (
  row: Thread,
  blockers: ReadonlySet<string>,
  mergeable: MergeState["mergeable"],
): MergeState["status"] => {
  if (mergeable === "conflicting") return "dirty";
  if (isComputing(row)) return "unknown";
  if (blockers.has("need_rebase")) return "behind";
  if (blockers.has("draft_status")) return "draft";
  // A conflict that `has_conflicts` does not confirm is being checked again.
  if ([...blockers].some((name) => name !== "conflict")) return "blocked";
  const isSettled = (row.mergeability_checks ?? []).every(({ status }) =>
    ["SUCCESS", "INACTIVE", "WARNING"].includes(status),
  );
  return detailedStatus(row) === "mergeable" && isSettled ? "clean" : "unknown";
};

export const mergeStateOf = (thread: Located, run: Facet<Run | null>, merger: string | undefined): MergeState => {
  const { row } = thread;
  const blockers = blockersOf(row);
  const mergeable = conflictState(row, blockers);
  // Until the diff is made, the branch seems to have no commits.
  const failing =
    detailedStatus(row) === "preparing" ? [] : [...blockers].filter((name) => !SHOWN_ELSEWHERE.includes(name));
  const unmet_rules = [
    ...failing.map((rule) => ({ rule, detail: RULES.get(rule) ?? `GitLab's merge check ${rule} fails.` })),
    ...pipelineRules(thread, run),
  ];
  return {
    mergeable,
    status: verdictOf(row, blockers, mergeable),
    base_sha: null,
    ...(unmet_rules.length > 0 && stateOf(row.state) === "open" ? { unmet_rules } : {}),
    ...(row.merge_when_pipeline_succeeds ? { auto_merge: true } : {}),
    ...(merger ? { merger } : {}),
  };
};

/** Where the server does not tell of its car, a train shows in the pipeline. */
export const trainEntryOf = (row: Thread, run: Run | null | undefined): MergeQueueEntry | null => {
  if (stateOf(row.state) !== "open") return null;
  const car = row.merge_train_car;
  if (car)
    return {
      position: typeof car.index === "number" ? car.index + 1 : null,
      state: car.status?.toLowerCase() ?? "queued",
    };
  const isRiding = run && isOnTrain(run.pipeline) && ["created", "pending", "running"].includes(statusOf(run.pipeline));
  return isRiding ? { position: null, state: "queued" } : null;
};
