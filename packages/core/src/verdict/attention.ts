import { allReportsRead } from "../pull-request/checks.ts";
import type { MergeBlocker } from "../pull-request/readiness.ts";
import { nothingIsRequired } from "./check-reasons.ts";
import { REMOVED_FROM_QUEUE } from "./merge-reasons.ts";
import { blockersOf, type Situation, type VerdictReason } from "./reason.ts";
import { objectorsIn } from "./review-reasons.ts";

/** Names the set of states below and their order. */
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
/** What a pull request needs, as one word. Sort by its place in `ATTENTION_ORDER`. */
export type Attention = (typeof ATTENTION_ORDER)[number];

const STALE_AFTER_MS = 14 * 24 * 3_600_000;

/** Every state that an open pull request is in, most urgent first. Only complete facets count. */
export const attentionStates = (
  situation: Situation,
  reasons: ReadonlyArray<VerdictReason>,
  unknown: boolean,
): Array<Attention> => {
  const { snapshot, assessment, now } = situation;
  const blockedBy = (...kinds: Array<MergeBlocker["kind"]>) =>
    kinds.some((kind) => blockersOf(situation, kind).length > 0);
  const awaitsAuthor = (...codes: Array<string>) =>
    reasons.some(({ code, move }) => move === "author" && codes.includes(code));
  // A partial facet may lack the newer run or review that reverses what it shows.
  const checksKnown = allReportsRead(snapshot.pr_checks);
  const reviewsKnown = snapshot.pr_reviews.status === "complete";
  const anyCheckIs = (wanted: string) =>
    nothingIsRequired(situation) && assessment.checks.optional.some(({ status }) => status === wanted);
  const changesRequested =
    (reviewsKnown && (objectorsIn(situation).length > 0 || blockedBy("changes_requested"))) ||
    awaitsAuthor("unanswered_request", "label_awaits_author");
  const approved =
    reviewsKnown &&
    !blockedBy("changes_requested", "review_required") &&
    (snapshot.pr_reviews.value.decision === "approved" ||
      assessment.reviewers.some(({ review }) => review?.state === "APPROVED" && review.can_push !== false));
  const states: Partial<Record<Attention, boolean>> = {
    conflicted: blockedBy("conflict"),
    changes_requested: changesRequested,
    checks_failing:
      (checksKnown && (blockedBy("check_failing") || anyCheckIs("failure"))) ||
      awaitsAuthor(REMOVED_FROM_QUEUE, "optional_check_failing"),
    review_threads_unresolved:
      snapshot.pr_review_threads.status === "complete" &&
      assessment.open_threads.some(({ resolved }) => resolved === false),
    behind_base: blockedBy("behind_base"),
    draft: snapshot.details.draft,
    checks_pending:
      checksKnown && (blockedBy("check_pending", "check_expected", "workflow_approval") || anyCheckIs("pending")),
    merge_queue: snapshot.pr_merge_queue.status === "complete" && snapshot.pr_merge_queue.value !== null,
    unknown,
    approved,
    stale: now - Date.parse(snapshot.details.updated_at) >= STALE_AFTER_MS,
    awaiting_review: reviewsKnown && !approved && !changesRequested && !snapshot.details.draft,
  };
  return ATTENTION_ORDER.filter((state) => states[state]);
};
