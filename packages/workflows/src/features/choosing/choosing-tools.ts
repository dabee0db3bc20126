import { Batch, CALL_LIMITS } from "@pullscope/core";
import { CompetingWork, CorpusReader, Precedents, type PrecedentsQuery } from "@pullscope/corpus";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { optionalKey } from "effect/Schema";
import { embedTexts, LocalModel } from "../../kit/environment/text-model.ts";
import { batchReply, orCut, paging } from "../../kit/reply/batch-reply.ts";
import { invalidArguments } from "../../kit/tool/answer.ts";
import { entry, flag, integer, list, oneOf, text, threadKind, threads, withDefault } from "../../kit/tool/arguments.ts";
import { defineTool } from "../../kit/tool/declaration.ts";

/** Runs the model only for a subject that has no stored vector, and answers from words when it cannot. */
const precedentsFor = Effect.fnUntraced(function* (query: PrecedentsQuery) {
  const corpus = yield* CorpusReader;
  const texts = yield* corpus.subjectsToEmbed(query);
  if (texts.length === 0) return yield* corpus.findPrecedents(query);
  const embedded = yield* Effect.result(
    LocalModel.use(({ load }) => Effect.flatMap(load, (model) => embedTexts(model, texts))),
  );
  if (Result.isSuccess(embedded)) return yield* corpus.findPrecedents({ ...query, embedded: embedded.success });
  const found = yield* corpus.findPrecedents(query);
  const method_note = `Only words were compared. ${embedded.failure.message}`;
  const items = found.items.map((item) =>
    item.value?.method_note ? { ...item, value: { ...item.value, method_note } } : item,
  );
  return { ...found, items };
});

export const findPrecedents = defineTool({
  name: "corpus.find_precedents",
  description:
    "Stored threads like these threads, or like text, with strength, why each matched and how it ended; also open_matches. Candidates, not verdicts.",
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
    const found = yield* precedentsFor(input);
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
