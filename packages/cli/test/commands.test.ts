import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import stringWidth from "string-width";
import { expect, it } from "vitest";
import { CLI } from "../../../test-support/executables.ts";
import { startFakeDeepWiki } from "../../../test-support/fake-deepwiki.ts";
import { commit, createCheckout, git, temporaryFolder, writeFiles } from "../../../test-support/world.ts";
import { cliWorld } from "./cli-world.ts";

const HOSTILE = `Crash \u001b[2J\u001b]0;owned\u0007\u009b31m\u202e ${"日本語".repeat(30)}`;

/** Runs a program that finds `pullscope` on its PATH. */
const withPullscope = (env, cwd) => {
  const bin = temporaryFolder();
  writeFileSync(join(bin, "pullscope"), `#!/bin/sh\nexec '${process.execPath}' '${CLI}' "$@"\n`, { mode: 0o755 });
  return (program, ...args) =>
    promisify(execFile)(program, args, { cwd, env: { ...env, PATH: `${bin}:${env.PATH}` } }).then(
      (output) => ({ ...output, code: 0 }),
      (error) => error,
    );
};

it("shows a stranger's text within the width, with no escape sequence or progress bar", async () => {
  const { github, run } = await cliWorld();
  const deepwiki = await startFakeDeepWiki({ reply: () => HOSTILE });
  const gitDirectory = join(createCheckout({ "a.txt": HOSTILE }), ".git");
  const repo = github.addRepository("acme/widgets", { description: HOSTILE, gitDirectory });
  const text = { title: HOSTILE, body: HOSTILE, labels: [HOSTILE], comments: [{ body: HOSTILE }] };
  repo.addIssue(text);
  repo.addIssue({ ...text, state: "CLOSED" });
  for (const _ of [3, 4]) repo.addPullRequest({ ...text, author: "viewer", files: [HOSTILE], closes: [1] });
  const env = { COLUMNS: "70", FORCE_COLOR: "", ...deepwiki.env };
  const check = async (words, fits = true) => {
    const { status, stdout, stderr } = await run(words, { env });
    expect(status, `${words}: ${stderr}`).toBe(0);
    expect(stdout, words).toMatch(/Crash|acme\/widgets/);
    expect(stdout + stderr, words).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
    if (fits) expect(stdout.split("\n").filter((line) => stringWidth(line) > 70)).toEqual([]);
    return stdout;
  };
  await Promise.all(
    ["sync acme/widgets --state all", "index acme/widgets", "portfolio --refresh"].map((words) => check(words)),
  );
  await check("rank acme/widgets --refresh --explain");
  const reads = ["search crash", "search --code crash", "search --github widgets", "precedents acme/widgets#1"];
  await Promise.all([
    ...[...reads, "competing acme/widgets#1 --refresh", "overlaps acme/widgets#3"].map((words) => check(words)),
    ...["show acme/widgets acme/widgets#1", "ask acme/widgets Why?"].map((words) => check(words, false)),
  ]);
  expect(JSON.parse(await check("show acme/widgets#1 --json", false)).items[0].value.title).toBe(HOSTILE);
});

it("hydrates the good refs of a list that holds a bad one", async () => {
  const { github, run } = await cliWorld();
  github.addRepository("acme/widgets").addIssue({ comments: [{ body: "Seen here too." }] });
  expect(await run("sync nonsense acme/widgets#1 --facets issue_comments")).toMatchObject({
    status: 3,
    stdout: expect.stringContaining("1 issue_comments"),
    stderr: expect.stringContaining('"nonsense"'),
  });
});

it("says how a precedent ended once refreshed", async () => {
  const { github, run } = await cliWorld();
  const repo = github.addRepository("acme/widgets");
  repo.addIssue({ title: "Crash on resize" }).close({ notPlanned: true });
  repo.addIssue({ title: "Crash on resize" });
  expect((await run("precedents acme/widgets#2 --refresh")).stdout).toMatch(/acme\/widgets#1 .* not planned/);
  const { items } = JSON.parse((await run("precedents acme/widgets#2 --json")).stdout);
  expect(items[0].value).not.toHaveProperty("next_action");
});

it.each([
  ["sync acme/widgets --state sideways", 2],
  ["call no_such_tool", 2],
  ["show --from missing.txt", 2],
  ["competing --check", 2],
  ["sync nonsense", 1],
  ["sync acme/widgets acme/gone", 3],
  ["search anything", 3],
])("ends `%s` with %d and says why", async (words, expected) => {
  const { github, run } = await cliWorld();
  github.addRepository("acme/widgets");
  const { status, stderr } = await run(words);
  expect({ status, explained: /\w/.test(stderr) && !/\n\s+at /.test(stderr) }).toEqual({
    status: expected,
    explained: true,
  });
});

it.each(["portfolio", "rank acme/widgets", "competing acme/widgets#1"])(
  "suggests commands for `%s` that a shell runs until nothing is missing",
  async (words) => {
    const { github, env, home, run } = await cliWorld();
    const repo = github.addRepository("acme/widgets");
    repo.addIssue({ comments: [{ body: "Seen here too." }] });
    repo.addPullRequest({ author: "viewer" });
    const exec = withPullscope(env, home);
    let result = await run(words);
    expect(result.status).toBe(3);
    for (let round = 0; round < 4 && result.status !== 0; round++) {
      for (const [, line] of result.stderr.matchAll(/^To fetch what is missing: (.*)$/gm)) {
        expect(await exec("sh", "-c", line), line).toMatchObject({ code: 0 });
      }
      result = await run(words);
    }
    expect(result).toMatchObject({ status: 0, stderr: "" });
  },
);

it.each(["rank acme/absent", "competing acme/widgets#99", "show acme/widgets#99"])(
  "does not suggest the sync that `%s --refresh` has just tried",
  async (words) => {
    const { github, run } = await cliWorld();
    github.addRepository("acme/widgets");
    const { status, stderr } = await run(`${words} --refresh`);
    expect(status).toBe(3);
    expect(stderr).toContain("Not found");
    expect(stderr).not.toContain("To fetch what is missing");
  },
);

it("stops a push from a pre-push hook only when someone else changes the same files", async () => {
  const { github, env } = await cliWorld();
  const rival = github.addRepository("acme/widgets").addPullRequest({ author: "rival", files: ["src/taken.ts"] });
  const [checkout, fork] = [createCheckout(), temporaryFolder()];
  git(fork, "init", "--bare");
  git(checkout, "remote", "add", "upstream", "https://github.com/acme/widgets.git");
  const hook = "#!/bin/sh\npullscope competing --check --refresh\n[ $? -ne 4 ]\n";
  writeFileSync(join(checkout, ".git/hooks/pre-push"), hook, { mode: 0o755 });
  // In a linked worktree, git gives its hooks GIT_DIR.
  const worktree = join(temporaryFolder(), "work");
  git(checkout, "worktree", "add", "-b", "work", worktree);
  const push = () => withPullscope(env, worktree)("git", "push", fork, "work");

  const pushed = commit(worktree, { "src/free.ts": "mine" });
  expect(await push()).toMatchObject({ code: 0, stdout: expect.stringContaining(": none") });
  commit(worktree, { "src/taken.ts": "mine" });
  expect(await push()).toMatchObject({ code: 1, stdout: expect.stringContaining(rival.ref) });
  expect(git(fork, "rev-parse", "work")).toBe(pushed);
});

it("finds conflicts of a pull request and of a checkout with no remote, with 4 only under --check", async () => {
  const { github, run } = await cliWorld();
  const cwd = createCheckout();
  git(cwd, "switch", "--create", "work");
  git(cwd, "update-ref", "refs/pull/1/head", commit(cwd, { "README.md": "ours\n" }));
  git(cwd, "switch", "main");
  commit(cwd, { "README.md": "theirs\n" });
  const { ref } = github.addRepository("acme/widgets", { gitDirectory: join(cwd, ".git") }).addPullRequest({});
  expect(await run(`conflicts ${ref}`)).toMatchObject({ status: 0, stdout: `${ref}: conflicted\n  README.md\n` });
  git(cwd, "switch", "work");
  expect(await run("conflicts", { cwd })).toMatchObject({ status: 1, stderr: expect.stringContaining("--repo") });
  const { status, stdout } = await run("conflicts --check --json --repo acme/widgets", { cwd });
  expect([status, JSON.parse(stdout).items[0].value.paths]).toEqual([4, ["README.md"]]);
});

it("reads a ref list, a tool's input and .env as Windows saves them", async () => {
  const { github, home, run } = await cliWorld();
  const repo = github.addRepository("acme/widgets", { private: true });
  const threads = [repo.addIssue({}).ref, repo.addIssue({}).ref];
  const saved = (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  writeFiles(home, {
    ".env": saved(`# Mine\n\nGH_TOKEN="${github.token}"\n`),
    "refs.txt": saved(`"${threads[0]}"\n\n${threads[1]}\n`),
  });
  const synced = await run("sync --from refs.txt --json", { env: { GH_TOKEN: "" } });
  expect(JSON.parse(synced.stdout).result).toMatchObject({
    status: "complete",
    items: threads.map((key) => ({ key })),
  });
  const input = saved(JSON.stringify({ threads }, null, 2));
  expect(JSON.parse((await run("call corpus_get_threads --input -", { input })).stdout).items).toHaveLength(2);
});

it("counts a search after a plain sync as complete only when it finds something and names no state", async () => {
  const { github, run } = await cliWorld();
  github.addRepository("acme/widgets").addIssue({ title: "Crash on resize" });
  await run("sync acme/widgets");
  const results = await Promise.all(
    ["search resize", "search proxy", "search resize --state all"].map((words) => run(words)),
  );
  expect(results.map(({ status }) => status)).toEqual([0, 3, 3]);
  expect(results[0].stderr).toContain("The sync covered all open issues, not all issues.");
});
