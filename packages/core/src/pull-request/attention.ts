import { sameLogin } from "../people.ts";
import { allReportsRead } from "./checks.ts";
import { assessPullRequest, type MergeBlocker, type PullRequestAssessment } from "./readiness.ts";
import type { PullRequestSnapshot } from "./snapshot.ts";

export const ATTENTION_RULE_VERSION = "attention/1";

/** A pull request's attention is the first of these that applies. */
export const ATTENTION_ORDER = [
  "merged",
  "closed_unmerged",
  "conflicted",
  "changes_requested",
  "checks_failing",
  "review_threads_unresolved",
  "behind_base",
  "draft",
  "checks_pending",
  "merge_queue",
  "unknown",
  "approved",
  "stale",
  "awaiting_review",
] as const;
export type Attention = (typeof ATTENTION_ORDER)[number];

export type NextMove = "author" | "ci" | "maintainer" | "nobody" | "unknown";

export interface AttentionAssessment {
  readonly attention: Attention;
  readonly reasons: ReadonlyArray<Attention | "optional_checks_failing">;
  readonly next_move: NextMove;
  /** What `unknown` stands for. */
  readonly unknowns: ReadonlyArray<string>;
}

const STALE_AFTER_MS = 14 * 24 * 3_600_000;

const unknownsOf = (snapshot: PullRequestSnapshot, assessment: PullRequestAssessment): Array<string> => [
  ...assessment.unknowns,
  ...(snapshot.pr_review_threads.status === "complete" ? [] : ["whether review threads are resolved"]),
  ...(snapshot.pr_merge_queue.status === "complete" ? [] : ["whether it is in a merge queue"]),
];

const statesOf = (snapshot: PullRequestSnapshot, assessment: PullRequestAssessment, unknown: boolean, now: number) => {
  const { checks, reviewers, open_threads } = assessment;
  const blockedBy = (...kinds: Array<MergeBlocker["kind"]>) => assessment.blockers.some((b) => kinds.includes(b.kind));
  // A partial facet may lack the newer run or review that reverses what it shows.
  const checksKnown = allReportsRead(snapshot.pr_checks);
  const reviewsKnown = snapshot.pr_reviews.status === "complete";
  const nothingRequired = snapshot.pr_requirements.status === "complete" && checks.required.length === 0;
  const optional = (status: string) => checksKnown && checks.optional.some((check) => check.status === status);
  // An objection from someone who cannot push blocks nothing, but it still awaits the author's answer.
  const objected = reviewers.some(({ review }) => review?.state === "CHANGES_REQUESTED");
  const changesRequested = reviewsKnown && (objected || blockedBy("changes_requested"));
  const decision = snapshot.pr_reviews.value?.decision;
  const approved =
    reviewsKnown &&
    !blockedBy("changes_requested", "review_required") &&
    (decision === "approved" ||
      reviewers.some(({ review }) => review?.state === "APPROVED" && review.can_push !== false));
  const states: Partial<Record<Attention, boolean>> = {
    conflicted: blockedBy("conflict"),
    changes_requested: changesRequested,
    checks_failing: (checksKnown && blockedBy("check_failing")) || (nothingRequired && optional("failure")),
    review_threads_unresolved:
      snapshot.pr_review_threads.status === "complete" && open_threads.some((thread) => thread.resolved === false),
    behind_base: blockedBy("behind_base"),
    draft: snapshot.details.draft,
    checks_pending:
      (checksKnown && blockedBy("check_pending", "check_expected", "workflow_approval")) ||
      (nothingRequired && optional("pending")),
    merge_queue: snapshot.pr_merge_queue.status === "complete" && snapshot.pr_merge_queue.value !== null,
    unknown,
    approved,
    stale: now - Date.parse(snapshot.details.updated_at) >= STALE_AFTER_MS,
    awaiting_review: reviewsKnown && !approved && !changesRequested && !snapshot.details.draft,
  };
  const applying = ATTENTION_ORDER.filter((state) => states[state]);
  return { applying, optionalFailing: !nothingRequired && optional("failure") };
};

/** Whether the author has already done their part about this state. */
const isAnswered = (state: Attention, { details }: PullRequestSnapshot, assessment: PullRequestAssessment): boolean => {
  const askedAgain = assessment.reviewers.filter(
    ({ status, review }) => status === "PENDING" && review !== null && review.commit_sha !== details.head_sha,
  );
  const lastWords = assessment.open_threads.map((thread) => thread.comments.at(-1));
  const isBy = (login: string) => (comment: (typeof lastWords)[number]) =>
    sameLogin(comment?.author.login ?? "", login);
  const byAuthor = isBy(details.author.login);
  if (state === "review_threads_unresolved") {
    return lastWords.every((word) => byAuthor(word) || askedAgain.some(({ username }) => isBy(username)(word)));
  }
  const repliedSince = (time: string) =>
    lastWords.every(byAuthor) && lastWords.some((word) => Date.parse(word?.created_at ?? "") >= Date.parse(time));
  const objections = assessment.reviewers.flatMap(({ review }) =>
    review?.state === "CHANGES_REQUESTED" ? [review] : [],
  );
  return (
    state === "changes_requested" &&
    objections.length > 0 &&
    objections.every((review) => askedAgain.some((it) => it.review === review) || repliedSince(review.submitted_at))
  );
};

const nextMoveOf = (
  applying: ReadonlyArray<Attention>,
  snapshot: PullRequestSnapshot,
  assessment: PullRequestAssessment,
): NextMove => {
  const authorStates = applying.filter((state) => ATTENTION_ORDER.indexOf(state) <= ATTENTION_ORDER.indexOf("draft"));
  if (authorStates.length > 0) {
    return authorStates.every((state) => isAnswered(state, snapshot, assessment)) ? "maintainer" : "author";
  }
  if (applying[0] === "checks_pending") {
    if (assessment.checks.held_workflows.length > 0) return "maintainer";
    // A workflow run that was not read may be held.
    return snapshot.pr_checks.status === "complete" ? "ci" : "unknown";
  }
  if (applying[0] === "merge_queue") return "ci";
  return applying[0] === "unknown" ? "unknown" : "maintainer";
};

/** What a pull request needs and whose move it is, at the time `now` in epoch milliseconds. */
export const assessAttention = (snapshot: PullRequestSnapshot, now: number): AttentionAssessment => {
  if (snapshot.details.state !== "open") {
    const attention = snapshot.details.state === "merged" ? "merged" : "closed_unmerged";
    return { attention, reasons: [attention], next_move: "nobody", unknowns: [] };
  }
  const assessment = assessPullRequest(snapshot);
  const unknowns = unknownsOf(snapshot, assessment);
  const { applying, optionalFailing } = statesOf(snapshot, assessment, unknowns.length > 0, now);
  return {
    attention: applying[0] ?? "unknown",
    reasons: optionalFailing ? [...applying, "optional_checks_failing"] : applying,
    next_move: nextMoveOf(applying, snapshot, assessment),
    unknowns,
  };
};
