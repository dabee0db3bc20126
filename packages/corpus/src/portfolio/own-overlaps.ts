import type { PullRequestSnapshot } from "@pullscope/core";
import type { Reader } from "@pullscope/sqlite";
import { authoredBy, authoredCoverage } from "../store/authored.ts";
import { listingCoverage } from "../store/listings.ts";
import { repositoryNamed } from "../store/rows.ts";
import { changedPaths, pullRequestFootprint } from "./footprint.ts";
import { type Overlap, overlapOf } from "./overlaps.ts";

/**
 * Holds a pull request, which need not be stored, against its author's other open ones in its repository, by path.
 * Null when the repository is not stored. Whether the snapshot's own files are complete is for the caller to weigh.
 */
export const findOwnOverlaps = (db: Reader, { details, pr_files }: PullRequestSnapshot): Overlap | null => {
  const repository = repositoryNamed(db, details.repository);
  if (!repository) return null;
  const account = { host: repository.host, login: details.author.login };
  const listing = listingCoverage(db, repository, "pull_request", "open");
  const allListed = listing.status === "complete" || authoredCoverage(db, [account], "open").status === "complete";
  const rows = authoredBy(db, account, "open").filter(
    (row) => row.repository === repository.id && row.number !== details.number,
  );
  return overlapOf(
    db,
    { ref: details.ref, repository: repository.ref, paths: { known: changedPaths(pr_files.value ?? []) }, work: [] },
    {
      found: rows.map((row) => ({ row, footprint: pullRequestFootprint(db, row) })),
      lacks: allListed ? [] : [{ coverage: listing }],
    },
  );
};
