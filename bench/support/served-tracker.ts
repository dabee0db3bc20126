import type { FakeGitHub, FakeRepository } from "@pullscope/fake-github";
import type { TrackerPost, TrackerRecord } from "../quality/trackers.ts";

const CLOSING_WORDS = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+#(\d+)/gi;

const postInput = ({ author, author_association, body, created_at }: TrackerPost) => ({
  author,
  authorAssociation: author_association,
  body: body ?? "",
  createdAt: created_at,
});

/**
 * Serves a real tracker, from `readRecords`, as a repository of the fake. The file holds no links, so a pull request
 * closes the issues that its body names after one of GitHub's closing words. Nor does it hold files, checks or reviews:
 * those are the fake's defaults.
 */
export const serveTracker = (
  github: FakeGitHub,
  nameWithOwner: string,
  records: ReadonlyArray<TrackerRecord>,
): FakeRepository => {
  const repository = github.addRepository(nameWithOwner);
  const issues = new Set(records.flatMap(({ kind, number }) => (kind === "issue" ? number : [])));
  for (const record of records) {
    const { number, kind, title, labels, assignees, state_reason, merged_at } = record;
    const shared = {
      ...postInput(record),
      number,
      title,
      labels,
      assignees,
      state: record.state === "open" ? ("OPEN" as const) : ("CLOSED" as const),
      comments: record.comments?.map(postInput),
      updatedAt: record.updated_at,
      closedAt: record.closed_at ?? undefined,
    };
    if (kind === "issue") {
      repository.addIssue({ ...shared, stateReason: state_reason?.toUpperCase() });
      continue;
    }
    const named = [...shared.body.matchAll(CLOSING_WORDS)].map(([, digits]) => Number(digits));
    repository.addPullRequest({
      ...shared,
      ...(merged_at && { state: "MERGED", mergedAt: merged_at }),
      closes: named.filter((issue) => issues.has(issue)),
    });
  }
  return repository;
};
