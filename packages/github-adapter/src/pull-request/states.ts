import type { ChangedFile, Check, MergeState, Review, ThreadState, WorkflowRun } from "@pullscope/core";

// Both APIs use the same words in different letter case, and GitHub adds new ones without notice.

const oneOf = <Word extends string>(words: ReadonlyArray<Word>, word: string | null | undefined): Word | undefined =>
  words.find((known) => known.toLowerCase() === word?.toLowerCase());

const FAILURES = ["failure", "error", "timed_out", "cancelled", "action_required", "startup_failure", "stale"];
const UNFINISHED = ["pending", "queued", "in_progress", "waiting", "requested"];

/** From a commit status's state, or a run's status and conclusion. */
export const checkOutcome = (status: string, conclusion?: string | null): Pick<Check, "state" | "conclusion"> => {
  const word = (oneOf(["completed"], status) ? (conclusion ?? status) : status).toLowerCase();
  if (FAILURES.includes(word)) return { state: "failure", conclusion: word };
  if (UNFINISHED.includes(word)) return { state: "pending", conclusion: word };
  if (word === "skipped") return { state: "neutral", conclusion: word };
  return { state: oneOf(["success", "neutral", "expected"], word) ?? "unknown", conclusion: word };
};

/** GitHub sometimes leaves the status of a check run behind when it sets the conclusion and the time of its end. */
export const checkRunOutcome = (
  status: string,
  conclusion: string | null | undefined,
  endedAt: string | null | undefined,
) => checkOutcome(conclusion && endedAt && oneOf(["in_progress"], status) ? "completed" : status, conclusion);

const workflowState = (status: string, conclusion?: string | null): WorkflowRun["state"] => {
  const outcome = checkOutcome(status, conclusion);
  if (outcome.conclusion === "action_required") return "awaiting_approval";
  return oneOf(["success", "neutral", "failure"], outcome.state) ?? "pending";
};

export const runOutcome = (status: string, conclusion?: string | null): Pick<WorkflowRun, "state" | "conclusion"> => ({
  state: workflowState(status, conclusion),
  conclusion: checkOutcome(status, conclusion).conclusion,
});

/** For where the id itself is withheld: a link to a run, or to one of its jobs, holds it. */
export const runIdIn = (url: string | null | undefined): number | undefined =>
  Number(/\/actions\/runs\/(\d{1,15})\b/.exec(url ?? "")?.[1]) || undefined;

export const inRun = (run_id: number | undefined): Pick<Check, "run_id"> => (run_id === undefined ? {} : { run_id });

/** A range that starts where it ends is one line. */
export const startingAt = (start: number | null | undefined, line: number | null) =>
  start && line !== null && start < line ? { start_line: start } : {};

export const statusCheck = (status: {
  readonly context: string;
  readonly state: string;
  readonly url: string | null;
  readonly description: string | null;
  readonly created_at: string | null;
  readonly required: boolean | null;
}): Check => ({
  kind: "status",
  id: null,
  name: status.context,
  ...checkOutcome(status.state),
  details_url: status.url,
  summary: status.description,
  app_id: null,
  app_slug: null,
  workflow: null,
  event: null,
  required: status.required,
  started_at: status.created_at,
  completed_at: null,
  annotations: [],
});

export const mergeable = (word: string | undefined): MergeState["mergeable"] =>
  oneOf(["mergeable", "conflicting"], word) ?? "unknown";

export const mergeStatus = (word: string | null | undefined): MergeState["status"] =>
  oneOf(["clean", "has_hooks", "unstable", "blocked", "behind", "dirty", "draft"], word) ?? "unknown";

export const reviewDecision = (word: string | null | undefined) =>
  oneOf(["approved", "changes_requested", "review_required"], word) ?? null;

/** Undefined for an unsent draft. A state that is new to this version is no verdict. */
export const reviewState = (word: string): Review["state"] | undefined =>
  oneOf(["PENDING"], word) ? undefined : (oneOf(["APPROVED", "CHANGES_REQUESTED", "DISMISSED"], word) ?? "COMMENTED");

export const fileChange = (word: string): ChangedFile["change"] =>
  word === "removed" ? "deleted" : (oneOf(["added", "deleted", "renamed", "copied"], word) ?? "modified");

/** REST calls a merged pull request closed. */
export const pullState = (word: string, mergedAt: string | null | undefined): ThreadState => {
  if (word === "open") return "open";
  return mergedAt ? "merged" : "closed";
};

export const threadState = (word: string): ThreadState =>
  word === "OPEN" ? "open" : word === "MERGED" ? "merged" : "closed";
