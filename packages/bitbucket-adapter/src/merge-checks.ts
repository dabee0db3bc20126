import { clip, type MergeState, plural, type Requirements, type Reviews, singleLine } from "@pullscope/core";
import * as Predicate from "effect/Predicate";
import type { MergeCheck } from "./replies.ts";

/** What the other replies show, and so need not be named as a rule as well. */
export interface Shown {
  readonly draft: boolean;
  /** Null when the builds could not all be read. */
  readonly builds: ReadonlyArray<string> | null;
  readonly openTasks: number;
  readonly openComments: number;
}

/** Clients disagree on whether two of the kinds start with `no_`. */
const kindOf = ({ type, check }: MergeCheck): string =>
  type === "standard_merge_check" ? (check?.kind ?? type).replace(/^no_(?=\w+_builds$)/, "") : type;

/** The keys of `requirement` and `observed` differ by kind, and each holds at most one number. */
const numberIn = (value: unknown): number | undefined =>
  (Predicate.isObject(value) ? Object.values(value) : [value]).find(Predicate.isNumber);

const hasPassed = ({ status }: MergeCheck) => status === "PASSED" || status === "SKIPPED";

const blocks = (row: MergeCheck) => row.blocking ?? (row.required === true && row.status === "FAILED");

const isAboutBuilds = (row: MergeCheck) => kindOf(row).endsWith("_builds");

/** The permission check is about whoever asks, and says nothing of the pull request. */
const isAboutCaller = ({ type }: MergeCheck) => type === "current_user_permission_check";

export const isQueued = (rows: ReadonlyArray<MergeCheck>): boolean => rows.some(({ queued }) => queued === true);

export const asksForTasks = (rows: ReadonlyArray<MergeCheck>): boolean =>
  rows.some((row) => kindOf(row) === "resolved_tasks" && !hasPassed(row));

export const requiresBuilds = (rows: ReadonlyArray<MergeCheck>): boolean =>
  rows.some((row) => isAboutBuilds(row) && (row.required === true || blocks(row)));

const unmetRule = (row: MergeCheck) => {
  const kind = row.reason === "merge_impossible" ? row.reason : kindOf(row);
  const [needed, seen] = [numberIn(row.requirement), numberIn(row.observed)];
  const counts = [needed === undefined ? [] : `${needed} required`, seen === undefined ? [] : `${seen} found`].flat();
  const said = row.message || counts.join(", ");
  const name = row.check?.name || kind.replaceAll("_", " ");
  const pending = row.status === "PENDING";
  const detail = `Bitbucket's merge check "${name}" ${pending ? "has not finished" : "is not met"}${said ? ` (${said})` : ""}.`;
  return { rule: pending ? "status_checks_must_pass" : kind, detail: clip(singleLine(detail), 400) };
};

const mergeableOf = (git: MergeCheck | undefined): MergeState["mergeable"] => {
  if (git?.reason === "conflicts") return "conflicting";
  return git?.status === "PASSED" ? "mergeable" : "unknown";
};

/** Bitbucket's word on the merge, in the terms that the verdict reads. A check that fails without `blocking` is advice. */
export const readMergeChecks = (all: ReadonlyArray<MergeCheck>, shown: Shown) => {
  const rows = all.filter((row) => !isAboutCaller(row));
  const undecided = (row: MergeCheck) => !hasPassed(row) && row.status !== "FAILED" && row.status !== "PENDING";
  const blockers = rows.filter((row) => blocks(row) && !undecided(row));
  const blocking = (kind: string) => blockers.find((row) => kindOf(row) === kind);
  const binding = (kind: string) =>
    rows.find((row) => kindOf(row) === kind && (blockers.includes(row) || (row.required === true && hasPassed(row))));
  // A check that runs at the merge has no result before it.
  const inDoubt = rows.some(
    (row) =>
      (blocks(row) && undecided(row)) ||
      (row.required === true &&
        !hasPassed(row) &&
        row.status !== "FAILED" &&
        !["custom_on_merge_check", "merge_queue_check"].includes(row.type)),
  );
  const mergeable = mergeableOf(rows.find(({ type }) => type === "git_mergeability_check"));

  const hasBuild = (...states: Array<string>) => shown.builds?.some((state) => states.includes(state)) ?? false;
  const tooFew = shown.builds && !hasBuild("failure", "pending") ? blocking("minimum_successful_builds") : undefined;
  // Only tasks are held to this rule, so it stands for "resolve the threads" only where every open thread is a task.
  const tasksAreThreads = blocking("resolved_tasks") !== undefined && shown.openTasks > 0 && shown.openComments === 0;
  const explained: Readonly<Record<string, boolean>> = {
    pullrequest_state_check: shown.draft,
    git_mergeability_check: mergeable === "conflicting",
    merge_queue_check: isQueued(rows),
    maximum_commits_behind: true,
    minimum_approvals: true,
    minimum_default_reviewer_approvals: true,
    no_changes_requested: true,
    resolved_tasks: tasksAreThreads,
    minimum_successful_builds: shown.builds !== null,
    failed_builds: hasBuild("failure"),
    in_progress_builds: hasBuild("pending"),
  };
  const unmet_rules = blockers.filter((row) => !explained[kindOf(row)]).map(unmetRule);

  const statusOf = (): MergeState["status"] => {
    if (mergeable === "conflicting") return "dirty";
    if (blocking("maximum_commits_behind")) return "behind";
    if (shown.draft) return "draft";
    if (blockers.some((row) => row.queued !== true)) return "blocked";
    if (inDoubt || mergeable === "unknown") return "unknown";
    return hasBuild("failure", "pending") ? "unstable" : "clean";
  };
  const decisionOf = (): Reviews["decision"] => {
    if (blocking("no_changes_requested")) return "changes_requested";
    if (blocking("minimum_approvals") || blocking("minimum_default_reviewer_approvals")) return "review_required";
    return numberIn(binding("minimum_approvals")?.requirement) ? "approved" : null;
  };
  const approvals = binding("minimum_approvals");
  const requirements: Requirements = {
    // Bitbucket counts builds and names none, so those that are yet to report stand as one check.
    checks: tooFew ? [{ name: plural(numberIn(tooFew.requirement) ?? 1, "successful build"), app_id: null }] : [],
    approvals: approvals ? (numberIn(approvals.requirement) ?? null) : 0,
    code_owner_review: false,
    conversation_resolution: tasksAreThreads,
    other_rules: [],
  };
  return { merge: { mergeable, status: statusOf(), unmet_rules }, requirements, decision: decisionOf() };
};
