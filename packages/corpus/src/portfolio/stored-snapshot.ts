import {
  type Facet,
  type PullRequestDetails,
  type PullRequestFacets,
  type PullRequestSnapshot,
  unavailableFacet,
} from "@pullscope/core";
import type { Reader } from "@pullscope/sqlite";
import { facetRow, readFacet } from "../store/read-facets.ts";
import { headerOf, type ThreadRow } from "../store/rows.ts";
import { isBefore } from "../store/time.ts";

/** The facets that attention rests on. */
export const ATTENTION_FACETS = [
  "pr_merge_state",
  "pr_requirements",
  "pr_checks",
  "pr_reviews",
  "pr_review_threads",
  "pr_merge_queue",
] as const;

const NOT_NEEDED = unavailableFacet({ reason: "not_needed", message: "Attention does not rest on this facet." });

/** Attention reads only the details that a header has too, and the header is never the older of the two. */
const detailsOf = (row: ThreadRow): PullRequestDetails => ({
  ...headerOf(row),
  ref: row.ref,
  head_sha: row.head_sha ?? "",
  base_branch: "",
  head_branch: "",
  head_repository: null,
  additions: 0,
  deletions: 0,
  changed_files: 0,
});

/** A snapshot for `assessAttention`, as old as its oldest part. */
export const storedSnapshot = (db: Reader, row: ThreadRow): PullRequestSnapshot => {
  // A conflict seen at an earlier head says nothing about this one, so an incomplete facet gives up its value.
  const whole = <Name extends (typeof ATTENTION_FACETS)[number]>(name: Name): Facet<PullRequestFacets[Name]> => {
    if (row.state !== "open") return NOT_NEEDED;
    const facet = readFacet(db, row, name);
    return facet.status === "complete" ? facet : unavailableFacet({ reason: facet.reason, message: facet.message });
  };
  const facets = {
    pr_merge_state: whole("pr_merge_state"),
    pr_requirements: whole("pr_requirements"),
    pr_checks: whole("pr_checks"),
    pr_reviews: whole("pr_reviews"),
    pr_review_threads: whole("pr_review_threads"),
    pr_merge_queue: whole("pr_merge_queue"),
  };
  const observed_at = ATTENTION_FACETS.filter((name) => facets[name].status === "complete")
    .flatMap((name) => facetRow(db, row.id, name)?.observed_at ?? [])
    .reduce((oldest, time) => (isBefore(time, oldest) ? time : oldest), row.observed_at);
  return { details: detailsOf(row), observed_at, ...facets, pr_files: NOT_NEEDED, pr_closing_issues: NOT_NEEDED };
};
