// For test-support/forge-conformance.ts, whose folder is no package and so cannot resolve effect.
export * as Effect from "effect/Effect";
export * as Stream from "effect/Stream";
