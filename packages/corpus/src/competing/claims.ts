import { anyOf, spokenSentences } from "@pullscope/core";
import { daysSince } from "../store/time.ts";
import { isMaintainer, type Remark } from "./remarks.ts";

/** A claim lapses when its author has been silent on the issue for longer than this. */
export const CLAIM_DAYS = 90;

export interface Claim {
  readonly author: string;
  readonly sentence: string;
  readonly claimed_at: string;
  /** When the author last wrote on the issue while the claim stood. */
  readonly renewed_at: string;
  readonly state: "live" | "expired" | "withdrawn";
}

const r = String.raw;

/** What may follow "this" when it means the issue, and is not the start of "this plugin". */
const PHRASE_END = r`(?= ?(?:$|[^\w\s'-]|- )| (?:and|as|at|after|again|already|asap|before|but|by|during|first|for|further|if|in|later|myself|next|now|on|once|over|please|right|shortly|since|so|soon|then|this|though|to|today|tomorrow|tonight|too|unless|up|when|with|within|i)\b)`;
const THE_ISSUE = r`(?:(?:this|that|the) (?:issue|one|bug|task|feature|ticket|problem)\b|(?:this|it|that)${PHRASE_END})`;
const A_PATCH = r`(?:an?|the|my) (?:[\w-]{1,20} ){0,2}?(?:pr|pull[ -]request|patch|fix)\b`;
const TAKE_IT = [
  r`(?:work(?:ing)? on|tackl(?:e|ing)|fix(?:ing)?|implement(?:ing)?|claim(?:ing)?|grab(?:bing)?|handle|solve|resolve|contribute to|tak(?:e|ing) (?:on|up|over|care of)|pick(?:ing)? up) ${THE_ISSUE}`,
  r`(?:work(?:ing)? on) (?:${A_PATCH}|an implementation|a solution|(?:fixing|implementing|adding) ${THE_ISSUE})`,
  r`tak(?:e|ing) (?!that\b)${THE_ISSUE}(?! (?:as|to|for granted|i|you|this)\b)`,
  r`pick(?:ing)? (?:this|it|that)(?: issue| one)? up`,
  r`(?:take|taking|have) a (?:stab|shot|crack|swing|go)\b`,
  r`give (?:this|it)(?: issue| one)? a (?:shot|go|stab)\b`,
  r`give (?:this issue|this one) a try`,
  r`(?:open|submit|send|make|create|raise|prepare|draft|put up|put together|push|write|contribute|provide|file|opening|submitting|sending|preparing|drafting|follow up with) ${A_PATCH}`,
  r`(?:be|get) assigned\b`,
].join("|");
const FILLER = r`(?:(?:also|already|actually|actively|currently|still|now|just|really|definitely|gladly|happily|probably|please|then|try|try to|try and|start|begin|to|go ahead and|look into|help) ){0,4}`;
const WILLING =
  "(?:more than |very )?(?:happy|glad|willing|keen|ready|going|planning|about|starting|trying) to|interested (?:in|to)";
const INTENT = [
  r`\bi(?: ?'ll| will| shall| can| could| want to| wanna| plan (?:to|on)| intend to| volunteer to| started| have started|'ve started|'ve been| have been)(?: be)?`,
  r`\bi(?:'d| would)(?: also| really)? (?:like to|love to|be (?:${WILLING}))`,
  r`\bi(?:'?m| am)(?: also| still)?(?: ${WILLING}| gonna)?`,
  r`\b(?:(?:can|may|could|should|shall) i|let me(?! know)|(?:mind|ok|okay|alright|fine) if i)`,
  r`^(?:@?[\w-]{1,39}[,!] |@[\w-]{1,39} ){0,2}(?:will|would (?:like|love) to|(?:would be )?(?:happy|glad|willing) to|going to|planning to|started)`,
].join("|");

const CLAIM = anyOf(
  `(?:${INTENT}) ${FILLER}(?:${TAKE_IT})`,
  r`^(?:currently |still |now )?(?:working on|taking|claiming|picking up) ${THE_ISSUE}(?: now| up)?[.!]?$`,
  r`^(?:currently |still |now )?working on ${A_PATCH}(?: for ${THE_ISSUE})?(?: now)?[.!]?$`,
  r`^picking (?:this|it) up\b|\bi(?:'?m| am) on it\b|^on it[.!]?$|^dibs\b`,
  r`\bassign (?:(?:this|it|the)(?: issue| one| task| ticket| bug)? )?(?:to )?(?:me|myself)\b|\b(?:this|it|issue) be assigned to me\b`,
  r`\b(?:pr|pull request|patch|fix) (?:is )?(?:incoming|on (?:its|the) way|coming (?:soon|up|shortly))`,
  r`\bi have ${A_PATCH} (?:ready|in progress|in the works|locally)`,
  r`^(?:[/.!](?:assign|take|claim|attempt)(?: me| @me| #\d{1,10})?|@[\w-]{1,39}bot (?:claim|take|assign me))$`,
);
/** Words before the phrase that turn it into a doubt, an example or a question about technique. */
const NOT_MEANT =
  /\b(?:how|where|why|what|whether|not sure|don't (?:think|know)|doubt|wish|before|until|unless|when|while|whenever|if|don't|do not)\b(?: [\w']{1,15}){0,2} $/i;
/** "I can fix it by passing a flag" reports a workaround. */
const WORKAROUND =
  /\bi (?:can|could) (?:\w{1,12} )?(?:fix|solve|resolve|handle) (?:this|it|that|the)(?: \w{1,10})? (?:by|with|if i|locally|on my|in my|for (?:me|myself)|using|manually)\b/i;

/** The work is to be done in another project. */
const ELSEWHERE = anyOf(
  r`\b(?:pr|pull request|patch|fix|this|it|issue) (?:(?:to )?(?:up|down)stream|(?:as|for|to|in) (?:a|my) (?:separate )?(?:plugin|extension|fork))\b`,
  r`\b(?:up|down)stream (?:pr|pull request|patch|fix)\b|\bout.of.(?:repo|tree)\b`,
);

const WITHDRAWAL = anyOf(
  r`\b(?:no longer|not|stopped)(?: currently| actively| be| going to| planning to| able to| plan to){0,3} work(?:ing)? on ${THE_ISSUE}(?! (?:now|today|tonight|this week))`,
  r`\b(?:not|no longer) working on (?:this|it)(?: issue)? any ?more`,
  r`\bi(?:'m| am|'ll| will)? (?:won't|will not|not|can't|cannot|can no longer|no longer|unable to)(?: be)?(?: able to)? (?:continue|finish|complete|pursue|get to|work(?:ing)? on (?:this|it))\b(?![^.]{0,30}\b(?:until|before|today|this week)\b)`,
  r`\b(?:don't|do not|no longer|won't) have (?:the |enough |any |much )?(?:time|bandwidth|capacity)\b(?![^.]{0,40}\b(?:until|before|today|this week|but i)\b)`,
  r`\bun-?assign(?:ing)? (?:me|myself)\b|^(?:[/.!](?:unassign|release|unclaim|drop|untake)(?: me| @me)?|@[\w-]{1,39}bot (?:release-assignment|unclaim|abandon))$`,
  r`\b(?:feel|is|are) (?:free|welcome) to (?:take|pick|grab|work on|claim)\b`,
  r`\b(?:someone|somebody|anyone|anybody) else (?:can|could|should|may|wants? to) (?:take|pick|grab|work|have)\b`,
  r`\bi(?:'m| am|'ve| have|'ll| will)?(?: have to| to)? (?:giv(?:e|ing|en) up|gave up|drop(?:ping)? (?:this|it)|step(?:ping)? (?:back|away|down|aside)|withdraw(?:ing)?|bow(?:ing)? out)\b`,
  r`^(?:never ?mind|nvm)[.!]?$|^(?:sorry, )?(?:withdrawing|dropping (?:this|it)|giving up)\b|\bup for grabs\b`,
);
/** Addressed to everyone. "Feel free to take it" is a maintainer's yes to the claimant, and releases nothing. */
const RELEASE = anyOf(
  r`\bun-?assign(?:ing|ed)\b|^[/.!]unassign\b|\bup for grabs\b|\breleasing (?:this|it|the (?:issue|claim))\b`,
  r`\b(?:open|available|free) (?:again\b|(?:for|to) (?:anyone|anybody|others|someone else|everyone))`,
  r`\b(?:anyone|anybody|someone)(?: else)?(?: is| should feel|,? feel)? (?:free to|welcome to|can|may) (?:take|pick|grab|work on)\b`,
  r`\bno longer (?:claimed|assigned|being worked on)\b`,
);

/** Cheap, and true of every text that holds a claim: most comments need no closer reading. */
export const MAY_CLAIM =
  /work(?:ing)? on|tak(?:e|ing)|tackl|fix|implement|claim|grab|handle|solve|contribute|pick|assign|attempt|\bpr\b|pull.request|patch|\ba (?:stab|shot|crack|swing|go|try)\b|\bon it\b|dibs/i;

/** Commands that assignment bots obey. A bare "take" is one only when it is the whole comment. */
const assignsSelf = (sentence: string, body: string, author: string): boolean =>
  sentence.toLowerCase() === `/assign @${author.toLowerCase()}` || body.trim().toLowerCase() === "take";

const isClaim = (sentence: string): boolean => {
  const found = CLAIM.exec(sentence);
  if (found === null || NOT_MEANT.test(sentence.slice(0, found.index))) return false;
  return !WORKAROUND.test(sentence) && !ELSEWHERE.test(sentence);
};

/** Each author's latest claim and what became of it, given an issue's remarks in order. */
export const claimsIn = (remarks: ReadonlyArray<Remark>, now: number): Array<Claim> => {
  const claims = new Map<string, Claim>();
  for (const { author, is_bot, author_association, body, created_at } of remarks) {
    if (is_bot || (claims.size === 0 && !MAY_CLAIM.test(body))) continue;
    const key = author.toLowerCase();
    const earlier = claims.get(key);
    if (earlier?.state === "live" && daysSince(earlier.renewed_at, Date.parse(created_at)) <= CLAIM_DAYS) {
      claims.set(key, { ...earlier, renewed_at: created_at });
    }
    for (const sentence of spokenSentences(body)) {
      const own = claims.get(key);
      if (isClaim(sentence) || assignsSelf(sentence, body, author)) {
        claims.set(key, { author, sentence, claimed_at: created_at, renewed_at: created_at, state: "live" });
      } else if (own && WITHDRAWAL.test(sentence)) {
        claims.set(key, { ...own, state: "withdrawn" });
      } else if (claims.size > 0 && isMaintainer(author_association) && RELEASE.test(sentence)) {
        for (const [holder, claim] of claims) {
          if (holder !== key || claim.claimed_at !== created_at) claims.set(holder, { ...claim, state: "withdrawn" });
        }
      }
    }
  }
  return [...claims.values()].map((claim) =>
    claim.state === "live" && daysSince(claim.renewed_at, now) > CLAIM_DAYS ? { ...claim, state: "expired" } : claim,
  );
};
