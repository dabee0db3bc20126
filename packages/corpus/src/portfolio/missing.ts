import { CALL_LIMITS, type NextAction } from "@pullscope/core";
import * as Arr from "effect/Array";
import * as Schema from "effect/Schema";
import { Coverage } from "../store/coverage.ts";
import { syncStatus } from "../store/next-actions.ts";

/** One facet that is incomplete, for one reason, on each of `refs`. The message speaks of the first. */
export const MissingFacet = Schema.Struct({ ...Coverage.fields, refs: Schema.Array(Schema.String) });
export type MissingFacet = typeof MissingFacet.Type;

export interface Lack {
  /** Absent when the list of pull requests is itself incomplete. */
  readonly ref?: string;
  readonly coverage: Coverage;
}

/** A status sync reads every facet that overlaps need, so one call cures a whole group. */
const cureOf = ({ facet, next_action }: Coverage, refs: ReadonlyArray<string>): { next_action?: NextAction } =>
  next_action && facet.startsWith("pr_") ? { next_action: syncStatus(refs) } : {};

export const groupLacks = (lacks: ReadonlyArray<Lack>): Array<MissingFacet> => {
  const groups = Arr.groupBy(lacks, ({ coverage }) => `${coverage.facet} ${coverage.status} ${coverage.reason}`);
  return Object.values(groups).flatMap((group) => {
    const { head_sha: _head, count: _count, ...coverage } = group[0].coverage;
    const refs = [...new Set(group.flatMap(({ ref }) => ref ?? []))];
    const chunks = refs.length === 0 ? [[]] : Arr.chunksOf(refs, CALL_LIMITS.refs);
    return chunks.map((chunk) => ({ ...coverage, refs: chunk, ...cureOf(coverage, chunk) }));
  });
};
