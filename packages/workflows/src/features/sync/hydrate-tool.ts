import { CALL_LIMITS, HYDRATED_FACETS, type Problem, type ThreadReading, threadName } from "@pullscope/core";
import { CorpusWriter } from "@pullscope/corpus";
import type { JobRun } from "@pullscope/jobs";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { now } from "../../kit/environment/clock.ts";
import { Forges } from "../../kit/forges/forges.ts";
import { endingOfFacets } from "../../kit/jobs/facet-ending.ts";
import { inBatches } from "../../kit/jobs/in-batches.ts";
import { defineJobTool } from "../../kit/jobs/job-tool.ts";
import { type Ending, finishTargets, splitAnswers } from "../../kit/jobs/targets.ts";
import { flag, list, threads } from "../../kit/tool/arguments.ts";
import { recordMoves } from "./headers.ts";
import { findNeeds, Hydrated, type Need } from "./needs.ts";
import { syncSnapshots } from "./snapshots.ts";

/** Finishes the pull requests whose status cannot be read, and gives back the other needs. */
const addStatus = Effect.fnUntraced(function* (job: JobRun, needs: ReadonlyArray<Need>) {
  const remaining = needs.filter(({ kind }) => kind === "issue");
  yield* job.setPhase("reading status");
  yield* inBatches(
    needs.filter(({ kind }) => kind === "pull_request"),
    Effect.fnUntraced(function* (batch) {
      const { found, missed } = yield* syncSnapshots(batch);
      yield* finishTargets(job, missed);
      for (const [need, { details: _details, observed_at: _at, ...status }] of found)
        remaining.push({ ...need, status });
    }),
  );
  return remaining;
});

const countsOf = ({ facets: { pr_reviews, pr_details: _, ...lists } }: ThreadReading) => ({
  ...Object.fromEntries(Object.entries(lists).flatMap(([name, { value }]) => (value ? [[name, value.length]] : []))),
  ...(pr_reviews?.value ? { pr_reviews: pr_reviews.value.submitted.length } : {}),
});

const notAPullRequest = (ref: string): Problem => ({
  status: "failed",
  reason: "not_a_pull_request",
  message: `Not a pull request: ${ref} is an issue. Its facets are issue_comments and issue_timeline.`,
});

const fetchFacets = Effect.fnUntraced(function* (job: JobRun, batch: ReadonlyArray<Need>) {
  const observed_at = yield* now;
  const { found, missed } = splitAnswers(batch, yield* Forges.use((forges) => forges.threadFacets(batch)));
  const readings = found.map(([, reading]) => reading);
  yield* CorpusWriter.use((corpus) => corpus.putFacets(readings, observed_at));
  yield* recordMoves(
    found.map(([need, { header }]) => [need, header]),
    missed,
    observed_at,
  );
  const stored = found.map(([need, reading]) => {
    const value = {
      ...need.known,
      ref: threadName(reading.header),
      counts: { ...need.known.counts, ...countsOf(reading) },
    };
    return [need, endingOfFacets(value, { ...need.status, ...reading.facets })] as const;
  });
  yield* finishTargets(job, [...stored, ...missed]);
});

export const hydrateThreads = defineJobTool({
  name: "github.hydrate_threads",
  description:
    "Job: store the named facets of a few finalist threads on GitHub or GitLab (not Bitbucket). issue_comments also fits pull requests; issue_timeline records how an issue ended. Read with corpus_get_threads.",
  effects: { network: true, write: true },
  input: {
    threads: threads(CALL_LIMITS.refs),
    facets: list(Schema.Literals(HYDRATED_FACETS), 12, "Parts to fetch"),
    with_status: Schema.optionalKey(flag("Also sync pull request status")),
  },
  value: Hydrated,
  plan: (input) => Effect.succeed({ keys: input.threads }),
  work: Effect.fnUntraced(function* (job, input) {
    const wanted = [...new Set(input.facets)];
    yield* job.setPhase("reading headers");
    const found = yield* findNeeds(job, wanted);
    const needs = input.with_status ? yield* addStatus(job, found) : found;
    const settled = ({ known, status = {} }: Need): Ending<Hydrated> =>
      known.not_applicable?.length === wanted.length && !input.with_status
        ? { problem: notAPullRequest(known.ref) }
        : endingOfFacets(known, status);
    yield* finishTargets(
      job,
      needs.filter((need) => need.facets.length === 0).map((need) => [need, settled(need)]),
    );
    yield* job.setPhase("reading facets");
    yield* inBatches(
      needs.filter((need) => need.facets.length > 0),
      (batch) => fetchFacets(job, batch),
    );
  }),
});
