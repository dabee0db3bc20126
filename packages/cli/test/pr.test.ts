import { expect, it } from "vitest";
import { CLI, runCli, startScript } from "../../../test-support/executables.ts";
import { createCheckout, git, startWorld } from "../../../test-support/world.ts";

const setUp = async () => {
  const { github, env } = await startWorld();
  const repo = github.addRepository("acme/widgets");
  github.addRepository("author/widgets", { parent: "acme/widgets" });
  const pr = repo.addPullRequest({ head: { branch: "fix", fork: "author/widgets" }, checks: [{ name: "build" }] });
  repo.addPullRequest({ head: { branch: "fix", fork: "stranger/widgets" } });
  return { github, env, pr };
};

it("prints Markdown, or JSON", async () => {
  const { env, pr } = await setUp();
  expect(await runCli(["pr", pr.url], { env })).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringContaining("Merge readiness: ready"),
  });
  expect(JSON.parse((await runCli(["pr", pr.ref, "--json"], { env })).stdout).pr_metadata.pr_number).toBe(pr.number);
});

it.each([
  [{ origin: "git@github.com:author/widgets.git" }],
  [{ origin: "https://github.com/author/widgets", upstream: "https://github.com/acme/widgets.git" }],
])("finds the current branch's pull request upstream, with remotes %j", async (remotes) => {
  const { env, pr } = await setUp();
  const cwd = createCheckout();
  for (const [name, url] of Object.entries(remotes)) git(cwd, "remote", "add", name, url);
  git(cwd, "checkout", "-b", "fix");
  git(cwd, "update-ref", "refs/remotes/origin/fix", "HEAD");
  const { stdout } = await runCli(["pr", "--json"], { env, cwd });
  expect(JSON.parse(stdout).pr_metadata.ref).toBe(pr.ref);
});

it.each([
  [["pr"], 1, /not a usable git checkout.*link/s],
  [["pr", "acme/widgets#99"], 1, /Not found/],
  [["pr", "nonsense"], 2, /Invalid URL/],
  [["pr", "--colour"], 2, /unknown option/],
  [["pr", "acme/widgets#1", "--since", "yesterday"], 2, /Invalid since/],
  [["call", "nothing"], 2, /Unknown tool.*github_pr_context/],
  [["call", "github_pr_context", "--input", "missing.json"], 2, /missing\.json: there is no such file/],
])("ends %j with status %i and a message on stderr", async (args, status, message) => {
  const { env } = await setUp();
  expect(await runCli(args, { env })).toEqual({ status, stdout: "", stderr: expect.stringMatching(message) });
});

it("ends with 3 when something is unknown", async () => {
  const { env, pr } = await setUp();
  pr.update({ mergeable: "UNKNOWN" });
  expect((await runCli(["pr", pr.url], { env })).status).toBe(3);
});

it("calls any tool with arguments from standard input, in UTF-16 too", async () => {
  const { env, pr } = await setUp();
  const input = Buffer.from(`\uFEFF${JSON.stringify({ prUrl: pr.url, format: "json" })}\r\n`, "utf16le");
  const { stdout } = await runCli(["call", "github_pr_context", "--input", "-"], { env, input });
  expect(JSON.parse(stdout).merge_readiness).toBe("ready");
});

it("waits for a running check, with progress on stderr, and then reads the log once", async () => {
  const { github, env, pr } = await setUp();
  pr.update({ checks: [{ name: "build", status: "IN_PROGRESS" }] });
  const { child, finished } = startScript(CLI, ["pr", pr.ref, "--wait", "--json"], { env });
  child.stderr.once("data", () => pr.update({ checks: [{ name: "build", conclusion: "FAILURE", log: "error: no" }] }));
  const { status, stdout, stderr } = await finished;
  expect([status, stderr]).toEqual([0, expect.stringContaining("1 check still running")]);
  expect(JSON.parse(stdout)).toMatchObject({
    wait: { ended: "finished" },
    optional_checks: [{ log_excerpt: "error: no" }],
  });
  expect(github.requests.filter((request) => request.api === "logs")).toHaveLength(1);
});

it("ends a wait with 3 when no check has started in time", async () => {
  const { env, pr } = await setUp();
  pr.push();
  expect(await runCli(["pr", pr.ref, "--timeout", "1"], { env })).toMatchObject({
    status: 3,
    stdout: expect.stringContaining("No check has started"),
  });
});

it("shows only what is new with --since", async () => {
  const { env, pr } = await setUp();
  pr.addComment({ body: "earlier", createdAt: "2026-01-01T00:00:00Z" });
  pr.addComment({ body: "later", createdAt: "2026-01-03T00:00:00Z" });
  const { stdout } = await runCli(["pr", pr.ref, "--since", "2026-01-02", "--json"], { env });
  expect(JSON.parse(stdout).discussion).toMatchObject([{ body: "later", new: true }]);
});
