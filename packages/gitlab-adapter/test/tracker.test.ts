import { describe, expect, test } from "vitest";
import { setUp } from "./support.ts";

const NAME = "gitlab.com/acme/tools/widgets";

describe.each(["graphql", "rest"])("over %s", (api) => {
  test("closed merge requests include merged ones, newest first, with what they close", async () => {
    const { client, widgets } = await setUp({ api });
    widgets.addMergeRequest({ state: "closed", description: "Fixes #1, #2 and other/project#3. See #4, closes !9." });
    widgets.addMergeRequest();
    widgets.addMergeRequest({ state: "merged", author: "maintainer", targetBranch: "stable", description: "Fixes #1" });
    expect((await client.threadPage(NAME, { kind: "pull_request", state: "closed" })).headers).toMatchObject([
      { number: 3, state: "merged", closes: [], author_association: "MEMBER" },
      { number: 1, closes: [`${NAME}#1`, `${NAME}#2`, "gitlab.com/other/project#3"], author_association: "NONE" },
    ]);
    expect((await client.threadPage(NAME, { kind: "pull_request" })).open_count).toBe(1);
  });

  test("a timeline tells what closed an issue, what it duplicates and what mentions it", async () => {
    const { client, widgets } = await setUp({ api });
    const [fixed, copy] = [widgets.addIssue(), widgets.addIssue()];
    const fix = widgets.addMergeRequest({ title: "Fix", closes: [1] });
    fixed.mention(fix);
    fixed.mention(copy);
    fix.merge();
    copy.closeAsDuplicateOf(fixed);
    const { items } = await client.threadFacets([fixed.url, copy.url], ["issue_timeline", "issue_comments"]);
    const [first, second] = items.map(({ value }) => value);
    expect(first.facets.issue_comments.value).toEqual([]);
    expect(first.facets.issue_timeline).toMatchObject({
      status: "complete",
      value: [
        { type: "cross_referenced", source: { ref: `${NAME}!1`, state: "merged" }, will_close: true },
        { type: "cross_referenced", source: { ref: `${NAME}#2`, kind: "issue" } },
        { type: "closed", by_pull_request: { ref: `${NAME}!1`, title: "Fix" } },
      ],
    });
    expect(second.header.state_reason).toBe("duplicate");
    expect(second.facets.issue_timeline.value.map(({ type, duplicate_of }) => [type, duplicate_of])).toEqual([
      ["marked_duplicate", `${NAME}#1`],
      ["closed", `${NAME}#1`],
    ]);
  });

  test("a repository comes with its guidance", async () => {
    const files = {
      "CONTRIBUTING.md": "Be kind.",
      ".gitlab/merge_request_templates/Bug.md": "Why?",
      "doc/agents.md": "No.",
    };
    const { client } = await setUp({ api, project: { files, stars: 7 } });
    const [{ value }] = (await client.repositories([NAME])).items;
    expect(value.repository).toMatchObject({ ref: NAME, stars: 7, default_branch: "main", private: false });
    expect(value.guidance.value.map(({ kind, text }) => [kind, text])).toEqual([
      ["contributing", "Be kind."],
      ["pull_request_template", "Why?"],
    ]);
  });

  test("review requests are listed", async () => {
    const { client, widgets } = await setUp({ api });
    widgets.addMergeRequest({ author: "viewer" });
    widgets.addMergeRequest({ reviewers: { viewer: "unreviewed" } });
    expect((await client.myPullRequests({ role: "reviewer" })).headers).toMatchObject([
      { repository: NAME, number: 2 },
    ]);
  });

  test("roles are found in a project with more members than a page holds", async () => {
    const members = Object.fromEntries(Array.from({ length: 150 }, (_, index) => [`user${index}`, 30]));
    const { client, widgets } = await setUp({ api, project: { members } });
    for (const author of ["stranger", "user149"]) widgets.addIssue({ author });
    const { headers } = await client.threadPage(NAME, { kind: "issue" });
    expect(headers.map(({ author_association }) => author_association)).toEqual(["MEMBER", "NONE"]);
  });
});

test("both APIs give the same headers, so a change of API changes nothing that is stored", async () => {
  const { client, fake, widgets } = await setUp({ edition: "ce" });
  const refs = [
    widgets.addIssue({ labels: ["bug"], assignees: ["ann"] }).url,
    widgets.addMergeRequest({ state: "merged" }).url,
  ];
  const first = await client.threadHeaders(refs);
  fake.fail({ kind: "reply", status: 404 }, { when: ({ method }) => method === "POST" });
  expect(await client.threadHeaders(refs)).toEqual(first);
});
