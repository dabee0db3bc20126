import { clip, singleLine } from "@pullscope/core";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { fit } from "../terminal/fit.ts";
import { progressLine } from "../terminal/progress-bar.ts";
import { paint } from "../terminal/style.ts";
import { table } from "../terminal/table.ts";
import { type State, selectedIndex } from "./store.ts";
import { bold, dim, type Paragraph, type Row, type View } from "./view.ts";

const SIDE_BY_SIDE_COLUMNS = 140;
const LEAST_ROWS_FOR_PANE = 14;
const MOST_STATUS_LINES = 3;
const LEAST_PROSE = 8;
const MOST_PARAGRAPH = 2_000;
/** The tabs and the key hints. */
const FIXED_LINES = 2;
/** What a pane's border takes of its height, and with its padding of its width. */
const BORDER = { rows: 2, columns: 4 };

const HELP: ReadonlyArray<Paragraph> = [
  bold("Moving"),
  "1-5, Tab, ← →: switch view",
  "↑ ↓, j k: select a row, or scroll. Also PgUp, PgDn, g (first) and G (last)",
  "Enter: the whole detail. Esc: back",
  bold("Reading from the forges"),
  "r in Portfolio: find your pull requests and read their status",
  "r in Reviews: the same for those that you review, or are asked to",
  "r in Issues: sync the repositories, and read the best issues' comments",
  "r in Sources: crawl every source, due or not",
  "c: resume abandoned jobs, and crawl the sources that are due",
  bold("Other keys"),
  "x: cancel the job selected in Jobs, whichever process runs it",
  "o: open the pull request or issue in the browser",
  "q, Ctrl-C: quit. Unfinished jobs stay queued, and c resumes them",
  bold("Marks"),
  "? means unknown. + after a count means that there may be more.",
  "READ is how long ago the row was read from its forge.",
];

const wrap = (paragraphs: ReadonlyArray<Paragraph>, width: number): Array<string> =>
  paragraphs.flatMap((paragraph) => {
    const { text, colour } = typeof paragraph === "string" ? { text: paragraph, colour: undefined } : paragraph;
    const lines = wrapAnsi(singleLine(clip(text, MOST_PARAGRAPH)), width, { hard: true }).split("\n");
    return lines.map((line) => paint(colour, line));
  });

/** Splits rows into pages, on each of which a group's heading takes a line. */
const pagesOf = (rows: ReadonlyArray<Row>, height: number): Array<Array<Row>> => {
  const pages: Array<Array<Row>> = [];
  let free = 0;
  for (const [index, row] of rows.entries()) {
    const needed = row.group === rows[index - 1]?.group ? 1 : 2;
    if (needed > free) {
      pages.push([row]);
      free = height - (row.group === undefined ? 1 : 2);
    } else {
      pages.at(-1)?.push(row);
      free -= needed;
    }
  }
  return pages;
};

/** A header and exactly one line for each row. Prose is cut, or left out, before a ref is. */
const tableLines = (headers: ReadonlyArray<string>, rows: ReadonlyArray<Row>, width: number): Array<string> => {
  const columns = headers.map((header, index) => ({ header, cell: (row: Row) => row.cells[index] ?? "" }));
  const prose = columns.pop();
  const lines = table(rows, columns, undefined, width).split("\n");
  const room = width - Math.max(...lines.map((line) => stringWidth(line))) - 2;
  if (prose === undefined || room < LEAST_PROSE) return lines;
  const cut = { ...prose, cell: (row: Row) => fit(String(prose.cell(row)), room) };
  return table(rows, [...columns, cut], undefined, width).split("\n");
};

const listLines = (view: View, selected: Row, width: number, height: number): Array<string> => {
  const caveat = view.caveat === undefined ? [] : [paint("yellow", fit(view.caveat, width))];
  const page = pagesOf(view.rows, height - 1 - caveat.length).find((rows) => rows.includes(selected)) ?? [];
  const [header, ...lines] = tableLines(view.headers, page, width - 2);
  const body = page.flatMap((row, index) => [
    ...(row.group === undefined || row.group === page[index - 1]?.group ? [] : [paint("cyan", row.group)]),
    row === selected ? paint("bold", `› ${lines[index]}`) : `  ${lines[index]}`,
  ]);
  return [...caveat, `  ${header}`, ...body];
};

const statusLines = ({ message, work, snapshot, size }: State): Array<string> => {
  const unread = Object.entries(snapshot).flatMap(([name, { outcome }]) => (outcome === "error" ? name : []));
  const told = message ?? (unread.length > 0 && { text: `Cannot read: ${unread.join(", ")}.`, colour: "red" });
  const lines = told ? wrap([told], size.columns) : [];
  if (lines.length > MOST_STATUS_LINES) {
    lines.splice(MOST_STATUS_LINES - 1, lines.length, paint("dim", "… Jobs has each job's problems in full."));
  }
  if (work) lines.push(paint("cyan", fit(progressLine(work), size.columns)));
  return lines.length > 0 ? lines : [""];
};

interface Pane {
  readonly width: number;
  readonly height: number;
  readonly lines: ReadonlyArray<string>;
}

export interface Layout {
  readonly direction: "row" | "column";
  readonly list?: Pane;
  readonly detail?: Pane;
  readonly status: ReadonlyArray<string>;
  readonly position: string;
  /** How far a page key moves. */
  readonly page: number;
  readonly mostScroll: number;
}

export const layOut = (state: State): Layout => {
  const { size, mode, scroll, tab, snapshot } = state;
  const view = tab.view(snapshot);
  const index = selectedIndex(state, view);
  const row = view.rows[index];
  const status = statusLines(state);
  const [width, height] = [size.columns, Math.max(3, size.rows - FIXED_LINES - status.length)];
  const common = { direction: "column", status, mostScroll: 0 } as const;

  if (mode !== "list" || row === undefined) {
    const all = wrap(mode === "help" ? HELP : (row?.detail() ?? view.empty), width - BORDER.columns);
    const page = height - BORDER.rows;
    const mostScroll = Math.max(0, all.length - page);
    const first = Math.min(scroll, mostScroll);
    const lines = all.slice(first, first + page);
    const position = mostScroll > 0 ? `${first + lines.length}/${all.length}` : "";
    return { ...common, detail: { width, height, lines }, position, page, mostScroll };
  }

  const withList = (across: number, down: number) => ({
    ...common,
    list: { width: across, height: down, lines: listLines(view, row, across - 1, down) },
    position: `${index + 1}/${view.rows.length}`,
    page: Math.max(1, down - 2),
  });
  const preview = (across: number, down: number): Pane => {
    const lines = wrap(row.detail(), across - BORDER.columns);
    const room = down - BORDER.rows;
    const more = wrap([dim(`… Enter shows ${lines.length - room + 1} more lines`)], across);
    return { width: across, height: down, lines: lines.length > room ? [...lines.slice(0, room - 1), ...more] : lines };
  };
  if (width >= SIDE_BY_SIDE_COLUMNS) {
    const across = Math.floor(width * 0.36);
    return { ...withList(width - across, height), direction: "row", detail: preview(across, height) };
  }
  if (height < LEAST_ROWS_FOR_PANE) return withList(width, height);
  const down = Math.max(7, Math.floor(height / 3));
  return { ...withList(width, height - down), detail: preview(width, down) };
};
