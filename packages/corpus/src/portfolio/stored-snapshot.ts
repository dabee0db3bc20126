import { type PullRequestDetails, type PullRequestSnapshot, unavailableFacet } from "@pullscope/core";
import type { Reader } from "@pullscope/sqlite";
import { currentFacet, facetRow, readFacet, type StoredName } from "../store/read-facets.ts";
import { headerOf, type ThreadRow } from "../store/rows.ts";
import { isBefore } from "../store/time.ts";

/** The facets without which a verdict has unknowns. */
export const DECIDING_FACETS = [
  "pr_merge_state",
  "pr_requirements",
  "pr_checks",
  "pr_reviews",
  "pr_review_threads",
  "pr_merge_queue",
  "pr_activity",
] as const;

const NOT_NEEDED = unavailableFacet({ reason: "not_needed", message: "The verdict does not rest on this facet." });

const NO_DETAILS = {
  base_branch: "",
  head_branch: "",
  head_repository: null,
  additions: 0,
  deletions: 0,
  changed_files: 0,
};

/** The header is at least as recent as the stored details, so its fields win. */
const detailsOf = (db: Reader, row: ThreadRow): PullRequestDetails => ({
  ...(readFacet(db, row, "pr_details").value ?? NO_DETAILS),
  ...headerOf(row),
  ref: row.ref,
  head_sha: row.head_sha ?? "",
});

/** A snapshot for `verdictOf`, as old as its oldest part. */
export const storedSnapshot = (db: Reader, row: ThreadRow): PullRequestSnapshot => {
  const read = <Name extends StoredName>(name: Name) =>
    row.state === "open" ? currentFacet(db, row, name) : NOT_NEEDED;
  const facets = {
    pr_merge_state: read("pr_merge_state"),
    pr_requirements: read("pr_requirements"),
    pr_checks: read("pr_checks"),
    pr_reviews: read("pr_reviews"),
    pr_review_threads: read("pr_review_threads"),
    pr_merge_queue: read("pr_merge_queue"),
    pr_files: read("pr_files"),
    // Format 1 stored neither, and its verdicts do without them.
    ...(facetRow(db, row.id, "pr_activity") && { pr_activity: read("pr_activity") }),
    ...(facetRow(db, row.id, "base_checks") && { base_checks: read("base_checks") }),
  };
  const observed_at = DECIDING_FACETS.filter((name) => facets[name]?.value !== undefined)
    .flatMap((name) => facetRow(db, row.id, name)?.observed_at ?? [])
    .reduce((oldest, time) => (isBefore(time, oldest) ? time : oldest), row.observed_at);
  return { details: detailsOf(db, row), observed_at, ...facets, pr_closing_issues: NOT_NEEDED };
};
