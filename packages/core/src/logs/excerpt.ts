import type { LogDialect } from "./dialect.ts";
import { LineSplitter, type LogReader } from "./lines.ts";
import { selectExcerpt } from "./select.ts";
import { StepReader } from "./steps.ts";

export interface LogExcerpt {
  /** The lines that best explain the failure, in order. `…` marks a gap. */
  readonly text: string;
  readonly totalLines: number;
}

/** Use it to learn why a job failed from its log, in one pass and in bounded memory. */
export const createLogExcerpter = (dialect: LogDialect, { maxChars = 4_000 } = {}): LogReader<LogExcerpt> => {
  const steps = new StepReader();
  const lines = new LineSplitter(dialect, (line) => steps.read(line));
  return {
    write: (chunk) => lines.write(chunk),
    finish: () => {
      const totalLines = lines.end();
      return { text: selectExcerpt(steps.finish(), maxChars), totalLines };
    },
  };
};
