import { anyOf } from "../text/prose.ts";

/** Matches one whole clause, so that a greeting does not excuse what follows its comma. */
export const COURTESY = anyOf(
  String.raw`^(?:(?:\+1|oh|ah|many|very|really|and|this is|that's|what a) )*(?:thanks?|thank you|thx|ty|cheers|welcome|sorry|apologies|congrat\w*|nice|great|awesome|cool|good (?:catch|work|job|find)|well done|love|excellent|neat|clever|elegant|lovely|perfect|til|good to know|no (?:problem|worries|rush)|(?:much |i |we )?(?:really )?appreciated?|merci|danke|gracias)\b`,
  String.raw`^(?:(?:hi|hello|hey)\b.{0,30}|@[\w-]+|\+1|ok(?:ay)?|yes|wow|:\w+:|(?:concept|approach) ack|my (?:bad|mistake)|i (?:didn't|did not|hadn't) (?:notice|see|seen|reali[sz]e) (?:that|this|it)|i (?:missed|overlooked|misread) (?:that|this|it))\W*$`,
  String.raw`^(?:(?:please |just )?(?:let (?:me|us) know|feel free to (?:ask|ping|reach)\b[^,;]*) if you (?:have (?:any )?questions|need (?:any )?help|get stuck)|happy to help)\b`,
);

/** Something is said to be wrong, so that kind words beside it excuse nothing. */
export const TROUBLE =
  /(?<!\b(?:no|the|that|fix(?:es|ed)?) )\b(?:breaks?|broken?|breaking|fails?|failing|crash(?:es|ing)?|wrong|incorrect|regress\w+|leaks?|hangs|deadlocks?|unsafe|nack|do(?:es)?(?:n't| not) (?:work|build|compile|pass|handle)|hold (?:on|off))\b/i;

/** A pointer or a piece of news for whoever reads on. */
export const ASIDE = anyOf(
  "^(?:fyi|for (?:the record|(?:future )?reference|context|posterity)|note to (?:self|reviewers)|related(?: to)?:? #|xref)",
  String.raw`\b(?:should|will) (?:be (?:available|released|included|part|out)|ship|land|go out)\b.{0,40}\b(?:release|version|shortly|soon|v?\d+\.\d)`,
  String.raw`^(?:i|we)(?:'ve| have)? (?:just |also )?(?:pushed|rebased|squashed|took the liberty)\b`,
  String.raw`^reviewed \d+ of \d+ files|^review(?:able)? status:.*\ball discussions resolved`,
);

export const SATISFIED = anyOf(
  String.raw`\b(?:lgtm|sgtm|(?:ut|t|cr|re)?ack|looks? (?:\w+ )?(?:good|great|fine|right|correct|ready|mergeable)|approv(?:ed|ing)|verdict: approve|ship it|ready to (?:merge|land|go)|good to (?:go|merge)|works for me|makes sense|fair enough|agreed)\b|\b(?:fine as(?: it)? is|that's fine)\W*$|^(?:(?:ah|oh|ok),? )?(?:i see|got it|understood)\W*$`,
  String.raw`\b(?:never ?mind|nvm|ignore (?:my|that|the above)|scratch that|disregard)\b`,
);

/** Likes the idea, and says nothing yet of the code. */
export const GENERAL_ASSENT = /^(?:concept|approach) ack\W*$/i;

const NOT_DENIED = String.raw`\b(?<!(?:not|n't) (?:\w+ ){0,2})`;

/** Said of anything but a failure, "unrelated" is a complaint. So no noun may follow it, as one does in "unrelated changes". */
export const UNRELATED_FAILURE = anyOf(
  String.raw`\b(?:fail\w*|flak\w+|ci|errors?|red)\b(?:(?!\b(?:change|diff|commit|edit)s?\b).){0,80}${NOT_DENIED}(?:(?:unrelated|not related)(?= ?(?:[^\w ]|$)| (?:to|and|so|here|though|i)\b)|not caused by (?:you|this|these|the (?:pr|change))\w*\b)`,
  String.raw`${NOT_DENIED}(?:unrelated (?:\w+ )?(?:failure|failing|flak)\w*|known flak\w*)`,
);

export const NOTHING_ASKED = anyOf(
  String.raw`\b(?:no (?:further |more |other )?(?:action|changes?)|no need (?:for you )?to (?:do|worry|rebase|push|re-?run|update the branch|reply|ping|apologi[sz]e)|nothing (?:\w+ ){0,3}(?:needed|required|to do|for you|on your|from you)|(?:you (?:don't|do not) (?:need|have) to|(?:don't|do not) worry)|not your fault)\b`,
  String.raw`(?:\bnot|n't) (?:waiting|blocked) (?:on|for|by) (?:you|the author|(?:the )?contributor)`,
  String.raw`\bi(?: won't| don't| do not|'m not| am not) (?:\w+ ){1,5}to (?:review|look at) (?:this|it)\b(?! as| in (?:its|this)| with)`,
  UNRELATED_FAILURE.source,
);

const MAINTAINERS_WORK =
  "(?:review|look|merg|land|test|check|try|read|get (?:back |around |round )?to|go (?:through|over)|think|discuss|ask|ping|assign|re-?run|re-?trigger|restart|queue|cut|take (?:it|this|care|over)|handle|circle|follow up|leave|wait|need (?:some |more )?time)";

export const TAKES_THE_MOVE = anyOf(
  String.raw`(?:\b(?:i|we|someone|somebody|maintainers?|team)(?:'ll| will| can| shall| (?:plan|hope|need|have|want) to|(?:'m|'re| am| are) (?:going|planning) to)|\bi should|\blet me|(?:^|[,;] |and )will)(?: (?!not\b|never\b)[\w']+){0,4}? ${MAINTAINERS_WORK}`,
  String.raw`(?:^|, )merging(?: now| this| it)?\W*$|^(?:add|mov)(?:ing|ed) (?:this |it )?to (?:the )?.{0,30}milestone`,
  String.raw`^(?:(?:i|we)(?:'m|'ve| am| have)? )?(?:just |now )?(?:merging|queued|queueing|re-?running|re-?ran|(?:re-?)?trigger(?:ed|ing)|restart(?:ed|ing)|assign(?:ed|ing)|reviewing|taking a look|looking (?:now|into))\b`,
  String.raw`\bon (?:my|our) (?:list|radar|queue)\b|\bplease (?:wait|be patient|bear with)\b`,
);

export const FIRST_IMPRESSION = /\b(?:lgtm|looks?|review|i see|got it|understood)\b/i;

/** About the speaker, or in praise of the change. */
export const SMALL_TALK = anyOf(
  String.raw`^(?:i|we|my|our)\b(?!.*\b(?:left|comments?|notes?|noticed?|found|see|want|think|wonder|prefer)\b)|\bfor me\b`,
  String.raw`\b(?:busy|travel\w*|vacation|holidays?|week(?:end)?|backlog|swamped|patience|interesting|flak\w+)\b`,
  String.raw`^(?!.*(?:\bnot?\b|n't|\bwould\b|\bcould\b)).*\b(?:pass(?:es|ed)?|works|green|good|nice|great|clean|clear|solid|useful|helpful|straightforward|improvement|fixes|tested|verified|confirmed)\b`,
);

/** Leave to merge is no request. */
export const GO_AHEAD =
  /\b(?:please|you can) (?:go ahead and |feel free to )?(?:merge|land)(?: this| it)?(?: away)?\W*$/i;

export const OPEN_TASK = /^\s{0,12}[-*+] \[ \] /;

/** Whoever will merge it, or finish it, no longer awaits what they asked for. */
export const TAKES_OVER =
  /(?:\bwill|'ll) (?:merge|land)(?: this| it)?(?:\W*$| (?:now|soon|shortly|today|tomorrow|once|when|as soon)\b)|(?:^|, )merging(?: now| this| it)?\W*$|\b(?:fix|push|do|add|finish)\w* .{0,60}\bmyself\b|\btake (?:it from here|(?:it |this )?over)\b/i;

/** A condition that the author may have to meet. One on CI, on a release or on the speaker is not. */
export const CONDITION =
  /\b(?:once|after|if|when|as soon as|provided|until|unless|before) (?!(?:the |all |our |next )*(?:ci|checks?|builds?|pipeline|release|freeze|weekend|holidays?|vacation|end)\b|(?:the )?tests (?:pass|finish|are green)|i\b|it's green|green|time)/i;
/** Unlike "after the last push", these conditions are yet to be met. */
export const STILL_TO_DO =
  /\b(?:once|as soon as|provided|(?:after|if|when) you(?! (?:like|want|are|'re|[a-z]+ed)\b))\b/i;
/** What the speaker does next follows a step that is not their own, as in "Amend it, and then we can merge". */
export const AFTERWARDS =
  /^(?!(?:i|we|will|let me)\b).{3,300}?(?:,| and)(?: then| after that) (?:i|we)\b|^(?!(?:i|we|will|let me|thanks?|lgtm|looks|ci|tests|all)\b).{3,300}? and (?:i|we)(?:'ll| will| can) (?:merge|land)/i;
export const FOLLOWS_ON = /^(?:then|after that|afterwards|with that)\b/i;
export const RESERVATION = /\b(?:but|however|though|although|except|modulo|apart from|other than)\b/i;

export const ASKS = anyOf(
  String.raw`[?？؟]|\b(?:please(?! wait| be patient| bear)|pls|kindly|(?:could|can|would|will) you|mind \w+ing|you(?:'ll| will)? (?:need|should|must|have to|could|might|may want))\b`,
  String.raw`\b(?:(?<!\b(?:i|we) )needs?|(?<!\bi )should(?! be (?:fine|good|ok))|must|missing|lacks|(?:i|we)(?:'d| would) (?:like|prefer|rather|suggest)|we need (?!to)|would be (?:good|nice|better|great)|let's|suggest|consider|one (?:more|last) (?!time|look|review|approv|pass|ack)\w+)\b`,
  String.raw`(?:^(?:@[\w-]+,? )?(?:also,? |just |now |maybe )?|[,;:] (?:just|now|maybe) )(?:add|remove|drop|delete|fix|rebase|squash|split|rename|move|update|change|revert|use|make|run|write|document|address|resolve|sign|keep|avoid|try|don't|do not)\b`,
);

export const OPTIONAL =
  /\b(?:nit(?:pick)?s?|optional|non-?blocking|not (?:a )?block|feel free(?! to (?:ping|ask|reach|request|re-?request|merge))|follow-?up|up to you|if you (?:like|want))\b/i;
