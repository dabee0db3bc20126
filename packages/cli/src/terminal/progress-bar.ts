import type { Progress } from "@pullscope/workflows";
import { fit, terminalWidth } from "./fit.ts";

const BAR_CELLS = 20;
const CLEAR_LINE = "\r\u001b[2K";

export const progressLine = ({ message, completed, total }: Progress, width: number): string => {
  if (completed === undefined || !total) return fit(message, width);
  const filled = Math.min(BAR_CELLS, Math.floor((BAR_CELLS * completed) / total));
  return fit(`${"█".repeat(filled)}${"░".repeat(BAR_CELLS - filled)} ${completed}/${total} ${message}`, width);
};

let drawn = false;

/** Shown on a terminal only: in a log, each step would be a line of noise. */
export const showProgress = (progress: Progress): void => {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return;
  process.stderr.write(CLEAR_LINE + progressLine(progress, terminalWidth(process.stderr) - 1));
  drawn = true;
};

export const clearProgress = (): void => {
  if (drawn) process.stderr.write(CLEAR_LINE);
  drawn = false;
};
