import { type Facet, type HydratedFacet, type ThreadKind, type ThreadRef, threadName } from "@pullscope/core";
import { CorpusReader, SyncLedger } from "@pullscope/corpus";
import type { JobRun } from "@pullscope/jobs";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { Incomplete } from "../../kit/jobs/facet-ending.ts";
import { finishTargets, type Target, threadTargets } from "../../kit/jobs/targets.ts";
import { syncHeaders } from "./headers.ts";

export const Hydrated = Schema.Struct({
  ref: Schema.String,
  /** Entries stored, for each facet that is a list. */
  counts: Schema.Record(Schema.String, Schema.Finite),
  incomplete: Incomplete,
  /** Facets of pull requests that were asked of an issue. */
  not_applicable: Schema.optionalKey(Schema.Array(Schema.String)),
});
export type Hydrated = typeof Hydrated.Type;

/** A mention, or a review thread being resolved, does not move `updated_at`, so the other facets are always read. */
const KEPT_WHILE_UNCHANGED: ReadonlyArray<string> = ["issue_comments", "pr_details", "pr_reviews", "pr_files"];

/** On GitLab a note written or edited within a minute of the last change does not move it either. */
const mayKeep = ({ forge }: ThreadRef, facet: string): boolean =>
  forge === "gitlab" ? facet === "pr_files" : KEPT_WHILE_UNCHANGED.includes(facet);

type Kept = { readonly [Name in HydratedFacet]?: { readonly count: number | null } };

export interface Need extends Target<ThreadRef> {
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
  const kept = wanted.filter((name) => mayKeep(target.ref, name) && current[name]);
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
export const findNeeds = Effect.fnUntraced(function* (job: JobRun, wanted: ReadonlyArray<HydratedFacet>) {
  const corpus = yield* CorpusReader;
  const targets = yield* threadTargets(job);
  const names = targets.map(({ name }) => name);
  const stored = (yield* corpus.getThreads({ threads: names })).items;
  const coverage = (yield* corpus.getCoverage(names)).items;
  const needs: Array<Need> = [];
  const unsure: Array<Target<ThreadRef>> = [];
  for (const [index, target] of targets.entries()) {
    const thread = stored[index];
    const hasKept = coverage[index]?.value?.facets.some(
      ({ facet, status }) =>
        status === "complete" && mayKeep(target.ref, facet) && wanted.some((name) => name === facet),
    );
    if (thread?.status === "complete" && !hasKept) needs.push(needOf(target, thread.value, wanted, {}));
    else unsure.push(target);
  }
  const { found, missed } = yield* syncHeaders(unsure);
  yield* finishTargets(job, missed);
  const current = yield* (yield* SyncLedger).currentFacets(found.map(([, header]) => ({ header })));
  const checked = found.map(([target, header], index) =>
    needOf(target, { ref: threadName(header), kind: header.kind }, wanted, current[index] ?? {}),
  );
  return [...needs, ...checked];
});
