import type { Line } from "./clues.ts";

/** One side of a comparison that a test prints on lines of its own. */
interface Half {
  readonly style: "label" | "diff";
  readonly side: "first" | "second";
}

/** After pytest's `E`, or the place that Go's tests print. */
export const LABELLED_HALF =
  /^(?:E\s|\s*\S+\.go:\d+:)?\s*(?:(?<first>[Ee]xpect(?:ed|ing)|[Ww]ant(?:ed)?|[Ll]eft)|[Aa]ctual|Received|[Gg]ot|[Hh]ave|[Rr]ight|[Bb]ut (?:was|got))(?: [a-z]+){0,2} {0,8}:/;
const DIFF_HALF = /^(?:E\s)?\s*(?:(?<first>-)(?!-)|\+(?!\+))./;

const MAX_DISTANCE = { label: 60, diff: 12 };
const LINES_OF_A_VALUE = 3;

export const halfOf = (text: string): Half | undefined => {
  const label = LABELLED_HALF.exec(text);
  const match = label ?? DIFF_HALF.exec(text);
  if (match === null) return undefined;
  return { style: label ? "label" : "diff", side: match.groups?.first === undefined ? "second" : "first" };
};

/** The value is on the lines below. */
export const isBareLabel = (text: string): boolean => text.endsWith(":") && LABELLED_HALF.test(text);

/** For the index of each line of a comparison, all the lines that must be shown with it. `lines` are in order. */
export const comparisonsIn = (lines: ReadonlyArray<Line>): Map<number, ReadonlyArray<Line>> => {
  const groups = new Map<number, ReadonlyArray<Line>>();
  const withValue = (line: Line, place: number): Array<Line> => {
    const group = [line];
    if (!isBareLabel(line.text)) return group;
    for (const next of lines.slice(place + 1, place + 1 + LINES_OF_A_VALUE)) {
      if (next.index !== line.index + group.length || LABELLED_HALF.test(next.text)) break;
      group.push(next);
    }
    return group;
  };

  // In a diff, a run of one side is matched line by line with the run that follows it.
  const runs = new Map<Half["style"], { side: Half["side"]; end: number; waiting: Array<Array<Line>> }>();
  for (const [place, line] of lines.entries()) {
    const half = halfOf(line.text);
    if (half === undefined) continue;
    const run = runs.get(half.style);
    const near = run !== undefined && line.index - run.end <= MAX_DISTANCE[half.style];
    const mate = near && run.side !== half.side ? run.waiting.shift() : undefined;
    if (mate !== undefined) {
      const group = [...mate, ...withValue(line, place)];
      for (const member of group) groups.set(member.index, group);
    } else if (half.style === "diff" && run?.side === half.side && run.end === line.index - 1) {
      run.waiting.push([line]);
      run.end = line.index;
    } else runs.set(half.style, { side: half.side, end: line.index, waiting: [withValue(line, place)] });
  }
  return groups;
};
