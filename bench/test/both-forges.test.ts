import { expect, test } from "vitest";
import { seeded, temporaryFolder, times } from "../../test-support/world.ts";
import { precedentsOnBothForges } from "../quality/both-forges.ts";

const WORDS = "cursor window buffer crash flicker undo paste scroll fold resize terminal highlight".split(" ");

test("a tracker gives the same precedents on GitLab as on GitHub", async () => {
  const { pick, below } = seeded(14);
  const words = (count) => times(count, () => pick(WORDS)).join(" ");
  const day = (count) => new Date(Date.UTC(2025, 0, count, 12, 30, 15)).toISOString();
  const post = (number) => {
    const [author, author_association] = pick([
      ["keeper", "MEMBER"],
      ["visitor", "NONE"],
    ]);
    return { author, author_association, body: `${words(12)}. See #${pick([1, 2, 4])}`, created_at: day(number) };
  };
  const records = times(40, (index) => {
    const [number, isIssue, isOpen] = [index + 1, index % 3 > 0, index % 5 === 0];
    const closed_at = isOpen ? null : day(number + 3);
    return {
      ...post(number),
      number,
      kind: isIssue ? "issue" : "pull_request",
      title: `${words(4)} (#${pick([1, 2, 4])})`,
      state: isOpen ? "open" : "closed",
      state_reason: isIssue && !isOpen ? pick(["completed", "not_planned"]) : null,
      labels: [],
      assignees: [],
      updated_at: day(number + 3),
      closed_at,
      merged_at: !isIssue && index % 2 ? closed_at : null,
      comments: isIssue ? times(below(4), () => post(number + 1)) : [],
    };
  });

  const { github, gitlab } = await precedentsOnBothForges(temporaryFolder(), "acme/editor", records, records);
  expect(github.filter((matches) => matches.length >= 5)).toHaveLength(records.length);
  expect(gitlab).toEqual(github);
});
