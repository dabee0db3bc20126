import { IssueAssessor } from "@pullscope/corpus";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { threadRef } from "../../kit/forges/refs.ts";
import { jsonCost, MAX_MESSAGE_BYTES, wireBytes } from "../../kit/reply/budget.ts";
import type { Positions } from "../../kit/reply/pager.ts";
import { cursor, maxChars, onePullRequest, text } from "../../kit/tool/arguments.ts";
import { completeIf, defineTool } from "../../kit/tool/declaration.ts";
import { jsonResult, textResult } from "../../kit/tool/result.ts";
import { positionsIn } from "./issue-cursor.ts";
import { IssueData, issueData } from "./issue-data.ts";
import { issueJson } from "./issue-json.ts";
import { issueMarkdown } from "./issue-markdown.ts";
import { readIssue } from "./read-issue.ts";

const Input = Schema.Struct({
  url: text("Issue URL or owner/repo#12"),
  format: onePullRequest.format,
  max_chars: maxChars,
  cursor,
});

const visiblePage = (data: IssueData, from: Positions | null, { format, max_chars }: typeof Input.Type) => {
  if (format === "markdown") {
    const { text, omitted, next_cursor } = issueMarkdown(data, from, max_chars);
    return { result: textResult(text), omitted, next_cursor };
  }
  const page = issueJson(data, from, max_chars, (value) => jsonCost(value, max_chars));
  return { result: jsonResult(page), omitted: page.omitted, next_cursor: page.next_cursor };
};

export const issueContext = defineTool({
  name: "issue_context",
  description:
    "Whether to take a GitHub or GitLab issue, live: who is on it, earlier attempts, contribution rules, discussion. Needs no sync; a corpus adds unlinked rivals and precedents.",
  effects: { network: true },
  input: Input,
  output: IssueData,
  run: Effect.fnUntraced(function* (input) {
    const live = yield* readIssue(yield* threadRef(input.url));
    const facts = issueData(live, yield* IssueAssessor.use((assessor) => assessor.assess(live)));
    const from = yield* Effect.fromResult(positionsIn(input.cursor, facts, input.format));

    const { result, omitted, next_cursor } = visiblePage(facts, from, input);
    const fitted = issueJson(facts, null, MAX_MESSAGE_BYTES - wireBytes(result), (value) => wireBytes(value) + 1);
    const data = { ...fitted, omitted, next_cursor };
    // Precedents are an extra, and the decision does not rest on them.
    const known = data.competing.verdict !== "unknown" && data.not_checked.every(({ facet }) => facet === "precedents");
    return { data, outcome: completeIf(known), result: { ...result, ephemeral: { json_data: data } } };
  }),
});
