/**
 * Controls (so every terminal escape), format characters (zero-width, bidirectional, tags), line separators, fillers
 * and variation selectors, which can spell out text that no reader sees.
 */
const HIDDEN = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
const PICTURE = /\p{Extended_Pictographic}/u;
const PICTURE_END = /[\p{Extended_Pictographic}\p{Emoji_Modifier}]\uFE0F?$/u;

const isPartOfEmoji = (character: string, text: string, offset: number): boolean => {
  const before = text.slice(Math.max(0, offset - 3), offset);
  if (character === "\uFE0F") return /\p{Emoji}$/u.test(before);
  if (character !== "\u200D") return false;
  return PICTURE_END.test(before) && PICTURE.test(String.fromCodePoint(text.codePointAt(offset + 1) ?? 0));
};

/** Makes a stranger's text safe to show: line ends become `\n`, and hidden characters read as `<U+200B>`. */
export const revealHidden = (text: string): string =>
  text.replaceAll("\r\n", "\n").replace(HIDDEN, (character, offset: number, whole: string) => {
    if (character === "\n" || character === "\t" || isPartOfEmoji(character, whole, offset)) return character;
    return `<U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}>`;
  });

/** The same, on one line. */
export const singleLine = (text: string): string => revealHidden(text).replace(/\s+/g, " ").trim();

/** Cuts to at most `length` UTF-16 units without splitting a surrogate pair. */
export const clip = (text: string, length: number): string => {
  if (text.length <= length) return text;
  const last = text.charCodeAt(length - 1);
  return text.slice(0, last >= 0xd800 && last <= 0xdbff ? length - 1 : Math.max(0, length));
};
