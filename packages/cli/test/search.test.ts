import { expect, it } from "vitest";
import { cliWorld } from "./cli-world.ts";

it("lists by role and date, offers partial matches and refuses a bad date", async () => {
  const { github, run } = await cliWorld();
  const repo = github.addRepository("acme/app");
  repo.addIssue({ title: "Socket leak", authorAssociation: "MEMBER", createdAt: new Date("2025-01-01") });
  repo.addIssue({ title: "Slow start", authorAssociation: "MEMBER", createdAt: new Date("2025-03-01") });
  repo.addIssue({ title: "Typo", authorAssociation: "NONE", createdAt: new Date("2025-03-02") });
  await run("sync acme/app --state all");

  const listed = await run("search acme/app --author-role maintainer --created-after 2025-02-01");
  expect([listed.status, listed.stdout.match(/acme\/app#\d/g)]).toEqual([0, ["acme/app#2"]]);
  expect((await run("search socket leak after failed upload")).stdout).toMatch(/some of them:.*acme\/app#1/s);
  for (const [words, message] of [
    ["search --created-after yesterday", /created.after.*2026-01-31|2026-01-31.*created.after/s],
    ["search --updated-after 2025-02-01 --updated-before 2025-01-01", /must be earlier/],
    ["search --code", /Give the words/],
  ]) {
    expect(await run(words)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  }
});
