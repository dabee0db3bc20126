import {
  type Facet,
  formatThreadRef,
  gapOfProblem,
  type HydratedFacet,
  type ThreadFacets,
  type ThreadReading,
  type ThreadRef,
  unavailableFacet,
} from "@pullscope/core";
import * as Effect from "effect/Effect";
import { notAPullRequest } from "../errors.ts";

export type FacetReaders<Names extends HydratedFacet = HydratedFacet> = {
  readonly [Name in Names]: () => Effect.Effect<Facet<ThreadFacets[Name]>>;
};

export type PullFacetReaders = FacetReaders<Extract<HydratedFacet, `pr_${string}`>>;

/** What an issue answers when asked for the facets of a pull request. */
export const noPullFacets = (ref: ThreadRef): PullFacetReaders => {
  const none = () => Effect.succeed(unavailableFacet(gapOfProblem(notAPullRequest(formatThreadRef(ref)))));
  return { pr_details: none, pr_reviews: none, pr_review_comments: none, pr_files: none };
};

export const readWanted = Effect.fnUntraced(function* (readers: FacetReaders, wanted: ReadonlyArray<HydratedFacet>) {
  const facets: ThreadReading["facets"] = {};
  for (const name of new Set(wanted)) {
    const read: Effect.Effect<Facet<unknown>> = readers[name]();
    Object.assign(facets, { [name]: yield* read });
  }
  return facets;
});
