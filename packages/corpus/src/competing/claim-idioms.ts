// Claims that are no clause of subject, mood and deed. Each list is one kind.
import { anyOf } from "@pullscope/core";
import { ADVERBS, I, I_AM, I_HAVE, UNSAID } from "./claim-subjects.ts";
import { A_PATCH, NOT_THE_WORK, PATCH, SEND, THE_ISSUE } from "./deeds.ts";

const r = String.raw;

const REQUEST = "(?:pr|mr|(?:pull|merge)[ -]request)";
const A_REQUEST = r`(?:an?|the|my) (?:\w{1,10} )?(?:${REQUEST}|draft)\b`;
const UNSENT_WORK = r`(?:(?!pr\b|pull)${PATCH}|branch|commit|prototype|implementation|poc|proof.of.concept|wip|work.in.progress|on-?going work|(?:working|partial|draft|possible) (?:solution|version))`;
const SOON = r`(?:now|later|soon|shortly|today|tonight|tomorrow|asap|next|in a (?:bit|moment|minute|few))`;

const ASKS_TO_BE_ASSIGNED = [
  r`(?<!un-?)\bassign(?:ing)? (?:(?:this|it|that|the)(?: issue| one| task| ticket| bug)? )?(?:to )?(?:me|myself)\b|\bassigned to me\?|\b(?:be|get (?:this|it)) assigned to me\b|\bself.assign(?:ed|ing)\b`,
  r`^(?:please|pls|kindly) assign(?: this| it)?(?: issue)?\W{0,3}$|\bwaiting to be assigned\b`,
];
const COMMANDS_A_BOT = [
  r`^(?:[/.!#](?:\w{1,12}-)?(?:assign(?:-?me)?|take|claim|attempt|pick-?up)(?: me| @me| #\d{1,10})?|@[\w-]{1,39}:? (?:claim|take(?: issue)?|assign me))$`,
];
const ANNOUNCES_A_PATCH = [
  r`\b${PATCH} (?:is |will be |should be )?(?:incoming|inbound|forthcoming|to follow|to come|in progress|in the works|underway|on (?:it'?s|the) way|(?:up |ready )?(?:soon|shortly|tomorrow)|(?<=be )(?:up|ready) (?:today|tonight|by|in|this|next)|coming(?! (?:from|with|that)\b))`,
  r`\b${PATCH} will follow|(?:^|, )(?:expect|there will be) ${A_PATCH}|\b${REQUEST}\b[^,]{0,50} will be (?:open|opened|up|ready|sent|submitted) ${SOON}`,
  r`${UNSAID}(?:create|open|send|submit|push) (?:an? )?${PATCH} ${SOON}|, (?:can|will) (?:open|send|submit) ${A_REQUEST}`,
];
/** To wonder when or how to send a patch is to have one in mind. */
const PRESUPPOSES_A_PATCH = [
  r`(?:\bbefore i(?: start| go ahead and)?|\bi(?:'ll| will|'d| want\w{0,2})\b.{1,80} before) (?:${SEND} (?:${A_PATCH}|a draft)|implementing|working on)`,
  r`\b(?:wanted to|just|checking|asking)\b.{1,120} before (?:opening|submitting|sending) (?:an?|any|the) ${REQUEST}|^for an? (?:\w{1,15} )?${REQUEST},.{1,200}\?`,
  r`\bi (?:didn't|did not|haven't|have not)(?: yet)? (?:(?:get|got|gotten) a?round to ${SEND} ${A_REQUEST}|(?:open|sen[dt]|submit|ma[dk]e|create)\w{0,3} ${A_REQUEST} yet)`,
  r`\b(?:when|once) my ${PATCH} is (?:ready|done)|\bi(?:'ll| will) (?!review|test|comment|respond|reply|answer|leave)(?:\w{1,12} ){1,6}in (?:the|my|an?)(?: \w{1,10}| follow-up)? ${REQUEST}\b`,
  r`\bif i were to (?:${SEND} ${A_PATCH}|(?:tackle|work on|implement|fix|take on) (?:${THE_ISSUE}|${A_PATCH})|(?:add|write|implement) ).{0,200}\?`,
];
const ASKS_LEAVE = [
  r`\b(?:would|will|do|are) (?:you|the (?:\w{1,8} )?(?:team|maintainers?|project))(?: all| guys| folks)?(?: be)? (?:accept|approve|consider|welcome|take|like|want|willing to (?:accept|take)|open to|opposed to|interested in)(?:ing)? an? (?:\w{1,10} )?${PATCH}`,
  r`\b(?:would|is) an? (?:\w{1,10} )?${PATCH}[^,?]{0,80} (?:welcomed?|accepted|acceptable|considered|well received|of interest)\b[^.]{0,60}\?|\bare ${REQUEST}s (?:\w{1,8} ){0,3}welcome\?`,
  r`\bor (?:should|shall|can) i\?|\bshould i just do it\b|\bwhere (?:should|do|can) i (?:start|begin)\b.{0,40}\b(?:fix|solve|solution|implement)|\b(?:can|could|may|should) i (?:also )?(?:help(?: out)?(?: here)?|collaborate|join(?: in)?)\?|\b(?:something|one|issue) i (?:can|could) (?:try to )?(?:work on|take|tackle|pick up|help with|implement)`,
];
const IS_AT_WORK = [
  r`(?:${I_HAVE} |${UNSAID})(?:started|begun|made a start) on ${THE_ISSUE}`,
  r`${UNSAID}(?:(?:working on|taking|claiming|picking up|fixing|tackling) ${THE_ISSUE}(?! (?:is|would|will|should|requires|up would))(?:[^,?]{0,16}$|,| (?:now|here|in|at|on|and|but|as|since|with)\b| \()|picking (?:this|it) up\b)`,
  r`${UNSAID}(?:(?:working on|preparing) (?:${A_PATCH}|an? (?:\w{1,12} ){1,3}for (?:this|it)\b|an? (?:port|draft|solution|implementation|prototype)\b|(?!\w{0,4}thing|${NOT_THE_WORK})[a-z]{2,12}ing\b))|(?:^|, |found and )fixing(?: and \w{2,12}ing\b| ${SOON}|[.!:]{0,3}$)|, doing (?:that|this|it) now`,
  r`(?:${UNSAID}|, )(?:(?:opening|submitting|sending|pushing|writing|making|creating|drafting|testing) (?:up )?an? (?:\w{1,10} )?${PATCH}(?: for (?:this|it))?(?: ${SOON})?|submitting ${SOON})\W{0,4}$`,
  r`^(?:looking into an? (?:fix|patch)|looking for an? fix myself|[a-z]{2,12}ing(?: in| up)? an? ${REQUEST}\b[^,]{0,30} ${SOON})|\b(?:started|starting) (?:to look|looking) into an? fix\b`,
  r`${UNSAID}(?:giving\b[^,]{1,60} a (?:shot|go|stab)\b|(?:taking|having) a (?:stab|crack|shot|go)\b)`,
  r`${I_AM} (?:working on (?!\w{0,4}thing|${NOT_THE_WORK})[a-z]{2,12}ing|refactoring|fixing|(?:almost|nearly) (?:done|finished) with (?:this|it|the)|(?:testing|looking (?:into|at)) an? (?:\w{1,10} )?(?:fix|patch))\b|${I_AM} doing this(?:,| now| one|[.!]?$)`,
  r`${I_HAVE} started working on (?!an? (?:new )?(?:project|plugin))|${I_AM} working on …(?:[.!]?$|,| \()|\bme to start working on ${THE_ISSUE}|\bi (?:already )?said i(?:'d| would) (?:do|fix|take) (?:it|this)|^(?:picking|taking|claiming)(?: up)? …(?! (?:as|into|from|out)\b)`,
  r`${I}(?: have|'ve got|'ve| got) (?:an? |the |this |it )?(?:\w{1,10} ){0,2}?(?:${PATCH}|solution|code|changes?|fixed|implemented|working) (?:for (?:this|it) )?(?:ready|in progress|in the works|locally|[io]n (?:a|my) (?:branch|fork))`,
];
const CALLS_IT_THEIRS = [
  r`${I} (?:pick (?:this|it) up|(?:take|claim|pick) (?:this|it)(?: one| issue)?(?:[.!]?$|,))|(?:like|love|willing|keen|i want) to (?:work\W{0,3}$|give (?:this|it) a try|try this(?: one)?(?: out as|\W{0,3}$))`,
  r`${I_AM} on (?:it|this one)\b(?! and)|^(?:(?:yes|yep|yeah|sure|ok|okay|thanks|still|already),? ){0,2}on it(?! \w)|^dibs\b|\bleave (?:this|it)(?: one)? (?:to|with|for) me\b|^i(?:'ve)? got this[.!]?$`,
  r`\b(?:one more|another|next|last) thing i (?:want|plan|need|have) to (?:fix|implement)\b|\b(?:is|it's) next on my (?:list|todo)`,
];

export const STATES_A_CLAIM = anyOf(
  ...ASKS_TO_BE_ASSIGNED,
  ...COMMANDS_A_BOT,
  ...ANNOUNCES_A_PATCH,
  ...PRESUPPOSES_A_PATCH,
  ...ASKS_LEAVE,
  ...IS_AT_WORK,
  ...CALLS_IT_THEIRS,
);

/** Work that the writer has done, which may be sent already or still be theirs to send. */
export const REPORTS_WORK = anyOf(
  r`${I}(?: think i)?(?: have|'ve got| have got| got|(?:'ve| have)?${ADVERBS} (?:made|written|wrote|created|prepared|drafted|started|worked on|put together|hacked up|c[ao]me up with)) (?:an?|some) \[?(?:[\w()-]{1,14} ){0,2}?${UNSENT_WORK}\b`,
  r`${I_HAVE} (?:(?:implemented|coded) (?:(?<=(?:ve|already|just) \w{5,11} )${THE_ISSUE}|(?:an?|the) (?:\w{1,10} )?(?:fix|solution|patch))|(?:written|wrote) (?:some )?code (?:to|for|that) (?:\w{1,10} )?${THE_ISSUE}|(?:fixed|done|did) (?:this|it) (?:locally(?! by)|[io]n my (?:fork|branch)))`,
  r`${I_HAVE} (?:pushed my (?:changes|work|fix)|(?:completed|finished) this (?:one|issue)|made (?:an? (?:first|initial|rough) (?:draft|version|attempt)|(?:some|good) progress on ${THE_ISSUE}))`,
  r`(?:${I_HAVE} |${UNSAID})(?:tried my hand|(?:took|taken|had) a (?:\w{3,8} )?(?:stab|crack|go|swing) at|made the (?:code |necessary |required )?changes?\b(?!.{0,40}\b(?:suggest|work|still|same|config)))`,
  r`${I}(?: was| had been)? (?:work(?:ed|ing) on|trying to (?:fix|implement)) (?:(?:this|the) (?:issue|bug|feature)|this|it)(?= ?(?:$|[,.(]|and|but|when|today|yesterday))|\bi have (?:made )?some progress\b`,
  r`^here(?:'s| is) (?:a|my) \[?(?:(?:first|initial|rough|current) (?:pass|draft|attempt|stab|implementation)|wip)|^(?:some )?(?:work.in.progress|wip)(?: \w{1,10}){0,3}(?: at| here|:) `,
  r`${I_HAVE} (?:added|implemented|updated|changed|fixed|written|wrote) (?:\w{1,12} ){0,4}?(?:(?:unit|functional|regression) tests?|tests? for this|to the docs)\b|\b(?:testing|finishing|cleaning up|polishing) my (?:implementation|patch|fix|branch|changes)\b`,
);

/** Speaks of work under way or of who owns it, in no form that the grammar is sure of. */
export const HINTS_AT_WORK = anyOf(
  r`\b(?:if i were to|should i(?: just)?) (?:work on|do it)\b|${I}(?:'ve| have)? picked (?:this |it )?up\b|\b(?:a fix|fix it|implement it|patch it) myself\b|^[a-z]{2,12}ing(?: in| up)? an? (?:pr|pull request)(?! (?:is|would|will))\b`,
  r`(?:${I_HAVE} |${UNSAID})(?:made|did|pushed|committed) (?:the|some|a|my) (?:code )?(?:changes?|branch|commits?)\b(?!.{0,40}\b(?:you|suggest|work|still|same))|\bhere(?:'s| is) (?:the|my|a) \[?(?:commit|branch)|\b(?:try(?: to)? |to )(?:add|fix|implement) (?:it|this) myself`,
  r`${I}(?:'ve| have)?${ADVERBS} (?:have|got|opened|made|sent|submitted|created|pushed|drafted|posted|raised|put up) (?:up )?(?:an? |the )?(?:\w{1,12} ){0,2}?(?:pr|pull request|branch|draft|fix)\b`,
  r`\bmy (?:\w{1,12} )?(?:branch|draft|prototype|implementation|patch)\b|${I_AM} (?:halfway|almost done|nearly done)`,
  r`^(?:looking into|investigating|digging into) ${THE_ISSUE}|^taking a look|${I}(?: was| had been) (?:working on|trying to (?:fix|implement)) ${THE_ISSUE}|${I} want(?:ed)? to (?:contribute|help out)`,
  r`\b(?:dibs|count me in|sign me up|put me down|(?:on|to) my (?:list|plate|todo|radar)|(?:is|one's|it's) mine|first (?:contribution|issue) for me|my first contribution)\b|^mine[.!]?$|${I_AM} (?:interested in|new to) this issue|\b(?:i(?:'ll|'d| will| can| could| would| want)|(?:can|could|should) i)\b(?!.{0,60}\b(?:not|\w{2,6}n't|tr(?:y|ied)|test|review|confirm|see|say|think|suggest|recommend|wait|like an?|prefer|merge|close|comment|check)\b).{0,60}\b(?:an? (?:pr|pull request)|contribut(?:e|ion))\b|\b(?:here's|here is) my \[?(?:fix|solution)\]`,
  r`\bmy (?:\w{1,10} )?(?:idea|plan) (?:is|would be) to (?:add|extend|change|implement)\b|\bdoes (?:this|my) (?:solution|approach) (?:suit|look|seem|sound)\b`,
  r`\b(?:is|has been) (?:already |currently |now )?(?:being worked on|assigned to @)|\b(?:we're|we are) (?:on it|working on (?:this|it|a fix))\b`,
);

/** A yes that does not say to what. */
export const AGREES = anyOf(
  r`${UNSAID}(?:(?:will|can) do|doing (?:that|this|it) now|i will)\W{0,4}$|${UNSAID}will do\b`,
);
