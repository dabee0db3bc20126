import { type ChangedFile, type Commit, type Facet, type Gap, mapFacet } from "@pullscope/core";
import { LIST_CHANGED, uniqueBy, withGap } from "../facets.ts";

// GitHub ends these lists without a sign, so only the count shows that one was cut.

const MOST_FILES = 3_000;
const MOST_COMMITS = 250;

/** Below the cap, a short list means that a push came between the count and the list, and reading again cures it. */
const shortfall = (count: number, total: number, cap: number, capped: Gap): Gap | undefined => {
  if (count >= total) return undefined;
  return total > cap ? capped : LIST_CHANGED;
};

export const withFileCap = (listed: Facet<ReadonlyArray<ChangedFile>>, total: number) => {
  const files = mapFacet(listed, (all): ReadonlyArray<ChangedFile> => uniqueBy(all, ({ path }) => path));
  // A file that changed type is listed twice and counted twice.
  const count = listed.value?.length ?? 0;
  const message = `GitHub listed ${count} of the ${total} changed files; it stops at 3,000.`;
  return withGap(files, shortfall(count, total, MOST_FILES, { reason: "file_cap", message }));
};

export const withCommitCap = (commits: Facet<ReadonlyArray<Commit>>, total: number | null | undefined) => {
  const count = commits.value?.length ?? 0;
  const message = `GitHub listed ${count} of the ${total} commits; it stops at 250.`;
  return withGap(commits, shortfall(count, total ?? 0, MOST_COMMITS, { reason: "commit_cap", message }));
};
