import { anyOf } from "@pullscope/core";

const r = String.raw;

/** What may follow "this" when it means the issue, and is not the start of "this plugin". */
const PHRASE_END = r`(?= ?(?:$|[^\w\s'-]|- )| (?:and|as|at|after|again|already|asap|before|but|by|during|first|for|further|here|if|in|later|myself|next|now|on|once|or|over|please|properly|right|shortly|since|so|sometime|soon|then|this|though|to|today|tomorrow|tonight|too|unless|up|when|with|within|i)\b)`;
const THE_ISSUE = r`(?:(?:this|that|the) (?:issue|one|bug|task|feature|ticket|problem|change)s?\b|(?:this|it|that|these|those|them)${PHRASE_END})`;
const PATCH = r`(?:pr|mr|(?:pull|merge)[ -]req(?:uest)?|pull(?! \w)|patch|(?:bug)?fix(?:up)?)(?:e?s)?\b`;
const A_PATCH = r`(?:(?:an?|the|my|another|some|new) (?:[\w-]{1,20} ){0,2}?)?${PATCH}`;
const SEND = r`(?:(?:open|submit|send|mak|creat|rais|prepar|draft|put|push|writ|contribut|provid|fil|do|post|propos|whip|cook|get|hav|attempt|upload|add)(?:e|t?ing)?(?: (?:up|in|out|together))?|(?:follow|come) up with|try)`;
const TAKE_IT = [
  r`(?:work(?:ing)? on|tackl(?:e|ing)|fix(?:ing)?|implement(?:ing)?|claim(?:ing)?|grab(?:bing)?|handl(?:e|ing)|(?:re)?solv(?:e|ing)|address(?:ing)?|patch|pr|own|contribute(?: to| on)?|tak(?:e|ing) (?:on|up|over|care of)|pick(?:ing)? up|get (?:on|started on)) ${THE_ISSUE}`,
  r`(?<=m (?:\w{4,10} )?)(?:working on|refactoring|fixing) \w|(?:work(?:ing)?|start|get started) on (?:${A_PATCH}|an implementation|a solution|[a-z]{2,12}(?<!th)ing\b)|tackl(?:e|ing)\b|implement(?:ing)?\b|code (?:\w{2,4} )?up|make an attempt|(?:help (?:out )?(?:with|on)|start(?: on| with)?) ${THE_ISSUE}|contribute here`,
  r`tak(?:e|ing) (?!that\b)${THE_ISSUE}(?! (?:as (?!my|i\b)|to\b|for granted|i\b|you\b|this\b))`,
  r`pick(?:ing)? (?:this|it|that)(?: issue| one)? up|take over\b`,
  r`(?:take|taking|have|make) a (?:stab|shot|crack|swing|go|pass)\b|try my hand`,
  r`give (?:this|it)(?: issue| one)? a (?:shot|go|stab)\b|give (?:this issue|this one) a try|(?<=(?:like|love) to )give (?:this|it) a try`,
  `${SEND} ${A_PATCH}`,
  r`(?:fix|implement|contribute|pr)(?= ?(?:$|[.,!?:])| (?:soon|shortly|later|today|tomorrow|in)\b)`,
  r`(?:be|get) assigned\b`,
].join("|");
const FILLER = r`(?:(?:also|already|actually|actively|currently|still|now|just|then|soon|maybe|perhaps|\w{3,10}ly|please|be|try|try to|try and|attempt to|start|begin|to|go ahead and|look (?:into|at)|see if i can|help|(?:have|take) a look and|(?:investigate|look into (?:it|this)) and) ){0,4}`;
const WILLING =
  "(?:more than |very |also )?(?:(?:happy|glad|willing|keen|ready|going|planning|about|starting|trying|attempting|able|eager) to|open to|up for|planning on|interested (?:in|to))";
/** A sentence may begin by addressing someone, or with a word of assent. */
const START = r`(?:^|^(?:[^,]{1,16}|(?:thanks?|ok|sure|yes|good|makes sense|sounds|i)\b[^,]{1,80}), |; | - |\b(?:and|but|so) (?=will (?:try|open|send|submit)))(?:(?:@[\w-]{1,39}|ok|okay|sure|yes|thanks),? ){0,2}`;
/** The writer speaks of what they will do, could do or are doing. */
const INTENT = [
  r`\bi(?: still| also| just| really| do)?(?: ?'ll|ll| will| shall| can| could| try to| might| may| want to| wanna| plan (?:to|on)| intend to| hope to| volunteer to| started| have started|'ve started|'ve been| have been| should be able to)`,
  r`\bi(?:'?d| would)(?: also| really)? (?:like to|love to|be (?:${WILLING}))`,
  r`\bi(?:'?m| am)(?: also| still)?(?: ${WILLING}| gonna)?`,
  r`\b(?:(?:can|may|could|should|shall) i|let me(?! know)|(?:mind|ok|okay|alright|fine) if i|(?:want|like) me to)`,
  `${START}(?:will|can|would (?:like|love) to|(?:would be )?(?:happy|glad|willing) to|going to|planning to|should be able to|started)`,
].join("|");
/** What people announce that is no work on a patch: they test, report, ask, wait and give opinions. */
const HARMLESS_DEED = r`(?:not|never|no|only|still|(?:re)?(?:test|produc|pro|plicat|creat(?=e (?:this|it|the))|port|view|open(?! an?\b))|confirm|verify|check|bisect|see|say|tell|think|guess|imagine|understand|agree|argue|assume|know|hear|ask|suggest|propose(?! an? (?:pr|fix|patch))|recommend|mention|note|point|admit|clos|wait|us|run|get(?:ting)?(?! (?:to|on|started|this (?:done|fixed))\b)|experienc|encounter|fac|hit|hav(?=e to|ing)|notic|wonder|hop|miss|liv|stick|switch|keep|leave|let|share|attach|upgrad|install|trigger|observe|work ?around|find(?! (?:some )?time)|look(?:ing)? (?:for|forward)|(?:file|open|create|make) (?:an?|another) (?:new |separate )?(?:issue|bug|ticket|report)|provide (?:more|a repro|logs)|second|thank|be(?! [a-z]{2,15}ing\b))(?:e|[a-z]?ing)?\b`;
/** Firm enough that any change to the code counts. "I can change it" may only say what is possible. */
const PROMISE = r`(?:\bi(?: ?'ll| will|(?:'?m| am) (?:going|happy|willing) to|(?:'?d| would) like to (?=make))|${START}will)`;
const CHANGE_CODE = r`(?:(?:add(?:ing)?|remove|change|update|adjust|rewrite|backport|port|refactor|revert|document|finish|fix)\b(?! (?:(?:an?|my|some|more|the|this) )?(?:comment|edit|note|detail|log|info|label|config|report|minimal|repro|issue|ticket|thread|you|here|if|when|once|to)|.{0,20}\b(?:title|description|milestone))|make (?:a|the|this|that) change|(?<=i.{1,25})do (?:that|so)(?= ?(?:$|[.,!:])| (?:in|soon|today|tomorrow|later)\b))`;

const CLAIM = anyOf(
  `${PROMISE} ${FILLER}${CHANGE_CODE}`,
  r`${PROMISE} (?!${FILLER}${HARMLESS_DEED}|(?:\w{1,8} ){0,2}(?:look|try (?:out|the|your|that)|merge))[^.]{0,60}?\b(?:an?|my|the) (?:\w{1,10} )?(?:pr|pull request)\b`,
  r`\bi(?: already)?(?: have|'ve got) a (?:\w{1,10} )?(?:fix|patch)\b|^started (?:\w{2,12}ing )?(?:an? |the )?(?:implement|work|${PATCH})`,
  r`\bi(?: ?'ll| will|(?:'?m| am) going)\b[^.]{1,80}? and (?:will |then )?${SEND} ${A_PATCH}`,
  r`\b(?:something|one|issue) i (?:can|could) (?:work on|take|tackle|pick up|help with)|^can do (?:this|it)\b`,
  r`^working on (?:${THE_ISSUE}|[a-z]{2,12}ing\b)|\bi(?: have|'ve got) a working (?:solution|fix|patch|implementation)`,
  `(?:${INTENT}) ${FILLER}(?:${TAKE_IT})`,
  r`${START}(?:currently |still |now |already )?(?:working on|taking|claiming|picking up) ${THE_ISSUE}(?: now| up)?[.!]?$`,
  r`${START}(?:currently |still |now |already )?(?:working on|preparing) ${A_PATCH}`,
  r`^picking (?:this|it) up\b|\bi(?:'?m| am) on (?:it|this one)\b|^on it(?! \w)|^dibs\b|\bleave (?:this|it)(?: one)? (?:to|with|for) me\b|^i(?:'ve)? got this[.!]?$`,
  r`\bi(?: ?'ll| will| can|'d like to| would like to| want to)(?: try(?: to| and)?)? do (?:this|it)(?: one| issue)?${PHRASE_END}`,
  r`(?<!un-?)\bassign(?:ing)? (?:(?:this|it|the)(?: issue| one| task| ticket| bug)? )?(?:to )?(?:me|myself)\b|\b(?:this|it|issue) be assigned to me\b|\bself.assign(?:ed|ing)\b`,
  r`\b${PATCH} (?:is |will be )?(?:incoming|inbound|forthcoming|to follow|in progress|in the works|on (?:its|the) way|coming(?! (?:from|with|in)\b))`,
  r`\bi(?: already)?(?: have|'ve got|'ve| got) (?:an? |the )?(?:\w{1,10} ){0,2}?(?:${PATCH}|solution|implementation|code|branch) (?:for (?:this|it) )?(?:ready|in progress|in the works|locally)`,
  r`^(?:[/.!](?:assign|take|claim|attempt)(?: me| @me| #\d{1,10})?|@[\w-]{1,39}bot:? (?:claim|take|assign me))$`,
);
/** Words before the phrase that turn it into a doubt, an example or a question about technique. */
const NOT_MEANT =
  /\b(?:how|where|why|what|whether|not sure|don't (?:think|know)|doubt|wish|before|until|unless|when|while|whenever|if|don't|do not)\b(?: [\w']{1,15}){0,2} $/i;
/** "I can fix it by passing a flag" reports a workaround. */
const WORKAROUND =
  /\bi(?: can| could|'m able to| am able to) (?:\w{1,12} )?(?:fix|solve|resolve|handle) (?:this|it|that|the)(?: \w{1,10})? (?:by|with|if i|locally|on my|in my|for (?:me|myself)|using|manually)\b/i;
/** The work is to be done in another project. */
const ELSEWHERE = anyOf(
  r`\b(?:pr|pull request|patch|fix|this|it|issue) (?:(?:to )?(?:up|down)stream|(?:as|for|to|in) (?:a|my) (?:separate )?(?:plugin|extension|fork|config))\b`,
  r`\b(?:up|down)stream (?:pr|pull request|patch|fix)\b|\bout.of.(?:repo|tree)\b`,
);

const meant = (pattern: RegExp, sentence: string): boolean => {
  const found = pattern.exec(sentence);
  return found !== null && !NOT_MEANT.test(sentence.slice(0, found.index));
};

/** The writer plainly takes the work, or asks for it. */
export const isClaim = (sentence: string): boolean =>
  meant(CLAIM, sentence) && !WORKAROUND.test(sentence) && !ELSEWHERE.test(sentence);

/** Cheap, and true of every text in which `isClaim` can hold or the work is handed over. */
export const MAY_CLAIM =
  /work|tak(?:e|ing)|tackl|fix|implement|claim|grab|handl|solv|address|contribute|pick|assign|attempt|\b[pm]rs?\b|(?:pull|merge).request|patch|\ba (?:stab|shot|crack|swing|go|try|pass)\b|\bon (?:it|th)|dibs|yours|@|\b(?:do|own|got|leave) (?:th|it)|'ll |will |going to|happy to|like to|help|start|code |my hand|ready|locally|progress/i;

const FIRST_PERSON = anyOf(
  r`(?:\bi(?: still| also| just)?(?: ?'ll| will| shall| plan (?:to|on)| intend to| volunteer| started|'ve started| have started|(?:'?m| am) (?:going to|gonna|planning (?:to|on)|happy to|willing to|keen to))|\b(?:let me(?! know)|mind if i|may i|shall i|want me to)|\bi(?:'?d| would) (?:like|love|be happy|be glad) to|(?:^|[,;] |\b(?:if|but|maybe)\b.{0,80})i (?:can|could)|\b(?:can|could) i|${START}(?:will(?! (?:this|it|that|the|there|you|we)\b)|happy to|gonna)) (?!${FILLER}${HARMLESS_DEED})[a-z]`,
);
/** Speaks of work under way or of who owns it, in no form that `isClaim` is sure of. */
const SPEAKS_OF_WORK = anyOf(
  r`\bi(?:'m|'ve|'d|'ll)? (?!.{0,40}\b(?:tried|tested|applied|confirm|think|believe|guess|hope|see|not|\w{2,6}n't|wait\w{0,3}|like)\b).{0,50}\b(?:prs?|pull requests?|implement(?:ed|ing)?|prototype|on-?going work|working (?:myself )?on)\b`,
  r`\bi(?:'ll| will):$|${START}(?:will do|fixing|writing|started)\b`,
  r`\b(?:my|i(?:'ve| have)?(?: just| already)? (?:have|got|opened|made|sent|submitted|created|pushed|drafted|wrote|written|raised|put up) an?) (?:\w{1,12} ){0,2}?(?:${PATCH}|branch|draft|prototype|implementation|solution)`,
  r`(?:^|\bi(?:'?m| am|'ve been) )(?:(?!not )\w{2,12} )?(?:working on|looking (?:in)?to|investigating|digging|hacking|writing|implementing|fixing|preparing|taking a look|halfway|almost done|nearly done)\b`,
  r`\b(?:wip|dibs|count me in|sign me up|put me down|on my (?:list|plate|todo)|(?:is|one's|it's) mine|i(?:'?m| am) interested|first (?:contribution|issue) for me|my first (?:contribution|issue))\b|^mine[.!]?$`,
  r`\b(?:is|are|has been) (?:already |currently |now )?(?:working on (?:this|it|a)|being worked on|taken|assigned to @)|\b(?:we're|we are) (?:on it|working on)\b`,
);
/** The patterns read only English, so in another language it is enough that the writer speaks of themself or of taking it. */
const SPEAKS_OF_SELF_ABROAD =
  /(?<![\p{L}/.-])(?:je|j'|ich|voy a|puedo|quiero|me encargo|vou|posso|quero|vorrei|saya|я|возьму|беру)(?![\p{L}/.-])|我(?![们們]|也)|认领|私が|担当|(?:対応|修正)します|やります|제가/iu;

/**
 * A reader should judge this sentence. Whatever the writer says that they will do counts, unless the deed is known to be
 * harmless, so that a wording which nobody foresaw is quoted and not missed.
 */
export const mayBeClaim = (sentence: string): boolean =>
  !WORKAROUND.test(sentence) &&
  (meant(FIRST_PERSON, sentence) || meant(SPEAKS_OF_WORK, sentence) || SPEAKS_OF_SELF_ABROAD.test(sentence));

const HANDOVER = anyOf(
  r`\b(?:(?:is|'s|all) yours|go for it|go ahead(?! and (?:close|re|test|file|open an issue))|you(?:'ve)? got it[.!]|you(?:'re| are) (?:on it|assigned))`,
  r`(?<!un-?)\bassign(?:ed|ing)? (?:(?:this|it|the)(?: one| issue)? |issue )?(?:to )?(?:@|you\b)|\b(?:been|is now) assigned\b|^/(?:re)?assign @`,
  r`@[\w-]{1,39},? (?:(?:has |have )?(?:is|will be|will|has been|started|volunteered to|offered to|agreed to|is going to|wants to) |please |(?:you can|feel free to) )(?:already |currently |now )?(?:${TAKE_IT}|on it\b)`,
  r`\b(?:reserv(?:ed|ing)|leaving|giving|handing) (?:(?:this|it)(?: one)? )?(?:over )?(?:for|to) @|\bclaimed by @`,
);
const AGENT = r`(?:copilot|claude|codex|cursor|devin|jules|openhands|sweep|gemini|codegen|opencode|coderabbit|amazon-q|duo)[\w-]{0,20}`;
const SUMMONS = new RegExp(
  r`(?:^/|@)(${AGENT})\b.{0,60}?\b(?:take|fix|implement|work|handle|solve|resolve|address|pick|tackle|do (?:this|it)|${PATCH})`,
  "i",
);

/** The sentence gives the work to someone else. */
export const handsOver = (sentence: string): boolean => meant(HANDOVER, sentence) && !/^if\b|\?$/i.test(sentence);

/** The coding agent that the sentence sets to work, if any. */
export const summonedAgent = (sentence: string): string | undefined => SUMMONS.exec(sentence)?.[1];

/** An agent reports in the third person as often as in the first. */
export const AGENT_AT_WORK = anyOf(
  r`^(?:[^\w\s]{1,4} )?(?:[\w-]{1,20} ){0,3}?(?:is (?:now )?working|(?:has |have |i've )?(?:started|begun|began) (?:to )?(?:work|implement|on\b|a (?:session|task))|(?:is )?(?:working on|starting work|picked up) )`,
);

export const WITHDRAWAL = anyOf(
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
export const RELEASE = anyOf(
  r`\bun-?assign(?:ing|ed)\b|^[/.!]unassign\b|\bup for grabs\b|\breleasing (?:this|it|the (?:issue|claim))\b`,
  r`\b(?:open|available|free) (?:again\b|(?:for|to) (?:anyone|anybody|others|someone else|everyone))`,
  r`\b(?:anyone|anybody|someone)(?: else)?(?: is| should feel|,? feel)? (?:free to|welcome to|can|may) (?:take|pick|grab|work on)\b`,
  r`\bno longer (?:claimed|assigned|being worked on)\b`,
);
