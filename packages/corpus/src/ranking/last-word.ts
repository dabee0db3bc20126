import { clip, linesOutsideCode, quote, singleLine, spokenSentences } from "@pullscope/core";
import { Struct, String as Text } from "effect/Schema";
import type { Conversation } from "../competing/conversation.ts";
import { isMaintainer, type Remark } from "../competing/remarks.ts";
import { dayOf, daysSince } from "../store/time.ts";
import { settledIn } from "./settled.ts";
import { type Signal, signal } from "./signals.ts";
import { disputeIn, doubtIn, stanceIn } from "./stance.ts";

/** The start of the newest comment by a maintainer. */
export const MaintainerWord = Struct({ author: Text, created_at: Text, text: Text });
export type MaintainerWord = typeof MaintainerWord.Type;

const OLD_DAYS = 730;
const WORD_LENGTH = 200;
/** The lines of a template or a quotation, which the writer did not say. */
const BORROWED_LINE = /^\s{0,12}(?:>|#{1,6} |[-*] \[[ x]\]|<img|!\[|_no response_)/i;

/** The start of what someone wrote, on one line, without code blocks, headings or quotations. */
export const excerptOf = (text: string, length: number): string => {
  const own = linesOutsideCode(text).filter((line) => !BORROWED_LINE.test(line));
  const line = singleLine(clip(own.join(" ").trim() || text, 4 * length));
  return line.length > length ? `${clip(line, length)}…` : line;
};

export const isByMaintainer = ({ is_bot, author_association }: Remark): boolean =>
  !is_bot && isMaintainer(author_association);

export const lastMaintainerWord = (comments: ReadonlyArray<Remark>): MaintainerWord | null => {
  const last = comments.findLast(isByMaintainer);
  return last ? { author: last.author, created_at: last.created_at, text: excerptOf(last.body, WORD_LENGTH) } : null;
};

export const wrote = ({ author, created_at }: Remark, sentence: string): string =>
  `${author} wrote on ${dayOf(created_at)}: ${quote(sentence)}`;

/** A question counts as unanswered only while no person has written after it. */
const unansweredQuestion = (comments: ReadonlyArray<Remark>): Signal | undefined => {
  const last = comments.findLast(({ is_bot }) => !is_bot);
  if (last === undefined || !isByMaintainer(last)) return undefined;
  const question = spokenSentences(last.body).findLast((sentence) => sentence.endsWith("?"));
  return question === undefined ? undefined : signal("maintainer_question", wrote(last, question));
};

/** Labels stay for ever, so a plan that no maintainer has spoken of for years may no longer be wanted. */
const silence = (opening: Remark, last: Remark | undefined, now: number): Signal | undefined => {
  const { created_at } = last ?? opening;
  if (daysSince(created_at, now) <= OLD_DAYS) return undefined;
  return signal("maintainers_silent", `No maintainer has commented since ${dayOf(created_at)}.`);
};

/** Whether the maintainers want a patch, by what they said last and how long ago. */
export const lastWordSignals = (conversation: Conversation, now: number): Array<Signal> => {
  const { opening, comments, coverage } = conversation;
  const stance = stanceIn(opening, comments);
  if (stance && stance.kind !== "invitation") {
    return [signal(`maintainer_${stance.kind}`, wrote(stance.remark, stance.sentence))];
  }
  const last = comments.findLast(isByMaintainer);
  const doubt = last && doubtIn(last);
  if (last && doubt !== undefined) return [signal("maintainer_doubt", wrote(last, doubt))];
  const dispute = disputeIn(comments, stance) ?? settledIn(conversation);
  if (dispute) return [signal("maintainer_doubt", wrote(dispute.remark, dispute.sentence))];

  // Who spoke last is known only from the whole conversation.
  const isWhole = coverage.status === "complete";
  const question =
    isWhole && (stance === undefined || stance.remark !== last) ? unansweredQuestion(comments) : undefined;
  if (stance === undefined) {
    return [question, isWhole ? silence(opening, last, now) : undefined].filter((found) => found !== undefined);
  }
  const code = daysSince(stance.remark.created_at, now) > OLD_DAYS ? "old_invitation" : "maintainer_invitation";
  return [signal(code, wrote(stance.remark, stance.sentence)), ...(question ? [question] : [])];
};
