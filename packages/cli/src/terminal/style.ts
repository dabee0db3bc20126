import { styleText } from "node:util";

export type Colour = "red" | "green" | "yellow" | "cyan" | "dim" | "bold";

export const isColourful = (stream: NodeJS.WriteStream = process.stdout): boolean =>
  stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";

export const paint = (colour: Colour | undefined, text: string): string =>
  colour !== undefined && isColourful() ? styleText(colour, text, { validateStream: false }) : text;

const COLOURS: Readonly<Record<string, Colour>> = Object.fromEntries([
  ...["complete", "succeeded", "ok", "eligible", "none", "no_overlap", "clean", "approved", "merged"].map(
    (word) => [word, "green"] as const,
  ),
  ...["partial", "retryable", "unavailable", "missing", "unknown", "warning", "needs_coordination", "cancelled"].map(
    (word) => [word, "yellow"] as const,
  ),
  ...["failed", "blocked", "competing", "overlap", "conflicted", "changes_requested", "checks_failing"].map(
    (word) => [word, "red"] as const,
  ),
]);

/** A status, a verdict or the like, as a table cell in the colour of its news. */
export const verdict = (word: string) => ({ text: word, colour: COLOURS[word] });
