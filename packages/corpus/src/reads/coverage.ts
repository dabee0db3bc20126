import type { Batch, ThreadKind } from "@pullscope/core";
import type { Reader } from "@pullscope/sqlite";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { Coverage } from "../store/coverage.ts";
import { findRepository, findThread } from "../store/find.ts";
import type { CallContext } from "../store/hosts.ts";
import { batchOver } from "../store/items.ts";
import { listingCoverage } from "../store/listings.ts";
import { appliesTo, FACET_NAMES, facetCoverage } from "../store/read-facets.ts";
import { guidanceOf } from "../store/repositories.ts";
import { guidanceCoverage, metadataCoverage } from "../store/repository-coverage.ts";
import type { RepositoryRow, ThreadRow } from "../store/rows.ts";

/** How much of a repository or thread is stored, as `getCoverage` answers. */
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

export const getCoverage = (
  db: Reader,
  { hosts }: CallContext,
  targets: ReadonlyArray<string>,
): Batch<TargetCoverage> =>
  batchOver(targets, (target) =>
    Result.isSuccess(hosts.parser.thread(target))
      ? Result.map(findThread(db, hosts, target), (row) => ofThread(db, row))
      : Result.map(findRepository(db, hosts, target), (row) => ofRepository(db, row)),
  );
