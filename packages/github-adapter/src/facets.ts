import {
  completeFacet,
  type Facet,
  type Gap,
  gapOfProblem,
  partialFacet,
  problemOfGap,
  unavailableFacet,
} from "@pullscope/core";
import { pagingLoop } from "@pullscope/http";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { GitHubError, malformed } from "./errors.ts";

export const CURSOR_LOOP = pagingLoop("GitHub");

export const HEAD_MOVED: Gap = {
  reason: "head_moved",
  message: "New commits kept arriving while this was read. What is given belongs to the earlier head; read again.",
  retryable: true,
};

export const LIST_CHANGED: Gap = {
  reason: "list_changed",
  message: "It changed between two of its pages, so entries may be missing or out of date. Read again.",
  retryable: true,
};

export const graphqlOnly = ({ reason, message }: GitHubError, what: string): Gap => ({
  reason,
  message: `Only GraphQL tells ${what}, and ${reason === "token_required" ? "it needs a token." : `GitHub refused it. ${message}`}`,
});

/** A reply can be valid JSON and still not have the shape that the schema promises. */
export const orMalformed = (subject: string) =>
  Effect.catchDefect((defect) =>
    defect instanceof TypeError
      ? Effect.fail(malformed(`the reply for ${subject} is not what GitHub sends`))
      : Effect.die(defect),
  );

export const facetOf = <A>(value: A, gap: Gap | undefined): Facet<A> =>
  gap === undefined ? completeFacet(value) : partialFacet(value, gap);

export const gapIn = (facet: Facet<unknown>): Gap | undefined => {
  if (facet.status === "complete") return undefined;
  const { status: _status, value: _value, ...gap } = facet;
  return gap;
};

/** A facet's first gap stands, unless the head moved: that one makes the reader start again. */
export const withGap = <A>(facet: Facet<A>, gap: Gap | undefined): Facet<A> => {
  if (gap === undefined || facet.status === "unavailable") return facet;
  return facet.status === "complete" || gap.reason === HEAD_MOVED.reason ? partialFacet(facet.value, gap) : facet;
};

export const orUnavailable = <A>(read: Effect.Effect<Facet<A>, GitHubError>): Effect.Effect<Facet<A>> =>
  Effect.catch(read, (error) => Effect.succeed(unavailableFacet<A>(gapOfProblem(error))));

/** Joins two facets that feed one. It is unavailable only when both are. */
export const joinFacets = <A, B, C>(a: Facet<A>, b: Facet<B>, join: (a?: A, b?: B) => C): Facet<C> =>
  a.status === "unavailable" && b.status === "unavailable"
    ? a
    : withGap(facetOf(join(a.value, b.value), gapIn(a)), gapIn(b));

/** Pages can overlap when a list changes while it is read. */
export const uniqueBy = <A>(values: ReadonlyArray<A>, key: (value: A) => unknown): Array<A> => [
  ...new Map(values.map((value) => [key(value), value])).values(),
];

/** For a caller that has no way to say "partial". */
export const whole = <A>(facet: Facet<A>): Effect.Effect<A, GitHubError> => {
  if (facet.status === "complete") return Effect.succeed(facet.value);
  const reason = Schema.is(GitHubError.fields.reason)(facet.reason) ? facet.reason : "malformed_response";
  return Effect.fail(new GitHubError({ ...problemOfGap(facet), reason }));
};
