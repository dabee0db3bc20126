import { anyOf } from "../text/prose.ts";

/** What the author can do nothing about: another pull request, a release, or another reviewer. */
const ELSEWHERE = String.raw`(?:(?:the|a|an|all|our|that|other|another|next|one more|second|final|more) ){0,3}(?:[\w./-]{0,80}[#!]\d+|https:\S+\/(?:pull|merge_requests|issues)\/\d+|v?\d+\.\d|(?:[\w.-]+ )?(?:maintainers?|reviewers?|team|upstream|release(?! notes?)|freeze|decision|opinion|others)\b)`;

const WAITS = anyOf(
  String.raw`\b(?:wait(?:ing|s)?|blocked|hold(?:ing)?(?: this| it)?(?: off)?|depends|postpon\w+(?: this| it)?|defer\w*(?: this| it)?) (?:for|on|by|until|till|to)(?: after| get)? ${ELSEWHERE}`,
  String.raw`\b(?:merg|land)\w*(?: this| it)?(?: right)? (?:after|once|when|as soon as|until) ${ELSEWHERE}`,
);

const FOR_THE_AUTHOR = /\?|\b(?:please|you|your|then|meanwhile|meantime|but|also|or wait)\b/i;

/** Whether a reviewer's sentence only says that the pull request waits for something beyond its author. */
export const waitsForOthers = (sentence: string): boolean => WAITS.test(sentence) && !FOR_THE_AUTHOR.test(sentence);
