import * as Schema from "effect/Schema";

/** One thing that two texts have in common. */
export const MatchReason = Schema.Struct({
  code: Schema.Literals(["same_text", "shared_error", "shared_identifiers", "shared_links", "shared_terms"]),
  /** What is shared, as the matched thread spells it. */
  evidence: Schema.String,
});
export type MatchReason = typeof MatchReason.Type;
