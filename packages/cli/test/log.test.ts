import { expect, it } from "vitest";
import { runCli } from "../../../test-support/executables.ts";
import { startWorld } from "../../../test-support/world.ts";

const setUp = async (pullRequest) => {
  const { github, env } = await startWorld();
  const pr = github.addRepository("acme/widgets").addPullRequest(pullRequest);
  return (command, ...flags) => runCli([command, pr.ref, ...flags], { env });
};

it("reads a log, which is the failed check's when none is named", async () => {
  const run = await setUp({ checks: [{ name: "build", conclusion: "FAILURE", log: "one\ntwo\n" }] });
  const { status, stdout } = await run("log", "--check", "build", "--from-line", "2", "--json");
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { text: "2: two", total_lines: 2 }]);
  expect(await run("log")).toMatchObject({ status: 0, stdout: expect.stringContaining("2: two") });
});

it.each(["FAILURE", "SUCCESS"])("lists the checks when none is named and both ended in %s", async (conclusion) => {
  const run = await setUp({ checks: ["build", "lint"].map((name) => ({ name, conclusion, log: "one\n" })) });
  expect(await run("log")).toMatchObject({ status: 2, stderr: expect.stringMatching(/Name a check.*"build".*"lint"/) });
});

it("shows diffs on request", async () => {
  const run = await setUp({ files: ["a", "b"].map((path) => ({ path, patch: `@@ -1 +1 @@\n+in-${path}` })) });
  expect((await run("pr", "--diff")).stdout.match(/in-[ab]/g)).toEqual(["in-a", "in-b"]);
  expect((await run("pr", "--path", "b")).stdout.match(/in-[ab]/g)).toEqual(["in-b"]);
});

it.each([
  [0, {}],
  [4, { mergeable: "CONFLICTING" }],
  [3, { mergeable: "UNKNOWN" }],
])("ends pr and analyze with %i under --check: %j", async (status, pullRequest) => {
  const run = await setUp(pullRequest);
  expect([(await run("pr", "--check")).status, (await run("analyze", "--check")).status]).toEqual([status, status]);
});
