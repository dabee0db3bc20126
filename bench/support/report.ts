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

export const printHeading = (title: string): void => console.log(`\n## ${title}\n`);

/** A missed target makes the process exit with 1. */
export const printTarget = (target: string, measured: string, met: boolean): void => {
  console.log(`${met ? "met   " : "MISSED"}  ${target}: ${measured}`);
  if (!met) process.exitCode = 1;
};

export const printRatioTarget = (target: string, ratio: number, most: number): void =>
  printTarget(`${target}, at most ${most} times`, ratio.toFixed(2), ratio <= most);

const MOST_MEGABYTES = 200;

export const printMemoryTarget = (work: string, megabytes: number): void =>
  printTarget(`${work}, under ${MOST_MEGABYTES} MB`, `${megabytes} MB`, megabytes < MOST_MEGABYTES);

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

/** The median of each contender's figure. They take turns, so that a change in the machine's load strikes them alike. */
export const inTurns = async <Name extends string>(
  rounds: number,
  contenders: Readonly<Record<Name, (round: number) => Promise<number>>>,
): Promise<Record<Name, number>> => {
  const figures = new Map((Object.keys(contenders) as Array<Name>).map((name) => [name, [] as Array<number>]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, values] of figures) values.push(await contenders[name](round));
  }
  return Object.fromEntries([...figures].map(([name, values]) => [name, median(values)])) as Record<Name, number>;
};
