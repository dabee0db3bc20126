import type { LogDialect } from "./dialect.ts";
import { copied, LineSplitter, type LogLine, type LogReader } from "./lines.ts";
import { requireCount } from "./options.ts";
import { GAP } from "./select.ts";

/** What to pass when reading a log page by page. */
export interface LogPageOptions {
  /** 1 by default. To go on, pass the last result's `nextLine`. */
  readonly fromLine?: number;
  /** 4,000 by default, and at least 100. */
  readonly maxChars?: number;
}

/** A run of a log's lines, for when its excerpt is not enough. */
export interface LogPage {
  /** Each line as `12: text`. Blank lines and bare markup are left out, and `…` stands where a line was cut. */
  readonly text: string;
  readonly totalLines: number;
  /** The `fromLine` that continues this page, or null when nothing is left. */
  readonly nextLine: number | null;
}

/** What to pass when searching a log. */
export interface LogSearchOptions extends LogPageOptions {
  /** Plain text, matched within a line and without regard to case. */
  readonly pattern: string;
  /** Lines to show on each side of a match, as `12- text`. 2 by default. */
  readonly neighbours?: number;
}

/** A page of the lines that a search of a log found. */
export interface LogMatches extends LogPage {
  /** The matching lines of the whole log, whatever `fromLine` is. */
  readonly totalMatches: number;
  readonly shownMatches: number;
  /** Lines so long that only their two ends were searched. */
  readonly partlySearchedLines: number;
}

const LEAST_CHARS = 100;
/** Of a longer line, this much of each end is read. */
const END_LENGTH = 100_000;
const MATCH_LENGTH = 1_000;
const NEIGHBOUR_LENGTH = 300;

/** At most `length` characters, with the place `focus` among them. */
const cut = (text: string, length: number, focus = 0): string => {
  if (text.length <= length) return copied(text);
  const from = focus < length / 2 ? 0 : Math.min(focus - Math.floor(length / 4), text.length - length + 1);
  const rest = from === 0 ? text : GAP + text.slice(from);
  return copied(rest.length <= length ? rest : rest.slice(0, length - 1) + GAP);
};

class Page {
  readonly rows: Array<string> = [];
  nextLine: number | null = null;
  private room: number;

  constructor(maxChars: number) {
    this.room = maxChars + 1;
  }

  /** Adds all the rows or none. */
  add(...rows: ReadonlyArray<string>): boolean {
    const cost = rows.reduce((sum, row) => sum + row.length + 1, 0);
    if (cost > this.room) return false;
    this.room -= cost;
    this.rows.push(...rows);
    return true;
  }
}

const rowOf = ({ number, text }: LogLine, separator: string, length: number, focus = 0): string => {
  const label = `${number}${separator} `;
  return label + cut(text, length - label.length, focus);
};

/** Use it to read a log in order, a page at a time, such as around a line of an excerpt. */
export const createLogPager = (
  dialect: LogDialect,
  { fromLine = 1, maxChars = 4_000 }: LogPageOptions = {},
): LogReader<LogPage> => {
  requireCount("fromLine", fromLine, 1);
  requireCount("maxChars", maxChars, LEAST_CHARS);
  const page = new Page(maxChars);
  const onLine = (line: LogLine) => {
    if (line.number < fromLine || page.nextLine !== null || line.text === "") return;
    if (!page.add(rowOf(line, ":", maxChars))) page.nextLine = line.number;
  };
  const splitter = new LineSplitter(dialect, onLine, Math.max(END_LENGTH, maxChars));
  return {
    write: (chunk) => splitter.write(chunk),
    finish: () => {
      const totalLines = splitter.end();
      return { text: page.rows.join("\n"), totalLines, nextLine: page.nextLine };
    },
  };
};

/** Use it to count the lines of a log that hold some text, and to read them with their neighbours. */
export const createLogSearch = (
  dialect: LogDialect,
  { pattern, neighbours = 2, fromLine = 1, maxChars = 4_000 }: LogSearchOptions,
): LogReader<LogMatches> => {
  requireCount("fromLine", fromLine, 1);
  requireCount("maxChars", maxChars, LEAST_CHARS);
  requireCount("neighbours", neighbours, 0);
  const wanted = pattern.toLowerCase();
  const page = new Page(maxChars);
  const counts = { totalMatches: 0, shownMatches: 0, partlySearchedLines: 0 };
  const neighbourRow = (line: LogLine) => rowOf(line, "-", NEIGHBOUR_LENGTH);
  /** The last lines that are not on the page, and one more, to tell whether a gap precedes them. */
  let passed: Array<LogLine> = [];
  let owed = 0;

  const addMatch = (line: LogLine, place: number) => {
    const row = rowOf(line, ":", Math.min(MATCH_LENGTH, maxChars), place);
    const isFirst = page.rows.length === 0;
    const gap = !isFirst && passed.length > neighbours ? [GAP] : [];
    const before = passed.slice(Math.max(0, passed.length - neighbours)).map(neighbourRow);
    // A page always takes one match, so that paging ends.
    if (page.add(...gap, ...before, row) || (isFirst && page.add(row))) counts.shownMatches++;
    else page.nextLine = line.number;
    passed = [];
    owed = neighbours;
  };

  const onLine = (line: LogLine) => {
    if (line.text === "") return;
    if (line.shortened) counts.partlySearchedLines++;
    const place = line.text.toLowerCase().indexOf(wanted);
    if (place >= 0) counts.totalMatches++;
    if (page.nextLine !== null) return;
    if (place >= 0 && line.number >= fromLine) addMatch(line, place);
    else if (owed > 0 && page.add(neighbourRow(line))) owed--;
    else {
      owed = 0;
      // A match of an earlier page is not shown again as a neighbour.
      if (place >= 0) passed = [];
      else if (passed.push(line) > neighbours + 1) passed.shift();
    }
  };
  const splitter = new LineSplitter(dialect, onLine, END_LENGTH);
  return {
    write: (chunk) => splitter.write(chunk),
    finish: () => {
      const totalLines = splitter.end();
      return { text: page.rows.join("\n"), totalLines, nextLine: page.nextLine, ...counts };
    },
  };
};
