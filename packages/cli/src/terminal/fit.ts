import { clip, singleLine } from "@pullscope/core";
import truncate from "cli-truncate";
import wrapAnsi from "wrap-ansi";

/** Over what the longest emoji takes for a cell. Measuring is slow, so text that could never show is cut first. */
const MAX_LENGTH_PER_CELL = 32;

/** A stranger's text on one line of at most `width` terminal cells. */
export const fit = (text: string, width: number): string =>
  Number.isFinite(width)
    ? truncate(clip(singleLine(text), MAX_LENGTH_PER_CELL * (width + 1)), width)
    : singleLine(text);

/** The text whole. Later lines are indented, so that a stranger's words never stand where a label would. */
export const hanging = (text: string, width: number): Array<string> =>
  wrapAnsi(singleLine(text), width - 2, { hard: true })
    .split("\n")
    .map((line, index) => (index === 0 ? line : `  ${line}`));

/** Output that goes to a program is never cut, unless `COLUMNS` asks for it. */
export const terminalWidth = (): number =>
  (process.stdout.isTTY ? process.stdout.columns : Number(process.env.COLUMNS)) || Number.POSITIVE_INFINITY;
