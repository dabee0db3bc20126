import { Batch, CALL_LIMITS } from "@pullscope/core";
import { CorpusReader, CorpusWriter, LinkOutcome, LocalWork } from "@pullscope/corpus";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { optionalKey, Struct } from "effect/Schema";
import { orCut, paging } from "../../kit/reply/batch-reply.ts";
import { jsonCost } from "../../kit/reply/budget.ts";
import { decodeCursor, encodeCursor, Offset } from "../../kit/reply/cursor.ts";
import { windowOf } from "../../kit/reply/window.ts";
import { entry, flag, list, oneOf, text } from "../../kit/tool/arguments.ts";
import { defineTool, jsonReply, outcomeOfBatch } from "../../kit/tool/declaration.ts";

const CURSOR_ROOM = 120;

export const listWork = defineTool({
  name: "corpus.list_work",
  description: "Saved opportunities, workspaces and links.",
  effects: {},
  input: Struct({ kind: optionalKey(oneOf(["opportunity", "workspace", "link"], "Default: all")), ...paging }),
  output: Struct({
    opportunities: optionalKey(Schema.Array(orCut(LocalWork.fields.opportunities.schema.value))),
    workspaces: optionalKey(Schema.Array(orCut(LocalWork.fields.workspaces.schema.value))),
    links: LocalWork.fields.links,
    next_cursor: optionalKey(Schema.String),
  }),
  run: Effect.fnUntraced(function* ({ kind, max_chars, cursor }) {
    const from = cursor === undefined ? [] : yield* Effect.fromResult(decodeCursor(Schema.Array(Offset), cursor));
    const work = yield* CorpusReader.use((corpus) => corpus.listWork({ kind }));
    const { value, next } = windowOf(work, from, max_chars - CURSOR_ROOM, (part) => jsonCost(part, max_chars));
    return jsonReply({ ...(value as LocalWork), ...(next && { next_cursor: encodeCursor(next) }) }, "complete");
  }),
});

const Opportunity = Struct({
  id: optionalKey(text("To update one")),
  thread: optionalKey(text("Issue ref")),
  repository: optionalKey(text("If there is no thread")),
  title: optionalKey(text("Default: the thread's")),
  description: optionalKey(text("Default: the thread's")),
  paths: optionalKey(Schema.Array(entry).annotate({ description: "Files or folders it would change" })),
  status: optionalKey(text("Your own word")),
});

export const saveOpportunities = defineTool({
  name: "workflow.save_opportunities",
  description: "Record work you are considering, to check as opportunity:ID for competition and overlaps.",
  effects: { write: true },
  input: Struct({ opportunities: list(Opportunity, CALL_LIMITS.targets, "Each needs a thread or a title") }),
  output: Batch(Struct({ id: Schema.String })),
  run: Effect.fnUntraced(function* ({ opportunities }) {
    const saved = yield* CorpusWriter.use((corpus) => corpus.saveOpportunities(opportunities));
    return jsonReply(saved, outcomeOfBatch(saved));
  }),
});

const Link = Struct({
  pull_request: text("Stored pull request ref"),
  opportunity_id: optionalKey(text("Saved opportunity")),
  workspace_id: optionalKey(text("Prepared workspace")),
  remove: optionalKey(flag("Unlink")),
});

export const linkPullRequest = defineTool({
  name: "workflow.link_pull_request",
  description: "Record locally that a pull request came from an opportunity or a workspace.",
  effects: { write: true },
  input: Struct({ links: list(Link, CALL_LIMITS.targets, "Safe to repeat") }),
  output: Batch(LinkOutcome),
  run: Effect.fnUntraced(function* ({ links }) {
    const linked = yield* CorpusWriter.use((corpus) => corpus.linkPullRequests(links));
    return jsonReply(linked, outcomeOfBatch(linked));
  }),
});
