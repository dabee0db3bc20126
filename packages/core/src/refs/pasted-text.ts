/** Word processors and chat programs leave these unseen characters in what is copied from them. */
const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const LIST_MARKER = /^(?:[-*+•>]|\d{1,9}[.)])\s+(?:\[[ xX]\]\s+)?/;
const OPENERS = /^[\s<([{"'`*“”‘’„«»（「]+/;
const CLOSERS = new Set(" \t\r\n\u00a0>)]}\"'`*“”‘’«»）」.,;:!?…。，、；：！？");
const MARKDOWN_LINK = /\]\(\s*<?([^\s<>)]+)>?(?:\s+"[^"]*")?\s*\)/;
/** Slack's form of a link with a label. */
const LABELLED_LINK = /^<([a-z]+:\/\/[^\s|]+)\|[^>]*>/i;
/** A repository's name may end in a full stop, so `owner/name.` with nothing else around it is taken at its word. */
const PLAIN_NAME = /^[\w-]+\/[\w.-]+$/;

/** Where the punctuation and closing brackets that end `text` begin. */
export const endOfContent = (text: string): number => {
  let end = text.length;
  while (end > 0 && CLOSERS.has(text.charAt(end - 1))) end--;
  return end;
};

/** The link or name in a piece of pasted text, without the quotes, brackets, markup and punctuation around it. */
export const unwrapPasted = (pasted: string): string => {
  const line = pasted.replace(INVISIBLE, "").trim().replace(LIST_MARKER, "");
  const target = (MARKDOWN_LINK.exec(line) ?? LABELLED_LINK.exec(line))?.[1];
  if (target !== undefined) return target;
  if (PLAIN_NAME.test(line)) return line;
  const opened = line.replace(OPENERS, "");
  return opened.slice(0, endOfContent(opened));
};
