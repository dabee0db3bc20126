// Sentences shaped like a claim, whatever their verb. It is the harmless verbs that are listed, so a new wording is quoted.
import { anyOf } from "@pullscope/core";
import { claimStrength } from "./claim-grammar.ts";
import { ADVERBS, I, I_AM, I_WOULD, isMeant, meant, UNSAID } from "./claim-subjects.ts";
import { PATCH, THE_ISSUE } from "./deeds.ts";

const r = String.raw;

/** What people do to a fault that they suffer, or to a thread that they read. */
const BYSTANDER = new RegExp(
  r`^(?:(?:tak|see|seen|saw|get|got|hit|ha[vd]|giv|gave|leav|left|keep|kept|look|us|do|did|done)(?:e|[a-z]?ing|ed)?$|(?:r[ua]n|bump|stumbl|c[ao]m|liv|agre|wait|stuck|subscrib|demonstrat|experiment|rewrit|work with|struggl|vot|work\w{0,3} around|be\b|been\b|was\b|am\b|went|go(?:ing)? (?:back|through|over)|get\w{0,4} (?:back|around|rid|past)|look\w{0,3} (?:forward|for|at)|experienc|encounter|fac|notic|observ|find|found|(?:re-?)?(?:pro|plicat|creat|test|open|port|solv|view|check|build|built|compil|install|start|run|post|visit|read|try)|repeat|repli|confirm|verif|bisect|trigger|tri|need|want|lik|lov|prefer|miss|hop|think|thought|believ|guess|suspect|assum|expect|imagin|consider|understand|understood|kn[eo]w|mean|sa[yi]|mention|ask|not|second|support|appreciat|thank|clos|mark|label|tag|mov|transfer|lock|fil|link|shar|past|attach|upload|download|comment|discuss|explain|describ|answer|respond|follow|watch|monitor|track|trac|narrow|isolat|reduc|minimi|debug|diagnos|set|turn|enabl|disabl|kill|stop|delet|remov|chang|updat|upgrad|downgrad|switch|put|add|ma[dk]|let|pass|call\w{0,3} (?!this one)|ignor|avoid|forg[eo]t|remember|recall|rais|br[io]|point|suggest|recommend|propos|merg|revert|introduc|caus|fix|wr[io]t|edit|typ|copi|copy|sen[dt]|show|hear|feel|felt|tell|told|googl|search|stick|stay|bet|pay|doubt|wonder|realiz|discover|learn|figur|manag|catch|caught|pin|hold|held|speak|talk|argu|disagre|accept|tolerat|relat|benefit|suffer|affect|depend|rel[iy]|cop|hat|dislik|enjoy|wish|help))`,
  "i",
);

const FUTURE = `${I}(?:'ll| will| can)|${I_AM} (?:going to|gonna)|^(?:going to|gonna)`;
const UNDER_WAY = `(?:${I_AM}|${I}(?:'ve| have) been|^been)(?= [a-z]{2,12}ing )`;
const BEGUN = `(?:${I}(?:'ve| have)?|^(?:just|already))(?= (?:picked|grabbed|claimed|taken|call) )`;
/** The writer does something to the issue itself. */
const ACTS_ON_IT = new RegExp(
  `(?:(?:${FUTURE}|${UNDER_WAY}|${BEGUN})${ADVERBS} |^(?=(?:picked|grabbed|claimed) ))([a-z]{2,15}(?: (?:on|to|with|after|into|at|through|around|for))?) (?=this|it)${THE_ISSUE}`,
  "gi",
);

const actsOnIt = (sentence: string): boolean =>
  [...sentence.matchAll(ACTS_ON_IT)].some(
    ({ 1: verb = "", index }) => !BYSTANDER.test(verb) && isMeant(sentence, index),
  );

/** "We can", "we should" and "we want" are how a project thinks aloud. */
const OWN_PEOPLE =
  /\b(?:we|(?:my|our) (?:team|group|company|colleague|co-?worker|teammate|student|intern|friend)s?|an? \w{4,10} of (?:mine|ours))(?:('re| are| is)|( has)|(?='ll| will| plan|'ve| have|(?:'d| would) (?:like|love|be)))\b/i;

/** A project's promise that rests on someone else's work. */
const AWAITS_OTHERS = /\b(?:if (?!no ?(?:body|one)|you(?:'d)? (?:like|want|agree))|once |port\b|need to\b)/i;

/** The grammar knows only "I", so the writer's team or colleague is put in its place. */
const speaksForOthers = (sentence: string): boolean => {
  if (AWAITS_OTHERS.test(sentence)) return false;
  const asOwn = sentence.replace(OWN_PEOPLE, (_, be, has) => (be ? "I am" : has ? "I have" : "I"));
  const strength = asOwn === sentence ? undefined : claimStrength(asOwn);
  return strength === "plain" || strength === "reported" || (strength === "likely" && !/^we\b/i.test(sentence));
};

const WORK = r`(?:${PATCH}|draft|branch|change|implementation|something)`;
const NEARLY = "(?:almost|nearly|mostly|half(?:way)?|about)";
/** Only whoever does the work knows how far it is. */
const TELLS_PROGRESS = anyOf(
  r`^(?:the |my )?${PATCH} is (?:written|ready|done)\b(?!.{0,80}(?:#\d|https?:))`,
  r`(?:\b${WORK}(?: is|'s)|${I_AM}|${UNSAID}) ?\b${NEARLY} (?:ready|done|finished|complete|there|through)\b`,
  r`\b(?:clean|polish|tidy|finish|wrapp)ing (?:it|this|things)(?: up)? (?:for (?:review|an? pr)|now)|\bmy (?:\w{1,10} )?attempt (?:so far|at (?:an? fix|this|fixing))`,
  r`${UNSAID}(?:send|push|submitt)ing ${WORK}\b.{0,12} (?:today|tonight|tomorrow|soon|shortly)\b|^consider (?:it|this) (?:done|fixed)`,
);
/** Someone asks whether it is free, or looks for a way into the project. */
const SEEKS_WORK = anyOf(
  r`\b(?:for|as part of) (?:hacktoberfest|gsoc|outreachy)\b|\b(?:beginner|newcomer|newbie|first.timer) like me\b|\bforked (?:the|this) (?:repo|project)\w{0,6} to (?!repro|test)`,
  r`\b(?:this|it) (?:for|as(?: part of)?) (?:my|our|an?) (?:\w{1,12} ){0,2}(?:course\w{0,4}|thesis|hackathon|(?:school|university|class) (?:project|assignment))\b`,
  r`\bis (?:this|it|the)(?: issue| one| task)? (?:still )?(?:available|free|unassigned|unclaimed|up for grabs|open (?:for|to) (?:work|contrib\w{1,8}))(?= ?(?:[?,.]|$| to (?:work|take|pick)))`,
  r`\b(?:my|an?) (?:good )?first (?:issue|contribution) (?:here|for me)|\blooking for (?:an?|my) (?:good )?first\b|\bme to (?:get (?:into|to know|started)|learn|start|contribute)\b`,
  r`(?:${I_AM}|${I_WOULD} be) (?:game|up for (?:it|this|that))\b|\bmy name (?:on|down)\b`,
);

/** The sentence is no claim that the grammar knows, but a reader might take it for one. */
export const resemblesClaim = (sentence: string): boolean =>
  actsOnIt(sentence) || speaksForOthers(sentence) || meant(TELLS_PROGRESS, sentence) || meant(SEEKS_WORK, sentence);
