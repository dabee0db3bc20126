import { type Batch, GuidanceDocument, Repository } from "@pullscope/core";
import type { Reader } from "@pullscope/sqlite";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { PolicyRule, policyOf } from "../choosing/policy.ts";
import { Coverage, explainGap, missingCoverage } from "../store/coverage.ts";
import { findRepository, notStored, type Setting } from "../store/find.ts";
import { syncMetadata } from "../store/next-actions.ts";
import { factsOf, guidanceOf, type StoredGuidance } from "../store/repositories.ts";
import type { RepositoryRow } from "../store/rows.ts";
import { ageSeconds } from "../store/time.ts";
import { batchOver } from "./items.ts";

export const StoredRepository = Schema.Struct({
  ...Repository.fields,
  observed_at: Schema.String,
  age_seconds: Schema.Finite,
  /** `documents` is absent, not empty, when guidance was never read. */
  guidance: Schema.Struct({ ...Coverage.fields, documents: Schema.optionalKey(Schema.Array(GuidanceDocument)) }),
  /** What the guidance asks of contributors, such as on AI-written patches. Null when it was never read. */
  policy: Schema.NullOr(Schema.Array(PolicyRule)),
});
export type StoredRepository = typeof StoredRepository.Type;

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

export const getRepositories = (db: Reader, setting: Setting, refs: ReadonlyArray<string>): Batch<StoredRepository> =>
  batchOver(refs, (ref) =>
    Result.flatMap(findRepository(db, setting.host, ref), (row) => {
      const facts = factsOf(db, row.id);
      if (facts === null || row.observed_at === null) {
        return Result.fail(notStored(`The metadata of ${row.ref}`, syncMetadata(row.ref)));
      }
      const guidance = guidanceOf(db, row.id);
      return Result.succeed({
        ...facts,
        observed_at: row.observed_at,
        age_seconds: ageSeconds(row.observed_at, setting.now),
        guidance: { ...guidanceCoverage(row.ref, guidance), ...(guidance?.value ? { documents: guidance.value } : {}) },
        policy: guidance?.value ? policyOf(guidance.value) : null,
      });
    }),
  );
