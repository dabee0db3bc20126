import { sameLogin } from "../people.ts";
import { allReportsRead, inSameRun, wasCancelled } from "../pull-request/checks.ts";
import { assessPullRequest, type PullRequestAssessment } from "../pull-request/readiness.ts";
import type { Check, PullRequestSnapshot } from "../pull-request/snapshot.ts";
import { singleLine } from "../text/untrusted-text.ts";
import { type Attention, attentionStates } from "./attention.ts";
import { botReasons, STALE_WARNING } from "./bot-reasons.ts";
import { checkReasons, nothingIsRequired } from "./check-reasons.ts";
import { conversationOf } from "./conversation.ts";
import {
  AUTHOR_QUESTION,
  askedWhileQueued,
  conversationReasons,
  doubtSinceApproval,
  MAINTAINER_WAITS,
} from "./conversation-reasons.ts";
import { BASE_MERGED, conflictReasons, isOutsideQueue, mergeReasons } from "./merge-reasons.ts";
import { advisory, blocking, type NextMove, type Situation, type VerdictReason } from "./reason.ts";
import { reviewReasons, reviewStep } from "./review-reasons.ts";
import { isScript } from "./roles.ts";

/** A status sync of more pull requests than this reads no log, so that its cost does not depend on their state. */
export const MOST_PULL_REQUESTS_WITH_LOGS = 10;

/** Whose move it is on a pull request, why, and what to do. */
export interface Verdict {
  readonly next_move: NextMove;
  /** One sentence, addressed to whoever must take the step. */
  readonly next_step: string;
  readonly reasons: ReadonlyArray<VerdictReason>;
  /** Every state that applies, most urgent first. */
  readonly states: ReadonlyArray<Attention | "optional_checks_failing">;
  readonly attention: Attention;
  /** What could not be read, of all that the verdict rests on. */
  readonly unknowns: ReadonlyArray<string>;
  /** The failed checks whose logs were not read and could change the move or the step, the most telling first. */
  readonly unread_logs: ReadonlyArray<Check>;
  /** Whether merging is all that is left to do. */
  readonly awaits_merge: boolean;
  readonly assessment: PullRequestAssessment;
}

type Decision = Pick<VerdictReason, "step"> & { readonly move: NextMove | null; readonly merge?: true };

const IN_QUEUE = "whether it is in a merge queue";

const unknownsOf = ({ snapshot, assessment }: Situation): Array<string> => [
  ...assessment.unknowns,
  ...(snapshot.pr_review_threads.status === "complete" ? [] : ["whether review threads are resolved"]),
  ...(snapshot.pr_merge_queue.status === "complete" ? [] : [IN_QUEUE]),
  ...((snapshot.pr_activity?.status ?? "complete") === "complete" ? [] : ["who spoke or pushed last"]),
];

/** Whether everything that could make it the author's move was read. */
const authorIsCleared = ({ pr_checks, pr_reviews, pr_review_threads, pr_activity }: PullRequestSnapshot): boolean =>
  allReportsRead(pr_checks) &&
  [pr_reviews, pr_review_threads, pr_activity].every((facet) => (facet?.status ?? "complete") === "complete");

/** When nothing is in the way, what remains is the review and then the merge. */
const lastStep = (situation: Situation, reasons: ReadonlyArray<VerdictReason>, approved: boolean): Decision => {
  const { snapshot, assessment } = situation;
  const stepOf = (wanted: string) => reasons.find(({ code }) => code === wanted)?.step;
  const { merger = "", auto_merge } = snapshot.pr_merge_state.value ?? {};
  const authorMayMerge = sameLogin(merger, snapshot.details.author.login);
  const reviewAsked = assessment.reviewers.some(({ status }) => status === "PENDING");
  if (assessment.readiness !== "ready" || !(approved || auto_merge || (authorMayMerge && !reviewAsked))) {
    return { move: "maintainer", step: stepOf(AUTHOR_QUESTION) ?? reviewStep(situation) };
  }
  const merging = authorMayMerge ? "author" : "maintainer";
  const retarget = stepOf(BASE_MERGED);
  if (retarget) return { move: merging, step: retarget };
  if (auto_merge) return { move: "ci", step: "Wait: it is set to merge by itself, and nothing blocks it." };
  const queue = assessment.checks.optional.find(isOutsideQueue);
  if (queue) return { move: "ci", step: `Wait: another service's merge queue has it, as ${queue.name} shows.` };
  const held = stepOf(MAINTAINER_WAITS);
  if (held) return { move: "maintainer", step: held };
  const doubt = doubtSinceApproval(situation);
  const step = doubt
    ? `Merge it, unless ${doubt}`
    : `Merge it: ${approved ? "it is approved, and " : ""}nothing blocks it.`;
  return { move: merging, step, merge: true };
};

/** The author's work comes first, since a push makes reviews and checks start over. */
const decide = (
  situation: Situation,
  reasons: ReadonlyArray<VerdictReason>,
  unknowns: ReadonlyArray<string>,
  approved: boolean,
): Decision => {
  const first = (wanted: NextMove) => reasons.find(({ move }) => move === wanted);
  const withCode = (wanted: string) => reasons.find(({ code, move }) => code === wanted && move !== null);
  const unread: Decision = {
    move: "unknown",
    step: `Read it again, or look at its page, to learn ${unknowns.join(", and ")}.`,
  };
  // The queue is never known without a token, but it takes nothing that lacks an approval.
  const lacksApproval = reasons.some(({ code }) => code === "review_required");
  const inDoubt = unknowns.some((unknown) => !(lacksApproval && unknown === IN_QUEUE));
  // Once it is queued, what was said before no longer holds it back.
  const queued = askedWhileQueued(situation) && first("author") ? undefined : withCode("merge_queue");
  // Answered threads that need no resolving are no reason to keep an approved pull request waiting.
  const forMaintainer = reasons.find(
    ({ move, severity }) => move === "maintainer" && !(approved && severity === "info"),
  );
  return (
    queued ??
    first("author") ??
    withCode("workflow_approval") ??
    first("unknown") ??
    (authorIsCleared(situation.snapshot) ? forMaintainer : undefined) ??
    first("ci") ??
    (inDoubt ? unread : lastStep(situation, reasons, approved))
  );
};

/** No log matters behind a reason that keeps the move with the author whatever the logs say. */
const decidingLogs = (reasons: ReadonlyArray<VerdictReason>, decision: Decision): Array<Check> => {
  if (reasons.some(({ code }) => code === "merge_queue")) return [];
  const settled = reasons.findIndex(({ move, check }) => move === "author" && (!check || check.diagnosis));
  const open = settled < 0 ? reasons : reasons.slice(0, settled + 1);
  // An optional job comes to count once its log shows that it stopped a run with a required one in it.
  const stopped = open.flatMap(({ move, check }) => (move !== null && check && wasCancelled(check) ? [check] : []));
  const culprits = reasons.flatMap(({ move, check }) =>
    move === null && check && !check.diagnosis && !wasCancelled(check) && stopped.some((it) => inSameRun(it, check))
      ? [check]
      : [],
  );
  const unread = open.flatMap((reason) => {
    const { move, check } = reason;
    if (move === null || !check || check.diagnosis) return [];
    // A cancelled job's log can reword its step, and only its annotations can move it.
    return wasCancelled(check) && check.annotations !== null && reason !== decision ? [] : [check];
  });
  return [...unread, ...culprits].sort((a, b) => Number(wasCancelled(a)) - Number(wasCancelled(b)));
};

const lowerFirst = (sentence: string): string => sentence.charAt(0).toLowerCase() + sentence.slice(1);

const addressed = ({ move, step }: Decision, reasons: ReadonlyArray<VerdictReason>): string => {
  if (move === "author") return `Author: ${lowerFirst(step)}`;
  const sentence = move === "maintainer" ? `Maintainer: ${lowerFirst(step)}` : step;
  // An author who only waits would lose the pull request.
  const warning = reasons.find(({ code }) => code === STALE_WARNING);
  return warning ? `${sentence.replace(/\.$/, "")}; author: ${lowerFirst(warning.step)}` : sentence;
};

const verdictOfEnded = (snapshot: PullRequestSnapshot, assessment: PullRequestAssessment): Verdict => {
  const merged = snapshot.details.state === "merged";
  const attention = merged ? "merged" : "closed_unmerged";
  const step = merged
    ? "Put any further change in a new pull request."
    : "Read why it was closed, then reopen it or start a new one.";
  const reason = blocking("not_open", `The pull request is ${snapshot.details.state}.`, { owner: "author", step });
  return {
    next_move: "nobody",
    next_step: `Nothing is left to do: it was ${merged ? "merged" : "closed without being merged"}.`,
    reasons: [advisory(reason, merged ? "info" : "blocker")],
    states: [attention],
    attention,
    unknowns: [],
    unread_logs: [],
    awaits_merge: false,
    assessment,
  };
};

/**
 * The one verdict on a pull request, at the time `now` in epoch milliseconds. Use it for live and stored snapshots alike,
 * and add no rule to it where it is shown, so that no two views can disagree.
 */
export const verdictOf = (snapshot: PullRequestSnapshot, now: number): Verdict => {
  const assessment = assessPullRequest(snapshot);
  if (snapshot.details.state !== "open") return verdictOfEnded(snapshot, assessment);
  const situation = { snapshot, assessment, conversation: conversationOf(snapshot), now };
  const reasons = [conflictReasons, conversationReasons, checkReasons, reviewReasons, mergeReasons, botReasons].flatMap(
    (rule) => rule(situation),
  );
  const unknowns = unknownsOf(situation);
  const states = attentionStates(situation, reasons, unknowns.length > 0);
  const decision = decide(situation, reasons, unknowns, states.includes("approved"));
  // Nobody reads what is said to such an author.
  const orphaned = decision.move === "author" && isScript(snapshot.details.author);
  const taken: Decision = orphaned ? { ...decision, move: "maintainer" } : decision;
  const optionalFailing =
    allReportsRead(snapshot.pr_checks) &&
    !nothingIsRequired(situation) &&
    assessment.checks.optional.some(({ status }) => status === "failure");
  return {
    next_move: taken.move ?? "unknown",
    next_step: singleLine(addressed(taken, reasons)),
    reasons,
    states: optionalFailing ? [...states, "optional_checks_failing"] : states,
    attention: states[0] ?? "unknown",
    unknowns,
    unread_logs: decidingLogs(reasons, decision),
    awaits_merge: decision.merge === true,
    assessment,
  };
};

/** The verdict in brief: what a pull request needs, and whose move it is. */
export const assessAttention = (snapshot: PullRequestSnapshot, now: number) => {
  const { attention, states, next_move, unknowns } = verdictOf(snapshot, now);
  return { attention, reasons: states, next_move, unknowns };
};
