import { type Coverage, explainGap, missingCoverage } from "./coverage.ts";
import { syncMetadata } from "./next-actions.ts";
import type { StoredGuidance } from "./repositories.ts";
import type { RepositoryRow } from "./rows.ts";

export const metadataCoverage = ({ ref, observed_at }: RepositoryRow): Coverage =>
  observed_at === null
    ? missingCoverage("metadata", `The metadata of ${ref} was never synced.`, syncMetadata(ref))
    : { facet: "metadata", status: "complete", scope: "the repository's facts", observed_at };

export const guidanceCoverage = (ref: string, guidance: StoredGuidance | null): Coverage => {
  const facet = "guidance";
  if (guidance === null) return missingCoverage(facet, `The guidance of ${ref} was never synced.`, syncMetadata(ref));
  const gap = guidance.status === "complete" ? {} : explainGap(guidance, syncMetadata(ref));
  if (guidance.status === "unavailable") return { facet, status: "missing", scope: null, observed_at: null, ...gap };
  const { status, observed_at, value } = guidance;
  return { facet, status, scope: "the default branch", observed_at, count: value.length, ...gap };
};
