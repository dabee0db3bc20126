import type { RepositoryRef } from "@pullscope/core";
import { CorpusWriter } from "@pullscope/corpus";
import type { JobRun } from "@pullscope/jobs";
import * as Effect from "effect/Effect";
import { now } from "../../kit/environment/clock.ts";
import { Forges } from "../../kit/forges/forges.ts";
import { endingOfFacets } from "../../kit/jobs/facet-ending.ts";
import { inBatches } from "../../kit/jobs/in-batches.ts";
import { finishTargets, splitAnswers, type Target } from "../../kit/jobs/targets.ts";

/** A batch takes two queries: one finds the guidance files, and one reads them. */
const REPOSITORIES_PER_BATCH = 50;

export const storeMetadata = Effect.fnUntraced(function* (targets: ReadonlyArray<Target<RepositoryRef>>) {
  const observed_at = yield* now;
  const answers = yield* Forges.use((forges) => forges.repositories(targets.map(({ ref }) => ref)));
  const { found, missed } = splitAnswers(targets, answers);
  const readings = found.map(([{ name }, reading]) => ({ ...reading, requested_as: name }));
  yield* CorpusWriter.use((corpus) => corpus.putRepositories(readings, observed_at));
  return { found, missed };
});

export const syncMetadata = Effect.fnUntraced(function* (job: JobRun, targets: ReadonlyArray<Target<RepositoryRef>>) {
  yield* job.setPhase("reading repositories");
  yield* inBatches(
    targets,
    Effect.fnUntraced(function* (batch) {
      const { found, missed } = yield* storeMetadata(batch);
      const stored = found.map(([target, { repository, guidance }]) => {
        const kinds = guidance.value && { guidance: [...new Set(guidance.value.map(({ kind }) => kind))] };
        return [target, endingOfFacets({ repository: repository.ref, ...kinds }, { guidance })] as const;
      });
      yield* finishTargets(job, [...stored, ...missed]);
    }),
    REPOSITORIES_PER_BATCH,
  );
});
