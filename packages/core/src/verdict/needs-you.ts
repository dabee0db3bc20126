import { sameLogin } from "../people.ts";
import type { PullRequestSnapshot } from "../pull-request/snapshot.ts";
import { STALE_WARNING } from "./bot-reasons.ts";
import { conversationOf, isBy } from "./conversation.ts";
import type { Verdict } from "./verdict.ts";

const mayBeAskedThroughTeam = ({ pr_reviews }: PullRequestSnapshot): boolean =>
  pr_reviews.status !== "complete" || pr_reviews.value.requests.some(({ kind }) => kind === "team");

/** False once the reviews show that `login` is not asked for a review, and gave none. */
export const mayBeReviewer = (snapshot: PullRequestSnapshot, login: string): boolean => {
  const { requests = [], submitted = [] } = snapshot.pr_reviews.value ?? {};
  const names = [...requests.map(({ name }) => name ?? ""), ...submitted.map(({ author }) => author.login)];
  return mayBeAskedThroughTeam(snapshot) || names.some((name) => sameLogin(name, login));
};

/**
 * Whether a pull request waits for `login`, who is its author or one of its reviewers. A reviewer is needed when their review
 * is asked for, when the author has pushed or answered since it, or when they can merge and nothing else is left.
 */
export const needsYou = (snapshot: PullRequestSnapshot, verdict: Verdict, login: string): boolean => {
  const { details, pr_merge_state } = snapshot;
  if (sameLogin(login, details.author.login)) {
    return verdict.next_move === "author" || verdict.reasons.some(({ code }) => code === STALE_WARNING);
  }
  if (details.state !== "open" || details.draft || snapshot.pr_merge_queue.value) return false;
  if (verdict.awaits_merge && sameLogin(login, pr_merge_state.value?.merger ?? "")) return true;
  if (verdict.assessment.reviewers.some(({ username, status }) => status === "PENDING" && sameLogin(username, login))) {
    return true;
  }
  const conversation = conversationOf(snapshot);
  const own = conversation.turns.filter(isBy(login));
  const [lastReview, lastWord] = [own.findLast(({ review }) => review !== null), own.at(-1)];
  // A reviewer who is neither named nor has reviewed was asked through a team.
  if (lastReview === undefined || lastWord === undefined) return mayBeAskedThroughTeam(snapshot);
  if (conversation.pushedSince(lastReview)) return true;
  const answered = conversation.answeredSince(lastWord.at, login) || conversation.repliedInThreadSince(lastWord.at + 1);
  return answered && lastReview.review?.state !== "APPROVED";
};
