// Work that one person gives to another, or to a coding agent.
import { anyOf } from "@pullscope/core";
import { claimStrength, takesWork } from "./claim-grammar.ts";
import { isMeant } from "./claim-subjects.ts";
import { PATCH, TAKING, THE_ISSUE } from "./deeds.ts";

const r = String.raw;

export interface Handover {
  /** Undefined when the sentence names nobody. */
  readonly to: string | undefined;
  /** An unsure one is for a reader to judge. */
  readonly sure: boolean;
}

const HANDOVER = anyOf(
  r`\b(?:(?:is|'s|all) yours|go for it|(?<!the )go ahead(?! and (?:close|re|test|file|open an issue))|you(?:'ve)? got it[.!]|you(?:'re| are) (?:on it|assigned|up[.!]?$)|take it away)|(?:^|[,:] |@[\w-]{1,39} )over to (?:you|@)`,
  r`(?<!un-?)\b(?:re-?)?assign(?:ed|ing)? (?:(?:this|it|the)(?: one| issue)? |issue )?(?:to )?(?:@|you\b)|\b(?:been|is now) assigned\b|^/(?:re)?assign @`,
  r`@[\w-]{1,39},? (?:(?:has |have )?(?:is|will be|will|has been|started|volunteered to|offered to|agreed to|is going to|wants to) |please |(?:you can|feel free to) )(?:already |currently |now )?(?!(?:fix|solve|resolve) (?:this|it|that) (?:by|with)\b)(?:${TAKING}|on it\b|do (?:this|it)\b)`,
  r`\b(?:reserv(?:ed?|ing)|leav(?:e|ing)|giving|(?<!been )hand(?:ed|ing)|passing) (?:(?:this|it)(?: one)? )?(?:over )?(?:for|to|with) @|\bclaimed by @`,
);
const AGENT = r`(?:copilot|claude|codex|cursor|devin|jules|openhands|sweep|gemini|codegen|opencode|coderabbit|amazon-q|duo)[\w-]{0,20}`;
const SUMMONS = new RegExp(
  r`(?:^/|@)(${AGENT})\b.{0,60}?\b(?:take|fix|implement|work|handle|solve|resolve|address|pick|tackle|do (?:this|it)|${PATCH})`,
  "i",
);
/** An editor has a cursor and an API has codegen, so without an @ only these are surely agents. */
const NAMED_AGENT = "(?:copilot|claude|codex|devin|openhands)";
const MAY_SUMMON = new RegExp(
  r`^@(${AGENT})\b|\b(?:hand|assign|delegat|g[ia]v|ask|kick|start|launch|set|put|let)\w{0,4}(?: [\w']{1,10}){0,3} (${NAMED_AGENT})\b(?![.-]\w)`,
  "i",
);
/** An order to a tool of any name: "/helper fix this". */
const COMMAND = /^\/([\w-]{1,30}) (.+)/;
const MENTION = /(?<![\w/])@(\w(?:[\w.-]{0,37}\w)?)/g;

export const mentionsIn = (text: string): Array<string> =>
  [...text.matchAll(MENTION)].flatMap(([, login]) => login ?? []);

const AGENT_LOGIN = new RegExp(r`^${AGENT}[-_](?:agent|ai|bot|swe)\b`, "i");

/** Some agents write from an ordinary account. */
export const isAgentLogin = (login: string): boolean => AGENT_LOGIN.test(login);

/** The name inside the phrase, or else the nearest: "Thanks @ann, but @zed is on it". */
const recipientOf = (sentence: string, { 0: phrase, index }: RegExpExecArray): string | undefined => {
  const names = [...sentence.matchAll(MENTION)];
  const distance = (at: number) => Math.max(index - at, at - (index + phrase.length - 1), 0);
  return names.toSorted((a, b) => distance(a.index) - distance(b.index))[0]?.[1];
};

const REPORTED = /^(?:said|says|told (?:me|us))(?: that)? (?:they|s?he)(?=['’ ])/i;
const REQUESTED = /^(?:(?:can|could|would|will|do) you(?: please| like to| want to| mind)?|want to|care to|mind) /i;
/** Whatever the verb, someone is said to do it to the issue, or was asked to. */
const HAS_IT = new RegExp(
  r`^(?:(?:owns|has|got|has got) (?:this|it)(?: one)?(?: now)?[.!]?$|(?:has )?volunteered\b|has (?:this|it) (?:covered|in hand)|(?:is|will be|will) (?:look\w{0,3} (?:into|at)|investigat\w{1,3}) ${THE_ISSUE}|to (?:look (?:into|at)|take a look))`,
  "i",
);

/** What follows a name is read by the grammar of claims, as if its bearer had said it. */
const saidOf = (rest: string): Handover["sure"] | undefined => {
  if (REPORTED.test(rest)) {
    const asOwn = rest.replace(REPORTED, "I").replace(/^I(?:'d| would)(?! like| love)/, "I will");
    return claimStrength(asOwn) === "plain" || undefined;
  }
  const request = rest.replace(REQUESTED, "").replace(/^to /, "");
  return (request !== rest && takesWork(request)) || HAS_IT.test(rest) ? false : undefined;
};

const RESERVED =
  /\b(?:this|it|issue)(?: one)?(?: is|'s| has been) (?:already )?(?:reserved|taken(?= ?(?:$|[.,!]| by))|spoken for|set aside)|\b(?:reserving|saving|keeping) (?:this|it)(?: one)? for (?!now|later|the (?:next|record)|future|reference)/i;

/** Whether the sentence gives the work to someone else, and to whom. */
export const handoverIn = (sentence: string): Handover | undefined => {
  const agent = SUMMONS.exec(sentence)?.[1];
  if (agent) return { to: agent, sure: true };
  if (/^if\b/i.test(sentence)) return undefined;
  const asks = sentence.endsWith("?");
  const found = asks ? null : HANDOVER.exec(sentence);
  if (found && isMeant(sentence, found.index)) return { to: recipientOf(sentence, found), sure: true };
  for (const { 0: name, 1: to, index } of sentence.matchAll(MENTION)) {
    const sure = saidOf(sentence.slice(index + name.length).replace(/^[,:]? /, ""));
    if (sure !== undefined && isMeant(sentence, index)) return { to, sure };
  }
  if (asks) return undefined;
  const [, called, named] = MAY_SUMMON.exec(sentence) ?? [];
  const [, command, order = ""] = COMMAND.exec(sentence) ?? [];
  const to = called ?? named ?? (takesWork(order) ? command : undefined);
  return to !== undefined || RESERVED.test(sentence) ? { to, sure: false } : undefined;
};

/** The work changes hands, and is not merely shared. */
export const REPLACES_HOLDER =
  /\b(?:re-?assign\w{0,3}|instead|(?:hand|tak|pass)\w{1,3} (?:(?:this|it) )?over|over to)\b/i;
