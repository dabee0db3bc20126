import { type Facet, problemOfGap } from "@pullscope/core";
import * as Schema from "effect/Schema";
import type { Ending } from "./targets.ts";

/** Absent when every facet is complete. */
export const Incomplete = Schema.optionalKey(
  Schema.Array(
    Schema.Struct({ facet: Schema.String, status: Schema.Literals(["partial", "unavailable"]), reason: Schema.String }),
  ),
);

/** An item is complete only when each of its facets is, and worth retrying when any gap may close. */
export const endingOfFacets = <Value extends object>(
  value: Value,
  facets: Readonly<Record<string, Facet<unknown> | undefined>>,
): Ending<Value> => {
  const gaps = Object.entries(facets).flatMap(([name, facet]) =>
    facet === undefined || facet.status === "complete" ? [] : [{ ...facet, facet: name }],
  );
  const lead = gaps.find((gap) => gap.retryable) ?? gaps[0];
  if (lead === undefined) return { value };
  const wait = Math.max(...gaps.map((gap) => gap.retry_after_ms ?? 0));
  const problem = problemOfGap({ ...lead, message: `${lead.facet}: ${lead.message}`, retry_after_ms: wait });
  return {
    problem,
    value: { ...value, incomplete: gaps.map(({ facet, status, reason }) => ({ facet, status, reason })) },
  };
};
