import { singleLine } from "@pullscope/core";
import stringWidth from "string-width";
import { fit, terminalWidth } from "./fit.ts";
import { type Colour, paint } from "./style.ts";

export type Cell = string | number | { readonly text: string; readonly colour: Colour | undefined };

export interface Column<Row> {
  readonly header: string;
  readonly cell: (row: Row) => Cell;
  /** Prose, which gives way first when the table is too wide. */
  readonly prose?: true;
}

const GAP = 2;
const LEAST_PROSE = 12;
const LEAST_WIDTH = 3;

const textOf = (cell: Cell): string => singleLine(typeof cell === "object" ? cell.text : String(cell));

const widthOf = (widths: ReadonlyArray<number>): number => widths.reduce((total, width) => total + width + GAP, -GAP);

const narrowed = (natural: ReadonlyArray<number>, prose: ReadonlyArray<boolean>, room: number): Array<number> => {
  const widths = natural.map((width) => Math.min(width, room));
  let excess = widthOf(widths) - room;
  for (const floorOf of [(index: number) => (prose[index] ? LEAST_PROSE : room), () => LEAST_WIDTH]) {
    for (; excess > 0; excess--) {
      const givers = widths.map((width, index) => (width > floorOf(index) ? width : 0));
      const widest = Math.max(...givers);
      if (widest === 0) break;
      widths[givers.indexOf(widest)] = widest - 1;
    }
  }
  return widths;
};

/** `below` gives a row's further lines, which are indented under it. Without it, each row is exactly one line. */
export const table = <Row>(
  rows: ReadonlyArray<Row>,
  columns: ReadonlyArray<Column<Row>>,
  below?: (row: Row) => ReadonlyArray<string>,
  room = terminalWidth(),
): string => {
  const header = columns.map((column): Cell => ({ text: column.header.toUpperCase(), colour: "dim" }));
  const body = rows.map((row) => columns.map((column) => column.cell(row)));
  const natural = columns.map((_, index) =>
    [header, ...body].reduce((widest, cells) => Math.max(widest, stringWidth(textOf(cells[index] ?? ""))), 0),
  );
  const least = natural.map((width, index) => (columns[index]?.prose ? Math.min(width, LEAST_PROSE) : width));
  const prose = columns.findLast((column) => column.prose);
  if (below && prose && columns.length > 1 && widthOf(least) > room) {
    // A ref that is cut short is useless, so prose moves under its row first.
    const moved = (row: Row) => [textOf(prose.cell(row))].filter(Boolean);
    const rest = columns.filter((column) => column !== prose);
    return table(rows, rest, (row) => [...moved(row), ...below(row)], room);
  }
  const widths = narrowed(
    natural,
    columns.map((column) => column.prose === true),
    room,
  );
  const line = (cells: ReadonlyArray<Cell>) =>
    cells
      .map((cell, index) => {
        const width = widths[index] ?? 0;
        const text = fit(textOf(cell), width);
        const padding = " ".repeat(Math.max(0, width - stringWidth(text)));
        return typeof cell === "number"
          ? padding + text
          : paint(typeof cell === "object" ? cell.colour : undefined, text) + padding;
      })
      .join(" ".repeat(GAP))
      .trimEnd();
  const detail = (text: string) => {
    const indent = text.startsWith("  ") ? 4 : 2;
    return paint("dim", " ".repeat(indent) + fit(text, room - indent));
  };
  const details = (row: Row) => (below?.(row) ?? []).map(detail);
  return [line(header), ...rows.flatMap((row, index) => [line(body[index] ?? []), ...details(row)])].join("\n");
};
