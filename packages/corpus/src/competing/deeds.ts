// The predicates of the claim grammar. A verb's stem is written once, and stands for its plain and its -ing form.
import { anyOf } from "@pullscope/core";

const r = String.raw;

const verbs = (stems: string): string => r`(?:${stems})(?:e|[a-z]?ing)?\b`;
const startingWith = (...alternatives: ReadonlyArray<string>): RegExp =>
  new RegExp(`^(?:${alternatives.join("|")})`, "i");

/** What may follow "this" when it means the issue, and is not the start of "this plugin". */
const PHRASE_END = r`(?= ?(?:$|[^\w\s'-]|- )| (?:and|as|at|after|again|already|asap|before|but|by|during|first|for|further|here|if|in|later|myself|next|now|off|on|once|or|over|please|\w{3,10}ly|right|since|so|sometime|soon|then|this|though|to|today|tomorrow|tonight|too|unless|up|when|while|with|within|i)\b)`;
export const THE_ISSUE = r`(?:(?:this|that|the) (?:[\w-]{1,14} )?(?:issue|one|bug|task|feature|ticket|problem|change|request|enhancement|part|item|rest)s?\b|(?:this|it|that|these|those|them)${PHRASE_END}|(?:issue )?#\d)`;
export const PATCH = r`(?:pr|mr|(?:pull|merge)[ -]req(?:uest)?|pull(?! (?!in |for |to |soon)\w)|patch|(?:bug)?fix(?:up)?)(?:e?s)?\b`;
const DETERMINED = r`(?:(?:an?|the|my|another|some|new|one|two|this|that|these|those) (?:[\w()-]{1,20} ){0,2}?)?`;
export const A_PATCH = r`${DETERMINED}(?:issue/)?${PATCH}`;
const A_SOLUTION = r`${DETERMINED}(?:${PATCH}|(?:solution|implementation|change|commit|draft|port|prototype|poc|proof.of.concept)s?\b)`;
export const SEND = r`(?:${verbs("open|submit|send|mak|creat|rais|prepar|draft|put|push|writ|contribut|provid|fil|do|post|propos|whip|cook|get|hav|attempt|upload|add|start|issu|throw|craft|produc|publish|shoot|spin|finish|updat|find|offer|includ|fir|develop|work")}(?: (?:up|in|out|together|over|off|you))?|${verbs("follow|com")}[ -]up with|try(?: for)?(?! (?:the|this|that|these|those)\b))`;

/** What people write, send or change that is no part of the project: the discussion, and their own setup. */
const NOT_THE_PROJECT = r`(?:back )?(?:(?:an?|some|more|the|this|that|any|further|another) )?(?:(?:little|few|new|separate|full|short|better|quick) )?(?:(?:comment|edit|note|detail|log|info|information|label|report|bug report|minimal|repro\w{0,9}|issue|ticket|thread|video|print|debug\w{0,4}|that \w{1,12} (?:is|are)|you|y'all|everyone|here|if|when|once|to|back|again|manually|result|finding|day|observation|up (?:my|an?)|something|screenshot|output|step|trace|vote|title|description|milestone|post|version|system|os|driver|plugin|workaround|way to (?:repro\w{0,4}|test)|on\b(?! (?:the|a) ))s?\b|my\b(?! (?:patch|fix|branch|pr|pull|change|code|implementation))|\+1|that (?:i|it|the|this|we)\b|this is\b)`;

/** The stems of what people work on that only helps to find the fault. */
export const NOT_THE_WORK =
  "repro|bisect|debug|test|compil|build|install|narrow|find|figur|minimi|generat|benchmark|see|report|isolat|track|upgrad";

/** Deeds that are the work on this issue, however weakly the writer puts them. */
export const TAKING = [
  `${verbs("tackl|fix|implement|claim|grab|handl|(?:re)?solv|address|patch|pr|own|finish|complet|adopt|attempt|attack|pursu|cod|revert|backport|refactor|prototyp|start(?= this (?:issue|one|task))")} (?:up )?${THE_ISSUE}`,
  `(?:get(?: a?round)? to|see to|look after) ${THE_ISSUE}`,
  `${verbs("work|hack|get|get start|start")}(?:ed)?(?: myself)? on ${THE_ISSUE}`,
  r`${verbs("contribut|help")}(?: out)?(?: to| on| with| for) ${THE_ISSUE}|${verbs("contribut")} (?:here\b|${THE_ISSUE})`,
  `${verbs("tak")} (?:on|up|over|care of|ownership of|charge of) ${THE_ISSUE}|${verbs("pick")} up ${THE_ISSUE}`,
  r`${verbs("tak")} (?!that\b)${THE_ISSUE}(?! (?:as (?!my|a (?:first|start)|i\b)|to\b|for granted|into|i\b|you\b|this\b))`,
  r`${verbs("pick|cod|writ|wrap|sort|clean|fix")} (?:this|it|that|something)(?: issue| one)? (?:up|out)\b|take over\b`,
  r`${verbs("tak|hav|mak|giv")} (?:an?|another) (?:\w{3,8} )?(?:stab|shot|crack|swing|go|pass|whack|attempt)\b(?! at (?:download|test|repro|run|install|bisect))|try my (?:hand|luck)|sign(?:ing)? up (?:for|to)\b|volunteer\b(?! to)|hacking(?! \w)`,
  r`${verbs("giv")} (?:this(?: issue| one)? a (?:shot|go)|(?:this|it) a (?:stab|crack))\b|give this (?:issue|one) a try|try this (?:issue|task)\b|go for (?:it|this)\b|see this through|do (?:this|it|that) myself`,
  r`(?!${verbs("hav|get|find|do|updat|add|work")} (?:the|this|that|these|those) )${SEND} ${A_PATCH}|${SEND} (?:\w{2,6} ){1,2}(?:as|in|into) ${A_PATCH}`,
  r`(?:${verbs("work|start")}|get started) (?:on|towards?) ${A_SOLUTION}|${verbs("writ")} an? draft|${verbs("open|push")} an? (?:\w{1,10} )?branch|${verbs("implement|submit|push|post|contribut|prototyp|com|put|prepar|whip|draft")} (?:up with |together |up )?(?:${A_SOLUTION}|(?<=(?:implement|together|up|draft) )something(?! like))`,
  r`${verbs("add|writ|updat|improv|fix|remov|refactor|implement|port")} (?:in )?${DETERMINED}(?:code|(?:unit|functional|regression) tests?|docs?|documentation|readme|docstring|support for|implementation|assert\w{0,4})\b|pr (?!is|it|the)[a-z]`,
  r`${verbs("get")} (?:this|it|that) (?:fixed|done|implemented|sorted|resolved|landed)|${verbs("produc")} the code|prepare (?:it|this|one)\b|have (?:this|it|something) (?:ready|done|fixed|up)\b|take the (?:lock|lead) on|collaborate on|(?:be|get) assigned\b|(?:get|have) (?:this|it)(?: issue| one)? assigned`,
  r`(?:fix|implement|contribute|pr|resolve|address|tackle|submit|patch|remove|revert|backport)(?= ?(?:$|[.,!?:;)])| (?:soon|shortly|later|today|tomorrow|asap|in|when|if|after|once)\b)`,
].join("|");

const TAKES = startingWith(TAKING);
const WHEN_OR_HOW = r`(?= ?(?:$|[^\w\s'-])| (?:myself|inside|if|but|unless|over|by (?:\w{3,6}day|tomorrow|the end)|during|soon|later|today|tomorrow|tonight|this|next|as|in|when|once|after|now|then|eventually|instead|anyway)\b)`;
/** "It" is the issue, or else whatever was just asked for. */
const DOES = startingWith(
  r`do(?:ing)? (?:this|it|…)(?: one| issue| work| task)?${WHEN_OR_HOW}|${verbs("giv")} it a (?:shot|go)\b|mak(?:e|ing) (?:this|it|that) (?:happen|possible)|make possible`,
);
const COMPLIES = startingWith(r`do (?:that|so)${WHEN_OR_HOW}|give (?:this|it) a try`);
const CHANGE = verbs(
  "add|remov|chang|updat|adjust|rewrit|backport|port|refactor|revert|document|finish|fix|implement|tackl|address|writ|modify|restor|renam|replac|rework|redo|bump|extend|improv|correct|convert|migrat|expos|incorporat|deprecat|clean|patch|submit|push|cod|prototyp|rebas|tweak|simplify|reword|tidy|polish|integrat|introduc|optimi[sz]|unify|flesh|harden|cherry-pick|clarify(?= (?:w{1,8} ){1,3}doc)",
);
/** A change to some code. Whose code, the mood must tell. */
const CHANGES = startingWith(
  r`${CHANGE} (?!${NOT_THE_PROJECT}|.{0,30}\b(?:title|description|milestone|report back|my (?:config|setup|system|machine))|.{0,20}\band (?:see|try|test|check|watch|let you|it|then it)(?![\w']))`,
  r`revert to\b|(?:focus on|deal with) (?:these|those|this|that)\b|(?:try|go with) (?:option |approach )?\(?\d\)?(?:\W{0,2}$| first)|${verbs("get")} (?:this|it|that) working|${verbs("mak|do")} (?:all |some of )?${DETERMINED}(?:changes?|fix(?:es)?|work|refactor\w{0,3}|clean-?up|docs? update)\b|(?:do|whip|cook|throw) (?:up|together) |go (?:ahead )?(?:with|for) (?:\w{1,8} ){0,2}(?:option|solution|approach)`,
);
const WORKS_ON = startingWith(
  r`(?:${verbs("tackl")}|${verbs("tak")} (?:on|over|care of)|${verbs("pick")} up(?! on )) |${verbs("backport|refactor|document|deprecat|port")} (?!${NOT_THE_PROJECT}|.{0,30}\b(?:here|to my)\b)|${verbs("tak|pick|claim|grab")} (?:…|\w{1,30}[_./]\w)`,
  r`(?:${verbs("work|start")}|get started)(?: myself)? on (?!${NOT_THE_PROJECT}|(?:${NOT_THE_WORK})\w{0,5}ing|${DETERMINED}(?:project|app|application|wallet|machine|laptop|server|site|tool|library|windows|linux|mac|wsl|ubuntu|other|something)|.{0,30}\b(?:repro|test ?case|bisect|debug|plugin))`,
);
const INQUIRES = startingWith(
  r`${verbs("look|dig|div")} (?:in|into|at|deeper)\b|${verbs("tak|hav")} (?:an?|another) (?:\w{3,8} )?look|${verbs("investigat|debug|figur")}|${verbs("jump|step")} in\b|help(?: out)?[.!?]?$|contribut`,
);
/** Testing, reporting, asking, waiting, coping, opinion, and a change to anything but the project. */
const HARMLESS = startingWith(
  CHANGE,
  r`(?:not|never|no|only|still|just|be|rather|a|an|the|in|on|at|to)\b`,
  verbs(
    "(?:re)?(?:test|produc|pro|plicat|creat|port|view|open|try|check|build|compil|install|start|run|post|visit|read)|confirm|verify|subscrib|demonstrat|bisect|see|say|tell|think|guess|imagin|understand|agre|argu|assum|know|hear|ask|suggest|propos|recommend|mention|not|point|admit|clos|wait|us|get|experienc|encounter|fac|hit|hav|need|notic|wonder|hop|miss|liv|stick|stay|switch|keep|leav|let|shar|attach|upgrad|downgrad|updat|trigger|observ|work ?around|find|look|fil|provid|second|thank|giv|tak|go|com|add|rais|explain|describ|answer|reply|respond|comment|voic|accept|promis|bet|donat|pay|sponsor|monitor|watch|follow|send|upload|past|disabl|enabl|set|turn|ping|defer|bring|discuss|chim|repeat|continu|consider|learn|show|merg|mark|label|appreciat|experiment|play|avoid|ignor|stop|remember|captur|collect|gather|record|conduct|contact|reach|link|list|assur|mov|drop|download|delet|chang|writ|mak|put|work|clarify|stat|track|join|do|sav|re-\\w{3,8}|rewrit|edit|tim|grab|proceed|scan|buy|highlight|reduc|increas|decreas|uninstall|reset|reboot|rerun|retry|attempt|limit|feel|tolerat|sympathiz|relat|attest|speak|recall|typ|select|press|click|mean|argu|roll|pick|throw|git|liv",
  ),
);

/**
 * `taking`: the work on this issue. `working`: work on some part. `changing`: a change to some code.
 * `doing`: something unnamed, most often the work. `complying`: something unnamed, as often a trial.
 * `inquiring`: looking into it. `unforeseen`: a verb that is in no list, which is left to a reader.
 */
export type Deed = "taking" | "doing" | "complying" | "working" | "changing" | "inquiring" | "harmless" | "unforeseen";

/** What a verb phrase does. */
export const deedOf = (phrase: string): Deed => {
  if (TAKES.test(phrase)) return "taking";
  if (DOES.test(phrase)) return "doing";
  if (COMPLIES.test(phrase)) return "complying";
  if (WORKS_ON.test(phrase)) return "working";
  if (CHANGES.test(phrase)) return "changing";
  if (INQUIRES.test(phrase)) return "inquiring";
  return HARMLESS.test(phrase) || !/^[a-z]/i.test(phrase) ? "harmless" : "unforeseen";
};

/** "I can fix it by passing a flag" reports a workaround. */
export const WORKAROUND =
  /\bi(?: can| could|'m able to| am able to) (?:\w{1,12} )?(?:fix|solve|resolve|handle|do) (?:this|it|that|the)(?: \w{1,10})? (?:by|with|if i|locally|on my|in my|for (?:me|myself)|using|manually)\b/i;
/** The work is to be done in another project. */
export const ELSEWHERE = anyOf(
  r`\b(?:pr|pull request|patch|fix|this|it|issue) (?:there\b|(?:to )?(?:up|down)stream|(?:as|for|to|in|on) (?:a|my) (?:separate |own )?(?:plugin|extension|config|side|end))\b`,
  r`\b(?:up|down)stream (?:pr|pull request|patch|fix)\b|\bout.of.(?:repo|tree)\b|\bon upstreaming\b|\b(?:this|it) from my (?:end|side)\b|\blocally patch`,
);
