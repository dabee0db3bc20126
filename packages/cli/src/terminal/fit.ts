import { singleLine } from "@pullscope/core";
import stringWidth from "string-width";

let segmenter: Intl.Segmenter | undefined;

/** A stranger's text on one line of at most `width` terminal cells. A wide character or an emoji is never split. */
export const fit = (text: string, width: number): string => {
  const line = singleLine(text);
  if (stringWidth(line) <= width) return line;
  segmenter ??= new Intl.Segmenter();
  let kept = "";
  let used = 0;
  for (const { segment } of segmenter.segment(line)) {
    used += stringWidth(segment);
    if (used > width - 1) break;
    kept += segment;
  }
  return `${kept}…`;
};

/** The same text whole, broken between words into such lines. Only a word longer than a line is cut. */
const wrap = (text: string, width: number): Array<string> => {
  const lines: Array<string> = [];
  for (const word of singleLine(text).split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && stringWidth(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(fit(word, width));
  }
  return lines;
};

/** Later lines are indented, so that a stranger's words never stand where a label would. */
export const hanging = (text: string, width: number): Array<string> =>
  wrap(text, width - 2).map((line, index) => (index === 0 ? line : `  ${line}`));

/** Output that goes to a program is never cut, unless `COLUMNS` asks for it. */
export const terminalWidth = (): number =>
  (process.stdout.isTTY ? process.stdout.columns : Number(process.env.COLUMNS)) || Number.POSITIVE_INFINITY;
