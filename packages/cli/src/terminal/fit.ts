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

/** Output that goes to a program is never cut, unless `COLUMNS` asks for it. */
export const terminalWidth = (): number =>
  (process.stdout.isTTY ? process.stdout.columns : Number(process.env.COLUMNS)) || Number.POSITIVE_INFINITY;
