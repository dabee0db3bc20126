import { clip } from "@pullscope/core";
import type { CodeQuery } from "./query.ts";
import type { CodeMatch } from "./values.ts";

export interface Hit {
  /** Where the match starts in the file. */
  readonly offset: number;
  readonly match: CodeMatch["match"];
  readonly definition: boolean;
}

const CONTEXT_LINES = 2;
const MAX_LINE_LENGTH = 240;
const LEAD_LENGTH = 80;

const IDENTIFIER_CHARACTER = /[\p{L}\p{M}\p{N}_]/u;
const INSIDE_WORD = /^([\p{Ll}\p{Lu}]\p{Ll}|\p{Lu}\p{Lu}(?!\p{Ll})|\p{N}\p{N})/u;
const DECLARES =
  /\b(class|const|def|define|enum|fn|fun|func|function|interface|let|macro_rules!|mod|module|namespace|object|protocol|record|struct|trait|type|union|val|var)[ \t*]+(mut |self\.|\([^()]*\) )?$/;
const COMMENT = /^\s*(\/\/|\/?\*|# |--|import\b)/;

const RANK = { exact: 0, identifier: 2, part: 4, file: 6 };

/** Lower is better: the closer kind of match, and within a kind a definition. */
export const rankOf = ({ match, definition }: Hit): number => RANK[match] + (definition ? 0 : 1);

const startsWord = (content: string, offset: number): boolean =>
  offset === 0 || !INSIDE_WORD.test(content.slice(offset - 1, offset + 2));

/** Where the pattern matches from the start of a word. */
function* occurrences(content: string, pattern: RegExp) {
  pattern.lastIndex = 0;
  for (let found = pattern.exec(content); found; found = pattern.exec(content)) {
    if (startsWord(content, found.index)) yield { offset: found.index, end: found.index + found[0].length };
  }
}

/** Gives the end of the line at each offset, in linear time as long as the offsets ascend. */
const lineEnds = (content: string) => {
  let end = -1;
  return (offset: number): number => {
    if (offset > end) end = content.indexOf("\n", offset);
    if (end < 0) end = content.length;
    return end;
  };
};

const classify = (content: string, { text }: CodeQuery, offset: number, end: number): Hit => {
  const continues = (index: number) => IDENTIFIER_CHARACTER.test(content.charAt(index));
  const typedFrom = offset - text.search(/[\p{L}\p{M}\p{N}]/u);
  const asTyped = typedFrom >= 0 && content.startsWith(text, typedFrom);
  // Underscores that the query itself starts or ends with belong to the match.
  const from = asTyped && text.startsWith("_") ? typedFrom : offset;
  const to = asTyped && text.endsWith("_") ? typedFrom + text.length : end;
  const whole = !continues(from - 1) && !continues(to);
  const before = content.slice(Math.max(0, from - LEAD_LENGTH), from);
  const lead = before.slice(before.lastIndexOf("\n") + 1);
  // `type Name,` is part of an import list, and no definition.
  const definition = DECLARES.test(lead) && !COMMENT.test(lead) && content[to] !== ",";
  if (!whole) return { offset, match: "part", definition };
  return { offset, match: asTyped ? "exact" : "identifier", definition };
};

const bestScatteredLine = (content: string, patterns: ReadonlyArray<RegExp>): Array<Hit> => {
  const lines = new Map<number, { offset: number; words: number }>();
  for (const pattern of patterns) {
    const endOfLine = lineEnds(content);
    const holders = new Map<number, number>();
    for (const { offset } of occurrences(content, pattern)) holders.set(endOfLine(offset), offset);
    if (holders.size === 0) return [];
    for (const [line, offset] of holders) lines.set(line, { offset, words: (lines.get(line)?.words ?? 0) + 1 });
  }
  return [...lines.values()]
    .sort((a, b) => b.words - a.words || a.offset - b.offset)
    .slice(0, 1)
    .map(({ offset }) => ({ offset, match: "file", definition: false }));
};

/** The best match of each line. */
export const findHits = (content: string, query: CodeQuery): Array<Hit> => {
  const endOfLine = lineEnds(content);
  const best = new Map<number, Hit>();
  for (const { offset, end } of occurrences(content, query.phrase)) {
    const line = endOfLine(offset);
    const hit = classify(content, query, offset, end);
    const rival = best.get(line);
    if (!rival || rankOf(hit) < rankOf(rival)) best.set(line, hit);
  }
  return best.size > 0 ? [...best.values()] : bestScatteredLine(content, query.scattered);
};

/** A long line is cut around `column`, so that a match in minified code still shows. */
const shorten = (line: string, column: number): string => {
  if (line.length <= MAX_LINE_LENGTH) return line;
  const start = clip(line, Math.max(0, column - LEAD_LENGTH)).length;
  const shown = clip(line.slice(start), MAX_LINE_LENGTH);
  return `${start > 0 ? "…" : ""}${shown}${start + shown.length < line.length ? "…" : ""}`;
};

export const excerpt = (content: string, offset: number) => {
  const before = content.slice(0, offset).split("\n");
  const line = before.length;
  const context_start_line = Math.max(1, line - CONTEXT_LINES);
  const shown = content
    .replace(/\r?\n$/, "")
    .split(/\r?\n/, line + CONTEXT_LINES)
    .slice(context_start_line - 1)
    .map((text, index) => shorten(text, context_start_line + index === line ? (before.at(-1)?.length ?? 0) : 0));
  return { line, text: shown[line - context_start_line] ?? "", context: shown.join("\n"), context_start_line };
};
