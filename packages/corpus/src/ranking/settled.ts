import { anyOf, spokenSentences } from "@pullscope/core";
import type { Conversation } from "../competing/conversation.ts";
import { isMaintainer, type Remark } from "../competing/remarks.ts";

const r = String.raw;

const HEDGE = "(?:(?:now|already|probably|likely|also|mostly|actually) ){0,2}";
const IT = r`\b(?:this|it)(?: issue| bug| one)?`;
const FIXED = r`(?:fixed|resolved|solved|implemented)\b`;
/** "Should be fixed in the parser" is advice. With a version, a branch or a change, it is news. */
const SOMEWHERE = r`(?= ?(?:$|[.,!?])| (?:now|already)\b| (?:in|on|by|with|since|as of|via) (?:the )?(?:latest|current|recent|master|main\b|nightly|head\b|https?:|(?:pr |commit |version |v)?#?\d|[\da-f]{7}))`;

const SAYS_GONE = anyOf(
  r`(?:#\d{1,10}|/pull/\d{1,10}) (?:has |(?:may|might|should) have )?${HEDGE}${FIXED} (?:this|it)(?: issue)?\W{0,2}$`,
  `(?:^|${IT}(?: is|'s| was| has been| got| seems| looks| appears)(?: to (?:be|have been))? )${HEDGE}${FIXED}${SOMEWHERE}`,
  r`(?:^|${IT} )(?:should|may|might) ${HEDGE}(?:be|have been) ${HEDGE}${FIXED}(?! ?(?:$|[.,!?]))${SOMEWHERE}`,
  r`\bno longer (?:able to )?(?:repro\w{0,7}|happens?|occurs?|an issue)\b|(?:n't|not|unable to) (?:repro\w{0,7}|happen|occur)\w{0,4}(?: this| it)? any ?more\b`,
  r`(?:^|(?:\bis|'s|like|probably|likely|possibly) an? )(?:possible )?dup(?:licate|e)? of (?:#\d|https?:)`,
);
const SUPPOSED = /\b(?:if|whether|once|when|until|unless|not|\w{2,6}n't|thought|sure)\b/i;
/** A part, a workaround or a relapse leaves work to do. */
const STILL_OPEN =
  /\b(?:but|still|except|partial\w{0,2}|partly|remain\w{0,3}|again|keep\w{0,3}|leav\w{1,3}|reopen\w{0,3}|workaround)\b/i;

const THANKS = /^\W{0,3}(?:\w{1,8}\W{1,3})?thanks?(?: you)?\W{0,3}$/i;

const saysGone = (sentence: string): boolean => {
  const found = SAYS_GONE.exec(sentence);
  return found !== null && !SUPPOSED.test(sentence.slice(0, found.index));
};

/** The last word of a maintainer or the reporter, if it says that the fault is gone or a duplicate, and nobody objects. */
export const settledIn = ({ opening, comments }: Conversation): { remark: Remark; sentence: string } | undefined => {
  const remark = comments.findLast(
    ({ is_bot, author, author_association, body }) =>
      !is_bot &&
      !THANKS.test(body) &&
      (author === opening.author || isMaintainer(author_association) || STILL_OPEN.test(body)),
  );
  if (remark === undefined) return undefined;
  const sentences = spokenSentences(remark.body);
  const sentence = sentences.find(saysGone);
  return sentence === undefined || sentences.some((other) => STILL_OPEN.test(other)) ? undefined : { remark, sentence };
};
