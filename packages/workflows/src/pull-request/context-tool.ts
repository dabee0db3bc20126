import { GitHub } from "@pullscope/github-adapter";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { jsonCost, MAX_MESSAGE_BYTES, wireBytes } from "../reply/budget.ts";
import type { Positions } from "../reply/pager.ts";
import { cursor, maxChars, oneOf, text, withDefault } from "../tool/arguments.ts";
import { defineTool } from "../tool/declaration.ts";
import { reportProgress } from "../tool/progress.ts";
import { threadRef } from "../tool/refs.ts";
import { jsonResult, textResult } from "../tool/result.ts";
import { ContextData, contextData, gapsOf } from "./context-data.ts";
import { contextJson } from "./context-json.ts";
import { contextMarkdown } from "./context-markdown.ts";
import { parseContextCursor, resume } from "./context-paging.ts";

const Input = Schema.Struct({
  prUrl: text("Pull request URL or owner/repo#12"),
  format: withDefault(oneOf(["markdown", "json"], "Form of the reply"), "markdown"),
  max_chars: maxChars,
  cursor,
});

const visiblePage = (data: ContextData, from: Positions | null, { format, max_chars }: typeof Input.Type) => {
  if (format === "markdown") {
    const { text, omitted, next_cursor } = contextMarkdown(data, from, max_chars);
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
    "Everything between a pull request and its merge, live: blockers, required checks (also those that never started), reviewers, unresolved threads with their diffs, discussion and files. Facts only; what could not be read is marked unknown. Needs no sync.",
  effects: { network: true },
  input: Input,
  output: ContextData,
  run: Effect.fnUntraced(function* (input) {
    const ref = yield* Effect.fromResult(threadRef(input.prUrl));
    const position = yield* Effect.fromResult(parseContextCursor(input.cursor, ref.number));
    const github = yield* GitHub;
    yield* reportProgress({ message: "Reading the pull request" });
    const { data: facts, from } = resume(contextData(yield* github.pullRequestContext(ref)), position);

    const { result, omitted, next_cursor } = visiblePage(facts, from, input);
    const data = { ...ephemeralData(facts, MAX_MESSAGE_BYTES - wireBytes(result)), omitted, next_cursor };
    const known = data.merge_readiness !== "unknown" && gapsOf(data.coverage).length === 0;
    return { data, outcome: known ? "complete" : "partial", result: { ...result, ephemeral: { json_data: data } } };
  }),
});
