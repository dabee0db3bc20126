import { expect, it } from "vitest";
import { cliWorld } from "./cli-world.ts";

it("decides on an issue before and after a sync, and competing lists what was tried", async () => {
  const { github, run } = await cliWorld();
  const repo = github.addRepository("acme/widgets");
  const { url, ref } = repo.addIssue({ title: "Crash on start" });
  repo.addPullRequest({ author: "bo", closes: [1], state: "CLOSED" });
  expect(await run(["issue", url])).toMatchObject({ status: 3, stdout: expect.stringContaining("is unknown") });

  await run("sync acme/widgets --state all");
  const { status, stdout } = await run(["issue", ref, "--json"]);
  expect([status, JSON.parse(stdout).competing.verdict]).toEqual([0, "none"]);
  expect((await run(["competing", ref, "--refresh"])).stdout).toMatch(/Attempt: acme\/widgets#2 by bo.*closed/s);
});
