import { Batch, CALL_LIMITS } from "@pullscope/core";
import { CorpusReader, Overlap, Portfolio } from "@pullscope/corpus";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { batchReply, orCut, paging } from "../../kit/reply/batch-reply.ts";
import { Continuation, CutRow, listPosition } from "../../kit/reply/list-page.ts";
import { entry, list, oneOf, pageSize, text, time, withDefault } from "../../kit/tool/arguments.ts";
import { defineTool, jsonReply } from "../../kit/tool/declaration.ts";
import { role } from "./role.ts";

export const listPortfolio = defineTool({
  name: "corpus.list_pull_request_portfolio",
  description:
    "Stored pull requests that you wrote or review, most urgent first: whose move each is, and the next step.",
  effects: {},
  input: Schema.Struct({
    author: Schema.optionalKey(text("Default: the stored identity")),
    state: withDefault(oneOf(["open", "closed", "merged", "all"], "closed includes merged"), "open"),
    role,
    since: Schema.optionalKey(time("Only those changed since this ISO time")),
    limit: pageSize(100),
    ...paging,
  }),
  output: Schema.Struct({
    ...Portfolio.fields,
    pull_requests: Schema.Array(Schema.Struct({ ...Portfolio.fields.pull_requests.value.fields, ...CutRow })),
    ...Continuation,
  }),
  run: Effect.fnUntraced(function* (input) {
    const { offset, page } = yield* Effect.fromResult(listPosition(input));
    const portfolio = yield* CorpusReader.use((corpus) =>
      corpus.listPortfolio({ ...input, limit: offset + input.limit }),
    );
    const rows = portfolio.pull_requests.slice(offset);
    return jsonReply(
      page(rows, portfolio.total, (pull_requests) => ({ ...portfolio, pull_requests })),
      portfolio.status,
    );
  }),
});

export const findOverlaps = defineTool({
  name: "corpus.find_portfolio_overlaps",
  description: "Would this work collide with your own pull requests? By paths, linked issues, similarity and links.",
  effects: {},
  input: Schema.Struct({
    candidates: list(entry, CALL_LIMITS.targets, "Pull request ref, opportunity:ID or workspace:ID"),
    pull_requests: Schema.optionalKey(list(entry, CALL_LIMITS.refs, "Default: your open ones")),
    ...paging,
  }),
  output: Batch(orCut(Overlap)),
  run: Effect.fnUntraced(function* (input) {
    const found = yield* CorpusReader.use((corpus) => corpus.findOverlaps(input));
    return yield* batchReply(found, input, ({ verdict }) => verdict !== "unknown");
  }),
});
