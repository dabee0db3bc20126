import { Batch, CALL_LIMITS } from "@pullscope/core";
import { CodeReader, CodeSearch, CorpusReader, ThreadSearch } from "@pullscope/corpus";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { optionalKey } from "effect/Schema";
import * as Struct from "effect/Struct";
import { batchReply, orCut, paging } from "../../kit/reply/batch-reply.ts";
import { Continuation, CutRow, listPosition } from "../../kit/reply/list-page.ts";
import {
  entry,
  integer,
  list,
  oneOf,
  pageSize,
  repositories,
  text,
  threadKind,
  time,
  withDefault,
} from "../../kit/tool/arguments.ts";
import { defineTool, jsonReply, outcomeOfBatch } from "../../kit/tool/declaration.ts";

const Matches = Schema.Array(Schema.Struct({ ...ThreadSearch.fields.matches.value.fields, ...CutRow }));

export const searchThreads = defineTool({
  name: "corpus.search_threads",
  description: "Search or list stored threads and comments. No match means none only where coverage is complete.",
  effects: {},
  input: Schema.Struct({
    query: optionalKey(text("Words that must all occur; no operators. Omit to list")),
    repositories: optionalKey(repositories(CALL_LIMITS.refs)),
    kind: threadKind,
    state: withDefault(oneOf(["open", "closed", "merged", "all"], "closed includes merged"), "all"),
    labels: optionalKey(Schema.Array(entry).annotate({ description: "All must be present" })),
    author: optionalKey(text("Login")),
    author_role: optionalKey(oneOf(["maintainer", "contributor", "bot", "unknown"], "In its repository")),
    created_after: optionalKey(time("ISO date")),
    created_before: optionalKey(time("ISO date")),
    updated_after: optionalKey(time("ISO date")),
    updated_before: optionalKey(time("ISO date")),
    sort: optionalKey(oneOf(["relevance", "created", "updated"], "Dates sort newest first")),
    limit: pageSize(20),
    ...paging,
  }),
  output: Schema.Struct({
    ...Struct.omit(ThreadSearch.fields, ["next_offset"]),
    matches: Matches,
    partial_matches: optionalKey(Matches),
    ...Continuation,
  }),
  run: Effect.fnUntraced(function* (input) {
    const { offset, pageBeside } = yield* Effect.fromResult(listPosition(input));
    const found = yield* CorpusReader.use((corpus) => corpus.searchThreads({ ...input, offset }));
    const { total, partial_matches: partial } = found;
    const [rows, length] = partial ? [partial.slice(offset), partial.length] : [found.matches, total];
    return jsonReply(
      pageBeside(rows, length, found.coverage, (shown, coverage) => ({
        matches: partial ? [] : shown,
        ...(partial && { partial_matches: shown }),
        total,
        coverage,
      })),
      outcomeOfBatch(found.coverage),
    );
  }),
});

export const searchCode = defineTool({
  name: "corpus.search_code",
  description: "Find identifiers in code stored by code_index_repositories, with path, line, context and commit.",
  effects: {},
  input: Schema.Struct({
    queries: list(entry, 20, "Identifiers or short phrases"),
    repositories: optionalKey(list(entry, CALL_LIMITS.refs, "owner/repo or workspace:ID")),
    path: optionalKey(text("File, folder or glob")),
    limit: withDefault(integer(1, 100, "Matches per query"), 20),
    ...paging,
  }),
  output: Batch(orCut(CodeSearch)),
  run: Effect.fnUntraced(function* (input) {
    const found = yield* CodeReader.use((code) => code.searchCode(input));
    return yield* batchReply(found, input, ({ coverage }) => coverage.every(({ status }) => status === "complete"));
  }),
});
