import { anyOf, spokenSentences } from "@pullscope/core";
import { isMaintainer, type Remark } from "../competing/remarks.ts";

/** What the maintainers last said about whether they want a patch. */
export interface Stance {
  readonly kind: "invitation" | "refusal" | "hold";
  readonly remark: Remark;
  readonly sentence: string;
}

const r = String.raw;
const PATCHES = r`(?:prs?|pull[ -]requests?|patch(?:es)?|contributions?)`;

const REFUSAL = anyOf(
  r`^not (?:accepting|taking) (?:any )?(?:${PATCHES}|implementations?|fixes)\b`,
  r`\b(?:we|i)(?: will|'ll| would| are| am|'re|'m| do)? (?:not|won't|wouldn't|don't)(?: be| going to| want to| plan to| intend to| planning to)? (?:accept|merg|tak)(?:e|ing)? (?:an? |any |further |more )?${PATCHES}`,
  r`\bwe(?: will|'ll| are|'re| do)? (?:not|won't|don't plan to|have no plans to)(?: be| going to| planning to| plan to)? (?:fix|implement|support|add|chang|do)(?:e|ing)? (?:this|that|it)\b`,
  r`\b${PATCHES}(?: for this)? (?:(?:will|would|is|are) not|won't|wouldn't|isn't|aren't)(?: be)? (?:accepted|welcome)\b(?! yet)`,
  r`(?:^|^sorry,? |\b(?:this|that|it)(?: is|'s) (?:also |simply |just )?)(?:out of scope|not planned|(?:a )?won'?t ?fix|not a bug|by design|working as (?:intended|designed)|(?<=(?:is|'s|also|simply|just) )(?:the )?(?:intended|expected) behaviou?r)(?=$|[.,;!]| for (?:us|this project|now|core)\b)`,
  r`\bthis (?:won't|will not) be (?:fixed|implemented|supported)\b`,
  r`\b(?:please )?(?:don't|do not) (?:open|send|submit) (?:an? |any |more )?${PATCHES}(?! (?:yet|until|before|without|that|which))`,
);
const HOLD = anyOf(
  r`\b(?:please )?(?:hold off|(?:don't|do not) (?:start )?work(?:ing)? on (?:this|it))\b`,
  r`\b(?:don't|do not) (?:open|send|submit) (?:an? |any )?${PATCHES} (?:yet|until|before)`,
  r`(?:^|\b(?:this|it)(?: is|'s) (?:currently |still )?)blocked (?:by|on|until)\b`,
  r`\b(?:this|it) (?:still )?(?:needs|requires) (?:more |some |further |an? )?(?:discussion|design|decision|rfc|proposal)\b`,
  r`\bnot (?:yet )?ready (?:for|to be) (?:${PATCHES}|work|implement)|\bnot a good first issue\b`,
);
const INVITATION = anyOf(
  r`\b${PATCHES}(?: (?:for|to|on|that|which|\w{2,15}ing) [^.?]{1,80}?)? (?:(?:is|are|would|will|also|be|very|most|always|certainly|definitely|still|more than|much) ){0,4}(?:welcomed?|appreciated)\b`,
  r`\b(?:happy to|glad to|we(?:'d| would| will|'ll)|i(?:'d| would| will|'ll)|would)(?: gladly| happily)? (?:accept|review|take|merge|welcome|love) an? ${PATCHES}`,
  r`\b(?:feel free|(?:you're|you are|anyone is) welcome) to (?:(?:open|send|submit|make|create|raise) (?:an? |us an? )?${PATCHES}|work on (?:this|it)|pick (?:this|it) up|take (?:this|it|over))`,
  r`\b(?:can|could|would|do) you(?: like to| want to| mind| please)? (?:open|send|submit|make|create)(?:ing|ting)? an? ${PATCHES}`,
  r`\bplease (?:open|send|submit) an? ${PATCHES}|\bhelp (?:is |would be )?(?:welcome|wanted)\b|\bup for grabs\b`,
);
/** Doubt about the work as a whole. "Not sure why" is doubt about its cause, which is no reason to stay away. */
const DOUBT = anyOf(
  r`\b(?:not (?:\w{1,12} )?(?:sure|convinced|clear)|unsure|unclear|doubt\w{0,3}|don't (?:\w{1,12} )?(?:think|see|know)|s[ck]eptical|hesitant|reluctant)\b(?! (?:why|what|where|when|which|who|how)\b)[^.;]{0,80}?\b(?:worth\w{0,5}|belongs?|should|wants?|need(?:ed|s)?|necessary|good idea|scope|makes? sense|a bug|design|direction|benefits?|point|value|useful)\b`,
  r`\b(?:not|isn't|hardly) worth\b|\b(?:doesn't|does not) belong\b|\b(?:belongs|better (?:done|handled|left|suited|fixed)) (?:in|as|to|for|by) (?:an? |the )?(?:plugin|extension|separate|third|user|upstream)`,
  r`\b(?:i|we)(?:'d| would) (?:rather|prefer) not(?: to)? (?:add|do|support|change|have|implement) (?:this|that|it)\b`,
  r`\b(?:inclined|tempted|going) to close\b|\b(?:can|could|should) (?:\w{1,12} )?(?:be closed|close (?:this|it))\b|\b(?:an? upstream (?:bug|issue|problem)|not our bug|nothing we can do)\b`,
);
/** Says that the fault is none, or none of the project's. Later talk of other things does not undo it. */
const DISPUTE = anyOf(
  r`\b(?:is|'s|are|looks like|sounds like) (?:(?:an?|the|just|simply|at least|partially|probably|likely|actually|also) ){0,3}(?:(?:expected|intended|intentional) behaviou?r|misconfiguration|(?:user|configuration) error|false positive|working as (?:intended|designed|expected))\b`,
  r`\b(?:i|we)(?: do not| don't|'ve| have)(?: really)?(?: have)? (?:an|any|no) (?:intention|plans?) (?:of|to) (?:fix|support|implement)`,
  r`\bwhat makes this an? (?:\w{1,12} ){0,2}(?:bug|issue)\b`,
);
const MAY_DISPUTE = /behavio|configuration|user error|false positive|working as|intention|plans? |what makes/i;
const NEGATED = /\b(?:no|not|never|don't|doubt)\b[^,;]{0,30}$/i;
const SUPPOSED = /\b(?:if|whether|unless|else|otherwise|maybe|perhaps|not sure|don't think)\b[^,;]{0,40}$/i;
const NEGATED_OR_SUPPOSED = anyOf(NEGATED.source, SUPPOSED.source, r`\bwhat $`);

/** Cheap, and true of every text in which one of the patterns above can match. */
export const MAY_TAKE_STANCE =
  /\bprs?\b|pull.request|patch|contribution|won.?t|\bnot\b|no plans|don.t|out of scope|by design|as (?:intended|designed)|(?:intended|expected) behavio|hold off|blocked|(?:needs|requires) |welcome|wanted|feel free|up for grabs/i;

/** "If not, this is blocked" rests on an answer that is not known. */
const CONDITIONAL = /^(?:if|unless|otherwise)\b/i;

const says = (pattern: RegExp, sentence: string, unlessAfter: RegExp): boolean => {
  const found = pattern.exec(sentence);
  return found !== null && !unlessAfter.test(sentence.slice(0, found.index));
};

const kindOf = (sentence: string): Stance["kind"] | null => {
  if (!sentence.endsWith("?") && !CONDITIONAL.test(sentence)) {
    if (says(REFUSAL, sentence, SUPPOSED)) return "refusal";
    if (says(HOLD, sentence, SUPPOSED)) return "hold";
  }
  return says(INVITATION, sentence, NEGATED) ? "invitation" : null;
};

const stancesOf = (remark: Remark): Array<Stance> => {
  if (remark.is_bot || !isMaintainer(remark.author_association) || !MAY_TAKE_STANCE.test(remark.body)) return [];
  return spokenSentences(remark.body).flatMap((sentence) => {
    const kind = kindOf(sentence);
    return kind === null ? [] : { kind, remark, sentence };
  });
};

/** The last word counts: maintainers change their minds. */
export const stanceIn = (opening: Remark, comments: ReadonlyArray<Remark>): Stance | undefined => {
  for (const comment of comments.toReversed()) {
    const stance = stancesOf(comment).at(-1);
    if (stance) return stance;
  }
  // What an opening text rules out is a part of the work, not the issue itself.
  return stancesOf(opening).findLast(({ kind }) => kind === "invitation");
};

/** The sentence in which a remark doubts that the work is wanted, unless it goes on to ask for a patch. */
export const doubtIn = ({ body }: Remark): string | undefined => {
  const last = spokenSentences(body).findLast((sentence) => DOUBT.test(sentence) || kindOf(sentence) === "invitation");
  return last !== undefined && kindOf(last) !== "invitation" ? last : undefined;
};

const disputes = (sentence: string): boolean =>
  !CONDITIONAL.test(sentence) && says(DISPUTE, sentence, NEGATED_OR_SUPPOSED);

/** The newest sentence in which a maintainer disputes the fault, unless one has asked for a patch since. */
export const disputeIn = (comments: ReadonlyArray<Remark>, invitation: Stance | undefined) => {
  const since = invitation ? comments.slice(comments.indexOf(invitation.remark) + 1) : comments;
  for (const remark of since.toReversed()) {
    if (remark.is_bot || !isMaintainer(remark.author_association) || !MAY_DISPUTE.test(remark.body)) continue;
    const sentence = spokenSentences(remark.body).findLast(disputes);
    if (sentence !== undefined) return { remark, sentence };
  }
  return undefined;
};
