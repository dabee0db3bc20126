import type { FakeGitLab } from "@pullscope/fake-gitlab";
import type { TrackerPost, TrackerRecord } from "./trackers.ts";

const ACCESS_LEVELS: Readonly<Record<string, number>> = { OWNER: 50, MEMBER: 30, COLLABORATOR: 30 };

/**
 * Serves a tracker from GitHub as a project of the fake, as its people would have written it there: `#12` becomes `!12`
 * where 12 is a pull request, and those with a role are members. Numbers stay, so that the two can be compared.
 */
export const serveTrackerOnGitLab = (gitlab: FakeGitLab, path: string, records: ReadonlyArray<TrackerRecord>): void => {
  const pulls = new Set(records.flatMap(({ kind, number }) => (kind === "issue" ? [] : number)));
  const reworded = (text: string | null) =>
    (text ?? "").replace(/(?<![\w&/])#(\d+)\b/g, (whole, digits) => (pulls.has(Number(digits)) ? `!${digits}` : whole));
  const members = records
    .flatMap((record) => [record, ...(record.comments ?? [])])
    .flatMap(({ author, author_association: role }) =>
      author && ACCESS_LEVELS[role] ? [[author, ACCESS_LEVELS[role]]] : [],
    );
  const project = gitlab.addProject(path, { members: Object.fromEntries(members) });
  const stamp = ({ author, created_at }: TrackerPost) => ({ author: author ?? "ghost", createdAt: created_at });
  for (const record of records) {
    const { labels, assignees, merged_at } = record;
    const shared = {
      ...stamp(record),
      iid: record.number,
      title: reworded(record.title),
      description: reworded(record.body),
      labels,
      assignees,
      state: record.state === "open" ? ("opened" as const) : ("closed" as const),
      notes: (record.comments ?? []).map((post) => ({ ...stamp(post), body: reworded(post.body) })),
      updatedAt: record.updated_at,
      closedAt: record.closed_at ?? undefined,
    };
    if (record.kind === "issue") project.addIssue(shared);
    else project.addMergeRequest({ ...shared, ...(merged_at && { state: "merged", mergedAt: merged_at }) });
  }
};
