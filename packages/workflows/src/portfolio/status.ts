import type { ThreadRef } from "@pullscope/core";
import { CorpusWriter } from "@pullscope/corpus";
import { GitHub } from "@pullscope/github-adapter";
import type { JobRun } from "@pullscope/jobs";
import * as Effect from "effect/Effect";
import { now } from "../environment/clock.ts";
import { inBatches } from "../jobs/in-batches.ts";
import { finishTargets, splitAnswers, type Target } from "../jobs/targets.ts";
import { endingOfFacets } from "../sync/facet-ending.ts";
import { recordMoves, refOf } from "../sync/headers.ts";

export const syncStatuses = Effect.fnUntraced(function* (job: JobRun, targets: ReadonlyArray<Target<ThreadRef>>) {
  const github = yield* GitHub;
  const corpus = yield* CorpusWriter;
  yield* job.setPhase("reading status");
  yield* inBatches(
    targets,
    Effect.fnUntraced(function* (batch) {
      const observed_at = yield* now;
      const { found, missed } = splitAnswers(batch, yield* github.pullRequestSnapshots(batch.map(({ ref }) => ref)));
      yield* corpus.putSnapshots(found.map(([, snapshot]) => snapshot));
      yield* recordMoves(
        found.map(([target, { details }]) => [target, details]),
        missed,
        observed_at,
      );
      const stored = found.map(([target, { details, observed_at: _, ...facets }]) => {
        const value = { ref: refOf(details), state: details.state, head_sha: details.head_sha };
        return [target, endingOfFacets(value, facets)] as const;
      });
      yield* finishTargets(job, [...stored, ...missed]);
    }),
  );
  yield* corpus.refreshOpportunitySimilarity();
});
