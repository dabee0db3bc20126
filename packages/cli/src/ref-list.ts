import { withoutCredentials } from "@pullscope/core";
import type { Command } from "commander";
import { EXIT, Stop, worstStatus } from "./exit.ts";
import { readUserText, sourceName, withoutPasswords } from "./input.ts";

export interface FromFlag {
  readonly from?: string;
}

export const withFrom = (command: Command): Command =>
  command.option("--from <file>", "read more refs from a file, or - for standard input");

const LIST_MARKER = /^\s*(?:[-*+]|\d{1,9}[.)])\s+(?:\[[ xX]\]\s)?/;
const MARKDOWN_LINK = /\[(?:[^[\]]|\[[^[\]]{0,100}\]){0,300}\]\(([^()\s]{1,1000})(?:\s+"[^"]{0,300}")?\)/g;

/** One ref or several to a line. A `#` starts a comment, except where it joins a repository to a number. */
export const parseRefList = (text: string): Array<string> =>
  text
    .split("\n")
    .map((line) => line.replace(LIST_MARKER, "").replace(MARKDOWN_LINK, " $1 "))
    .map(withoutPasswords)
    // Quotes and brackets are what is left of CSV, JSON or a word processor.
    .flatMap((line) => line.replace(/(^|\s)#.*/, "").split(/[\s,;[\]"'`“”‘’\u200b]+/))
    .filter((word) => !/^[-*.:!?()<>…]*$/.test(word))
    .map(withoutCredentials);

const readRefList = async (path: string): Promise<Array<string>> => {
  const refs = parseRefList(await readUserText(path));
  if (refs.length === 0) throw new Stop(EXIT.usage, `No refs in ${sourceName(path)}. Give one on each line.`);
  return refs;
};

/** The refs on the command line, where `-` stands for standard input, and then those of `--from`. */
export const gatherRefs = async (given: ReadonlyArray<string>, { from }: FromFlag): Promise<Array<string>> => {
  const refs: Array<Array<string>> = [];
  for (const ref of given) refs.push(ref === "-" ? await readRefList(ref) : [withoutCredentials(ref)]);
  if (from !== undefined && !(from === "-" && given.includes("-"))) refs.push(await readRefList(from));
  return refs.flat();
};

export const requireRefs = async (given: ReadonlyArray<string>, flags: FromFlag, example: string) => {
  const refs = await gatherRefs(given, flags);
  if (refs.length === 0)
    throw new Stop(EXIT.usage, `Give at least one ref, such as ${example}, or a list with --from.`);
  return refs;
};

/** Makes the calls that a long list needs, in turn, and gives the worst of their exit statuses. */
export const eachCall = async <A>(refs: ReadonlyArray<A>, most: number, call: (some: Array<A>) => Promise<number>) => {
  const statuses: Array<number> = [];
  for (let from = 0; from < refs.length; from += most) statuses.push(await call(refs.slice(from, from + most)));
  return worstStatus(statuses);
};
