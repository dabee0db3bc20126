import type { Problem } from "@pullscope/core";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { decodeCursor, encodeCursor, invalidCursor } from "../../kit/reply/cursor.ts";
import { type Page, Positions } from "../../kit/reply/pager.ts";
import { shortSha } from "../../kit/reply/wording.ts";
import type { ContextData } from "./context-schema.ts";

/** The lists of a reply, most urgent first. A cursor names them by their place here, which keeps it short. */
const SECTIONS = [
  "merge_blockers",
  "unknown",
  "required_checks",
  "optional_checks",
  "failures",
  "commits",
  "reviewers_status",
  "unresolved_review_threads",
  "description",
  "review_summaries",
  "discussion",
  "closing_issues",
  "changed_files",
  "file_diffs_with_blockers",
] as const;
export type SectionName = (typeof SECTIONS)[number];

export const inSectionOrder = <A>(sections: Partial<Record<SectionName, A>>) =>
  SECTIONS.flatMap((name) => {
    const value = sections[name];
    return value === undefined ? [] : [{ name, value }];
  });

const Cursor = Schema.Tuple([Schema.Finite, Schema.String, Positions]);
export type ContextCursor = typeof Cursor.Type;

const shortHead = (data: ContextData): string => shortSha(data.pr_metadata.head_sha);

const renamed = (positions: Positions, rename: (key: string) => string): Positions =>
  Object.fromEntries(Object.entries(positions).map(([key, position]) => [rename(key), position]));

export const parseContextCursor = (cursor: string | undefined, number: number) => {
  if (cursor === undefined) return Result.succeed(null);
  return Result.flatMap(
    decodeCursor(Cursor, cursor),
    (decoded): Result.Result<ContextCursor, Problem> =>
      decoded[0] === number ? Result.succeed(decoded) : Result.fail(invalidCursor),
  );
};

/** Pages of two commits are never mixed: after a push, the reply starts again and says so. */
export const resume = (
  data: ContextData,
  cursor: ContextCursor | null,
): { data: ContextData; from: Positions | null } => {
  if (cursor === null) return { data, from: null };
  if (cursor[1] === shortHead(data)) return { data, from: renamed(cursor[2], (key) => SECTIONS[Number(key)] ?? key) };
  const notice = `The head moved from ${shortSha(cursor[1])} since the last page, so this is the first page again.`;
  return { data: { ...data, notice }, from: null };
};

export const continuation = (data: ContextData, page: Page<unknown>): Pick<ContextData, "omitted" | "next_cursor"> => {
  const places = page.next && renamed(page.next, (name) => String(SECTIONS.indexOf(name as SectionName)));
  return {
    omitted: page.omitted,
    next_cursor: places && encodeCursor([data.pr_metadata.pr_number, shortHead(data), places]),
  };
};

/** Lists without ids are keyed by content, numbered where it repeats, so that a cursor survives insertions. */
export const withUniqueKeys = <A extends { readonly key: string }>(entries: ReadonlyArray<A>): Array<A> => {
  const seen = new Map<string, number>();
  return entries.map((entry) => {
    const count = (seen.get(entry.key) ?? 0) + 1;
    seen.set(entry.key, count);
    return { ...entry, key: `${entry.key}:${count}` };
  });
};
