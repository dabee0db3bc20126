import { CALL_LIMITS, type NextAction } from "@pullscope/core";
import { CorpusReader, Ranking } from "@pullscope/corpus";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { paging } from "../../kit/reply/batch-reply.ts";
import { jsonCost } from "../../kit/reply/budget.ts";
import { largestFitting } from "../../kit/reply/fitting.ts";
import { Continuation, CutRow, listPosition } from "../../kit/reply/list-page.ts";
import { entry, list, pageSize, repositories, text, time } from "../../kit/tool/arguments.ts";
import { defineTool, jsonReply, outcomeOfBatch } from "../../kit/tool/declaration.ts";

const MAX_LABELS = 50;

/** A call that names many refs may take a quarter of the budget. Past that, the threads on the page come first. */
const withinBudget = (action: NextAction, shown: Ranking["candidates"], maxChars: number): NextAction => {
  const field = "threads" in action.arguments ? "threads" : "repositories";
  const refs = action.arguments[field];
  const fits = (value: unknown) => jsonCost(value, maxChars) <= maxChars / 4;
  if (!Array.isArray(refs) || fits(refs)) return action;
  const onPage = refs.filter((thread) => shown.some(({ ref }) => ref === thread));
  const ordered = [...new Set([...onPage, ...refs])];
  const count = Math.max(
    1,
    onPage.length,
    largestFitting(ordered.length, (some) => fits(ordered.slice(0, some))),
  );
  return { ...action, arguments: { ...action.arguments, [field]: ordered.slice(0, count) } };
};

export const rankThreads = defineTool({
  name: "corpus.rank_threads",
  description:
    "Rank stored open issues for an outside contributor, with evidence and earlier attempts. Rows are long: ask for few. While provisional, follow next_action and rank again.",
  effects: {},
  input: Schema.Struct({
    repositories: repositories(CALL_LIMITS.listed_repositories),
    labels: Schema.optionalKey(list(entry, MAX_LABELS, "Has all of these")),
    exclude_labels: Schema.optionalKey(list(entry, MAX_LABELS, "Has none of these")),
    query: Schema.optionalKey(text("Has all these words")),
    updated_after: Schema.optionalKey(time("ISO date")),
    limit: pageSize(20),
    ...paging,
  }),
  output: Schema.Struct({
    ...Ranking.fields,
    candidates: Schema.Array(Schema.Struct({ ...Ranking.fields.candidates.value.fields, ...CutRow })),
    ...Continuation,
  }),
  run: Effect.fnUntraced(function* (input) {
    const { offset, pageBeside } = yield* Effect.fromResult(listPosition(input));
    const ranking = yield* CorpusReader.use((corpus) => corpus.rankThreads({ ...input, offset }));
    const shown = pageBeside(ranking.candidates, ranking.total, ranking.repositories, (candidates, repositories) => ({
      ...ranking,
      candidates,
      repositories,
      ...(ranking.next_action && { next_action: withinBudget(ranking.next_action, candidates, input.max_chars) }),
    }));
    const outcome = outcomeOfBatch(ranking.repositories);
    const unknown = shown.candidates.some(({ eligibility }) => eligibility === "unknown");
    return jsonReply(shown, outcome === "complete" && unknown ? "partial" : outcome);
  }),
});
