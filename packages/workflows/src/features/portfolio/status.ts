import type { ThreadRef } from "@pullscope/core";
import { CorpusWriter } from "@pullscope/corpus";
import type { JobRun } from "@pullscope/jobs";
import * as Effect from "effect/Effect";
import { endingOfFacets } from "../../kit/jobs/facet-ending.ts";
import { inBatches } from "../../kit/jobs/in-batches.ts";
import { finishTargets, type Target } from "../../kit/jobs/targets.ts";
import { syncSnapshots } from "../sync/snapshots.ts";

/** An adapter asks one follow-up for all that it is given, so a portfolio of this size pays for only one. */
const BATCH_SIZE = 50;

export const syncStatuses = Effect.fnUntraced(function* (
  job: JobRun,
  targets: ReadonlyArray<Target<ThreadRef>>,
  reading = { logs: false },
) {
  const corpus = yield* CorpusWriter;
  yield* job.setPhase("reading status");
  yield* inBatches(
    targets,
    Effect.fnUntraced(function* (batch) {
      const { found, missed } = yield* syncSnapshots(batch, reading);
      const stored = found.map(([target, { details, observed_at: _, ...facets }]) => {
        const value = { ref: details.ref, state: details.state, head_sha: details.head_sha };
        return [target, endingOfFacets(value, facets)] as const;
      });
      yield* finishTargets(job, [...stored, ...missed]);
    }),
    BATCH_SIZE,
  );
  yield* corpus.refreshOpportunitySimilarity();
});
