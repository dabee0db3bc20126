import { singleLine } from "@pullscope/core/safe-text";
import type { Progress } from "@pullscope/workflows";

const BAR_CELLS = 20;
const CLEAR_LINE = "\r\u001b[2K";
/** The terminal cuts the line itself, since measuring text takes a library that is slow to load. */
const [WRAP_OFF, WRAP_ON] = ["\u001b[?7l", "\u001b[?7h"];

export const progressLine = ({ message, completed, total }: Progress): string => {
  if (completed === undefined || !total) return singleLine(message);
  const filled = Math.min(BAR_CELLS, Math.floor((BAR_CELLS * completed) / total));
  return `${"█".repeat(filled)}${"░".repeat(BAR_CELLS - filled)} ${completed}/${total} ${singleLine(message)}`;
};

let drawn = false;

/** Shown on a terminal only: in a log, each step would be a line of noise. */
export const showProgress = (progress: Progress): void => {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return;
  process.stderr.write(CLEAR_LINE + WRAP_OFF + progressLine(progress) + WRAP_ON);
  drawn = true;
};

export const clearProgress = (): void => {
  if (drawn) process.stderr.write(CLEAR_LINE);
  drawn = false;
};
