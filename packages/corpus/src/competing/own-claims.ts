// Settles what a sentence leaves open by what surrounds it: the rest of the comment, its writer, and what it answers.
import { anyOf, sameLogin, spokenSentences } from "@pullscope/core";
import { resemblesClaim } from "./claim-frames.ts";
import { claimStrength, type Strength } from "./claim-grammar.ts";
import { isMaintainer, type Remark } from "./remarks.ts";

const r = String.raw;

export interface ReadSentence {
  readonly sentence: string;
  /** `possible` is for a reader to judge. */
  readonly state: "live" | "possible" | undefined;
}

const OF_THE_FAULT = anyOf(
  r`\b(?:repro\w{0,9}|replicate|bisect\w{0,3}|(?:back|stack ?)traces?|gdb|logs|debug\.log|nightly|re(?:install|index|sync|boot)\w{0,3}|persists?|screenshots?|workaround)\b`,
  r`\b(?:report|get) back\b|\blet you know\b|\bsee (?:if|whether|what|how) (?!i can)|\bmy (?:own |local )?(?:config\w{0,7}|dotfiles|setup|machine|system|plugins?|app|project|node|server)\b|\b(?:could|can|would) you (?:please )?(?:try|test|check|run|provide|share|post)\b`,
);
const OF_THE_WORK =
  /\b(?:(?:an?|the|my|separate) (?:prs?|mr|pull request|patch)|my (?:branch|fork)|implement(?:ing|ation)?|refactor\w{0,3}|contribut(?:e|ion)|(?:first|starter) issue)\b/i;
const NAMES_A_THREAD = /[#!]\d|\/(?:pull|merge_requests|pull-requests)\/\d/;
const SENT_A_REQUEST =
  /\b(?:opened|submitted|sent|created|made|see) (?:an? |the |my )?(?:\w{1,10} )?(?:pr|pull request)\b/i;
const OWNS_THE_LINK = /\b(?:i|my|wip|progress|working|branch|changes?|implement\w{0,5}|solution|tried)\b/i;
const MADE_A_CHANGE =
  /\bi(?:'ve| have)?(?: \w{2,10})? (?:added|made|changed|fixed|implemented|e[xn]\w{3,8}ed|updated|wrote|written|started|tried to)\b/i;
const ASKS_FOR_A_PATCH =
  /\b(?:(?:can|could|would|will|do) you|mind|want to|care to|please)\b[^.?]{0,30}\b(?:(?:open|send|submit|mak|creat)\w{0,4} (?:an? |us an? )?(?:pr|mr|pull request|patch)|(?:work(?:ing)? on|tak(?:e|ing)|fix(?:ing)?) this)\b/i;
/** Asks who is on it or who would be, or offers it. */
const ASKS_WHO = anyOf(
  r`\b(?:any ?(?:one|body)|some ?(?:one|body)|who)\b[^.?]{0,30}\b(?:work\w{0,3} on|tak\w{1,3}|pick\w{0,3}|tackl\w{1,3}|fix|up for|interested)\b[^.]{0,40}\?`,
  r`\b(?:volunteers?|takers)\b|\byou (?:want|like) (?:this|it)(?: one)?\?`,
);
const RAISES_A_HAND =
  /^(?:@[\w-]{1,39},? )?(?:(?:me|sure|gladly|yes|yep|yeah)\b(?! too| neither|,? (?:please|same))|i (?:am|do|can|will|would)\W{0,3}$|🙋|✋)/iu;
const SAYS_YES = /^(?:@[\w-]{1,39},? )?(?:sure(?: thing)?|yes|yep|ok(?:ay)?|of course|absolutely|gladly)[.!]?$/i;

/** A branch, a commit or a comparison, but no place in a file. */
const LINK_TO_WORK =
  /\/([\w.-]{1,40})\/([\w.-]{1,100})\/(?:-\/)?(?:compare\/[\w./-]{1,100}\.\.\.([\w-]{1,39}):|(?:tree|commits?|compare)\/(?![^\s)]{0,300}#L\d))/g;

/** A fork bears the name of the repository that it was made from. */
const linksOwnFork = (sentence: string, author: string, repository: string): boolean =>
  sentence.includes("://") &&
  [...sentence.matchAll(LINK_TO_WORK)].some(([, owner = "", name = "", head]) => {
    const [ref, tail] = [repository.toLowerCase(), `/${name.toLowerCase()}`];
    const isFork = head !== undefined || !`/${ref}`.endsWith(`/${owner.toLowerCase()}${tail}`);
    return isFork && ref.endsWith(tail) && sameLogin(head ?? owner, author);
  });

/**
 * Whether each sentence of a remark claims the work for its writer. `previous` is someone else's remark just before it.
 * Mere resemblances are sought only with `mayHint`.
 */
export const ownClaimsIn = (
  remark: Remark,
  previous: Remark | undefined,
  repository: string,
  mayHint: boolean,
): Array<ReadSentence> => {
  const sentences = spokenSentences(remark.body);
  const answers = new Map<RegExp, boolean>();
  /** Remembered, since every sentence may ask. */
  const says = (pattern: RegExp): boolean => {
    const answer = answers.get(pattern) ?? sentences.some((sentence) => pattern.test(sentence));
    answers.set(pattern, answer);
    return answer;
  };
  let asked: boolean | undefined;
  const wasAsked = (): boolean => {
    asked ??= spokenSentences(previous?.body ?? "").some((sentence) => ASKS_FOR_A_PATCH.test(sentence));
    return asked;
  };

  const answersWho = (sentence: string): boolean =>
    sentence === sentences[0] &&
    RAISES_A_HAND.test(sentence) &&
    (wasAsked() || spokenSentences(previous?.body ?? "").some((question) => ASKS_WHO.test(question)));

  // An outsider who speaks of the fault is most often changing their own setup.
  const isTrial = (sentence: string): boolean =>
    isMaintainer(remark.author_association) ? OF_THE_FAULT.test(sentence) : says(OF_THE_FAULT);

  const holds = (strength: Strength, sentence: string): boolean => {
    if (strength === "plain") return true;
    if (strength === "hint" || remark.is_bot) return false;
    if (strength === "likely") return !isTrial(sentence) || says(OF_THE_WORK);
    if (strength === "reported") {
      return !NAMES_A_THREAD.test(sentence) && !OF_THE_FAULT.test(sentence) && !says(SENT_A_REQUEST);
    }
    if (remark.opens_issue || says(OF_THE_FAULT)) return false;
    return says(OF_THE_WORK) || (strength === "weak" && isMaintainer(remark.author_association)) || wasAsked();
  };

  const strengthOf = (sentence: string): Strength | undefined => {
    const strength = claimStrength(sentence);
    if (strength === "plain") return strength;
    // A report's own fork most often holds its reproduction.
    if (!remark.opens_issue && linksOwnFork(sentence, remark.author, repository)) {
      return OWNS_THE_LINK.test(sentence) || says(MADE_A_CHANGE) ? "reported" : (strength ?? "hint");
    }
    if (sentences.length === 1 && SAYS_YES.test(sentence) && wasAsked()) return "plain";
    return strength ?? (mayHint && (answersWho(sentence) || resemblesClaim(sentence)) ? "hint" : undefined);
  };

  return sentences.map((sentence) => {
    const strength = strengthOf(sentence);
    return { sentence, state: strength && (holds(strength, sentence) ? "live" : "possible") };
  });
};
