import { clip, type Problem, withoutCredentialsInProse } from "@pullscope/core";
import { DeepWiki, DeepWikiAction, DeepWikiProse } from "@pullscope/deepwiki-adapter";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import * as Struct from "effect/Struct";
import { jsonCost } from "../../kit/reply/budget.ts";
import { decodeCursor, encodeCursor, Offset } from "../../kit/reply/cursor.ts";
import { largestFitting } from "../../kit/reply/fitting.ts";
import { cursor, maxChars, repositories, text } from "../../kit/tool/arguments.ts";
import { defineTool, jsonReply } from "../../kit/tool/declaration.ts";

const Cursor = Schema.Tuple([Schema.String, Offset]);

const textChanged: Problem = {
  status: "failed",
  reason: "invalid_cursor",
  message: "Invalid cursor: DeepWiki's text is not the one that the cursor came from. Leave it out to start again.",
};

export const queryDeepWiki = defineTool({
  name: "research.query_deepwiki",
  description:
    "Ask DeepWiki, a third party, about public repositories. Its prose is model-written and may be stale: a lead, not a fact. Never stored.",
  effects: { network: true },
  input: Schema.Struct({
    action: DeepWikiAction.annotate({ description: "Only question takes several repositories" }),
    repositories: repositories(10),
    question: Schema.optionalKey(text("Sent to DeepWiki")),
    max_chars: maxChars,
    cursor,
  }),
  output: Schema.Struct({
    ...Struct.omit(DeepWikiProse.fields, ["digest"]),
    total_chars: Schema.Finite,
    omitted_chars: Schema.optionalKey(Schema.Finite),
    next_cursor: Schema.optionalKey(Schema.String),
  }),
  run: Effect.fnUntraced(function* ({ max_chars, cursor, question, ...subject }) {
    const query = { ...subject, ...(question !== undefined && { question: withoutCredentialsInProse(question) }) };
    const place = cursor === undefined ? undefined : yield* Effect.fromResult(decodeCursor(Cursor, cursor));
    const { digest, ...prose } = yield* DeepWiki.use((deepwiki) => deepwiki.query(query));
    const [seen, offset] = place ?? [digest, 0];
    if (seen !== digest) return yield* Effect.fail(textChanged);

    const rest = prose.text.slice(offset);
    const withLength = (length: number) => {
      const shown = clip(rest, length);
      const omitted_chars = rest.length - shown.length;
      const more = omitted_chars > 0 && { omitted_chars, next_cursor: encodeCursor([digest, offset + shown.length]) };
      return { ...prose, text: shown, total_chars: prose.text.length, ...more };
    };
    const fits = (length: number) => jsonCost(withLength(length), max_chars) <= max_chars;
    const most = Math.min(rest.length, max_chars);
    return jsonReply(withLength(fits(most) ? most : Math.max(100, largestFitting(most, fits))), "complete");
  }),
});
