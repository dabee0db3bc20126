import { Gap, Repository, withoutCredentialsInProse } from "@pullscope/core";
import { CorpusWriter } from "@pullscope/corpus";
import { GitHub } from "@pullscope/github-adapter";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { optionalKey } from "effect/Schema";
import { now } from "../../kit/environment/clock.ts";
import { Position, placeWithin, positionAt, positionWithin } from "../../kit/reply/batch-page.ts";
import { jsonCost } from "../../kit/reply/budget.ts";
import { decodeCursor, digest, encodeCursor, invalidCursor } from "../../kit/reply/cursor.ts";
import { allOrLargestFitting } from "../../kit/reply/fitting.ts";
import { Continuation, CutRow } from "../../kit/reply/list-page.ts";
import { rowWindow } from "../../kit/reply/window.ts";
import { invalidArguments } from "../../kit/tool/answer.ts";
import { cursor, entry, integer, list, maxChars, oneOf, pageSize, shortText, text } from "../../kit/tool/arguments.ts";
import { completeIf, defineTool, jsonReply } from "../../kit/tool/declaration.ts";

const range = (pattern: string, example: string, description: string) => {
  const form = new RegExp(`^((>=?|<=?)?${pattern}|(${pattern}|\\*)\\.\\.(${pattern}|\\*))$`);
  return shortText(description).check(
    Schema.makeFilter((value) => form.test(value) || `Expected a range such as ${example}`),
  );
};

const Input = Schema.Struct({
  query: optionalKey(text("Words, in GitHub's search syntax")),
  language: optionalKey(text("Main language")),
  topics: optionalKey(list(entry, 20, "All must match")),
  stars: optionalKey(
    Schema.Union([integer(0, 1e9, "A minimum"), range("\\d{1,9}", "10..50", "A range: 10..50")]).annotate({
      description: "Stars",
    }),
  ),
  pushed: optionalKey(range("\\d{4}-\\d\\d-\\d\\d", "<2026-01-31", "Since this date, or a range: <2026-01-31")),
  sort: optionalKey(oneOf(["stars", "forks", "updated", "help-wanted-issues"], "Default: best match")),
  order: optionalKey(oneOf(["asc", "desc"], "Default: desc")),
  limit: pageSize(20),
  max_chars: maxChars,
  cursor,
});

/** Quoted where need be, so that a filter's value cannot add a qualifier of its own. */
const qualifier = (name: string, value: string | undefined): Array<string> => {
  const bare = value?.replace(/["\\]/g, "").trim();
  return bare ? [`${name}:${/[\s:()]/.test(bare) ? `"${bare}"` : bare}`] : [];
};

const atLeast = (bound: string | number | undefined): string | undefined =>
  bound === undefined ? undefined : `${/^[\d-]+$/.test(`${bound}`) ? ">=" : ""}${bound}`;

const queryOf = (input: typeof Input.Type): string =>
  [
    withoutCredentialsInProse(input.query?.trim() ?? ""),
    ...qualifier("language", input.language),
    ...(input.topics ?? []).flatMap((topic) => qualifier("topic", topic)),
    ...qualifier("stars", atLeast(input.stars)),
    ...qualifier("pushed", atLeast(input.pushed)),
  ]
    .join(" ")
    .trim();

/** The search, GitHub's cursor for the page, and how much of that page was given. */
const Cursor = Schema.Tuple([Schema.String, Schema.NullOr(Schema.String), Position]);

/** For the place within a cut row, which lengthens the cursor. */
const PLACE_ROOM = 60;

export const searchRepositories = defineTool({
  name: "github.search_repositories",
  description: "One live page of GitHub's repository search, also stored. Not ranked.",
  effects: { network: true, write: true },
  input: Input,
  output: Schema.Struct({
    query: Schema.String,
    total: Schema.Finite,
    /** Matches may be missing: GitHub withheld them, as `gap` then says, or ran out of time. */
    incomplete: Schema.Boolean,
    gap: optionalKey(Gap),
    /** How many matches of this page `gap` stands for. */
    withheld: optionalKey(Schema.Finite),
    repositories: Schema.Array(Schema.Struct({ ...Repository.fields, ...CutRow })),
    ...Continuation,
  }),
  run: Effect.fnUntraced(function* (input) {
    const { sort, order, limit, max_chars } = input;
    const query = queryOf(input);
    if (query === "") {
      return yield* Effect.fail(
        invalidArguments("Invalid arguments for github_search_repositories: give a query or a filter."),
      );
    }
    const asked = digest([query, sort, order, limit].join("\n"));
    const [seen, after, position] =
      input.cursor === undefined
        ? [asked, null, positionAt(0)]
        : yield* Effect.fromResult(decodeCursor(Cursor, input.cursor));
    if (seen !== asked) return yield* Effect.fail(invalidCursor);

    const observed_at = yield* now;
    const page = yield* GitHub.use((github) => github.searchRepositories({ query, sort, order, limit, after }));
    const found = page.repositories.map((repository) => ({ repository }));
    yield* CorpusWriter.use((corpus) => corpus.putRepositories(found, observed_at));

    const [offset] = position;
    const rows = page.repositories.slice(offset);
    const replyWith = (shown: ReadonlyArray<Repository>, next = positionAt(offset + shown.length)) => ({
      query,
      total: page.total,
      incomplete: page.incomplete,
      ...(page.gap && { gap: page.gap }),
      ...(page.withheld !== undefined && { withheld: page.withheld }),
      repositories: shown,
      ...(shown.length < rows.length && { omitted: rows.length - shown.length }),
      ...(next[0] < page.repositories.length
        ? { next_cursor: encodeCursor([asked, after, next]) }
        : page.next !== null && { next_cursor: encodeCursor([asked, page.next, positionAt(0)]) }),
    });
    const outcome = completeIf(!page.incomplete);
    const [first] = rows;
    if (first === undefined) return jsonReply(replyWith([]), outcome);

    const cost = (value: unknown) => jsonCost(value, max_chars);
    const from = placeWithin(first, position);
    const fits = (count: number) => cost(replyWith(rows.slice(0, count))) <= max_chars;
    const count = from.length > 0 ? 0 : allOrLargestFitting(rows.length, fits);
    if (count > 0) return jsonReply(replyWith(rows.slice(0, count)), outcome);

    const frame = Math.max(cost(replyWith([first])), cost(replyWith([first], position))) - cost(first);
    const { value, next } = rowWindow(first, from, max_chars - PLACE_ROOM - frame, cost);
    return jsonReply(replyWith([value as Repository], next ? positionWithin(offset, first, next) : undefined), outcome);
  }),
});
