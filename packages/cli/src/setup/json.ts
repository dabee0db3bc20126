import {
  findNodeAtLocation,
  type Node,
  type ParseError,
  parse,
  parseTree,
  printParseErrorCode,
  visit,
} from "jsonc-parser";
import { appendBlock, type Format, lineEndOf, SERVER, Unusable } from "./format.ts";

// The library's own `modify` reformats the lines around an edit and parts a comment from its property,
// so edits are spliced in at the offsets of its syntax tree.

const LENIENT = { allowTrailingComma: true, allowEmptyContent: true };

const splice = (text: string, offset: number, length: number, inserted: string): string =>
  text.slice(0, offset) + inserted + text.slice(offset + length);

const indentAt = (text: string, offset: number): string => {
  const lineStart = Math.max(text.lastIndexOf("\n", offset), text.lastIndexOf("\r", offset)) + 1;
  return /^[ \t]*/.exec(text.slice(lineStart, offset))?.[0] ?? "";
};

const nest = (path: ReadonlyArray<string>, value: unknown): unknown =>
  path.reduceRight((inner, key) => ({ [key]: inner }), value);

/** The property goes first, where it needs no comma added to a line that the user wrote. */
const insert = (text: string, object: Node, key: string, value: unknown): string => {
  const inside = object.offset + 1;
  const comma = object.children?.length ? "," : "";
  const restOfLine = /^[ \t]*(?:\/\/[^\r\n]*)?(?=[\r\n])/.exec(text.slice(inside))?.[0];
  if (restOfLine === undefined && comma) return splice(text, inside, 0, `"${key}":${JSON.stringify(value)},`);

  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const newLine = lineEndOf(text) + indentAt(text, object.offset);
  const property = `\n"${key}": ${JSON.stringify(value, null, step)}${comma}`.replaceAll("\n", newLine + step);
  return splice(text, inside + (restOfLine?.length ?? 0), 0, property + (restOfLine === undefined ? newLine : ""));
};

/** Comments inside the old value move in front of the new one. */
const replace = (text: string, node: Node, value: unknown): string => {
  const old = text.slice(node.offset, node.offset + node.length);
  const newLine = lineEndOf(text) + indentAt(text, node.offset);
  let comments = "";
  visit(old, {
    onComment: (offset, length) => {
      comments += old.slice(offset, offset + length) + newLine;
    },
  });
  return splice(text, node.offset, node.length, comments + JSON.stringify(value));
};

const set = (text: string, path: Array<string>, value: unknown): string => {
  let node = parseTree(text, [], LENIENT);
  if (!node) return appendBlock(text, JSON.stringify(nest(path, value), null, 2));
  for (const [depth, key] of path.entries()) {
    const child = findNodeAtLocation(node, [key]);
    if (!child) return insert(text, node, key, nest(path.slice(depth + 1), value));
    node = child;
  }
  return replace(text, node, value);
};

export const format: Format = {
  parse: (text) => {
    const errors: Array<ParseError> = [];
    const data: unknown = parse(text, errors, LENIENT);
    const [first] = errors;
    if (!first) return data === undefined ? {} : data;
    const line = text.slice(0, first.offset).split(lineEndOf(text)).length;
    const problem = printParseErrorCode(first.error).replace(/\B[A-Z]/g, " $&");
    throw new Unusable(`it is not valid JSON (line ${line}: ${problem.toLowerCase()})`);
  },

  setFields: (text, section, fields) => {
    const path = [section, SERVER];
    const root = parseTree(text, [], LENIENT);
    if (!root || !findNodeAtLocation(root, path)) return set(text, path, fields);
    return Object.entries(fields).reduce((edited, [key, value]) => set(edited, [...path, key], value), text);
  },
};
