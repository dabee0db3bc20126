import { LineSplitter } from "./lines.ts";
import { selectExcerpt } from "./select.ts";
import { StepReader } from "./steps.ts";

const MAX_EXCERPT_LENGTH = 4_000;

export interface Excerpter {
  write(chunk: Uint8Array): void;
  /** The lines that best explain the failure, of all that was written. Call it once. */
  finish(): string;
}

/** Reads a job's log in one pass and in bounded memory. */
export const createExcerpter = (): Excerpter => {
  const steps = new StepReader();
  const lines = new LineSplitter((line) => steps.read(line));
  return {
    write: (chunk) => lines.write(chunk),
    finish: () => {
      lines.end();
      return selectExcerpt(steps.finish(), MAX_EXCERPT_LENGTH);
    },
  };
};
