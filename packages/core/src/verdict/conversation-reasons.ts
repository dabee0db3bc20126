import { anyOf, quote } from "../text/prose.ts";
import { dayOf } from "../text/wording.ts";
import { isBy, type Turn } from "./conversation.ts";
import { readIntent } from "./intent.ts";
import { advisory, awaiting, linkedTo, type Situation, type VerdictReason } from "./reason.ts";

/** Labels are compared as words, so `S-waiting-on-author` and `status: Waiting for Author` read alike. */
const wordsOf = (label: string): string =>
  label
    .toLowerCase()
    .replace(/[^a-z]+/g, " ")
    .trim();

const WAITS = "(?:a?wait(?:ing|s)?|pending|needs?|blocked|requires?)(?: (?:for|on))?(?: the| more)?";
const AWAITS_AUTHOR = anyOf(
  String.raw`\b${WAITS} (?:pr )?(?:author|contributor|submitter|reporter|op|user|response|reply|changes?|work|rebase|revision|updates?|tests?|info(?:rmation)?|cla|dco)\b`,
  String.raw`\b(?:author|contributor) (?:action|feedback|input|response)\b|\b(?:changes|revision) (?:requested|required|needed)\b`,
);
const AWAITS_MAINTAINER = anyOf(
  String.raw`\b${WAITS} (?:\w+ )?(?:review(?:er)?s?|maintainers?|team|triage|merge|decision)\b|\bready (?:for|to) (?:review|merge)\b`,
);
const HOLD = /\b(?:do not|don t|dont|no) (?:merge|land)\b|^(?:\w+ )?(?:on hold|hold|blocked)$/;

const labelledAt = ({ snapshot }: Situation, label: string): number | null => {
  const event = snapshot.pr_activity?.value?.labelled.findLast((it) => it.label === label);
  return event ? Date.parse(event.at) : null;
};

const labelsLike = ({ snapshot }: Situation, pattern: RegExp) =>
  snapshot.details.labels.filter((label) => pattern.test(wordsOf(label)));

const authorActedSince = ({ conversation }: Situation, since: Pick<Turn, "at"> & Partial<Turn>): boolean =>
  conversation.answeredSince(since.at) ||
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
    .filter((turn) => !authorActedSince(situation, turn) && !handedBack.some((at) => at > turn.at))
    .map((turn) => ({ ...turn, ...readIntent(turn.text, author) }));
  const open = said.filter((turn, position) => {
    const state = turn.review?.state ?? "COMMENTED";
    const asks = state === "COMMENTED" ? turn.intent === "request" || turn.intent === "unclear" : false;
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
  const who = role === "maintainer" ? `Maintainer ${login}` : `${login}, whose role could not be read,`;
  const evidence = `${who} wrote on ${dayOf(at)}, with no answer or push since: ${quote(words)}`;
  const step = `Answer or act on what ${login} wrote: ${quote(words)}`;
  const reason = linkedTo(url, awaiting("unanswered_request", evidence, { owner: "author", step }));
  return [role === "maintainer" ? reason : { ...reason, move: "unknown" }];
};

const waitingLabels = (situation: Situation): Array<VerdictReason> =>
  labelsLike(situation, AWAITS_AUTHOR)
    .filter((label) => !AWAITS_MAINTAINER.test(wordsOf(label)))
    .slice(0, 1)
    .map((label) => {
      const at = labelledAt(situation, label);
      if (at !== null && authorActedSince(situation, { at })) {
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

/** Without the comments, a request that has been answered would pass for one that has not. */
export const conversationReasons = (situation: Situation): Array<VerdictReason> =>
  situation.snapshot.pr_activity === undefined
    ? []
    : [
        ...(situation.snapshot.pr_activity.status === "unavailable" ? [] : unansweredRequest(situation)),
        ...waitingLabels(situation),
        ...holdingLabels(situation),
      ];
