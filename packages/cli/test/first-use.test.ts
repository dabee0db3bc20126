import { expect, it } from "vitest";
import { cliWorld } from "./cli-world.ts";

const setUp = async () => {
  const { github, run } = await cliWorld();
  const repo = github.addRepository("acme/widgets");
  const issue = repo.addIssue({ title: "Crash", body: "Steps to reproduce: upload a folder with no files in it." });
  return { repo, issue, run };
};

it("gives the command that settles an unknown issue, and runs it with --refresh", async () => {
  const { issue, run } = await setUp();
  expect(await run(["issue", issue.url])).toMatchObject({
    status: 3,
    stderr: "To fetch what is missing: pullscope sync acme/widgets --kind pull_request --state open --limit 1000000\n",
  });
  const { status, stdout, stderr } = await run(["issue", issue.url, "--refresh"]);
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toContain("Eligibility: eligible");
  expect(stdout).toContain("It gives steps: “upload a folder");
});

it("gives the pr command for a pull request that was taken for an issue", async () => {
  const { repo, run } = await setUp();
  const { ref } = repo.addPullRequest({});
  expect((await run(["issue", ref])).stderr).toContain(`: pullscope pr ${ref}\n`);
});

it.each(["rank acme/nope", "competing acme/widgets#999"])("tells once why %s could not be refreshed", async (words) => {
  const { run } = await setUp();
  expect((await run(`${words} --refresh`)).stderr.match(/Not found/g)).toHaveLength(1);
});
