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

/** Use it only when all of the value was read, since an empty one then means "none". */
export const completeFacet = <A>(value: A): Facet<A> => ({ status: "complete", value });

/** Use it when some of the value was read, and more may exist. */
export const partialFacet = <A>(value: A, gap: Gap): Facet<A> => ({ ...gap, status: "partial", value });

/** Use it when nothing of the value could be read. */
export const unavailableFacet = <A = never>(gap: Gap): Facet<A> => ({ ...gap, status: "unavailable" });

/** Changes a facet's value, and keeps its status and its gap. */
export const mapFacet = <A, B>(facet: Facet<A>, f: (value: A) => B): Facet<B> =>
  facet.status === "unavailable" ? facet : { ...facet, value: f(facet.value) };

/** A facet's status without its value, for a reply that says what it rests on. */
export const FacetCoverage = Schema.Struct({
  status: Schema.Literals(["complete", "partial", "unavailable"]),
  reason: Schema.optionalKey(Schema.String),
  message: Schema.optionalKey(Schema.String),
});
export type FacetCoverage = typeof FacetCoverage.Type;

/** Use it to report how much of a facet was read, without its value. */
export const coverageOf = (facet: Facet<unknown>): FacetCoverage =>
  facet.status === "complete"
    ? { status: "complete" }
    : { status: facet.status, reason: facet.reason, message: facet.message };
