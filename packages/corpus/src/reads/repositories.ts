import { type Batch, GuidanceDocument, Repository } from "@pullscope/core";
import type { Reader } from "@pullscope/sqlite";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { PolicyRule, policyOf } from "../ranking/policy.ts";
import { Coverage } from "../store/coverage.ts";
import { findRepository, notStored } from "../store/find.ts";
import type { CallContext } from "../store/hosts.ts";
import { batchOver } from "../store/items.ts";
import { syncMetadata } from "../store/next-actions.ts";
import { factsOf, guidanceOf } from "../store/repositories.ts";
import { guidanceCoverage } from "../store/repository-coverage.ts";
import { ageSeconds } from "../store/time.ts";

/** A repository's facts and guidance, as `getRepositories` answers. */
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

export const getRepositories = (
  db: Reader,
  context: CallContext,
  refs: ReadonlyArray<string>,
): Batch<StoredRepository> =>
  batchOver(refs, (ref) =>
    Result.flatMap(findRepository(db, context.hosts, ref), (row) => {
      const facts = factsOf(db, row.id);
      if (facts === null || row.observed_at === null) {
        return Result.fail(notStored(`The metadata of ${row.ref}`, syncMetadata(row.ref)));
      }
      const guidance = guidanceOf(db, row.id);
      return Result.succeed({
        ...facts,
        observed_at: row.observed_at,
        age_seconds: ageSeconds(row.observed_at, context.now),
        guidance: { ...guidanceCoverage(row.ref, guidance), ...(guidance?.value ? { documents: guidance.value } : {}) },
        policy: guidance?.value ? policyOf(guidance.value) : null,
      });
    }),
  );
