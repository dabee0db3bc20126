import { anyOf, quote, spokenSentences } from "../text/prose.ts";
import { dayOf } from "../text/wording.ts";
import { isOnlyAPromise, notReadyIn, questionIn } from "./answers.ts";
import { isBy, isVisible, type Turn } from "./conversation.ts";
import { objects, readIntent } from "./intent.ts";
import { advisory, awaiting, linkedTo, type Situation, type VerdictReason } from "./reason.ts";
import { waitsForOthers } from "./waiting-words.ts";

/** Labels are compared as words, so `S-waiting-on-author` and `status: Waiting for Author` read alike. */
const wordsOf = (label: string): string =>
  label
    .toLowerCase()
    .replace(/[^a-z]+/g, " ")
    .trim();

const WAITS = "(?:a?wait(?:ing|s)?|pending|needs?|blocked|requires?)(?: (?:for|on))?(?: the| more)?";
const AWAITS_AUTHOR = anyOf(
  String.raw`\b${WAITS} (?:pr )?(?:author|contributor|submitter|reporter|op|user(?! test| research| doc)|response|reply|changes?|work|rebase|revision|updates?|tests?|info(?:rmation)?|cla|dco|change ?log|changeset|news|squash|fix(?:es)?)\b`,
  String.raw`\b(?:author|contributor) (?:action|feedback|input|response)\b|\b(?:changes?|revisions?|info(?:rmation)?|response|rebase|tests?) (?:requested|required|needed)\b`,
  String.raw`\b(?:cla|dco)(?: sign ?off)? (?:no|missing|not signed|unsigned|required|needed)$`,
);
const AWAITS_MAINTAINER = anyOf(
  String.raw`\b${WAITS} (?:\w+ )?(?:review(?:er)?s?|maintainers?|team|triage|merge|decision)\b|\bready (?:for|to) (?:review|merge)\b`,
);
const WAIVES = /\b(?:no|skip) (?:\w+ ){1,2}(?:required|needed)\b/;
const HOLD = /\b(?:do not|don t|dont|no) (?:merge|land)\b|^(?:\w+ )?(?:on hold|hold|blocked|dnm)\b/;
const UNFINISHED_LABEL = /\b(?:wip|work in progress)\b/;
const UNFINISHED_TITLE =
  /^\W{0,3}(?:wip|draft|work in progress|do not merge|dnm) ?(?:[\]):]|- )|[[(](?:wip|do not merge|dnm)[\])]/i;

const labelledAt = ({ snapshot }: Situation, label: string): number | null => {
  const event = snapshot.pr_activity?.value?.labelled.findLast((it) => it.label === label);
  return event ? Date.parse(event.at) : null;
};

const labelsLike = ({ snapshot }: Situation, pattern: RegExp) =>
  snapshot.details.labels.filter((label) => pattern.test(wordsOf(label)));

const authorActedSince = ({ conversation }: Situation, since: Pick<Turn, "at"> & Partial<Turn>): boolean =>
  conversation.answeredSince(since.at, since.login) ||
  conversation.pushedSince(since) ||
  conversation.askedForReviewSince(since.at) ||
  // A review's text often only introduces its threads.
  (Boolean(since.review) && conversation.repliedInThreadSince(since.at));

/** The newest words of a maintainer that the author still owes an answer. A change request has a reason of its own. */
const unansweredRequest = (situation: Situation): Array<VerdictReason> => {
  const { turns } = situation.conversation;
  const author = situation.snapshot.details.author.login;
  const handedBack = labelsLike(situation, AWAITS_MAINTAINER).map((label) => labelledAt(situation, label) ?? 0);
  const said = turns
    .filter(({ role }) => role === "maintainer" || role === "unknown")
    .filter((turn) => !situation.conversation.answeredAfter(turn) && !authorActedSince(situation, turn))
    .filter((turn) => !handedBack.some((at) => at > turn.at))
    .map((turn) => ({ ...turn, ...readIntent(turn.text, author) }));
  const open = said.filter((turn, position) => {
    const state = turn.review?.state ?? "COMMENTED";
    // Whoever has approved may remark freely, and says so if they have changed their mind.
    const hasApproved = turns.some(
      (it) =>
        isBy(turn.login)(it) &&
        it.review?.state === "APPROVED" &&
        it.at <= turn.at &&
        !situation.conversation.pushedSince(it),
    );
    const mayAsk = turn.intent === "unclear" && (!hasApproved || objects(turn.text));
    const asks = state === "COMMENTED" && (turn.intent === "request" || mayAsk);
    const approvesIf = state === "APPROVED" && turn.intent === "request";
    const withdrawn = said
      .slice(position + 1)
      .some((later) => isBy(turn.login)(later) && (later.review?.state === "APPROVED" || later.intent === "satisfied"));
    return (asks || approvesIf) && !withdrawn;
  });
  const fromMaintainers = open.filter(({ role }) => role === "maintainer");
  const turn = fromMaintainers.findLast(({ intent }) => intent === "request") ?? fromMaintainers.at(-1) ?? open.at(-1);
  if (turn === undefined) return [];
  const { login, words, at, url, role } = turn;
  const who = role === "maintainer" ? login : `${login}, whose role could not be read,`;
  const evidence = `${who} wrote on ${dayOf(at)}, with no answer or push since: ${quote(words)}`;
  const step = `Answer or act on what ${login} wrote: ${quote(words)}`;
  const reason = linkedTo(url, awaiting("unanswered_request", evidence, { owner: "author", step }));
  return [role === "maintainer" ? reason : { ...reason, move: "unknown" }];
};

const waitingLabels = (situation: Situation): Array<VerdictReason> =>
  labelsLike(situation, AWAITS_AUTHOR)
    .filter((label) => !AWAITS_MAINTAINER.test(wordsOf(label)) && !WAIVES.test(wordsOf(label)))
    .slice(0, 1)
    .map((label) => {
      const at = labelledAt(situation, label);
      if (at !== null && authorActedSince(situation, { at, text: /rebase/i.test(label) ? "Rebase." : "" })) {
        const evidence = `It has the label ${quote(label)}, but the author has answered or pushed since it was put on.`;
        const step = `Look at what the author did, and take off the label ${quote(label)}.`;
        return advisory(awaiting("label_outdated", evidence, { owner: "maintainer", step }), "info");
      }
      const step = `Do what the label ${quote(label)} waits for, then say so in a comment.`;
      return awaiting("label_awaits_author", `The label ${quote(label)} says that the author is awaited.`, {
        owner: "author",
        step,
      });
    });

const holdingLabels = (situation: Situation): Array<VerdictReason> =>
  labelsLike(situation, HOLD)
    .slice(0, 1)
    .map((label) =>
      awaiting("label_holds", `The label ${quote(label)} holds it back.`, {
        owner: "maintainer",
        step: `Take off the label ${quote(label)} once its reason has passed.`,
      }),
    );

const markedUnfinished = (situation: Situation): Array<VerdictReason> => {
  const { title, draft } = situation.snapshot.details;
  const [label] = labelsLike(situation, UNFINISHED_LABEL);
  if (draft || (label === undefined && !UNFINISHED_TITLE.test(title))) return [];
  const mark = label === undefined ? "the mark in its title" : `the label ${quote(label)}`;
  const step = `Finish the work, then have ${mark} taken off.`;
  return [awaiting("marked_unfinished", `It is not ready, by ${mark}.`, { owner: "author", step })];
};

/** The author's last word is that it is not ready, and they have neither pushed nor asked for a review since. */
const saidUnfinished = ({ snapshot, conversation }: Situation): Array<VerdictReason> => {
  // A nod, a command or a promise does not take that back.
  const last = conversation.turns.findLast(
    ({ role, text }) => role === "author" && text !== "" && (notReadyIn(text) || !isOnlyAPromise(text)),
  );
  const words = last && notReadyIn(last.text);
  if (!words || snapshot.details.draft || conversation.pushedSince(last) || conversation.askedForReviewSince(last.at))
    return [];
  const evidence = `The author wrote on ${dayOf(last.at)} that it is not ready: ${quote(words)}`;
  const step = `Finish the work, then say that it is ready, since you wrote: ${quote(words)}`;
  return [linkedTo(last.url, awaiting("marked_unfinished", evidence, { owner: "author", step }))];
};

export const AUTHOR_QUESTION = "author_question";

/** A question with which the author met a maintainer's words, and which nobody has answered. */
const authorQuestion = ({ conversation }: Situation): Array<VerdictReason> => {
  const turns = conversation.turns.filter(
    ({ role, text }) => role !== "bot" && role !== "contributor" && (role !== "author" || text !== ""),
  );
  const last = turns.at(-1);
  const question = last?.role === "author" && turns.some(({ role }) => role === "maintainer") && questionIn(last.text);
  if (!question) return [];
  const evidence = `The author asked on ${dayOf(last.at)}, with no answer since: ${quote(question)}`;
  const step = `Answer the author, then go on with the review: ${quote(question)}`;
  return [advisory(linkedTo(last.url, awaiting(AUTHOR_QUESTION, evidence, { owner: "maintainer", step })), "info")];
};

export const MAINTAINER_WAITS = "maintainer_waits";

/** A maintainer's last word is that it waits for something else, and nobody has approved since. */
const maintainerWaits = ({ conversation }: Situation): Array<VerdictReason> => {
  const last = conversation.turns.findLast(({ role }) => role === "maintainer");
  const words = last && spokenSentences(last.text).find(waitsForOthers);
  if (!words) return [];
  const evidence = `${last.login} wrote on ${dayOf(last.at)} that it waits: ${quote(words)}`;
  const step = `Go on with it once what ${last.login} waits for has happened: ${quote(words)}`;
  return [advisory(linkedTo(last.url, awaiting(MAINTAINER_WAITS, evidence, { owner: "maintainer", step })), "info")];
};

/** What a maintainer wrote after the last approval, where it may be an objection and the author has not answered. */
export const doubtSinceApproval = (situation: Situation): string | undefined => {
  const { turns } = situation.conversation;
  const approval = turns.findLastIndex(({ review }) => review?.state === "APPROVED");
  const last = turns.slice(approval + 1).findLast(({ role, text }) => role === "maintainer" && text.trim() !== "");
  if (approval < 0 || last === undefined || authorActedSince(situation, last)) return undefined;
  const { intent, words } = readIntent(last.text, situation.snapshot.details.author.login);
  return intent === "unclear" ? `${last.login} meant to object after the approval: ${quote(words)}` : undefined;
};

/** Whether a maintainer has asked for something since it entered the merge queue, which will not stop for that. */
export const askedWhileQueued = ({ snapshot, assessment, conversation }: Situation): boolean => {
  const queuedAt = Date.parse(snapshot.pr_activity?.value?.queued_at ?? "");
  const inThreads = assessment.open_threads.flatMap(({ comments }) =>
    comments.filter(isVisible).map(conversation.turnOf),
  );
  return [...conversation.turns, ...inThreads].some(
    ({ role, at, text, review }) =>
      role === "maintainer" &&
      at > queuedAt &&
      (review?.state === "CHANGES_REQUESTED" || readIntent(text, snapshot.details.author.login).intent === "request"),
  );
};

/** Without the comments, a request that has been answered would pass for one that has not. */
export const conversationReasons = (situation: Situation): Array<VerdictReason> =>
  situation.snapshot.pr_activity === undefined
    ? []
    : [
        ...(situation.snapshot.pr_activity.status === "unavailable"
          ? []
          : [
              ...unansweredRequest(situation),
              ...saidUnfinished(situation),
              ...authorQuestion(situation),
              ...maintainerWaits(situation),
            ]),
        ...markedUnfinished(situation),
        ...waitingLabels(situation),
        ...holdingLabels(situation),
      ];
