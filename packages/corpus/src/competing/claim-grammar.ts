// Reads a sentence as subject, mood and deed: who is to act, how firmly it is said, and whether the act is the work.
import { anyOf } from "@pullscope/core";
import { A_PATCH, type Deed, deedOf, ELSEWHERE, PATCH, SEND, THE_ISSUE, WORKAROUND } from "./deeds.ts";

const r = String.raw;

/** `possible` is for a reader to judge. */
export type Certainty = "live" | "possible";

const ADVERB =
  "(?:also|already|still|now|just|however|then|soon|maybe|perhaps|first|instead|sure|very|quite|more than|somewhat|myself|please|at least|of course|(?!only|apply|reply)[a-z]{3,10}ly)";
const ADVERBS = `(?: ${ADVERB}){0,2}`;
/** The writer, alone or with others. */
const I = r`\b(?:i|(?<=\band i)|we(?=(?:'d| would) (?:like|love) to (?:work|take|tackle|pick|contribute)))${ADVERBS}`;
const I_AM = `${I}(?:'?m| ?am| are)${ADVERBS}`;
const I_WOULD = `${I}(?:'?d| would)${ADVERBS}`;
/** Where a writer leaves "I" out: at the start, after a greeting or an aside, or in a second clause about themself. */
const UNSAID = r`(?:^|^(?:[^,]{1,16}|(?:thanks?|ok|sure|yes|yeah|yep|good|makes sense|sounds|agreed|found|i)\b[^.]{1,80}), |^(?:edit|update): |[;(] ?| - |(?<=\bi\b.{1,120})\b(?:and|but|so) )(?:(?:@[\w-]{1,39}|ok|okay|sure|yes|thanks|currently|still|now|already|also),? ){0,2}`;
const WILLING =
  "(?:(?:happy|glad|willing|keen|ready|eager|excited|available|down) to|(?:open to|up for|keen on|inte?rested in)(?= [a-z]{2,12}ing )|inte?rested to|open to(?= (?:take|work)))";
const PLANNING = "(?:(?:going|planning|intending|about) to|gonna|planning(?: on)?)";

interface Mood {
  /** The subject and its auxiliaries, up to the verb. */
  readonly opening: RegExp;
  /** Deeds other than `taking`, which is a claim in every mood. */
  readonly makes: Partial<Record<Deed, Certainty>>;
}

const mood = (makes: Mood["makes"], ...openings: ReadonlyArray<string>): Mood => ({
  opening: new RegExp(`(?:${openings.join("|")}) `, "gi"),
  makes,
});

const MOODS: ReadonlyArray<Mood> = [
  // Intent and offer.
  mood(
    { working: "live", changing: "live", inquiring: "possible", unforeseen: "possible" },
    `(?:${I_AM}|${I_WOULD} be|${I}(?:'ll| will) be) (?:${WILLING}|${PLANNING})`,
    `${I}(?: ?'ll|ll| will| shall| plan (?:to|on)| intend to| volunteer to| aim to)`,
    `${UNSAID}(?:(?:would be |more than )?(?:happy|glad|willing|keen|down) to|${PLANNING}(?<!going to))`,
  ),
  // "Let me" is often rhetoric, and with no subject, "will" is as often said of the program.
  mood(
    { working: "live", changing: "live", inquiring: "possible" },
    r`\b(?:let me|lemme|(?:mind|ok|okay|alright|fine)(?: with you)? if i|(?:want|like|allow) me to|(?:may|shall) i)`,
    `${UNSAID}(?:will|going to)`,
  ),
  // Ability may be an offer, or only say what the program allows: "I can change the font".
  mood(
    { working: "live", changing: "possible", inquiring: "possible", unforeseen: "possible" },
    `${I}(?: can| could| might| may| should be able to)|${I_WOULD} be able to|${I_WOULD}(?= (?:submit|send|open) an? )`,
  ),
  // A wish or a question is mostly about using the program: "I want to add a column".
  mood(
    { working: "live", inquiring: "possible" },
    `${I}(?: (?:do )?want to| wanna| hope to| try to| wanted to| was (?:planning|going|about|hoping) to)`,
    `${I_WOULD} (?:like|love) to|${I_AM} (?:(?:able|hoping|looking|wanting|tempted|inclined) to|considering|thinking (?:of|about))`,
    r`\b(?:can|could|should|do|might) i`,
    `${UNSAID}(?:can(?! i\\b)|(?:would (?:like|love)|want(?:ed)?|should be able|hoping|looking) to|interested in)`,
  ),
  // Progress. "I'm working on the parser" may only say where the fault was met.
  mood(
    { working: "possible", inquiring: "possible" },
    `(?:${I_AM}|${I}(?:'ve| have)${ADVERBS} been)(?= [a-z]{2,12}ing )`,
    `(?:${I}(?:'ve| have)?${ADVERBS} |${UNSAID})(?:started|begun|began)`,
  ),
];

/** Words between the mood and the deed: "try to", "find time to", "see about". */
const LEAD_IN = new RegExp(
  r`^(?:(?:${ADVERB}|be (?:able|the one|sure) to|either|to|(?:be|try)(?= [a-z]{2,12}ing )|(?:try|attempt)(?:ing)? (?:to|and)|start(?:ing)?(?: to| by| with)?|starting|begin|continue(?: to)?|go ahead and|go and|help(?: to| with| by)?|volunteer to|see (?:if i can(?:'t)?|about)|do my best to|get (?:a)?round to|(?:get|have) (?:an? |the )?(?:opportunity|chance) to|(?:find|make|take|spend) (?:some |the )?time(?: to)?|(?:look|looking|(?:take|have) a look) (?:into|at)(?= [a-z]{2,12}ing )),? ){1,5}`,
  "i",
);
const NEXT_DEED = /,? (?:and|then|or)(?: then)?(?: will)? |, |\/(?=re)| to (?=open|submit|send)/i;
const A_REQUEST_FOLLOWS = /^[^,;]{0,60}\b(?<!\b(?:at|for|is) )an? (?:\w{1,10} )?(?:pr|pull request)\b/i;
/** Whatever the verb, its object is the work: "sketching an implementation". */
const A_PATCH_FOLLOWS = /^\w{2,15}(?: up| in| out)? an? (?:\w{1,10} )?(?:pr|pull request|patch|fix|implementation)\b/i;
/** Turns what the writer can do into what they offer to do. */
const AS_A_FAVOUR = anyOf(
  r`\bif (?:you(?:'d| all)? (?:want|like|agree|wish|prefer|think)|(?:that|it|this)(?:'s| is| would be| sounds| seems) (?:\w{1,8} ){0,2}(?:ok|okay|useful|helpful|fine|good|welcome|acceptable|desired|wanted|appropriate)|(?:that|it) helps|needed|desired|wanted|so\b|no ?(?:one|body)|there(?:'s| is) (?:interest|consensus|agreement))`,
  r`\b(?:in|with|as) ${A_PATCH}`,
);
/** Words before the phrase that turn it into a doubt, an example or a question about technique. */
const NOT_MEANT =
  /\b(?:how|where|why|what|whether|not (?:sure|confident)|don't (?:think|know)|doubt|wish|before|until|unless|when|while|whenever|(?<!(?:wonder|wondering|ask|know) )if|don't|do not)\b(?: (?!so |not |ok |needed |desired |(?:it|that|this) \w{2,12}s |possible |necessary )[\w']{1,15}){0,2} $/i;

const isMeant = (sentence: string, at: number): boolean => !NOT_MEANT.test(sentence.slice(Math.max(0, at - 50), at));

/** The sentence says this, and does not merely doubt or ask about it. */
export const meant = (pattern: RegExp, sentence: string): boolean => {
  const found = pattern.exec(sentence);
  return found !== null && isMeant(sentence, found.index);
};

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

const clausesIn = (sentence: string): Array<Certainty | undefined> =>
  MOODS.flatMap(({ opening, makes }) =>
    [...sentence.matchAll(opening)].slice(0, MAX_CLAUSES).map(({ 0: words, index }) => {
      if (!isMeant(sentence, index)) return undefined;
      const predicate = sentence.slice(index + words.length, index + words.length + MAX_PREDICATE_LENGTH);
      if (/^(?:\w{1,10} )?(?:not|never)\b/i.test(predicate)) return undefined;
      const [first = "harmless", ...later] = deedsIn(predicate);
      if (first === "taking" || (later.includes("taking") && (makes.changing || first !== "harmless"))) return "live";
      if (makes.changing === "live" && first !== "harmless" && A_REQUEST_FOLLOWS.test(predicate)) return "live";
      if (first === "changing" && AS_A_FAVOUR.test(sentence)) return "live";
      if (first === "unforeseen" && A_PATCH_FOLLOWS.test(predicate)) return "live";
      const changesLater = makes.unforeseen && later.some((deed) => deed === "changing" || deed === "working");
      return makes[first] ?? (changesLater ? "possible" : undefined);
    }),
  );

const UNSENT_WORK = r`(?:(?!pr\b|pull)${PATCH}|branch|prototype|implementation|poc|proof.of.concept|wip|(?:working|partial|draft) (?:solution|version))`;
/** Claims with no verb of the writer's: a request to be assigned, news of a patch, a bot's command or an idiom. */
const STATES_A_CLAIM = anyOf(
  r`(?<!un-?)\bassign(?:ing)? (?:(?:this|it|that|the)(?: issue| one| task| ticket| bug)? )?(?:to )?(?:me|myself)\b|\bassigned to me\?|\b(?:be|get (?:this|it)) assigned to me\b|\bself.assign(?:ed|ing)\b`,
  r`\b${PATCH} (?:is |will be |should be )?(?:incoming|inbound|forthcoming|to follow|to come|in progress|in the works|underway|on (?:its|the) way|(?:up |ready )?(?:soon|shortly|tomorrow)|(?<=be )(?:up|ready) (?:today|tonight|by|in|this|next)|coming(?! (?:from|with)\b))|\b${PATCH} will follow|(?:^|, )(?:expect|there will be) ${A_PATCH}`,
  r`${I}(?: think i)?(?: have|'ve got| have got| got|(?:'ve| have)?${ADVERBS} (?:made|written|wrote|created|prepared|drafted|worked on|put together|hacked up)) an? (?:[\w()-]{1,14} ){0,2}?${UNSENT_WORK}\b(?!.{0,80}(?:#\d|/pull/|\bpr\b))`,
  r`${I}(?: have|'ve got|'ve| got) (?:an? |the |this |it )?(?:\w{1,10} ){0,2}?(?:${PATCH}|solution|code|changes?|fixed|implemented) (?:for (?:this|it) )?(?:ready|in progress|in the works|locally|in a branch)`,
  r`(?:\bbefore i|\bi(?:'ll| will) .{1,60} before) ${SEND} ${A_PATCH}|\bor (?:should|shall|can) i\?|\b(?:can|could|may) i (?:also )?(?:help(?: out)?|collaborate|join(?: in)?)\?|\b(?:something|one|issue) i (?:can|could) (?:work on|take|tackle|pick up|help with)`,
  r`${UNSAID}(?:(?:working on|taking|claiming|picking up|fixing) ${THE_ISSUE}(?! (?:is|would|will|requires|up would))(?:[^,?]{0,16}$|,| (?:now|in|at|on|and|but|as|since|with)\b| \()|(?:working on|preparing) (?:${A_PATCH}|an? (?:port|draft|solution|implementation|prototype)\b|(?!\w{0,4}thing)[a-z]{2,12}ing\b)|picking (?:this|it) up\b)`,
  r`${I_AM} (?:working on (?!\w{0,4}thing|repro|bisect|debug|test|compil|build|install|narrow|find|figur)[a-z]{2,12}ing|refactoring|fixing|(?:almost|nearly) (?:done|finished) with (?:this|it|the)) |(?:like|love|willing|keen) to (?:give (?:this|it) a try|try this(?: one)? out as)|${I}(?:'ve| have)? started working on (?!an? (?:new )?(?:project|plugin))`,
  r`${I}(?:'ve| have)${ADVERBS} implemented ${THE_ISSUE}(?!.{0,80}(?:#\d|/pull/|\bpr\b))`,
  r`${I} (?:pick (?:this|it) up|(?:take|claim) this(?: one| issue)?[.!]?$)|^(?:picking|taking|claiming)(?: up)? …|${I_AM} working on …[.!]?$`,
  r`${I}(?:'ve| have)? (?:written|wrote) (?:some )?code (?:to|for|that) (?:\w{1,10} )?${THE_ISSUE}`,
  r`${I}(?:'ve| have)?${ADVERBS} (?:pushed my (?:changes|work|fix)|(?:completed|finished) this (?:one|issue)|made an? (?:first|initial|rough) (?:draft|version|attempt))|^here(?:'s| is) (?:a|my) (?:first|initial|rough) (?:pass|draft|attempt|stab)`,
  r`${I_AM} on (?:it|this one)\b(?! and)|^on it(?! \w)|^dibs\b|\bleave (?:this|it)(?: one)? (?:to|with|for) me\b|^i(?:'ve)? got this[.!]?$`,
  r`^(?:[/.!](?:assign|take|claim|attempt)(?: me| @me| #\d{1,10})?|@[\w-]{1,39}bot:? (?:claim|take|assign me))$`,
);
/** Speaks of work under way or of who owns it, in no form that the grammar is sure of. */
const SPEAKS_OF_WORK = anyOf(
  r`\b(?:if i were to|should i(?: just)?) (?:work on|do it)\b|${I}(?:'ve| have)? picked (?:this |it )?up\b|\b(?:a fix|fix it|implement it|patch it) myself\b|^[a-z]{2,12}ing(?: in| up)? an? (?:pr|pull request)(?! (?:is|would|will))\b`,
  r`(?:${I}(?:'ve| have)?${ADVERBS} (?:went ahead and )?|${UNSAID})(?:made|did|pushed|committed) (?:the|some|a|my) (?:code )?(?:changes?|branch|commits?)\b(?!.{0,40}\b(?:you|suggest|work|still|same))|\bhere(?:'s| is) (?:the|my|a) \[?(?:commit|branch)|\b(?:try(?: to)? |to )(?:add|fix|implement) (?:it|this) myself`,
  r`${I}(?:'ve| have)?${ADVERBS} (?:have|got|opened|made|sent|submitted|created|pushed|drafted|posted|raised|put up) (?:up )?(?:an? |the )?(?:\w{1,12} ){0,2}?(?:pr|pull request|branch|draft|fix)\b`,
  r`\bmy (?:\w{1,12} )?(?:branch|draft|prototype|implementation|patch)\b|${UNSAID}will do\b|${I_AM} (?:halfway|almost done|nearly done)`,
  r`^(?:looking into|investigating|digging into) ${THE_ISSUE}|^taking a look|${I}(?: was| had been) (?:working on|trying to (?:fix|implement)) ${THE_ISSUE}|${I} want(?:ed)? to (?:contribute|help out)`,
  r`\b(?:dibs|count me in|sign me up|put me down|on my (?:list|plate|todo)|(?:is|one's|it's) mine|first (?:contribution|issue) for me|my first contribution)\b|^mine[.!]?$|${I_AM} (?:interested in|new to) this issue|\b(?:i(?:'ll|'d| will| can| could| would| want)|(?:can|could|should) i)\b(?!.{0,60}\b(?:not|\w{2,6}n't|tr(?:y|ied)|test|review|confirm|see|say|think|suggest|recommend|wait|like an?|prefer|merge|close|comment|check)\b).{0,60}\b(?:an? (?:pr|pull request)|contribut(?:e|ion))\b|\b(?:here's|here is) my \[?(?:fix|solution)\]`,
  r`\b(?:is|has been) (?:already |currently |now )?(?:being worked on|assigned to @)|\b(?:we're|we are) (?:on it|working on (?:this|it|a fix))\b`,
);
/** The grammar is English, so in another language it is enough that the writer speaks of themself or of taking it. */
const SPEAKS_OF_SELF_ABROAD =
  /(?<![\p{L}/.-])(?:je|j'|ich|voy a|puedo|quiero|me encargo|vou|posso|quero|vorrei|saya|я|возьму|беру)(?![\p{L}/.-])|我(?![们們]|也)|认领|私が|担当|(?:対応|修正)します|やります|제가/iu;

/** Whether the writer of a sentence takes the work, or asks for it. */
export const ownClaimIn = (sentence: string): Certainty | undefined => {
  if (WORKAROUND.test(sentence)) return undefined;
  const clauses = clausesIn(sentence);
  if (clauses.includes("live") || meant(STATES_A_CLAIM, sentence))
    return ELSEWHERE.test(sentence) ? "possible" : "live";
  const hinted =
    clauses.includes("possible") || meant(SPEAKS_OF_WORK, sentence) || SPEAKS_OF_SELF_ABROAD.test(sentence);
  return hinted ? "possible" : undefined;
};
