import { CALL_LIMITS } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { threadRef } from "../../kit/forges/refs.ts";
import { jsonCost, MAX_MESSAGE_BYTES, wireBytes } from "../../kit/reply/budget.ts";
import type { Positions } from "../../kit/reply/pager.ts";
import {
  cursor,
  entry,
  flag,
  integer,
  list,
  maxChars,
  oneOf,
  onePullRequest,
  text,
  withDefault,
} from "../../kit/tool/arguments.ts";
import { defineTool } from "../../kit/tool/declaration.ts";
import { jsonResult, textResult } from "../../kit/tool/result.ts";
import { contextJson } from "./context-json.ts";
import { contextMarkdown } from "./context-markdown.ts";
import { parseContextCursor, resume } from "./context-paging.ts";
import { ContextData, gapsOf } from "./context-schema.ts";
import { readContext } from "./read-context.ts";
import { parseSince } from "./since.ts";
import { isSettled } from "./wait-report.ts";

const Input = Schema.Struct({
  ...onePullRequest,
  include_logs: withDefault(flag("Read failed jobs' logs"), true),
  diffs: withDefault(oneOf(["blockers", "all", "none"], "blockers: files with open threads"), "blockers"),
  paths: Schema.optionalKey(list(entry, 100, "Diffs of these files or folders only")),
  unfold: Schema.optionalKey(flag("Show bots' and hidden text in full")),
  since: Schema.optionalKey(text("observed_at of an earlier reply: show what is new")),
  wait_for_checks_ms: Schema.optionalKey(integer(0, CALL_LIMITS.wait_ms, "Wait for checks to end")),
  wait_head_sha: Schema.optionalKey(
    text("wait.head_sha, to go on waiting").check(
      Schema.makeFilter((sha) => /^[0-9a-f]{7,64}$/i.test(sha) || "Expected a commit's SHA"),
    ),
  ),
  max_chars: maxChars,
  cursor,
});

const visiblePage = (data: ContextData, from: Positions | null, { format, max_chars, unfold }: typeof Input.Type) => {
  if (format === "markdown") {
    const { text, omitted, next_cursor } = contextMarkdown(data, from, max_chars, unfold);
    // Some clients drop the text when structured content is present.
    return { result: textResult(text), omitted, next_cursor };
  }
  const page = contextJson(data, from, max_chars, (value) => jsonCost(value, max_chars));
  return { result: jsonResult(page), omitted: page.omitted, next_cursor: page.next_cursor };
};

/** All the data that the message has room for. */
const ephemeralData = (data: ContextData, room: number): ContextData => {
  const fitted = contextJson(data, null, room, (value) => wireBytes(value) + 1);
  if (fitted.next_cursor === null) return fitted;
  return { ...fitted, notice: `Cut at the 8 MiB message limit, leaving out ${JSON.stringify(fitted.omitted)}.` };
};

export const githubPrContext = defineTool({
  name: "github_pr_context",
  description:
    "What stands between a GitHub, GitLab or Bitbucket pull request and its merge, live: whose move it is, blockers, checks, each failure's cause and log excerpt, reviewers, unresolved threads, diffs. Needs no sync.",
  effects: { network: true },
  input: Input,
  output: ContextData,
  run: Effect.fnUntraced(function* (input) {
    const ref = yield* threadRef(input.prUrl);
    const position = yield* Effect.fromResult(parseContextCursor(input.cursor, ref.number, input.diffs === "all"));
    const read = yield* readContext(ref, {
      logs: input.include_logs,
      diffs: input.diffs,
      paths: input.paths,
      since: yield* Effect.fromResult(parseSince(input.since)),
      // The first page has done the waiting.
      waitMs: position === null ? (input.wait_for_checks_ms ?? 0) : 0,
      head: input.wait_head_sha?.toLowerCase(),
    });
    const { data: facts, from } = resume(read, position);

    const { result, omitted, next_cursor } = visiblePage(facts, from, input);
    const data = { ...ephemeralData(facts, MAX_MESSAGE_BYTES - wireBytes(result)), omitted, next_cursor };
    const settled = data.wait === undefined || isSettled(data.wait);
    const known = settled && data.merge_readiness !== "unknown" && gapsOf(data.coverage).length === 0;
    return { data, outcome: known ? "complete" : "partial", result: { ...result, ephemeral: { json_data: data } } };
  }),
});
