import { sameLogin } from "../people.ts";
import type { ReviewerStanding } from "../pull-request/reviewers.ts";
import type { ReviewThread } from "../pull-request/snapshot.ts";
import { quote, spokenSentences } from "../text/prose.ts";
import { listed, plural, shortSha } from "../text/wording.ts";
import { isNod, isOnlyAPromise, questionIn } from "./answers.ts";
import { isBy, isVisible } from "./conversation.ts";
import { isLeftToAuthor, readIntent } from "./intent.ts";
import {
  advisory,
  awaiting,
  blockersOf,
  blocking,
  type Cure,
  linkedTo,
  type Situation,
  type VerdictReason,
} from "./reason.ts";
import { isBot } from "./roles.ts";

const namesOf = (reviewers: ReadonlyArray<ReviewerStanding>) =>
  listed(
    reviewers.map(({ username }) => username),
    80,
  );

const pushedAndAskedAgain = ({ snapshot }: Situation, { status, review }: ReviewerStanding): boolean =>
  status === "PENDING" && review !== null && review.commit_sha !== snapshot.details.head_sha;

const lastTurnIn = ({ conversation }: Situation, { comments }: ReviewThread) =>
  comments
    .filter(isVisible)
    .map(conversation.turnOf)
    .findLast(({ role }) => role !== "bot");

/** Whether whoever opened the thread has approved since the author acted on it. */
const approvedPast = (situation: Situation, thread: ReviewThread): boolean => {
  const last = lastTurnIn(situation, thread);
  const opener = situation.assessment.reviewers.find(({ username }) =>
    sameLogin(username, thread.comments[0]?.author.login ?? ""),
  );
  if (last === undefined || opener?.review?.state !== "APPROVED") return false;
  const at = Date.parse(opener.review.submitted_at);
  // The comments of an approving review are older than the review itself.
  const { pushedSince } = situation.conversation;
  return at > last.at && (last.role === "author" || (pushedSince(last) && !pushedSince({ at, review: opener.review })));
};

const asksReviewer = (situation: Situation, thread: ReviewThread): boolean => {
  const last = lastTurnIn(situation, thread);
  return last?.role === "author" && questionIn(last.text) !== undefined && !approvedPast(situation, thread);
};

/**
 * Whom an open thread waits for. Whoever opened it is its reviewer, but a passer-by who joins in is not. One where only bots
 * have spoken waits for no person, and nor does the author's note on their own code.
 */
const awaitedIn = (situation: Situation, thread: ReviewThread): "author" | "reviewer" | "bot" | "nobody" => {
  const { snapshot, assessment, conversation } = situation;
  const all = thread.comments.filter(isVisible).map(conversation.turnOf);
  const turns = all.filter(({ role, login }) => role !== "bot" && (role !== "contributor" || isBy(login)(all[0])));
  const last = turns.at(-1);
  if (last === undefined) return "bot";
  const isOwnNote = all.every(({ role, text }) => role === "author" && !/[?@]/.test(text) && !isOnlyAPromise(text));
  if (isOwnNote) return "nobody";
  if (last.role === "author") {
    const promisedAt = (isNod(last.text) && turns.findLast(({ role }) => role !== "author")) || last;
    return isOnlyAPromise(last.text) && !conversation.pushedSince(promisedAt) ? "author" : "reviewer";
  }
  const answered = turns.findLastIndex(({ role, text }) => role === "author" && !isOnlyAPromise(text));
  const lastPoint = turns
    .slice(answered + 1)
    .filter(({ role }) => role !== "author")
    // A picture or a bare quotation on a line of code points at something.
    .map(({ text }) =>
      spokenSentences(text).length === 0 ? "unclear" : readIntent(text, snapshot.details.author.login).intent,
    )
    .findLast((intent) => intent !== "harmless");
  const isWaived =
    turns.every(({ text }) => isLeftToAuthor(text)) &&
    assessment.reviewers.some(({ username, status }) => status === "APPROVED" && isBy(username)(last));
  const handedBack =
    isWaived ||
    approvedPast(situation, thread) ||
    assessment.reviewers.some((it) => isBy(it.username)(last) && pushedAndAskedAgain(situation, it)) ||
    (conversation.pushedSince(last) && conversation.answeredSince(last.at));
  return lastPoint === undefined || lastPoint === "satisfied" || handedBack ? "reviewer" : "author";
};

const describeThreads = (threads: ReadonlyArray<ReviewThread>, state: string): string => {
  const places = threads.map(({ path, line }) =>
    path === "" ? "the conversation" : line === null ? path : `${path}:${line}`,
  );
  const doubt = threads.some(({ resolved }) => resolved === null) ? " Whether they are resolved is unknown." : "";
  return `${state} in ${plural(threads.length, "thread")}: ${listed(places)}.${doubt}`;
};

const threadReasons = (situation: Situation): Array<VerdictReason> => {
  const awaited = situation.assessment.open_threads.map((thread) => ({ thread, whom: awaitedIn(situation, thread) }));
  const threadsFor = (wanted: string) => awaited.flatMap(({ thread, whom }) => (whom === wanted ? [thread] : []));
  const [forAuthor, forReviewer, fromBots] = [threadsFor("author"), threadsFor("reviewer"), threadsFor("bot")];
  const about = (threads: Array<ReviewThread>, code: string, state: string, cure: Cure) => {
    if (threads.length === 0) return [];
    const reason = awaiting(code, describeThreads(threads, state), cure);
    const known =
      situation.snapshot.pr_review_threads.status === "complete" && threads.some((it) => it.resolved === false);
    return [known ? reason : advisory(reason)];
  };
  const toAnswer = forAuthor.length + fromBots.length;
  const cure: Cure =
    toAnswer > 0
      ? { owner: "author", step: `Answer or fix ${plural(toAnswer, "open review thread")}, then have each resolved.` }
      : forReviewer.every((thread) => approvedPast(situation, thread))
        ? {
            owner: "author",
            step: `Resolve the open review threads: ${forReviewer.length > 0 ? "their reviewers have approved since" : "they are your own notes"}.`,
          }
        : { owner: "maintainer", step: "Resolve the review threads that the author has answered, or reply." };
  const questionIsOpen = forReviewer.some((thread) => asksReviewer(situation, thread));
  return [
    ...blockersOf(situation, "unresolved_threads").map((detail) => blocking("unresolved_threads", detail, cure)),
    ...about(forAuthor, "threads_awaiting_author", "A reviewer has the last word", {
      owner: "author",
      step: `Fix or answer ${plural(forAuthor.length, "review thread")}, which github_pr_context shows in full.`,
    }),
    ...about(forReviewer, "threads_awaiting_reviewer", "Nothing more is asked of the author", {
      owner: "maintainer",
      step: `Reply to ${plural(forReviewer.length, "open review thread")}, or resolve each.`,
    }).map((reason): VerdictReason => ({ ...reason, severity: questionIsOpen ? "warning" : "info" })),
    ...about(fromBots, "bot_threads", "Only a bot has spoken", {
      owner: "author",
      step: `Read ${plural(fromBots.length, "thread")} from bots, and fix what holds.`,
    }).map((reason) => advisory(reason)),
  ];
};

const cureOfObjections = (situation: Situation, objectors: ReadonlyArray<ReviewerStanding>): Cure => {
  const { conversation } = situation;
  const author = situation.snapshot.details.author.login;
  const hasRelented = ({ username, review }: ReviewerStanding) => {
    // Before a push, kind words are likelier to be about some other part.
    if (!review || !conversation.pushedSince({ at: Date.parse(review.submitted_at), review })) return false;
    const last = conversation.turns.findLast(isBy(username));
    return (
      last !== undefined &&
      last.review?.state !== "CHANGES_REQUESTED" &&
      readIntent(last.text, author).intent === "satisfied"
    );
  };
  if (objectors.length > 0 && objectors.every(hasRelented)) {
    return {
      owner: "maintainer",
      step: `Approve it, or dismiss the request for changes: ${namesOf(objectors)} has since written in its favour.`,
    };
  }
  const unanswered = objectors.filter((objector) => {
    const at = Date.parse(objector.review?.submitted_at ?? "");
    const answered = conversation.answeredSince(at, objector.username) || conversation.repliedInThreadSince(at);
    return !answered && !pushedAndAskedAgain(situation, objector);
  });
  if (objectors.length > 0 && unanswered.length === 0) {
    return {
      owner: "maintainer",
      step: `Review again: the author has answered the changes that ${namesOf(objectors)} requested.`,
    };
  }
  const names = namesOf(unanswered) || "the reviewer";
  const pushed =
    unanswered.length > 0 &&
    unanswered.every(
      ({ review }) =>
        review !== null && conversation.pushedSince({ at: Date.parse(review.submitted_at), review, text: review.body }),
    );
  const step = pushed
    ? `If the later commits answer the review, request another one from ${names}.`
    : `Make the changes that ${names} requested, push, and request another review.`;
  return { owner: "author", step };
};

/** The reviewers whose request for changes stands. A bot's counts only where it blocks the merge. */
export const objectorsIn = (situation: Situation): Array<ReviewerStanding> =>
  situation.assessment.reviewers.filter(
    ({ review }) =>
      review?.state === "CHANGES_REQUESTED" &&
      (!isBot(review.author) || blockersOf(situation, "changes_requested").length > 0),
  );

const objectionReasons = (situation: Situation): Array<VerdictReason> => {
  const objectors = objectorsIn(situation);
  const [detail] = blockersOf(situation, "changes_requested");
  if (detail === undefined && objectors.length === 0) return [];
  const cure = cureOfObjections(situation, objectors);
  const review = objectors.at(-1)?.review;
  const words = review?.body?.trim() && isVisible(review) ? ` ${quote(review.body)}` : "";
  const reason =
    detail === undefined
      ? awaiting(
          "changes_requested",
          `Changes requested by ${namesOf(objectors)}, which does not block the merge.${words}`,
          cure,
        )
      : blocking("changes_requested", detail + words, cure);
  // A list of reviews that was read in part may lack the approval that reverses this.
  return [linkedTo(review?.url, situation.snapshot.pr_reviews.status === "complete" ? reason : advisory(reason))];
};

/** What a maintainer is to do while an approval is lacking. */
export const reviewStep = (situation: Situation): string => {
  const { reviewers } = situation.assessment;
  const asked = reviewers.filter(({ status }) => status === "PENDING");
  if (asked.length > 0) return `Review it, as was asked of ${namesOf(asked)}.`;
  const approvers = reviewers.filter(
    ({ review }) => review?.state === "APPROVED" && review.commit_sha === situation.snapshot.details.head_sha,
  );
  return approvers.length > 0 && blockersOf(situation, "review_required").length > 0
    ? `Get a review from someone other than ${namesOf(approvers)}: the branch's rule wants more approvals, a code owner's, or one from someone who did not push last.`
    : "Review it, or ask someone with write access to.";
};

const olderApprovals = ({ snapshot: { details }, assessment }: Situation): Array<VerdictReason> => {
  const approvals = assessment.reviewers.flatMap(({ username, review }) =>
    review?.state === "APPROVED" && review.commit_sha !== null && review.commit_sha !== details.head_sha
      ? [`${username} at ${shortSha(review.commit_sha)}`]
      : [],
  );
  if (approvals.length === 0) return [];
  const evidence = `Approved by ${listed(approvals)}; the head is now ${shortSha(details.head_sha)}.`;
  const cure: Cure = { owner: "maintainer", step: "Review what was pushed after the approval." };
  return [advisory(awaiting("approval_of_older_commit", evidence, cure), "info")];
};

export const reviewReasons = (situation: Situation): Array<VerdictReason> => [
  ...objectionReasons(situation),
  ...threadReasons(situation),
  // The verdict turns to the review last, when nothing else needs anyone.
  ...blockersOf(situation, "review_required").map((detail) =>
    advisory(blocking("review_required", detail, { owner: "maintainer", step: reviewStep(situation) })),
  ),
  ...olderApprovals(situation),
];
