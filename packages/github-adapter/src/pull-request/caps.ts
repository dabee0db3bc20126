import { type ChangedFile, type Commit, type Facet, mapFacet } from "@pullscope/core";
import { uniqueBy, withGap } from "../facets.ts";

// GitHub ends these lists without a sign, so only the count shows that one was cut.

export const withFileCap = (listed: Facet<ReadonlyArray<ChangedFile>>, total: number) => {
  const files = mapFacet(listed, (all): ReadonlyArray<ChangedFile> => uniqueBy(all, ({ path }) => path));
  // A file that changed type is listed twice and counted twice.
  const count = listed.value?.length ?? 0;
  const message = `GitHub listed ${count} of the ${total} changed files; it stops at 3,000.`;
  return withGap(files, count < total ? { reason: "file_cap", message } : undefined);
};

export const withCommitCap = (commits: Facet<ReadonlyArray<Commit>>, total: number | null | undefined) => {
  const count = commits.value?.length ?? 0;
  const message = `GitHub listed ${count} of the ${total} commits; it stops at 250.`;
  return withGap(commits, count < (total ?? 0) ? { reason: "commit_cap", message } : undefined);
};
