import { singleLine } from "@pullscope/core";
import truncate from "cli-truncate";
import wrapAnsi from "wrap-ansi";

/** A stranger's text on one line of at most `width` terminal cells. */
export const fit = (text: string, width: number): string =>
  Number.isFinite(width) ? truncate(singleLine(text), width) : singleLine(text);

/** The text whole. Later lines are indented, so that a stranger's words never stand where a label would. */
export const hanging = (text: string, width: number): Array<string> =>
  wrapAnsi(singleLine(text), width - 2, { hard: true })
    .split("\n")
    .map((line, index) => (index === 0 ? line : `  ${line}`));

/** Output that goes to a program is never cut, unless `COLUMNS` asks for it. */
export const terminalWidth = (): number =>
  (process.stdout.isTTY ? process.stdout.columns : Number(process.env.COLUMNS)) || Number.POSITIVE_INFINITY;
