// The subjects of the claim grammar: the ways in which a writer names themself, or leaves themself out.
const r = String.raw;

export const ADVERB =
  "(?:also|already|still|now|just|however|then|soon|later|maybe|perhaps|first|instead|sure|very|quite|more than|somewhat|myself|please|at least|of course|(?!only|apply|reply)[a-z]{3,10}ly)";
/** V8 unrolls a repeat of three or fewer, which makes every pattern that uses this slow to compile. */
export const ADVERBS = `(?: ${ADVERB}){0,4}`;
/** The writer, alone or with others. */
export const I = r`\b(?:i|we(?=(?:'d| would) (?:like|love) to (?:work|take|tackle|pick|contribute)))${ADVERBS}`;
export const I_AM = `(?:${I}(?:'?m| ?am| are)|^am)${ADVERBS}`;
export const I_WOULD = `${I}(?:'?l?d| would)${ADVERBS}`;
/** The subject of a past deed. */
export const I_HAVE = `${I}(?:'?ve| have)?${ADVERBS}(?: (?:went|gone) ahead and| managed to| was able to)?`;

const ASIDE = r`(?:[^,]{1,16}|(?:thanks?|ok|sure|yes|yeah|yep|ah+|oh|good|great|nice|makes sense|sounds|seems|agreed|found|i|it's|that's|if|once|when)\b[^.]{1,120})`;
const FILLER = r`(?:@[\w-]{1,39}|ok|okay|sure|yes|thanks|currently|still|now|already|also|so|anyway|alright)`;
/** Where a writer leaves "I" out: at the start, after a greeting or an aside, or in a second clause about themself. */
export const UNSAID = r`(?:^|^${ASIDE}(?:,| ?\.\.+) |^(?:edit|update)\d?: |[;(] ?| - |\b(?:and|but|so) (?<=\b(?:i|got it|found it|confirmed|reproduced)\b.{1,125}))(?:${FILLER},? ){0,4}`;

/** Words before the phrase that turn it into a doubt, an example or a question about technique. */
const NOT_MEANT =
  /\b(?:how|where|why|what|whether|not (?:sure|confident|something|really)|don't (?:think|know)|doubt|wish|thought|before|until|unless|when|while|whenever|(?<!(?:wonder|wondering|ask|know|check|see) )if|don't|do not)\b(?: (?!so |not |ok |mind |needed |desired |(?:it|that|this) \w{2,12}s |possible |necessary )[\w']{1,15}){0,2} $/i;

export const isMeant = (sentence: string, at: number): boolean =>
  !NOT_MEANT.test(sentence.slice(Math.max(0, at - 50), at));

/** The sentence says this, and does not merely doubt or ask about it. */
export const meant = (pattern: RegExp, sentence: string): boolean => {
  const found = pattern.exec(sentence);
  return found !== null && isMeant(sentence, found.index);
};
