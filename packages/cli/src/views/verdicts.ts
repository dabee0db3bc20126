import { singleLine } from "@pullscope/core";
import { hanging, terminalWidth } from "../terminal/fit.ts";
import { paint, verdict } from "../terminal/style.ts";

export const verdictLine = (subject: string, word: string, detail = ""): string =>
  `${singleLine(subject)}: ${paint(verdict(word).colour, word)}${detail && ` (${detail})`}`;

export const asideLines = (label: string, lines: ReadonlyArray<string | undefined>): Array<string> =>
  lines
    .flatMap((line) => (line ? hanging(`${label}: ${line}`, terminalWidth()) : []))
    .map((line) => paint("dim", line));
