import {
  type Facet,
  HYDRATED_FACETS,
  type HydratedFacet,
  type Problem,
  type ThreadKind,
  type ThreadRef,
} from "@pullscope/core";
import { CorpusReader, CorpusWriter } from "@pullscope/corpus";
import { GitHub, type ThreadReading } from "@pullscope/github-adapter";
import type { JobRun } from "@pullscope/jobs";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { inBatches } from "../jobs/in-batches.ts";
import { defineJobTool } from "../jobs/job-tool.ts";
import { type Ending, finishTargets, splitAnswers, type Target, threadTargets } from "../jobs/targets.ts";
import { flag, list, threads } from "../tool/arguments.ts";
import { now } from "./clock.ts";
import { endingOfFacets, Incomplete } from "./facet-ending.ts";
import { recordMoves, refOf, syncHeaders } from "./headers.ts";

const Hydrated = Schema.Struct({
  ref: Schema.String,
  /** Entries stored, for each facet that is a list. */
  counts: Schema.Record(Schema.String, Schema.Finite),
  incomplete: Incomplete,
  /** Facets of pull requests that were asked of an issue. */
  not_applicable: Schema.optionalKey(Schema.Array(Schema.String)),
});
type Hydrated = typeof Hydrated.Type;

/** A mention, or a review thread being resolved, does not move `updated_at`, so the other facets are always read. */
const KEPT_WHILE_UNCHANGED: ReadonlyArray<string> = ["issue_comments", "pr_details", "pr_reviews", "pr_files"];

type Kept = { readonly [Name in HydratedFacet]?: { readonly count: number | null } };

interface Need extends Target<ThreadRef> {
  readonly kind: ThreadKind;
  readonly facets: ReadonlyArray<HydratedFacet>;
  readonly known: Hydrated;
  /** What `with_status` read of a pull request. */
  readonly status?: Readonly<Record<string, Facet<unknown>>>;
}

const needOf = (
  target: Target<ThreadRef>,
  thread: { readonly ref: string; readonly kind: ThreadKind },
  wanted: ReadonlyArray<HydratedFacet>,
  current: Kept,
): Need => {
  const not_applicable = wanted.filter((name) => thread.kind === "issue" && name.startsWith("pr_"));
  const kept = wanted.filter((name) => KEPT_WHILE_UNCHANGED.includes(name) && current[name]);
  const counts = kept.flatMap((name) =>
    typeof current[name]?.count === "number" ? [[name, current[name].count]] : [],
  );
  return {
    ...target,
    kind: thread.kind,
    facets: wanted.filter((name) => !kept.includes(name) && !not_applicable.includes(name)),
    known: {
      ref: thread.ref,
      counts: Object.fromEntries(counts),
      ...(not_applicable.length > 0 ? { not_applicable } : {}),
    },
  };
};

/** Headers are read first only where they tell something: a thread's kind, or that what is stored still holds. */
const findNeeds = Effect.fnUntraced(function* (job: JobRun, wanted: ReadonlyArray<HydratedFacet>) {
  const corpus = yield* CorpusReader;
  const targets = yield* threadTargets(job);
  const names = targets.map(({ name }) => name);
  const stored = (yield* corpus.getThreads({ threads: names })).items;
  const coverage = (yield* corpus.getCoverage(names)).items;
  const needs: Array<Need> = [];
  const unsure: Array<Target<ThreadRef>> = [];
  for (const [index, target] of targets.entries()) {
    const thread = stored[index];
    const mayKeep = coverage[index]?.value?.facets.some(
      ({ facet, status }) =>
        status === "complete" && KEPT_WHILE_UNCHANGED.includes(facet) && wanted.some((name) => name === facet),
    );
    if (thread?.status === "complete" && !mayKeep) needs.push(needOf(target, thread.value, wanted, {}));
    else unsure.push(target);
  }
  const { found, missed } = yield* syncHeaders(unsure);
  yield* finishTargets(job, missed);
  const current = yield* corpus.currentFacets(found.map(([, header]) => ({ header })));
  const checked = found.map(([target, header], index) =>
    needOf(target, { ref: refOf(header), kind: header.kind }, wanted, current[index] ?? {}),
  );
  return [...needs, ...checked];
});

/** Finishes the pull requests whose status cannot be read, and gives back the other needs. */
const addStatus = Effect.fnUntraced(function* (job: JobRun, needs: ReadonlyArray<Need>) {
  const remaining = needs.filter(({ kind }) => kind === "issue");
  yield* job.setPhase("reading status");
  yield* inBatches(
    needs.filter(({ kind }) => kind === "pull_request"),
    Effect.fnUntraced(function* (batch) {
      const answers = yield* GitHub.use((github) => github.pullRequestSnapshots(batch.map(({ ref }) => ref)));
      const { found, missed } = splitAnswers(batch, answers);
      yield* CorpusWriter.use((corpus) => corpus.putSnapshots(found.map(([, snapshot]) => snapshot)));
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
  const { found, missed } = splitAnswers(batch, yield* GitHub.use((github) => github.threadFacets(batch)));
  const readings = found.map(([, reading]) => reading);
  yield* CorpusWriter.use((corpus) => corpus.putFacets(readings, observed_at));
  yield* recordMoves(
    found.map(([need, { header }]) => [need, header]),
    missed,
    observed_at,
  );
  const stored = found.map(([need, reading]) => {
    const value = { ...need.known, ref: refOf(reading.header), counts: { ...need.known.counts, ...countsOf(reading) } };
    return [need, endingOfFacets(value, { ...need.status, ...reading.facets })] as const;
  });
  yield* finishTargets(job, [...stored, ...missed]);
});

export const hydrateThreads = defineJobTool({
  name: "github.hydrate_threads",
  description:
    "Job: store the named facets of a few finalist threads. issue_comments also fits pull requests; issue_timeline records how an issue ended. Read with corpus_get_threads.",
  effects: { network: true, write: true },
  input: {
    threads: threads(100),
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
