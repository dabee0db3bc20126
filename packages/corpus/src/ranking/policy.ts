import { anyOf, documentSentences, quote } from "@pullscope/core";
import * as Schema from "effect/Schema";
import { AI, type Document, sentencesOnAi } from "./ai-topic.ts";

/** One thing that a repository asks of contributors. */
export const PolicyRule = Schema.Struct({
  code: Schema.Literals([
    "no_outside_contributions",
    "assignment_first",
    "invitation_first",
    "issue_first",
    "ai_banned",
    "ai_disclosure",
    "ai_mentioned",
  ]),
  path: Schema.String,
  /** The sentence that says so, quoted. */
  evidence: Schema.String,
});
export type PolicyRule = typeof PolicyRule.Type;

const r = String.raw;
const PATCHES = r`(?:prs?|pull[ -]requests?|patches|contributions?)`;
const OUTSIDE = r`(?:any |new |external |outside |community |third-party |unsolicited |public |code ){0,3}`;
const NOT_ACCEPT = r`(?:not|don't|doesn't|won't|aren't|isn't|cannot|can't|no longer|never)(?: currently| be| able to)? (?:accept|take|tak|allow|permit|merge)(?:ing|s)?`;
const REFUSED = r`(?:(?:is|are|will) not(?: be)? (?:accepted|allowed|permitted|welcome|merged)|(?:won't be|aren't|isn't) (?:accepted|allowed|permitted|merged)|(?:is|are|will be)(?: \w{1,12}ly)? (?:closed|rejected|banned|prohibited|forbidden))`;
/** The refusal is whole: nothing such as "without tests" narrows it. */
const WHOLLY = r`(?= ?(?:$|[.,;:!(])| (?:at (?:this|the|present)|right now|for now|any ?more|currently|from (?:outside|external|the (?:public|community)|non|third)|(?:to|for|on|in) this (?:repo|project)))`;
const GAP = "[^.;]{0,80}?";

interface Rule {
  readonly code: PolicyRule["code"];
  readonly says: RegExp;
  readonly unless?: RegExp;
}

const RULES: ReadonlyArray<Rule> = [
  {
    code: "no_outside_contributions",
    says: anyOf(
      r`\b${NOT_ACCEPT} ${OUTSIDE}${PATCHES}${WHOLLY}`,
      r`^(?:all )?${OUTSIDE}${PATCHES}(?: from (?:outside|external|non)[\w -]{0,30}?)? ${REFUSED}(?:${WHOLLY}| without review)`,
      r`\b(?:closed|not open) (?:to|for) ${OUTSIDE}${PATCHES}${WHOLLY}`,
    ),
    unless: anyOf(AI, r`\b(?:if|unless|without(?! review)|otherwise|except|when|during)\b`),
  },
  {
    code: "assignment_first",
    says: anyOf(
      r`\b(?:must|need to|have to|should|wait (?:to|until|for)|ask to|request to|make sure|ensure)\b[^.;]{0,40}?\b(?:be|get|are|is|been|you're) assigned\b${GAP}\b(?:before|first|prior)\b`,
      r`\bbefore (?:you )?(?:start|begin|work|open|submit)${GAP}\b(?:(?:be|get|are|been) assigned|assigned to you|assign (?:it|the issue|you)|for (?:an )?assignment)\b`,
      r`\b(?:be|get|getting) assigned\b${GAP}\bbefore (?:you )?(?:start|begin|work|open|submit)`,
      r`\bwait (?:for|until)\b[^.;]{0,40}?\b(?:assign(?:s|ed)? (?:it |the issue )?(?:to )?you|you(?: are|'re| have been) assigned|assignment)\b`,
      r`\bmust be assigned\b[^.;]{0,20}?\bissue\b|\bissue must be assigned\b`,
      r`\b${PATCHES}\b${GAP}\b(?:unassigned|not assigned|without (?:being assigned|(?:an |prior )?assign))${GAP}\b(?:closed|rejected)`,
    ),
    unless: /\b(?:no need|(?:not|don't|never) (?:need|have|ask|wait|necessary|required)|reviewers?)\b/i,
  },
  {
    code: "invitation_first",
    says: anyOf(
      r`\bonly (?:accept|review|merge|consider)\w{0,3} ${OUTSIDE}${PATCHES}${GAP}\b(?:label|tagged|marked|approved|accepted)`,
      r`\b${PATCHES}${GAP}\bonly\b[^.;]{0,30}?\bissues? (?:that (?:are|have been) )?(?:label|tagged|marked|approved|accepted)`,
      r`\b(?:not|don't) (?:open|submit|send) (?:an? )?${PATCHES} for (?:any )?issues? without\b${GAP}\blabel`,
    ),
  },
  {
    code: "issue_first",
    says: anyOf(
      r`\b(?:open|file|create|raise|start|submit|discuss\w{0,3}(?: \w{1,12}){0,4} (?:in|via|through)) an? (?:new |github )?(?:issue|discussion)\b${GAP}\b(?:first|before)\b`,
      r`\bbefore\b${GAP}\b${PATCHES}${GAP}\b(?:open|file|create|raise) an? (?:new |github )?(?:issue|discussion)\b`,
      r`\b${PATCHES} (?:must|needs? to) (?:be linked to|link(?: to)?|reference|have|address) an? (?:\w{1,15} )?issue\b`,
    ),
    unless: /\b(?:no need|(?:not|don't|never) (?:need|have|necessary|required)|search)\b/i,
  },
  {
    code: "ai_banned",
    says: anyOf(
      r`\b${NOT_ACCEPT}\b${GAP}${AI}`,
      `${AI}${GAP}${REFUSED}`,
      r`${AI}${GAP}\b(?:(?:must|may|shall|should|can) ?(?:not|never)|can't) be used\b`,
      r`\b(?:do not|don't|must not|may not|never) (?:use|submit|send|contribute|include)\b${GAP}${AI}`,
      r`\b(?:forbidden|prohibited|not allowed|not permitted) to\b${GAP}${AI}|^no ${AI}[ -](?:generated|written|assisted|code|contributions)`,
    ),
    // A rule against careless or hidden use allows the rest.
    unless:
      /\b(?:without(?! review[.,]?$| exception)|unless|undisclosed|disclos\w+|unreviewed|untested|understand|low[ -](?:quality|effort)|slop|solely|purely|entirely|fully|blindly|descriptions?|comments?|replies|messages?|reports?)\b/i,
  },
  {
    code: "ai_disclosure",
    says: anyOf(
      r`${AI}.{0,160}?\b(?:disclos\w+|declared?|(?:must|please|should) (?:state|mention|note|say|indicate|tell))\b`,
      r`\b(?:(?:un)?disclos\w+|declare|(?:must|please|should) (?:state|mention|note|say|indicate|tell))\b.{0,160}?${AI}`,
    ),
    unless: /\b(?:no need|(?:not|don't|never) (?:need|have|necessary|required?)|optional)\b/i,
  },
];

/** The only sentences on AI that need no reader: a plain welcome, with nothing in it that limits or demands. */
const WELCOMES_AI = /\b(?:welcomed?|allowed|permitted|fine|okay|encouraged|acceptable|(?:may|can|free to) use)\b/i;
const LIMITS =
  /n't\b|\b(?:no|not|never|nor|cannot|rarely|seldom|hardly|only|solely|but|except|unless|if|provided|as long as|however|must|until|without|outside|other than|when|after|for (?:docs|documentation|tests|translations?))\b/i;
/** Whatever follows a welcome narrows it, unless it only names the tools, the work or the project. */
const AFTER_A_WELCOME = new RegExp(
  r`^(?:[\s,.!/-]|${AI}|\b(?:to|use|using|and|or|any|other|like|such|as|of|here|too|well|in|for|with|this|the|our|your|you|help|write|code|github|tools?|assist\w{1,5}|generated|project|repo\w{0,6}|contribut\w{1,5}|pull|requests?|prs?|work)\b){0,60}$`,
  "i",
);
/** What forbids, in a sentence that also asks for disclosure. */
const FORBIDS =
  /n't\b|\b(?:not|never|cannot|only|prohibited|forbidden|banned|approval|permission|rejected|refus\w{1,3}|declin\w{1,3}|off limits|reserved)\b/i;
/** A heading or a link's text says nothing by itself, though it may point to a rule that was not read. */
const MIN_SENTENCE_WORDS = 4;
const AI_SENTENCES_SHOWN = 3;

const states = ({ says, unless }: Rule, text: string): boolean => says.test(text) && !unless?.test(text);

const isPlainWelcome = (text: string): boolean => {
  const rest = text.split(WELCOMES_AI).slice(1);
  return rest.length > 0 && !LIMITS.test(text) && rest.every((words) => AFTER_A_WELCOME.test(words));
};

const isHarmless = (text: string): boolean =>
  isPlainWelcome(text) ||
  (RULES.some((rule) => rule.code === "ai_disclosure" && states(rule, text)) && !FORBIDS.test(text));

/** Rules on AI are worded in too many ways to list, so whatever is not clearly harmless is quoted for the reader. */
const unclearOnAi = (documents: ReadonlyArray<Document>): Array<PolicyRule> => {
  const mentions = documents.flatMap((document) =>
    sentencesOnAi(document, FORBIDS).map((sentence) => ({ path: document.path, sentence })),
  );
  const whole = mentions.filter(
    ({ sentence }) => sentence.split(" ").length >= MIN_SENTENCE_WORDS || LIMITS.test(sentence),
  );
  const unclear = (whole.length > 0 ? whole : mentions)
    .filter(({ sentence }) => !isHarmless(sentence))
    .sort((a, b) => Number(FORBIDS.test(b.sentence)) - Number(FORBIDS.test(a.sentence)));
  const [first] = unclear;
  if (first === undefined) return [];
  const shown = unclear.filter(({ path }) => path === first.path).slice(0, AI_SENTENCES_SHOWN);
  const more = unclear.length > shown.length ? ` And ${unclear.length - shown.length} more.` : "";
  const evidence = shown.map(({ sentence }) => quote(sentence)).join(" ") + more;
  return [{ code: "ai_mentioned", path: first.path, evidence }];
};

/** What a repository's own documents ask of contributors: each rule once, with the first sentence that states it. */
export const policyOf = (documents: ReadonlyArray<Document>): Array<PolicyRule> => {
  const sentences = documents.flatMap(({ path, text }) => documentSentences(text).map((text) => ({ path, text })));
  const rules = RULES.flatMap((rule) => {
    const found = sentences.find(({ text }) => states(rule, text));
    return found === undefined ? [] : [{ code: rule.code, path: found.path, evidence: quote(found.text) }];
  });
  return rules.some(({ code }) => code === "ai_banned") ? rules : [...rules, ...unclearOnAi(documents)];
};
