/**
 * Controls (so every terminal escape), format characters (zero-width, bidirectional, tags), line separators, fillers
 * and variation selectors, which can spell out text that no reader sees.
 */
const HIDDEN = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}](?<![\n\t])/u;
const NOT_EMOJI_STYLE = /(?<!\p{Emoji}\uFE0F)/u;
const NOT_EMOJI_JOINER =
  /(?!(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\uFE0F?\u200D)\p{Extended_Pictographic})/u;
const TO_REVEAL = new RegExp(HIDDEN.source + NOT_EMOJI_STYLE.source + NOT_EMOJI_JOINER.source, "gu");

const nameOf = (character: string): string =>
  `<U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}>`;

/** Makes a stranger's text safe to show: line ends become `\n`, and hidden characters read as `<U+200B>`. */
export const revealHidden = (text: string): string => text.replaceAll("\r\n", "\n").replace(TO_REVEAL, nameOf);

/** The same, on one line. */
export const singleLine = (text: string): string => revealHidden(text).replace(/\s+/g, " ").trim();

/** Cuts to at most `length` UTF-16 units without splitting a surrogate pair. */
export const clip = (text: string, length: number): string => {
  if (text.length <= length) return text;
  const last = text.charCodeAt(length - 1);
  return text.slice(0, last >= 0xd800 && last <= 0xdbff ? length - 1 : Math.max(0, length));
};
