import { Batch, CALL_LIMITS } from "@pullscope/core";
import { CorpusReader, FACET_NAMES, StoredRepository, StoredThread, TargetCoverage } from "@pullscope/corpus";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { batchReply, orCut, paging } from "../../kit/reply/batch-reply.ts";
import { entry, list, oneOf, repositories, threads, withDefault } from "../../kit/tool/arguments.ts";
import { defineTool } from "../../kit/tool/declaration.ts";

export const getRepositories = defineTool({
  name: "corpus.get_repositories",
  description: "Stored facts, contribution guidance and policy of repositories, with their age.",
  effects: {},
  input: Schema.Struct({ repositories: repositories(CALL_LIMITS.refs), ...paging }),
  output: Batch(orCut(StoredRepository)),
  run: Effect.fnUntraced(function* (input) {
    return yield* batchReply(yield* CorpusReader.use((corpus) => corpus.getRepositories(input.repositories)), input);
  }),
});

export const getThreads = defineTool({
  name: "corpus.get_threads",
  description: "Stored issues and pull requests, with any hydrated facets and how each ended.",
  effects: {},
  input: Schema.Struct({
    threads: threads(CALL_LIMITS.refs),
    view: withDefault(oneOf(["compact", "full"], "full adds the body"), "compact"),
    facets: Schema.optionalKey(
      Schema.Array(Schema.Literals(FACET_NAMES)).annotate({ description: "Stored parts to include" }),
    ),
    ...paging,
  }),
  output: Batch(orCut(StoredThread)),
  run: Effect.fnUntraced(function* (input) {
    return yield* batchReply(yield* CorpusReader.use((corpus) => corpus.getThreads(input)), input);
  }),
});

export const getCoverage = defineTool({
  name: "corpus.get_coverage",
  description: "What is stored of repositories or threads: each facet's status, scope and age.",
  effects: {},
  input: Schema.Struct({ targets: list(entry, CALL_LIMITS.refs, "Repository or thread refs"), ...paging }),
  output: Batch(orCut(TargetCoverage)),
  run: Effect.fnUntraced(function* (input) {
    return yield* batchReply(yield* CorpusReader.use((corpus) => corpus.getCoverage(input.targets)), input);
  }),
});
