import { styleText } from "node:util";

export type Colour = "red" | "green" | "yellow" | "cyan" | "dim" | "bold";

const isColourful = (): boolean =>
  process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";

export const paint = (colour: Colour | undefined, text: string): string =>
  colour !== undefined && isColourful() ? styleText(colour, text, { validateStream: false }) : text;

const GOOD_NEWS = ["complete", "succeeded", "ok", "eligible", "none", "no_overlap", "clean", "approved", "merged"];
const DOUBT = [
  "partial",
  "retryable",
  "unavailable",
  "missing",
  "unknown",
  "warning",
  "needs_coordination",
  "cancelled",
];
const BAD_NEWS = ["failed", "blocked", "competing", "overlap", "conflicted", "changes_requested", "checks_failing"];

const colourOf = (word: string): Colour | undefined => {
  if (GOOD_NEWS.includes(word)) return "green";
  if (DOUBT.includes(word)) return "yellow";
  return BAD_NEWS.includes(word) ? "red" : undefined;
};

/** A status, a verdict or the like, as a table cell in the colour of its news. */
export const verdict = (word: string) => ({ text: word, colour: colourOf(word) });
