import { spokenSentences } from "./prose.ts";

const TARGET = String.raw`(?:https?://[\w.:-]{1,100}/([\w.-]{1,100}/[\w.-]{1,100})/issues/|([\w.-]{1,100}/[\w.-]{1,100})?#|gh-)(\d{1,10})\b`;
const CLOSING = new RegExp(String.raw`\b(?:fix(?:e[sd])?|close[sd]?|resolve[sd]?):? (?:issue )?\[?${TARGET}`, "gi");
const DENIED = /(?:\b(?:not|never|without|cannot|partially|partly|may|might)|n't)(?: \w{1,15}){0,2} $/i;

/** The sentence in which a pull request of repository `home` says that it closes the issue, if there is one. */
export const closingSentence = (
  text: string,
  home: string,
  issue: { readonly repository_ref: string; readonly number: number },
): string | undefined =>
  spokenSentences(text).find((sentence) =>
    [...sentence.matchAll(CLOSING)].some(
      (found) =>
        Number(found[3]) === issue.number &&
        (found[1] ?? found[2] ?? home).toLowerCase() === issue.repository_ref.toLowerCase() &&
        !DENIED.test(sentence.slice(0, found.index)),
    ),
  );
