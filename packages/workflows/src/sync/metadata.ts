import type { RepositoryRef } from "@pullscope/core";
import { CorpusWriter } from "@pullscope/corpus";
import { GitHub } from "@pullscope/github-adapter";
import type { JobRun } from "@pullscope/jobs";
import * as Effect from "effect/Effect";
import { inBatches } from "../jobs/in-batches.ts";
import { finishTargets, splitAnswers, type Target } from "../jobs/targets.ts";
import { now } from "./clock.ts";
import { endingOfFacets } from "./facet-ending.ts";

export const syncMetadata = Effect.fnUntraced(function* (job: JobRun, targets: ReadonlyArray<Target<RepositoryRef>>) {
  const [github, corpus] = [yield* GitHub, yield* CorpusWriter];
  yield* job.setPhase("reading repositories");
  yield* inBatches(
    targets,
    Effect.fnUntraced(function* (batch) {
      const observed_at = yield* now;
      const { found, missed } = splitAnswers(batch, yield* github.repositories(batch.map(({ ref }) => ref)));
      const readings = found.map(([{ name }, reading]) => ({ ...reading, requested_as: name }));
      yield* corpus.putRepositories(readings, observed_at);
      const stored = found.map(([target, { repository, guidance }]) => {
        const kinds = guidance.value && { guidance: [...new Set(guidance.value.map(({ kind }) => kind))] };
        return [target, endingOfFacets({ repository: repository.ref, ...kinds }, { guidance })] as const;
      });
      yield* finishTargets(job, [...stored, ...missed]);
    }),
  );
});
