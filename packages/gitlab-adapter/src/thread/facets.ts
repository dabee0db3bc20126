import {
  completeFacet,
  type Facet,
  type HydratedFacet,
  mapFacet,
  type ThreadFacetsRequest,
  type ThreadKind,
  type ThreadReading,
  unavailableFacet,
} from "@pullscope/core";
import * as Arr from "effect/Array";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { type Api, AT_ONCE } from "../api/api.ts";
import { DISCUSSIONS, FILES, header, MERGE_REQUEST, REVIEWS } from "../api/selections.ts";
import type { GitLabError } from "../errors.ts";
import { readDetails } from "../merge-request/details.ts";
import { readFiles, withoutPatches } from "../merge-request/files.ts";
import { peopleIn, readStandings, reviewsOf } from "../merge-request/reviews.ts";
import { readLevels } from "../people.ts";
import { headerOf, type Located } from "./headers.ts";
import { type Group, lookUp } from "./look-up.ts";
import { commentsIn, eventsIn, notesIn, readDiscussions, reviewThreadsIn } from "./notes.ts";
import { readNamedThreads, readTimeline } from "./timeline.ts";

const PER_QUERY = 25;

const NOT_READ: Facet<never> = unavailableFacet({
  reason: "not_a_pull_request",
  message: "It is an issue, and only a merge request has this.",
});

const IN_NOTES: ReadonlyArray<HydratedFacet> = ["issue_comments", "issue_timeline", "pr_reviews", "pr_review_comments"];

const readGroup = Effect.fnUntraced(function* (
  api: Api,
  { project, kind, threads }: Group,
  wanted: ReadonlySet<HydratedFacet>,
) {
  const wants = (...names: ReadonlyArray<HydratedFacet>) =>
    names.some((name) => wanted.has(name) && (kind === "pull_request" || !name.startsWith("pr_")));
  const when = <A>(needed: boolean, read: Effect.Effect<Facet<A>>): Effect.Effect<Facet<A>> =>
    needed ? read : Effect.succeed(NOT_READ);
  const gather = (thread: Located) =>
    Effect.all({
      thread: Effect.succeed(thread),
      discussions: when(wants(...IN_NOTES), readDiscussions(api, thread)),
      standings: when(wants("pr_reviews"), readStandings(api, thread)),
      files: when(
        wants("pr_files") || (wants("pr_details") && !thread.row.diff_stats_summary),
        readFiles(api, thread, () => false),
      ),
    });
  const gathered = yield* Effect.forEach(threads, gather, AT_ONCE);
  const levelOf = yield* readLevels(
    api,
    project,
    gathered.flatMap(({ thread, standings }) => [thread.row.author, ...peopleIn(standings.value)]),
    gathered.flatMap(({ discussions }) => notesIn(discussions.value)),
  );
  const named = yield* readNamedThreads(api, wants("issue_timeline") ? gathered : []);
  return yield* Effect.forEach(
    gathered,
    Effect.fnUntraced(function* ({ thread, discussions, standings, files }) {
      const facets: Required<ThreadReading["facets"]> = {
        issue_comments: mapFacet(discussions, (all) => commentsIn(api, thread, all, levelOf)),
        issue_timeline: yield* when(wants("issue_timeline"), readTimeline(api, thread, discussions, named)),
        pr_details: yield* when(
          wants("pr_details"),
          Effect.map(readDetails(api, thread, levelOf, files.value), completeFacet),
        ),
        pr_reviews: mapFacet(standings, (it) => reviewsOf(api, thread, it, eventsIn(discussions.value), levelOf)),
        pr_review_comments:
          kind === "issue" ? NOT_READ : mapFacet(discussions, (all) => reviewThreadsIn(api, thread, all, levelOf)),
        pr_files: withoutPatches(files),
      };
      return { header: headerOf(api, thread, levelOf), facets };
    }),
    AT_ONCE,
  );
});

const only = (facets: ThreadReading["facets"], names: ReadonlyArray<HydratedFacet>): ThreadReading["facets"] =>
  Object.fromEntries(names.map((name) => [name, facets[name]]));

/** Requests that want the same facets are read together. */
export const readFacets = Effect.fnUntraced(function* (api: Api, requests: ReadonlyArray<ThreadFacetsRequest>) {
  const shares = Arr.groupBy(requests.entries(), ([, { facets }]) => `of ${facets.toSorted().join()}`);
  const results = new Array<Result.Result<ThreadReading, GitLabError>>(requests.length);
  for (const share of Object.values(shares)) {
    const { facets } = share[0][1];
    const wanted = new Set(facets);
    const parts = (kind: ThreadKind) => [
      kind === "pull_request" && (wanted.has("pr_details") || wanted.has("pr_reviews") || wanted.has("pr_files"))
        ? MERGE_REQUEST
        : header(kind),
      ...(IN_NOTES.some((name) => wanted.has(name)) ? [DISCUSSIONS] : []),
      ...(kind === "pull_request" && wanted.has("pr_reviews") ? [REVIEWS] : []),
      ...(kind === "pull_request" && wanted.has("pr_files") ? [FILES] : []),
    ];
    const refs = share.map(([, { ref, kind }]) => ({ kind, ...ref }));
    const read = yield* lookUp(api, refs, { size: PER_QUERY, parts, read: (group) => readGroup(api, group, wanted) });
    for (const [[position], result] of Arr.zip(share, read))
      results[position] = Result.map(result, (reading) => ({ ...reading, facets: only(reading.facets, facets) }));
  }
  return results;
});
