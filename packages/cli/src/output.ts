import { revealHidden } from "@pullscope/core/safe-text";
import { clearProgress } from "./terminal/progress-bar.ts";

let diverted: ((text: string) => void) | undefined;

/** While a dashboard fills the screen, notes go to its status line. */
export const divertingNotes = <A>(listener: (text: string) => void, run: () => Promise<A>): Promise<A> => {
  diverted = listener;
  return run().finally(() => {
    diverted = undefined;
  });
};

/** Aborted when a reader such as `head` closes standard output. */
export const readerLeft = new AbortController();

let lastNote: string | undefined;

/** For what is not the result. It may quote a stranger. Steps that fail alike, one after another, are told once. */
export const note = (text: string): void => {
  clearProgress();
  if (diverted) diverted(text);
  else if (text !== lastNote) process.stderr.write(`${revealHidden(text)}\n`);
  lastNote = text;
};

export const print = (text: string): void => {
  clearProgress();
  lastNote = undefined;
  process.stdout.write(`${text}\n`);
};

/** JSON leaves C1 controls and bidirectional marks as they are, and a terminal would obey them. */
const escapeControls = (json: string): string =>
  json.replace(
    /[\u007f-\u009f\u200e\u200f\u202a-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

export const printJson = (value: unknown): void =>
  print(escapeControls(JSON.stringify(value, null, process.stdout.isTTY ? 2 : undefined)));
