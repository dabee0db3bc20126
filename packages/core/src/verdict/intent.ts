import { sameLogin } from "../people.ts";
import { linesOutsideCode, spokenSentences } from "../text/prose.ts";
import { addresseeOf, isCommand } from "./commands.ts";
import {
  AFTERWARDS,
  ASIDE,
  ASKS,
  CONDITION,
  COURTESY,
  FIRST_IMPRESSION,
  FOLLOWS_ON,
  GENERAL_ASSENT,
  GO_AHEAD,
  NOTHING_ASKED,
  OPEN_TASK,
  OPTIONAL,
  RESERVATION,
  SATISFIED,
  SMALL_TALK,
  STILL_TO_DO,
  TAKES_OVER,
  TAKES_THE_MOVE,
  TROUBLE,
  UNRELATED_FAILURE,
} from "./intent-wordings.ts";
import { waitsForOthers } from "./waiting-words.ts";

/**
 * What a reviewer's words want of the author. Words that fit no pattern are `unclear`, and count as a request: the
 * patterns only have to recognise what is plainly harmless.
 */
export type Intent = "request" | "unclear" | "satisfied" | "harmless";

/** A waiver is sought no further, which bounds the cost of a long comment. */
const MAX_SENTENCES = 30;

const isCourtesy = (sentence: string): boolean =>
  sentence.split(/[,;:] | [-–—] /).every((clause) => !/\p{L}/u.test(clause) || COURTESY.test(clause));

/** Whether words that ask for nothing outright still object to something. */
export const objects = (text: string): boolean =>
  spokenSentences(text).some((it) => TROUBLE.test(it) || RESERVATION.test(it) || /^(?:wait|actually|hm+)\b/i.test(it));

/** Whether a remark says outright that it need not be acted on. */
export const isLeftToAuthor = (text: string): boolean =>
  /\b(?:non-?blocking|not (?:a )?block\w*|feel free to (?:ignore|skip)|up to you)\b|^\W{0,3}optional\W{0,3}:/i.test(
    text,
  );

/** A name in the possessive is spoken of, and not called on. */
const MENTION = /(?<![\w`])@([\w][\w./-]*\w|\w)(?![\w./-]*\w| ?['’]s\b)/g;

/** A command to a bot, or a sentence that calls on someone else. */
const isForOthers = (sentence: string, author: string): boolean => {
  if (isCommand(sentence) && !sameLogin(addresseeOf(sentence) ?? "", author)) return true;
  const names = [...sentence.matchAll(MENTION)].map(([, name = ""]) => name);
  if (names.length === 0 || names.some((name) => sameLogin(name, author))) return false;
  const vocative =
    /^(?:(?:hey|hi|cc|ping(?:ing)?|fyi|looping in|tagging|adding)\W+)?@|\bcc\b|@[\w./-]+\W*$|@[\w./-]+,? (?:can|could|would|do|what|any|please|ptal|wdyt)\b/i;
  return vocative.test(sentence) && !/\b(?:what|as|that|with|by|from) @/i.test(sentence);
};

/** Calling one thing optional waives no other, unless it introduces them or is said of all. */
const isOptional = (request: string, all: ReadonlyArray<string>): boolean =>
  OPTIONAL.test(request.split(/\bbut (?=please)/i).at(-1) ?? "") ||
  all.slice(0, all.indexOf(request)).some((it) => /\b(?:nits?|nitpicks?|optional)\b/i.test(it) && !ASKS.test(it)) ||
  all.some((it) => it !== request && isLeftToAuthor(it));

const intentOfSentence = (sentence: string, isFirst: boolean): Intent | "takes_the_move" => {
  if (waitsForOthers(sentence) && !TROUBLE.test(sentence)) return "takes_the_move";
  const conditional = CONDITION.test(sentence);
  const qualified = conditional || RESERVATION.test(sentence);
  // "The failure is unrelated, please rebase" excuses one thing and asks for another.
  const asksBeside = sentence.split(/[,;] | so /).some((clause) => !NOTHING_ASKED.test(clause) && ASKS.test(clause));
  if (NOTHING_ASKED.test(sentence) && !qualified && !asksBeside) return "takes_the_move";
  if (isCourtesy(sentence) && /let (?:me|us) know if/i.test(sentence) && !sentence.includes("?")) return "harmless";
  const isAside = ASIDE.test(sentence) && !qualified && !TROUBLE.test(sentence);
  if (isAside && !ASKS.test(sentence.replace(ASIDE, "…"))) return "harmless";
  if (ASKS.test(sentence.replace(GO_AHEAD, ""))) return "request";
  const comesAfter = AFTERWARDS.test(sentence) || (!isFirst && FOLLOWS_ON.test(sentence));
  if (TAKES_THE_MOVE.test(sentence)) return conditional || comesAfter ? "request" : "takes_the_move";
  if (SATISFIED.test(sentence) && !GENERAL_ASSENT.test(sentence)) {
    if (conditional && STILL_TO_DO.test(sentence)) return "request";
    return qualified || /\b(?:not|concept|approach)\b|n't\b/i.test(sentence) ? "unclear" : "satisfied";
  }
  return isCourtesy(sentence) && !qualified ? "harmless" : "unclear";
};

/** What a reviewer's comment wants of the pull request's `author`, with the words that show it. */
export const readIntent = (text: string, author: string): { readonly intent: Intent; readonly words: string } => {
  const tasks = linesOutsideCode(text).filter((line) => OPEN_TASK.test(line));
  if (tasks.length > 0 && !OPTIONAL.test(text)) return { intent: "request", words: tasks.join(" ") };
  const all = spokenSentences(text);
  // A suggestion or a pasted error says something, though it has no sentence.
  if (all.length === 0) return { intent: text.includes("```") ? "unclear" : "harmless", words: text };
  const callsOnAuthor = [...text.matchAll(MENTION)].some(([, name = ""]) => sameLogin(name, author));
  const opensToOthers = !callsOnAuthor && all[0]?.startsWith("@") && isForOthers(all[0], author);
  // After mere thanks to someone else, what is said of the change is for its author.
  const onlyThanks = isCourtesy(all[0]?.replace(MENTION, "").trim() ?? "");
  const read = (opensToOthers ? all.filter((it) => onlyThanks && !/\?|\b(?:you|please)\b/i.test(it)) : all)
    .filter((sentence) => !isForOthers(sentence, author))
    .map((sentence, index) => ({ sentence, intent: intentOfSentence(sentence, index === 0) }));
  const having = (intent: string) => read.filter((it) => it.intent === intent).map(({ sentence }) => sentence);
  const satisfied = having("satisfied").length > 0;
  const requests = having("request").filter((it) => !(satisfied && isOptional(it, all.slice(0, MAX_SENTENCES))));
  if (requests.length > 0) {
    // The sentences around a request say what "it" is.
    return { intent: "request", words: text.length <= 200 ? text : requests.join(" ") };
  }
  const doubts = having("unclear");
  if (
    doubts.some((sentence) => CONDITION.test(sentence) || RESERVATION.test(sentence)) &&
    !OPTIONAL.test(text) &&
    having("takes_the_move").length === 0
  ) {
    return { intent: "unclear", words: doubts.join(" ") };
  }
  const excuses = [...having("satisfied"), ...having("takes_the_move")];
  const takesOver = [...having("takes_the_move"), ...having("harmless")].some((it) => TAKES_OVER.test(it));
  // Liking the look of it, or promising one, does not take back what is said beside that.
  const isClosed = takesOver || excuses.some((it) => !FIRST_IMPRESSION.test(it));
  const complaints = doubts.filter((it) =>
    TROUBLE.test(it) ? !/\bflak|\bci\b/i.test(it) : !isClosed && excuses.length > 0 && !SMALL_TALK.test(it),
  );
  if (complaints.length > 0 && !OPTIONAL.test(text)) return { intent: "unclear", words: complaints.join(" ") };
  if (satisfied || takesOver) return { intent: "satisfied", words: text };
  const harmless = doubts.length === 0 || excuses.length > 0;
  return harmless ? { intent: "harmless", words: text } : { intent: "unclear", words: doubts.join(" ") };
};

const RERUNS_FLAKE = /^(?!.*(?:\b(?:not?|never|still)\b|n't))(?=.*\bflak)(?=.*\b(?:re-?r[au]n|re-?trigger|restart))/i;

/** What stands beside an excuse may take it back, as in "I thought it was unrelated, it is not". */
const onlyExcuses = (sentence: string): boolean =>
  sentence
    .split(/[,;] /)
    .every((clause) => /\bflak/i.test(clause) || !["request", "unclear"].includes(intentOfSentence(clause, true)));

/** The sentence in which a reviewer who asks for nothing says that a failure is not the change's. */
export const excuseIn = (text: string, author: string): string | undefined =>
  ["harmless", "satisfied"].includes(readIntent(text, author).intent)
    ? spokenSentences(text).find(
        (it) =>
          (UNRELATED_FAILURE.test(it) || RERUNS_FLAKE.test(it)) &&
          onlyExcuses(it) &&
          !/\?|\b(?:but|if|unless|(?:don't|not) (?:think|sure)|doubt)\b/i.test(it),
      )
    : undefined;

const CATCH_UP =
  /\b(?:rebas\w+|conflicts?|(?:merge|pull)(?: in| from| with)?(?: the)?(?: latest)? (?:main|master|trunk|develop|upstream|base|…)|update (?:the|your|this) branch|up[ -]to[ -]date)/i;

/** Whether all that the words ask for is to bring the branch up to date with its base. */
export const asksToCatchUp = (text: string): boolean => {
  const clauses = spokenSentences(text).flatMap((sentence) => sentence.split(/,? and /));
  return clauses.some((it) => CATCH_UP.test(it)) && clauses.every((it) => CATCH_UP.test(it) || !ASKS.test(it));
};
