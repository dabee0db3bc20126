import { cpus } from "node:os";

type Cell = string | number;

/** Prints a Markdown table, ready for the docs. */
export const printTable = (rows: ReadonlyArray<Readonly<Record<string, Cell>>>): void => {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const lines = [columns, ...rows.map((row) => columns.map((column) => String(row[column] ?? "")))];
  const widths = columns.map((_, at) => Math.max(...lines.map((cells) => cells[at]?.length ?? 0)));
  const [head = [], ...body] = lines.map((cells) => cells.map((cell, at) => cell.padEnd(widths[at] ?? 0)));
  for (const cells of [head, widths.map((width) => "-".repeat(width)), ...body])
    console.log(`| ${cells.join(" | ")} |`);
  console.log();
};

export const printHeading = (title: string): void =>
  console.log(`${title} (Node ${process.versions.node}, ${cpus().length} x ${cpus()[0]?.model.trim()})\n`);

/** A missed target makes the process exit with 1. */
export const printTarget = (target: string, measured: string, met: boolean): void => {
  console.log(`${met ? "met   " : "MISSED"}  ${target}: ${measured}`);
  if (!met) process.exitCode = 1;
};

export const median = (values: ReadonlyArray<number>): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;

export const milliseconds = async (work: () => unknown): Promise<number> => {
  const start = performance.now();
  await work();
  return performance.now() - start;
};

/** The median time of `work` over the inputs, one after another. */
export const medianMilliseconds = async <A>(inputs: ReadonlyArray<A>, work: (input: A) => unknown): Promise<number> => {
  const times: Array<number> = [];
  for (const input of inputs) times.push(await milliseconds(() => work(input)));
  return median(times);
};

export { peakMegabytes } from "./memory.mjs";
