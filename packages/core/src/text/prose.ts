import { clip, singleLine } from "./untrusted-text.ts";

/** Rules see no more of a sentence than this, which bounds the cost of every pattern. */
const MAX_SENTENCE_LENGTH = 600;
const MAX_QUOTE_LENGTH = 200;

const FENCE = /^\s{0,12}(`{3,}|~{3,})/;
/** Quotations, headings, unticked boxes and indented code: the writer is not the one speaking. */
const NOT_SPOKEN = /^\s{0,12}(?:>|#{1,6} |[-*+] \[ \])|^(?: {4}|\t)(?!\s{0,12}(?:[-*+]|\d{1,3}\.) )/;
const BLOCK_START = /^\s{0,12}(?:[-*+] |\d{1,3}[.)] |#{1,6} |\|)/;
const LEADING_MARKS = /^\s*(?:(?:[-*+]|\d{1,3}[.)]|#{1,6}) +)?(?:\[[xX]\] +)?/;

const withoutHtmlComments = (text: string): string =>
  text
    .split("<!--")
    .map((part, index) => {
      if (index === 0) return part;
      const end = part.indexOf("-->");
      return end < 0 ? "" : part.slice(end + 3);
    })
    .join("");

/** The lines outside code blocks and comments. A line that is left out becomes an empty one. */
export const linesOutsideCode = (text: string): Array<string> => {
  let fence: string | null = null;
  return withoutHtmlComments(text)
    .split(/\r\n?|\n/)
    .map((line) => {
      const found = FENCE.exec(line);
      const mark = found?.[1];
      if (fence !== null) {
        if (mark?.startsWith(fence)) fence = null;
        return "";
      }
      if (found === null || mark === undefined) return line;
      if (!line.includes(mark, found[0].length)) fence = mark;
      return "";
    });
};

const splitSentences = (line: string): Array<string> =>
  line
    .replace(LEADING_MARKS, "")
    .replace(/[‘’´]/g, "'")
    .replace(/\*+/g, "")
    // For speed, this leaves single spaces alone, and the split looks behind only at a space.
    .replace(/\s{2,}|[^\S ]/g, " ")
    .split(/ (?<=[.!?] )(?<!\b(?:e\.g|i\.e|A\.I|vs)\. )/)
    .map((sentence) => clip(sentence.trim(), MAX_SENTENCE_LENGTH))
    .filter((sentence) => sentence !== "");

/** What the writer of a comment says in their own voice: no code, quotation, struck text or template comment. */
export const spokenSentences = (text: string): Array<string> =>
  linesOutsideCode(text)
    .filter((line) => line !== "" && !NOT_SPOKEN.test(line))
    .flatMap((line) =>
      splitSentences(
        line.replace(
          /~~[^~]{1,600}~~|(?<!\S)~[a-zA-Z][^~]{0,600}(?<!\s)~|`[^`]{1,300}`|"[^"]{1,200}"|“[^“”]{1,200}”/g,
          "…",
        ),
      ),
    );

/** The sentences of a document. Its lines may be wrapped, and its quotes, boxes and comments address the reader. */
export const documentSentences = (text: string): Array<string> => {
  const paragraphs: Array<Array<string>> = [];
  let continues = false;
  for (const raw of linesOutsideCode(text.replace(/<!--|-->/g, "\n\n"))) {
    const line = raw.replace(/^\s{0,12}(?:> ?){1,5}(?:\[![A-Z]{1,12}\])?/, "").replace("- [ ] ", "- ");
    if (!continues || BLOCK_START.test(line)) paragraphs.push([]);
    paragraphs.at(-1)?.push(line);
    continues = line.trim() !== "" && !line.startsWith("#");
  }
  return paragraphs.flatMap((lines) =>
    splitSentences(lines.join(" ").replace(/\[([^[\]]{1,200})\]\([^()]{0,300}\)/g, "$1")),
  );
};

/** A stranger's words, short and on one line, for use as evidence. */
export const quote = (text: string): string => {
  const line = singleLine(clip(text, 4 * MAX_QUOTE_LENGTH));
  return line.length > MAX_QUOTE_LENGTH ? `“${clip(line, MAX_QUOTE_LENGTH)}…”` : `“${line}”`;
};

/** A pattern that matches, in any letter case, wherever one of the alternatives does. */
export const anyOf = (...alternatives: ReadonlyArray<string>): RegExp => new RegExp(alternatives.join("|"), "i");
