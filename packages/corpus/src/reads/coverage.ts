import { type Batch, parseThreadRef, type ThreadKind } from "@pullscope/core";
import type { Reader } from "@pullscope/sqlite";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { Coverage } from "../store/coverage.ts";
import { findRepository, findThread, type Setting } from "../store/find.ts";
import { listingCoverage } from "../store/listings.ts";
import { appliesTo, FACET_NAMES, facetCoverage } from "../store/read-facets.ts";
import { guidanceOf } from "../store/repositories.ts";
import type { RepositoryRow, ThreadRow } from "../store/rows.ts";
import { batchOver } from "./items.ts";
import { guidanceCoverage, metadataCoverage } from "./repositories.ts";

export const TargetCoverage = Schema.Struct({
  ref: Schema.String,
  kind: Schema.Literals(["repository", "issue", "pull_request"]),
  facets: Schema.Array(Coverage),
});
export type TargetCoverage = typeof TargetCoverage.Type;

/** The widest scope that is complete, or else how far the open threads are covered. */
const widestListing = (db: Reader, repository: RepositoryRow, kind: ThreadKind): Coverage => {
  const [all, open] = [listingCoverage(db, repository, kind, "all"), listingCoverage(db, repository, kind, "open")];
  return all.status === "complete" ? all : open;
};

const ofRepository = (db: Reader, row: RepositoryRow): TargetCoverage => ({
  ref: row.ref,
  kind: "repository",
  facets: [
    metadataCoverage(row),
    guidanceCoverage(row.ref, guidanceOf(db, row.id)),
    widestListing(db, row, "issue"),
    widestListing(db, row, "pull_request"),
  ],
});

const ofThread = (db: Reader, row: ThreadRow): TargetCoverage => ({
  ref: row.ref,
  kind: row.kind,
  facets: [
    {
      facet: "header",
      status: "complete",
      scope: `the thread as updated at ${row.updated_at}`,
      observed_at: row.observed_at,
    },
    ...FACET_NAMES.filter((name) => appliesTo(row.kind, name)).map((name) => facetCoverage(db, row, name)),
  ],
});

export const getCoverage = (db: Reader, { host }: Setting, targets: ReadonlyArray<string>): Batch<TargetCoverage> =>
  batchOver(targets, (target) =>
    Result.isSuccess(parseThreadRef(target))
      ? Result.map(findThread(db, host, target), (row) => ofThread(db, row))
      : Result.map(findRepository(db, host, target), (row) => ofRepository(db, row)),
  );
