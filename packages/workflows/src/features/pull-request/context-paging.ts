import { type Problem, shortSha } from "@pullscope/core";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { decodeCursor, encodeCursor, invalidCursor } from "../../kit/reply/cursor.ts";
import { type Page, Positions } from "../../kit/reply/pager.ts";
import type { ContextData } from "./context-schema.ts";

/** The lists of a reply, most urgent first. A cursor names them by their place here, which keeps it short. */
const SECTIONS = [
  "merge_blockers",
  "notes",
  "unknown",
  "required_checks",
  "optional_checks",
  "failures",
  "commits",
  "reviewers_status",
  "unresolved_review_threads",
  "review_summaries",
  "discussion",
  "description",
  "closing_issues",
  "changed_files",
  "bot_threads",
  "bot_reviews",
  "bot_comments",
  "file_diffs_with_blockers",
  "file_diffs",
] as const;
export type SectionName = (typeof SECTIONS)[number];

export const inSectionOrder = <A>(sections: Partial<Record<SectionName, A>>) =>
  SECTIONS.flatMap((name) => {
    const value = sections[name];
    return value === undefined ? [] : [{ name, value }];
  });

type Remark = ContextData["discussion"][number];

const isAside = ({ role, hidden }: Remark): boolean => role === "bot" || hidden !== undefined;

/** What bots said, or what was hidden, is paged apart, so that it cannot crowd people out. */
export const peopleFirst = ({ unresolved_review_threads: threads, review_summaries, discussion }: ContextData) => ({
  unresolved_review_threads: threads.filter(({ comments }) => !comments.every(isAside)),
  review_summaries: review_summaries.filter((review) => !isAside(review)),
  discussion: discussion.filter((comment) => !isAside(comment)),
  bot_threads: threads.filter(({ comments }) => comments.every(isAside)),
  bot_reviews: review_summaries.filter(isAside),
  bot_comments: discussion.filter(isAside),
});

/** The list of the data that each section of bots is a part of. */
export const LIST_OF_BOTS = {
  bot_threads: "unresolved_review_threads",
  bot_reviews: "review_summaries",
  bot_comments: "discussion",
} as const;

const omittedByList = (omitted: Page<unknown>["omitted"]) => {
  const lists: Readonly<Record<string, string>> = LIST_OF_BOTS;
  const counts: Record<string, number> = {};
  for (const [section, count] of Object.entries(omitted)) {
    const list = lists[section] ?? section;
    counts[list] = (counts[list] ?? 0) + count;
  }
  return counts;
};

const Cursor = Schema.Tuple([Schema.Finite, Schema.String, Positions]);
export type ContextCursor = typeof Cursor.Type;

const shortHead = (data: ContextData): string => shortSha(data.pr_metadata.head_sha);

const renamed = (positions: Positions, rename: (key: string) => string): Positions =>
  Object.fromEntries(Object.entries(positions).map(([key, position]) => [rename(key), position]));

export const parseContextCursor = (cursor: string | undefined, number: number, allDiffs: boolean) => {
  if (cursor === undefined) return Result.succeed(null);
  // Without the argument, the diffs still to come would seem to have ended.
  const losesDiffs = (positions: Positions) => !allDiffs && SECTIONS.indexOf("file_diffs") in positions;
  return Result.flatMap(
    decodeCursor(Cursor, cursor),
    (decoded): Result.Result<ContextCursor, Problem> =>
      decoded[0] === number && !losesDiffs(decoded[2]) ? Result.succeed(decoded) : Result.fail(invalidCursor),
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
    omitted: omittedByList(page.omitted),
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
