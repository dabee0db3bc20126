import type { LogFailure } from "./cause.ts";
import type { Line } from "./clues.ts";
import type { LogDialect } from "./dialect.ts";
import { LineSplitter, type LogReader } from "./lines.ts";
import { fileFinder } from "./named-files.ts";
import { requireCount } from "./options.ts";
import { GAP, selectLines } from "./select.ts";
import { type Digest, StepReader } from "./steps.ts";

/** What to pass when cutting a log to an excerpt. */
export interface LogExcerptOptions {
  /** 4,000 by default. Memory grows in proportion. */
  readonly maxChars?: number;
  /** Starts each line with its number in the log, as in `12: text`. */
  readonly numbered?: boolean;
  /** The paths that the change touches. Among several faults, `failure` is then one in such a file. */
  readonly changedFiles?: ReadonlyArray<string>;
}

/** The part of a CI log to show in place of all of it. */
export interface LogExcerpt {
  /** The lines that best explain the failure, in order. `…` marks a gap. */
  readonly text: string;
  readonly totalLines: number;
  /** How many lines of the failed steps report an error or a failed test. */
  readonly errorLines: number;
  /** Where there are many errors and `text` lacks some: the line of the first, from which a pager reads them all. */
  readonly moreErrorsFrom: number | null;
  /** Null when the log holds no clear evidence. Trust an excuse only if the whole log was written. */
  readonly failure: LogFailure | null;
  /** A line that shows what the change may have brought about, such as a kill for lack of memory. Beside it, trust no excuse. */
  readonly doubt: string | null;
}

/** From this many errors on, an excerpt that cannot show them all gives their count. */
const MANY_ERRORS = 20;

/** A tool's closing remarks also say "error", so those lines count only when they outnumber the specific ones. */
const countErrors = ({ steps }: Digest): number => {
  const totals = { specific: 0, general: 0 };
  for (const [{ counted }, count] of steps.flatMap((step) => [...step.counts])) if (counted) totals[counted] += count;
  return Math.max(totals.specific, totals.general);
};

const showsAllErrors = ({ steps }: Digest, lines: ReadonlyArray<Line>, count: number): boolean => {
  const shown = new Set(lines.map((line) => line.index));
  const errors = steps.flatMap((step) => step.clues.all).filter((clue) => clue.sign.counted);
  return errors.length >= count && errors.every((clue) => shown.has(clue.line.index));
};

/** Use it to learn why a job failed from its log, in one pass and in bounded memory. */
export const createLogExcerpter = (
  dialect: LogDialect,
  { maxChars = 4_000, numbered = false, changedFiles = [] }: LogExcerptOptions = {},
): LogReader<LogExcerpt> => {
  requireCount("maxChars", maxChars, 1);
  const fileIn = fileFinder(changedFiles);
  const namesChange = changedFiles.length > 0 ? (line: string) => fileIn(line) !== undefined : undefined;
  const steps = new StepReader(dialect, maxChars, namesChange);
  const splitter = new LineSplitter(dialect, (line) => steps.read(line));
  const shown = (line: Line) => (numbered ? `${line.number}: ${line.text}` : line.text);
  return {
    write: (chunk) => splitter.write(chunk),
    finish: () => {
      const totalLines = splitter.end();
      const digest = steps.finish();
      const errorLines = countErrors(digest);
      const note = `${GAP} ${errorLines} lines report errors, and not all are shown`;
      const noteFits = errorLines >= MANY_ERRORS && note.length < maxChars / 2;
      const lines = selectLines(digest, maxChars - (noteFits ? note.length : 0), (line) => shown(line).length);
      const text = lines.flatMap((line, place) =>
        place > 0 && lines[place - 1]?.index !== line.index - 1 ? [GAP, shown(line)] : [shown(line)],
      );
      const lacksErrors = errorLines >= MANY_ERRORS && !showsAllErrors(digest, lines, errorLines);
      if (noteFits && lacksErrors) text.unshift(note);
      const moreErrorsFrom = lacksErrors ? (digest.steps.find((step) => step.firstError)?.firstError ?? 1) : null;
      const doubt = digest.steps.find(({ evidence }) => evidence.doubt !== undefined)?.evidence.doubt ?? null;
      return { text: text.join("\n"), totalLines, errorLines, moreErrorsFrom, failure: digest.failure, doubt };
    },
  };
};
