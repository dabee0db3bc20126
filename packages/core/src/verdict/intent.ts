import { sameLogin } from "../people.ts";
import { anyOf, linesOutsideCode, spokenSentences } from "../text/prose.ts";
import { addresseeOf, isCommand } from "./commands.ts";
import { waitsForOthers } from "./waiting-words.ts";

/**
 * What a reviewer's words want of the author. Words that fit no pattern are `unclear`, and count as a request: the
 * patterns only have to recognise what is plainly harmless.
 */
export type Intent = "request" | "unclear" | "satisfied" | "harmless";

/** Matches one whole clause, so that a greeting does not excuse what follows its comma. */
const COURTESY = anyOf(
  String.raw`^(?:(?:\+1|oh|ah|many|very|really|and|this is|that's|what a) )*(?:thanks?|thank you|thx|ty|cheers|welcome|sorry|apologies|congrat\w*|nice|great|awesome|cool|good (?:catch|work|job|find)|well done|love|excellent|neat|clever|elegant|lovely|perfect|til|good to know|no (?:problem|worries|rush)|(?:much |i |we )?(?:really )?appreciated?|merci|danke|gracias)\b`,
  String.raw`^(?:(?:hi|hello|hey)\b.{0,30}|@[\w-]+|\+1|ok(?:ay)?|yes|wow|:\w+:|(?:concept|approach) ack|my (?:bad|mistake)|i (?:didn't|did not|hadn't) (?:notice|see|seen|reali[sz]e) (?:that|this|it)|i (?:missed|overlooked|misread) (?:that|this|it))\W*$`,
  String.raw`^(?:(?:please |just )?(?:let (?:me|us) know|feel free to (?:ask|ping|reach)\b[^,;]*) if you (?:have (?:any )?questions|need (?:any )?help|get stuck)|happy to help)\b`,
);

const isCourtesy = (sentence: string): boolean =>
  sentence.split(/[,;:] | [-–—] /).every((clause) => !/\p{L}/u.test(clause) || COURTESY.test(clause));

/** Something is said to be wrong, so that kind words beside it excuse nothing. */
const TROUBLE =
  /(?<!\b(?:no|the|that|fix(?:es|ed)?) )\b(?:breaks?|broken?|breaking|fails?|failing|crash(?:es|ing)?|wrong|incorrect|regress\w+|leaks?|hangs|deadlocks?|unsafe|nack|do(?:es)?(?:n't| not) (?:work|build|compile|pass|handle)|hold (?:on|off))\b/i;

/** Whether words that ask for nothing outright still object to something. */
export const objects = (text: string): boolean =>
  spokenSentences(text).some((it) => TROUBLE.test(it) || RESERVATION.test(it) || /^(?:wait|actually|hm+)\b/i.test(it));

/** A pointer or a piece of news for whoever reads on. */
const ASIDE = anyOf(
  "^(?:fyi|for (?:the record|(?:future )?reference|context|posterity)|note to (?:self|reviewers)|related(?: to)?:? #|xref)",
  String.raw`\b(?:should|will) (?:be (?:available|released|included|part|out)|ship|land|go out)\b.{0,40}\b(?:release|version|shortly|soon|v?\d+\.\d)`,
  String.raw`^(?:i|we)(?:'ve| have)? (?:just |also )?(?:pushed|rebased|squashed|took the liberty)\b`,
  String.raw`^reviewed \d+ of \d+ files|^review(?:able)? status:.*\ball discussions resolved`,
);

const SATISFIED = anyOf(
  String.raw`\b(?:lgtm|sgtm|(?:ut|t|cr|re)?ack|looks? (?:\w+ )?(?:good|great|fine|right|correct|ready|mergeable)|approv(?:ed|ing)|verdict: approve|ship it|ready to (?:merge|land|go)|good to (?:go|merge)|works for me|makes sense|fair enough|agreed|fine as(?: it)? is|that's fine)\b|^(?:(?:ah|oh|ok),? )?(?:i see|got it|understood)\W*$`,
  String.raw`\b(?:never ?mind|nvm|ignore (?:my|that|the above)|scratch that|disregard)\b`,
);

/** Likes the idea, and says nothing yet of the code. */
const GENERAL_ASSENT = /^(?:concept|approach) ack\W*$/i;

/** Said of anything but a failure, "unrelated" is a complaint. */
const UNRELATED_FAILURE =
  /\b(?:fail\w*|flak\w+|ci|errors?|red)\b.{0,80}\b(?<!(?:not|n't) (?:\w+ )?)(?:unrelated|not (?:related|caused by))\b|\bunrelated (?:\w+ )?(?:fail|flak)\w*|\bknown flak/i;

const NOTHING_ASKED = anyOf(
  String.raw`\b(?:no (?:further |more |other )?(?:action|changes?)|no need (?:for you )?to (?:do|worry|rebase|push|re-?run|update the branch|reply|ping|apologi[sz]e)|nothing (?:\w+ ){0,3}(?:needed|required|to do|for you|on your|from you)|(?:you (?:don't|do not) (?:need|have) to|(?:don't|do not) worry)|not your fault)\b`,
  String.raw`(?:\bnot|n't) (?:waiting|blocked) (?:on|for|by) (?:you|the author|(?:the )?contributor)`,
  String.raw`\bi(?: won't| don't| do not|'m not| am not) (?:\w+ ){1,5}to (?:review|look at) (?:this|it)\b(?! as| in (?:its|this)| with)`,
  UNRELATED_FAILURE.source,
);

const MAINTAINERS_WORK =
  "(?:review|look|merg|land|test|check|try|read|get (?:back |around |round )?to|go (?:through|over)|think|discuss|ask|ping|assign|re-?run|re-?trigger|restart|queue|cut|take (?:it|this|care|over)|handle|circle|follow up|leave|wait|need (?:some |more )?time)";

const TAKES_THE_MOVE = anyOf(
  String.raw`(?:\b(?:i|we|someone|somebody|maintainers?|team)(?:'ll| will| can| shall| (?:plan|hope|need|have|want) to|(?:'m|'re| am| are) (?:going|planning) to)|\bi should|\blet me|(?:^|[,;] |and )will)(?: (?!not\b|never\b)[\w']+){0,4}? ${MAINTAINERS_WORK}`,
  String.raw`(?:^|, )merging(?: now| this| it)?\W*$|^(?:add|mov)(?:ing|ed) (?:this |it )?to (?:the )?.{0,30}milestone`,
  String.raw`^(?:(?:i|we)(?:'m|'ve| am| have)? )?(?:just |now )?(?:merging|queued|queueing|re-?running|re-?ran|(?:re-?)?trigger(?:ed|ing)|restart(?:ed|ing)|assign(?:ed|ing)|reviewing|taking a look|looking (?:now|into))\b`,
  String.raw`\bon (?:my|our) (?:list|radar|queue)\b|\bplease (?:wait|be patient|bear with)\b`,
);

const FIRST_IMPRESSION = /\b(?:lgtm|looks?|review)\b/i;

/** About the speaker, or in praise of the change. */
const SMALL_TALK = anyOf(
  String.raw`^(?:i|we|my|our)\b(?!.*\b(?:left|comments?|notes?|noticed?|found|see|want|think|wonder|prefer)\b)|\bfor me\b`,
  String.raw`\b(?:busy|travel\w*|vacation|holidays?|week(?:end)?|backlog|swamped|patience|flak\w+)\b`,
  String.raw`^(?!.*(?:\bnot?\b|n't|\bwould\b|\bcould\b)).*\b(?:pass(?:es|ed)?|works|green|good|nice|great|clean|clear|solid|useful|helpful|straightforward|improvement|fixes|tested|verified|confirmed)\b`,
);

/** Leave to merge is no request. */
const GO_AHEAD = /\b(?:please|you can) (?:go ahead and |feel free to )?(?:merge|land)(?: this| it)?(?: away)?\W*$/i;

const OPEN_TASK = /^\s{0,12}[-*+] \[ \] /;

/** Whoever will merge it, or finish it, no longer awaits what they asked for. */
const TAKES_OVER =
  /(?:\bwill|'ll) (?:merge|land)(?: this| it)?(?:\W*$| (?:now|soon|shortly|today|tomorrow|once|when|as soon)\b)|(?:^|, )merging\b|\bmyself\b|\btake (?:it from here|(?:it |this )?over)\b/i;

/** A condition that the author may have to meet. One on CI, on a release or on the speaker is not. */
const CONDITION =
  /\b(?:once|after|if|when|as soon as|provided|until|unless|before) (?!(?:the |all |our |next )*(?:ci|checks?|builds?|pipeline|release|freeze|weekend|holidays?|vacation|end)\b|(?:the )?tests (?:pass|finish|are green)|i\b|it's green|green|time)/i;
/** Unlike "after the last push", these conditions are yet to be met. */
const STILL_TO_DO = /\b(?:once|as soon as|provided|(?:after|if|when) you(?! (?:like|want|are|'re|[a-z]+ed)\b))\b/i;
/** What the speaker does next follows a step that is not their own, as in "Amend it, and then we can merge". */
const AFTERWARDS =
  /^(?!(?:i|we|will|let me)\b).{3,300}?(?:,| and)(?: then| after that) (?:i|we)\b|^(?!(?:i|we|will|let me|thanks?|lgtm|looks|ci|tests|all)\b).{3,300}? and (?:i|we)(?:'ll| will| can) (?:merge|land)/i;
const FOLLOWS_ON = /^(?:then|after that|afterwards|with that)\b/i;
const RESERVATION = /\b(?:but|however|though|although|except|modulo|apart from|other than)\b/i;

const ASKS = anyOf(
  String.raw`[?？؟]|\b(?:please(?! wait| be patient| bear)|pls|kindly|(?:could|can|would|will) you|mind \w+ing|you(?:'ll| will)? (?:need|should|must|have to|could|might|may want))\b`,
  String.raw`\b(?:(?<!\b(?:i|we) )needs?|(?<!\bi )should(?! be (?:fine|good|ok))|must|missing|lacks|(?:i|we)(?:'d| would) (?:like|prefer|rather|suggest)|we need (?!to)|would be (?:good|nice|better|great)|let's|suggest|consider|one (?:more|last) (?!time|look|review|approv|pass|ack)\w+)\b`,
  String.raw`(?:^(?:@[\w-]+,? )?(?:also,? |just |now |maybe )?|[,;:] (?:just|now|maybe) )(?:add|remove|drop|delete|fix|rebase|squash|split|rename|move|update|change|revert|use|make|run|write|document|address|resolve|sign|keep|avoid|try|don't|do not)\b`,
);

const OPTIONAL =
  /\b(?:nit(?:pick)?s?|optional|non-?blocking|not (?:a )?block|feel free(?! to (?:ping|ask|reach|request|re-?request|merge))|follow-?up|up to you|if you (?:like|want))\b/i;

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
  const read = (opensToOthers ? [] : all)
    .filter((sentence) => !isForOthers(sentence, author))
    .map((sentence, index) => ({ sentence, intent: intentOfSentence(sentence, index === 0) }));
  const having = (intent: string) => read.filter((it) => it.intent === intent).map(({ sentence }) => sentence);
  const satisfied = having("satisfied").length > 0;
  const requests = having("request");
  if (requests.length > 0 && !(satisfied && OPTIONAL.test(text))) {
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

const RERUNS_FLAKE = /^(?=.*\bflak)(?=.*\b(?:re-?r[au]n|re-?trigger|restart))/i;

/** The sentence in which a reviewer who asks for nothing says that a failure is not the change's. */
export const excuseIn = (text: string, author: string): string | undefined =>
  ["harmless", "satisfied"].includes(readIntent(text, author).intent)
    ? spokenSentences(text).find(
        (it) =>
          (UNRELATED_FAILURE.test(it) || RERUNS_FLAKE.test(it)) &&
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
