import { clip } from "@pullscope/core";

const IDENTIFIER = /[\p{L}\p{M}\p{N}_]+/gu;

// Scripts written without spaces are indexed by the character.
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}";
const WORD = new RegExp(
  `[${UNSPACED}]|\\p{Lu}?(?:(?![${UNSPACED}])[\\p{Ll}\\p{Lo}\\p{Lm}\\p{Lt}\\p{M}])+|\\p{Lu}+(?!\\p{Ll})|\\p{N}+`,
  "gu",
);

/** Longer runs are hashes and encoded data. A search finds them by their start. */
const MAX_TERM_LENGTH = 64;

export const identifiersOf = (text: string): Array<string> => text.match(IDENTIFIER) ?? [];

/** `parseHTTPReply2` and `parse_http_reply_2` both have four words. */
export const wordsOf = (identifier: string): Array<string> => identifier.match(WORD) ?? [];

export const termOf = (words: ReadonlyArray<string>): string => clip(words.join("").toLowerCase(), MAX_TERM_LENGTH);

/** Each word, and each identifier with its words joined. They are letters and digits, so never full-text syntax. */
export const termsOf = (content: string): string => {
  const terms = new Set<string>();
  for (const identifier of new Set(identifiersOf(content))) {
    const words = wordsOf(identifier);
    for (const word of words) terms.add(termOf([word]));
    if (words.length > 1) terms.add(termOf(words));
  }
  return [...terms].join(" ");
};
