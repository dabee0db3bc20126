import { expect, it } from "vitest";
import { cliWorld } from "./cli-world.ts";

const body = "Something here does not behave as the manual says.";

it("ranks by preferences, and shows what was tried and what a maintainer said last", async () => {
  const { github, run } = await cliWorld();
  const repo = github.addRepository("acme/app");
  const now = new Date();
  const said = (body) => [{ author: "max", authorAssociation: "MEMBER", body, createdAt: now }];
  const issue = (title, labels, more) => repo.addIssue({ title, body, labels, createdAt: now, ...more });
  issue("Export drops the last row", ["bug", "help wanted"], { comments: said("PR welcome. Start in export.ts.") });
  issue("Dates ignore the time zone", ["bug"]);
  issue("The installer hangs", ["bug", "windows"]);
  issue("Rename the settings page", ["ui"]);
  const refusal = said("This needs a new date type first.");
  repo.addPullRequest({ title: "Use UTC", author: "ann", state: "CLOSED", closes: [2], comments: refusal });
  await run("sync acme/app --state all");

  const rank = "rank acme/app --label bug --exclude-label windows";
  expect((await run(rank)).stdout).toContain("Provisional");
  const { stdout, status } = await run(`${rank} --refresh`);
  expect(status).toBe(0);
  expect(stdout.match(/^acme\/app#\d +\w+/gm).map((row) => row.replace(/ +/, " "))).toEqual([
    "acme/app#1 eligible",
    "acme/app#2 needs_coordination",
  ]);
  expect(stdout).toMatch(/Last maintainer: max.*PR welcome/);
  expect(stdout.replace(/\s+/g, " ")).toMatch(/Tried: acme\/app#5 .*a new date type/);
  expect(stdout).not.toContain("Provisional");
  expect((await run("rank acme/app --query installer")).stdout).toContain("1 open issues match");
  expect(await run("rank acme/app --updated-after soon")).toMatchObject({ status: 2 });
});
