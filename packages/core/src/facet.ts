import * as Schema from "effect/Schema";

/** What is missing from a facet, and why. */
export const Gap = Schema.Struct({
  /** A stable snake_case code. */
  reason: Schema.String,
  message: Schema.String,
  /** True when reading again may close the gap. */
  retryable: Schema.optionalKey(Schema.Boolean),
  retry_after_ms: Schema.optionalKey(Schema.Finite),
});
export type Gap = typeof Gap.Type;

/** One independently fetched part of a thread or repository. An unavailable one has no value to mistake for "none". */
export type Facet<A> =
  | { readonly status: "complete"; readonly value: A }
  | ({ readonly status: "partial"; readonly value: A } & Gap)
  | ({ readonly status: "unavailable"; readonly value?: undefined } & Gap);

export const completeFacet = <A>(value: A): Facet<A> => ({ status: "complete", value });

export const partialFacet = <A>(value: A, gap: Gap): Facet<A> => ({ ...gap, status: "partial", value });

export const unavailableFacet = <A = never>(gap: Gap): Facet<A> => ({ ...gap, status: "unavailable" });

export const mapFacet = <A, B>(facet: Facet<A>, f: (value: A) => B): Facet<B> =>
  facet.status === "unavailable" ? facet : { ...facet, value: f(facet.value) };

export const FacetCoverage = Schema.Struct({
  status: Schema.Literals(["complete", "partial", "unavailable"]),
  reason: Schema.optionalKey(Schema.String),
  message: Schema.optionalKey(Schema.String),
});
export type FacetCoverage = typeof FacetCoverage.Type;

export const coverageOf = (facet: Facet<unknown>): FacetCoverage =>
  facet.status === "complete"
    ? { status: "complete" }
    : { status: facet.status, reason: facet.reason, message: facet.message };
