import type { Problem } from "@pullscope/core";
import * as Result from "effect/Result";
import { failed } from "../store/find.ts";
import { identifiersOf, termOf, wordsOf } from "./words.ts";

export interface CodeQuery {
  readonly text: string;
  /** Full-text queries, the likeliest first. A file can match only if one of them finds it. */
  readonly lookups: ReadonlyArray<string>;
  /** All the words in order, in any case or style. */
  readonly phrase: RegExp;
  /** One pattern for each identifier of a query that has spaces, which may then match on separate lines. */
  readonly scattered: ReadonlyArray<RegExp>;
}

const MAX_QUERY_LENGTH = 256;

// Words hold only letters and digits, so they need no escaping, and no separator can be taken for part of one.
const patternOf = (words: ReadonlyArray<string>): string => words.map((word) => [...word].join("_?")).join("[_-]{0,2}");

export const parseQuery = (input: string): Result.Result<CodeQuery, Problem> => {
  const text = input.trim();
  if (text.length > MAX_QUERY_LENGTH || text.includes("\n")) {
    return Result.fail(failed("invalid_query", `A query is one line of up to ${MAX_QUERY_LENGTH} characters.`));
  }
  const identifiers = identifiersOf(text)
    .map(wordsOf)
    .filter((words) => words.length > 0);
  if (identifiers.length === 0) {
    return Result.fail(failed("invalid_query", "The query has no letters or digits. Search for an identifier."));
  }
  const words = identifiers.flat();
  const wholes = identifiers.map(termOf).join(" ");
  const gap = `[^\\p{L}\\p{M}\\p{N}\\n]{0,${Math.max(8, text.length)}}`;
  const patterns = identifiers.map(patternOf);
  return Result.succeed({
    text,
    lookups: [
      ...new Set([wholes, `${wholes}*`, `${termOf(words)}*`, `${words.map((word) => termOf([word])).join(" ")}*`]),
    ],
    phrase: new RegExp(patterns.join(gap), "giu"),
    scattered:
      patterns.length > 1 && /\s/.test(text) ? [...new Set(patterns)].map((pattern) => new RegExp(pattern, "giu")) : [],
  });
};
