import { anyOf, spokenSentences } from "../text/prose.ts";
import { handsBack, isCommand } from "./commands.ts";

// How the author's own words are read.

/** The author's question about the work, which a nudge for a review or a merge is not. */
export const questionIn = (text: string): string | undefined =>
  spokenSentences(text).find(
    (it) =>
      it.endsWith("?") &&
      !/\b(?:(?:re-?)?review\w*|merg\w+|look|ptal|updates?|news|anything else|ping|better)\b/i.test(it),
  );

const PROMISE =
  /\b(?:will do|(?:i'll|i will|(?:^|, )will|i'm going to|i am going to|let me) (?!know|wait|leave|keep|be |need)|(?:still |i'm |i am |^)(?:working on|looking into) (?:it|this|that)|^on it\b|give me (?:a|some))/i;
const DELIVERED =
  /\?|\b(?:done|added|fixed|pushed|updated|addressed|rebased|ptal|ready|follow-?up|separate|another (?:pr|mr|pull))\b/i;

const NOD =
  /^(?:(?:ok(?:ay)?|got it|sure|tomorrow|tonight|soon|later|thanks|thank you|for the (?:review|feedback)|good (?:point|catch)|@[\w-]+)\W*){1,4}$|^I have read the CLA\b/i;

const isWordless = (sentence: string): boolean => !/[\p{L}\p{N}?✅✔]/u.test(sentence.replace(/:[\w+-]+:|\+1/g, ""));

const nods = (sentence: string): boolean => isWordless(sentence) || NOD.test(sentence);

/** Whether the author only nods. After a push that means done, and before one that it is yet to do. */
export const isNod = (text: string): boolean => spokenSentences(text).every(nods);

const NUDGE =
  /^(?:@[\w-]+\W+)?(?:(?:friendly|gentle) )?(?:bump|ping|reminder|any (?:updates?|news))(?: on this)?\W*(?:@[\w-]+\W*)?$/i;

/** Whether the author only calls for attention, which answers nothing by itself. */
export const isNudge = (text: string): boolean => text.length < 100 && NUDGE.test(text.trim());

const NOT_READY = anyOf(
  String.raw`(?:^|[,;] |\b(?:pr|mr)(?: is)? |(?:^|[,;] (?:but )?)(?:this|it)(?: is|'s|) )(?:still )?(?:not|isn't) (?:yet |quite )?(?:ready|done|finished)(?: yet)?(?:\W*$|[,;]| for (?:\w+ )?(?:review|look)| to (?:merge|review))`,
  String.raw`\b(?:don't|do not) (?:re-?)?(?:review|merge)(?: this| it)?(?: just)?(?: yet|\W*$)|\bhold off (?:on )?(?:review|merg)`,
  String.raw`^(?:(?:this|it)(?: is|'s) )?still (?:a )?(?:wip|work in progress)\b|\bstill (?:working on|need to|have to) (?:\w+ )?the (?:rest|remaining|other)`,
);

/** The sentence in which the author says that the pull request is not yet to be reviewed or merged. */
export const notReadyIn = (text: string): string | undefined =>
  spokenSentences(text).find((it) => NOT_READY.test(it) && !it.endsWith("?"));

/** Whether the author's reply is only a nod or a command, or says that the work is yet to come, so that the move stays theirs. */
export const isOnlyAPromise = (text: string): boolean => {
  const sentences = spokenSentences(text);
  if (sentences.length > 0 && sentences.every((it) => nods(it) || (isCommand(it) && !handsBack(it)))) return true;
  if (notReadyIn(text) !== undefined) return true;
  return (
    sentences.some((it) => PROMISE.test(it)) &&
    !sentences.some((it) => !PROMISE.test(it) && DELIVERED.test(it)) &&
    !/follow-?up|separate|\?|\bif you (?:\w+ )?(?:insist|want|prefer|like|think)/i.test(text)
  );
};
