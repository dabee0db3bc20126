// Reads a sentence as subject, mood and deed: who is to act, how firmly it is said, and whether the act is the work.
import { anyOf } from "@pullscope/core";
import { claimsAbroad, MAY_BE_ABROAD, speaksOfSelfAbroad } from "./claim-abroad.ts";
import { AGREES, HINTS_AT_WORK, REPORTS_WORK, STATES_A_CLAIM } from "./claim-idioms.ts";
import { ADVERB, ADVERBS, I, I_AM, I_WOULD, isMeant, meant, UNSAID } from "./claim-subjects.ts";
import { A_PATCH, type Deed, deedOf, ELSEWHERE, THE_ISSUE, WORKAROUND } from "./deeds.ts";

const r = String.raw;

/**
 * How much of a claim a sentence is on its own. The rest of the comment settles the middle four.
 * - `plain`: a claim.
 * - `likely`: a claim, unless the talk is of finding the fault: "I'll do it".
 * - `reported`: work done, which is a claim until it is sent.
 * - `weak`: a claim only if something supports it: "I can rename the flag".
 * - `assent`: a yes to something unnamed, which is a claim only if that is the work.
 * - `hint`: for a reader to judge.
 */
export type Strength = "plain" | "likely" | "reported" | "weak" | "assent" | "hint";

const WILLING =
  "(?:(?:happy|glad|willing|keen|ready|eager|excited|available|down|offering) to|up to(?= (?:try|work|take))|(?:open to|up for|keen on|inte?rested in)(?= [a-z]{2,12}ing )|inte?rested to|open to(?= (?:take|work)))";
const PLANNING = "(?:(?:going|planning|intending|about) to|gonna|planning(?: on)?|targeting)";

interface Mood {
  /** The subject and its auxiliaries, up to the verb. */
  readonly opening: RegExp;
  /** Deeds other than `taking`, which is a claim in every mood. */
  readonly makes: Partial<Record<Deed, Strength>>;
}

const mood = (makes: Mood["makes"], ...openings: ReadonlyArray<string>): Mood => ({
  opening: new RegExp(`(?:${openings.join("|")}) `, "gi"),
  makes,
});

const INTENT = {
  working: "plain",
  doing: "likely",
  changing: "likely",
  complying: "assent",
  inquiring: "hint",
} as const;

const MOODS: ReadonlyArray<Mood> = [
  // Intent and offer.
  mood(
    { ...INTENT, unforeseen: "hint" },
    `(?:${I_AM}|${I_WOULD} be|${I}(?:'ll| will) be) (?:${WILLING}|${PLANNING})`,
    `${I}(?: ?'ll|ll| will| shall| plan(?:ned)? (?:to|on)| intend to| volunteer to| aim to| (?:wouldn't|would not|don't) mind(?= [a-z]{2,12}ing ))`,
    `${UNSAID}(?:(?:would be |more than )?(?:happy|glad|willing|keen|down) to|${PLANNING}(?<!going to))`,
  ),
  // "Let me" is often rhetoric, and with no subject, "will" is as often said of the program.
  mood(
    INTENT,
    r`\b(?:(?<!(?:n't|not|would|will|to|that|which) )let me|lemme|(?:mind|(?<!works? )(?:ok|okay|alright|fine))(?: with you)? if i|(?:want|like|allow) me to|(?:may|shall) i)`,
    `${UNSAID}(?:will|going to)`,
  ),
  // Ability may be an offer, or only say what the program allows: "I can change the font".
  mood(
    { working: "plain", doing: "likely", changing: "weak", complying: "assent", inquiring: "hint", unforeseen: "hint" },
    `(?<!so that )${I}(?: can| could| might| may| should(?: be able to|(?= have an? )))|${I_WOULD} be able to|${I_WOULD}(?= (?:submit|send|open) an? )`,
  ),
  // A wish or a question is mostly about using the program: "I want to add a column".
  mood(
    { working: "plain", doing: "likely", complying: "hint", inquiring: "hint" },
    `${I}(?: (?:do )?want to| wanna| hope to| try to| wanted to| was (?:planning|going|about|hoping) to)`,
    `${I_WOULD} (?:like|love) to|${I_AM} (?:(?:able|hoping|looking|wanting|tempted|inclined) to|considering|thinking (?:of|about))`,
    r`\b(?:can|could|should|do|might) i`,
    `${UNSAID}(?:can(?! (?:i|you|we|anyone|someone|somebody)\\b)|(?:would (?:like|love)|want(?:ed)?|should be able|hoping|looking|was about) to|interested in)`,
  ),
  // One who asks what to put in is at work.
  mood({ changing: "likely" }, r`\bshould i(?: also| just)?(?= (?:add|rewrite|implement|rename|refactor) )`),
  // Progress. "I'm working on the parser" may only say where the fault was met.
  mood(
    { working: "weak", inquiring: "hint" },
    `(?:${I_AM}|${I}(?:'ve| have)${ADVERBS} been)(?= [a-z]{2,12}ing )`,
    `(?:${I}(?:'ve| have)?${ADVERBS} |${UNSAID})(?:started|begun|began)`,
  ),
];

/** Words between the mood and the deed: "try to", "find time to", "see about". */
const LEAD_IN = new RegExp(
  r`^(?:(?:${ADVERB}|be (?:able|the one|sure) to|either|to|(?:be|try)(?= [a-z]{2,12}ing )|(?:try|attempt)(?:ing)? (?:to|and)|start(?:ing)?(?: to| by| with)?|starting|finish(?= [a-z]{2,12}ing )|begin|continue(?: to)?|go ahead and|go and|help(?: to| with| by)?|volunteer to|see (?:if i can(?:'t)?|about)|(?:see|look) what i can do to|keep(?= [a-z]{2,12}ing )|proceed (?:to|with)|move forward with|move (?:ahead|on to)|do my best to|get (?:a)?round to|get started (?:with|by)|(?:get|have) (?:an? |the )?(?:opportunity|chance) to|(?:find|make|take|spend) (?:some |the )?time(?: to)?|(?:look|looking|(?:take|have|give) a look) (?:(?:into|at)(?= [a-z]{2,12}ing )|to)),? ){1,5}`,
  "i",
);
const NEXT_DEED = /,? (?:and|then|or)(?: then)?(?: will)? |, |\/(?=re)| to (?=open|submit|send)/i;
const A_REQUEST_FOLLOWS = /^[^,;]{0,60}\b(?<!\b(?:at|for|is) )an? (?:\w{1,10} )?(?:pr|pull request)\b/i;
/** Whatever comes first, it ends in a pull request. */
const ENDS_IN_A_REQUEST =
  /^(?!.{0,200}\b(?:you|review|comment|test it)).{0,120}\b(?:(?:and|then) (?:open|submit|send|make|create|raise) an?|(?:in|as)(?: an?)?(?: separate| follow-up| small| new)?) (?:prs?|pull requests?)\b/i;
/** Whatever the verb, its object is the work: "sketching an implementation". */
const A_PATCH_FOLLOWS = /^\w{2,15}(?: up| in| out)? an? (?:\w{1,10} )?(?:pr|pull request|patch|fix|implementation)\b/i;
const MOVES_CODE = /^(?:put|move|make) (?:it|this|that) (?!in (?:an? )?(?:gist|issue|discussion))/i;
/** Turns what the writer can do into what they offer to do. */
const AS_A_FAVOUR = anyOf(
  r`\bif (?:(?:you|u)(?:'d| all)? (?:want|like|agree|wish|prefer|think)|(?:that|it|this)(?:'s| is| would be| sounds| seems) (?:\w{1,8} ){0,2}(?:ok|okay|useful|helpful|fine|good|welcome|acceptable|desired|wanted|appropriate)|(?:that|it) helps|needed|desired|wanted|so\b|no ?(?:one|body)|there(?:'s| is) (?:interest|consensus|agreement))|\bi (?:can|could) (?:maybe|perhaps|probably|try to)\b`,
  r`\b(?:in|with|as) ${A_PATCH}`,
);

/** Some work of the writer's own, in which they met the fault. */
const SETS_THE_SCENE =
  /\bworking on (?:an?|my|our|some) .{1,80}?\b(?:(?:hit|see|need|notic|encounter|fac|experienc|trigger)\w{0,3}|(?:r[ua]n\w{0,4}|bump\w{0,3}) into|(?:affected|blocked) by) (?:this|it|the same)\b|\bworking on (?:an?|my|our|some) .{1,80}?\bthis (?:bug |issue )?(?:blocks|affects|breaks|bites|happens|is blocking)\b/i;

const MAX_PREDICATE_LENGTH = 200;
const MAX_DEEDS = 4;
const MAX_CLAUSES = 4;

const deedsIn = (predicate: string): Array<Deed> =>
  predicate.split(NEXT_DEED, MAX_DEEDS).map((part, index, parts) => {
    // The first verb keeps what follows it, which may show that it is a trial: "update it and see".
    const phrase = index === 0 ? predicate : parts.slice(index).join(", ");
    const deed = deedOf(phrase);
    return deed === "taking" || (!LEAD_IN.test(part) && index > 0) ? deed : deedOf(phrase.replace(LEAD_IN, ""));
  });

const strengthOf = (predicate: string, sentence: string, makes: Mood["makes"]): Strength | undefined => {
  if (/^(?:\w{1,10} )?(?:not|never)\b/i.test(predicate)) return undefined;
  const [first = "harmless", ...later] = deedsIn(predicate);
  if (first === "taking" || (later.includes("taking") && (makes.changing || first !== "harmless"))) return "plain";
  if (makes.changing === "likely" && first !== "harmless" && A_REQUEST_FOLLOWS.test(predicate)) return "plain";
  if (makes.changing === "likely" && ENDS_IN_A_REQUEST.test(predicate)) return "plain";
  if (first === "unforeseen" && A_PATCH_FOLLOWS.test(predicate)) return "plain";
  if ((first === "changing" || MOVES_CODE.test(predicate)) && AS_A_FAVOUR.test(sentence)) return "likely";
  const changesLater = makes.unforeseen && later.some((deed) => deed === "changing" || deed === "working");
  return makes[first] ?? (changesLater ? "hint" : undefined);
};

const clausesIn = (sentence: string): Array<Strength | undefined> =>
  MOODS.flatMap(({ opening, makes }) =>
    [...sentence.matchAll(opening)].slice(0, MAX_CLAUSES).map(({ 0: words, index }) => {
      const start = index + words.length;
      const predicate = sentence.slice(start, start + MAX_PREDICATE_LENGTH);
      return isMeant(sentence, index) ? strengthOf(predicate, sentence, makes) : undefined;
    }),
  );

const inEnglish = (sentence: string): Strength | undefined => {
  const clauses = clausesIn(sentence);
  if (clauses.includes("plain") || meant(STATES_A_CLAIM, sentence)) return "plain";
  if (clauses.includes("likely")) return "likely";
  if (meant(REPORTS_WORK, sentence)) return "reported";
  if (clauses.includes("weak") && !SETS_THE_SCENE.test(sentence)) return "weak";
  if (clauses.includes("assent") || AGREES.test(sentence)) return "assent";
  return clauses.includes("hint") || meant(HINTS_AT_WORK, sentence) ? "hint" : undefined;
};

const abroad = (sentence: string): Strength | undefined => {
  if (!MAY_BE_ABROAD.test(sentence)) return undefined;
  if (claimsAbroad(sentence)) return "plain";
  return speaksOfSelfAbroad(sentence) ? "hint" : undefined;
};

/** Whether a verb phrase is the work on the issue. */
export const takesWork = (phrase: string): boolean => deedsIn(phrase.slice(0, MAX_PREDICATE_LENGTH))[0] === "taking";

const DECLINING = new RegExp(
  `(?:${I}(?: won't| will not|'ll not| can't| cannot| can no longer)|${I_AM} (?:not|no longer|unable to)|^(?:not|no longer)(?= [a-z]{2,12}ing ))(?: going to| gonna| planning to)?(?: be)?(?: able to)? `,
  "i",
);
/** With a time, a condition or a manner, what is declined is less than the work. */
const QUALIFIED =
  /\b(?:until|till|yet|before|today|tonight|now|this (?:week|month)\w{0,3}|without|unless|if|but|only|just|by|with|in|way|alone)\b|\?$/i;
const ON_THE_ISSUE = new RegExp(`^(?:\\w{1,15} ){1,4}?${THE_ISSUE}`, "i");

/** The opposite of a claim: the writer will not, or cannot, do the work. */
export const declinesWork = (sentence: string): boolean => {
  const found = DECLINING.exec(sentence);
  if (found === null || !isMeant(sentence, found.index)) return false;
  const predicate = sentence.slice(found.index + found[0].length).replace(/ (?:after all|further|any ?more)\b/i, "");
  const [deed] = deedsIn(predicate);
  return (deed === "taking" || deed === "doing") && ON_THE_ISSUE.test(predicate) && !QUALIFIED.test(predicate);
};

/** How far the writer of a sentence takes the work, or asks for it. */
export const claimStrength = (sentence: string): Strength | undefined => {
  const strength = inEnglish(sentence) ?? abroad(sentence);
  if (strength === undefined || WORKAROUND.test(sentence)) return undefined;
  return ELSEWHERE.test(sentence) ? "hint" : strength;
};
