import { anyOf } from "@pullscope/core";
import { MAY_BE_ABROAD } from "./claim-abroad.ts";
import { claimStrength, declinesWork } from "./claim-grammar.ts";
import { THE_ISSUE } from "./deeds.ts";

const r = String.raw;

/** Cheap, and true of every text in which the writer plainly claims the work, or it is handed over. */
export const MAY_CLAIM = anyOf(
  r`work|tak(?:e|ing)|tackl|fix|implement|claim|grab|handl|solv|address|contribute|pick|assign|attempt|\b[pm]rs?\b|(?:pull|merge).request|patch|\ba (?:stab|shot|crack|swing|go|try|pass)\b|\bon (?:it|th)|dibs|yours|@|\b(?:do|own|got|leave) (?:th|it)|'ll |will |going to|happy to|like to|help|start|code |my hand|ready|locally|progress|\bi (?:can|could|plan|intend|shall|aim|have an?|made|wrote)\b|\b(?:can|could|may|shall|should|if) i\b|let me|me to|gonna|planning|willing|glad to|interested|branch|prototype|keen|down to|pushed|completed|finished|first|initial|rough|written|\bi(?:'d| would| might| may| want)`,
  r`\bi(?:'?ve|'?m| am|'?l?d|ll)\b|\bi \w{2,12}ed\b|\bi (?:have|did|took|came|was|try|hope)|(?:do|open|submitt|send|push|writ|mak|creat|draft|prepar)ing|looking|made|tried|wip|\bwill\b|\bcan\b|would|wanted|hoping|begun|began|/(?:tree|commits?|compare)/`,
  MAY_BE_ABROAD.source,
);

/** An agent reports in the third person as often as in the first. */
const AGENT_AT_WORK = anyOf(
  r`^(?:[^\w\s]{1,4} )?(?:[\w-]{1,20} ){0,3}?(?:is (?:now )?working|(?:has |have |i've )?(?:started|begun|began) (?:to )?(?:work|implement|on\b|a (?:session|task))|(?:is )?(?:working on|starting work|picked up) )`,
);

/** An agent's word that it has begun. Its own name is read as "I". */
export const agentIsAtWork = (sentence: string): boolean =>
  AGENT_AT_WORK.test(sentence) ||
  claimStrength(
    sentence.replace(/^[A-Z][\w-]{1,20} (?:(is)|(?:has )?(?=started))/, (_, is) => (is ? "I am" : "I ")),
  ) === "plain";

/** The writer only says that the fault is still there. */
export const STILL_SUFFERS =
  /\bstill (?:broken|happen|occur|repro|see|an? (?:issue|problem|bug)|present|there\b|crash|fail)/i;

/** Only from someone who had claimed the work. */
export const STILL_AT_WORK = /(?<!not )\b(?:still|back) (?:at it|on (?:it|this)|working on (?:it|this))\b/i;

const WITHDRAWAL = anyOf(
  r`\b(?:no longer|not|stopped)(?: currently| actively| be| going to| planning to| able to| plan to){0,3} work(?:ing)? on ${THE_ISSUE}(?! (?:now|today|tonight|this week))`,
  r`\b(?:not|no longer) working on (?:this|it)(?: issue)? any ?more`,
  r`\bi(?:'m| am|'ll| will)? (?:won't|will not|not|can't|cannot|can no longer|no longer|unable to)(?: be)?(?: able to)? (?:continue|finish|complete|pursue|get to|work(?:ing)? on (?:this|it))\b(?![^.]{0,30}\b(?:until|before|today|this week)\b)`,
  r`\b(?:don't|do not|no longer|won't|(?:don't think|doubt) i(?:'ll| will)?) have (?:the |enough |any |much )?(?:time|bandwidth|capacity)\b(?![^.]{0,40}\b(?:until|before|today|this week|but i)\b)`,
  r`\bun-?assign(?:ing)? (?:me|myself)\b|^(?:[/.!](?:unassign|release|unclaim|drop|untake)(?: me| @me)?|@[\w-]{1,39}bot (?:release-assignment|unclaim|abandon))$`,
  r`\b(?:feel|is|are) (?:free|welcome) to (?:take|pick|grab|work on|claim)\b`,
  r`\b(?:someone|somebody|anyone|anybody) else (?:can|could|should|may|wants? to) (?:take|pick|grab|work|have)\b`,
  r`\bi(?:'m| am|'ve| have|'ll| will)?(?: have to| to)? (?:giv(?:e|ing|en) up|gave up|drop(?:ping)? (?:this|it)|step(?:ping)? (?:back|away|down|aside)|withdraw(?:ing)?|bow(?:ing)? out)\b`,
  r`\b(?:take|remove) me (?:off|from)\b|\bi(?:'ll| will| have to| must| need to) (?:pass(?: on ${THE_ISSUE}|[.,!]|$)|back out|leave (?:this|it)(?: one)? (?:to|for) (?:some|any|others))|\bi'm out(?:[.,!]|$)`,
  r`^(?:\w{1,5},? ){0,2}(?:never ?mind|nvm)(?: then)?[.!]?$|^(?:sorry, )?(?:withdrawing|dropping (?:this|it)|giving up)\b|(?<!label\w{0,3} (?:as )?)\bup for grabs\b`,
);

/** The writer gives up the work that they hold. */
export const withdraws = (sentence: string): boolean => WITHDRAWAL.test(sentence) || declinesWork(sentence);

/** Addressed to everyone. "Feel free to take it" is a maintainer's yes to the claimant, and releases nothing. */
export const RELEASE = anyOf(
  r`\bun-?assign(?:ing|ed)\b|^[/.!]unassign\b|\bup for grabs\b|\breleasing (?:this|it|the (?:issue|claim))\b`,
  r`\b(?:open|available|free) (?:again\b|(?:for|to) (?:anyone|anybody|others|someone else|everyone))`,
  r`\b(?:anyone|anybody|someone)(?: else)?(?: is| should feel|,? feel)? (?:free to|welcome to|can|may) (?:take|pick|grab|work on)\b`,
  r`\bno longer (?:claimed|assigned|being worked on)\b`,
);
