import { Batch, CALL_LIMITS, type NextAction } from "@pullscope/core";
import { CompetingWork, CorpusReader, Precedents, Ranking } from "@pullscope/corpus";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { optionalKey } from "effect/Schema";
import { batchReply, orCut, paging } from "../../kit/reply/batch-reply.ts";
import { jsonCost } from "../../kit/reply/budget.ts";
import { largestFitting } from "../../kit/reply/fitting.ts";
import { Continuation, CutRow, listPosition } from "../../kit/reply/list-page.ts";
import { invalidArguments } from "../../kit/tool/answer.ts";
import {
  entry,
  flag,
  integer,
  list,
  oneOf,
  pageSize,
  repositories,
  text,
  threadKind,
  threads,
  withDefault,
} from "../../kit/tool/arguments.ts";
import { defineTool, jsonReply, outcomeOfBatch } from "../../kit/tool/declaration.ts";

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
    "Rank all stored open issues for an outside contributor, by eligibility and then score, with evidence. Follow next_action to settle unknowns.",
  effects: {},
  input: Schema.Struct({
    repositories: repositories(CALL_LIMITS.listed_repositories),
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

export const findPrecedents = defineTool({
  name: "corpus.find_precedents",
  description:
    "Stored threads like these threads, or like text, with why each matched and how it ended. Candidates, not verdicts.",
  effects: {},
  input: Schema.Struct({
    threads: optionalKey(threads(CALL_LIMITS.precedent_subjects)),
    text: optionalKey(text("Instead of threads")),
    repository: optionalKey(text("Where to look for text")),
    kind: threadKind,
    state: withDefault(oneOf(["closed", "all"], "closed includes merged"), "closed"),
    older_only: withDefault(flag("Only those created earlier"), false),
    limit: withDefault(integer(1, 100, "Matches each"), 10),
    ...paging,
  }),
  output: Batch(orCut(Precedents)),
  run: Effect.fnUntraced(function* (input) {
    const byText = input.text !== undefined;
    if (byText === (input.threads !== undefined) || byText !== (input.repository !== undefined)) {
      const message = "Invalid arguments for corpus_find_precedents: give either threads, or text with repository.";
      return yield* Effect.fail(invalidArguments(message));
    }
    const found = yield* CorpusReader.use((corpus) => corpus.findPrecedents(input));
    return yield* batchReply(found, input, ({ coverage }) => coverage.every(({ status }) => status === "complete"));
  }),
});

export const findCompetingWork = defineTool({
  name: "workflow.find_competing_work",
  description:
    "Is someone on it already? Open pull requests, assignees and claims. Check before writing a patch; unknown is not none.",
  effects: {},
  input: Schema.Struct({
    targets: list(entry, CALL_LIMITS.targets, "Issue ref, opportunity:ID or workspace:ID"),
    ...paging,
  }),
  output: Batch(orCut(CompetingWork)),
  run: Effect.fnUntraced(function* (input) {
    const found = yield* CorpusReader.use((corpus) => corpus.findCompetingWork(input.targets));
    return yield* batchReply(found, input, ({ verdict }) => verdict !== "unknown");
  }),
});
