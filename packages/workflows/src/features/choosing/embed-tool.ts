import { CALL_LIMITS, toProblem } from "@pullscope/core";
import { CorpusReader, CorpusWriter } from "@pullscope/corpus";
import type { JobRun } from "@pullscope/jobs";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { embedTexts, HubModel, type Model } from "../../kit/environment/text-model.ts";
import { defineJobTool } from "../../kit/jobs/job-tool.ts";
import { finishTargets, finishWith, repositoryTargets } from "../../kit/jobs/targets.ts";
import { repositories } from "../../kit/tool/arguments.ts";

/** About half a second's work, which is all that an interruption loses. */
const THREADS_PER_WRITE = 64;

/** It needs no checkpoint: the threads that lack a vector are what is left to do. */
const embedRepository = Effect.fnUntraced(function* (job: JobRun, model: Model, name: string) {
  const [reader, writer] = [yield* CorpusReader, yield* CorpusWriter];
  const found = yield* reader.findUnembedded(name, model.id);
  if (found.status !== "complete") return yield* Effect.fail(toProblem(found));
  const { repository, threads, lacking } = found.value;
  let [done, embedded] = [0, 0];
  // It writes once even when nothing is lacking, which makes this model the repository's.
  do {
    yield* job.setPhase(`embedding ${repository}`, { completed: done, total: lacking.length });
    const texts = yield* reader.textsToEmbed(lacking.slice(done, done + THREADS_PER_WRITE));
    embedded += yield* writer.putVectors(repository, yield* embedTexts(model, texts));
    done += THREADS_PER_WRITE;
  } while (done < lacking.length);
  return { value: { repository, model: model.name, threads, embedded, unchanged: threads - lacking.length } };
});

export const embedThreads = defineJobTool({
  name: "corpus.embed_threads",
  description:
    "Job: run a local model over stored threads, so that precedents match by meaning too. Needs @pullscope/embeddings; downloads the model once.",
  effects: { network: true, write: true },
  input: { repositories: repositories(CALL_LIMITS.refs) },
  value: Schema.Struct({
    repository: Schema.String,
    model: Schema.String,
    /** How many are stored. */
    threads: Schema.Int,
    embedded: Schema.Int,
    /** Those that had a current vector already. */
    unchanged: Schema.Int,
  }),
  plan: (input) => Effect.succeed({ keys: input.repositories }),
  work: Effect.fnUntraced(function* (job) {
    const targets = yield* repositoryTargets(job);
    if (targets.length === 0) return;
    yield* job.setPhase("loading the model");
    const model = yield* Effect.result(HubModel.use(({ load }) => load));
    if (Result.isFailure(model)) {
      return yield* finishTargets(
        job,
        targets.map((target) => [target, { problem: model.failure }]),
      );
    }
    for (const target of targets) yield* finishWith(job, target, embedRepository(job, model.success, target.name));
  }),
});
