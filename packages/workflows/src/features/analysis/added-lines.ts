import type { ChangedFile } from "@pullscope/core";

export interface AddedLine {
  /** `path:line` in the new file. */
  readonly place: string;
  readonly text: string;
}

const HUNK_START = /^@@ -\d+(?:,\d+)? \+(\d+)/;

/** The lines that a file's unified diff adds. */
export function* addedLines({ path, patch }: ChangedFile): Generator<AddedLine> {
  let number = 1;
  for (const line of patch?.split(/\r?\n/) ?? []) {
    const start = HUNK_START.exec(line)?.[1];
    if (start !== undefined) number = Number(start);
    else if (line.startsWith("+")) yield { place: `${path}:${number++}`, text: line.slice(1) };
    else if (!line.startsWith("-") && !line.startsWith("\\")) number++;
  }
}
