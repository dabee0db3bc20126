import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commit, createCheckout, git, temporaryFolder, writeFiles } from "../../../test-support/world.ts";
import { createGitClient } from "../src/index.ts";
import { client, contentsOf, writeScript } from "./support.ts";

test("a checkout with no remote gives its committed and uncommitted paths, and is not touched", async () => {
  const folder = createCheckout({ ".gitignore": "*.log", "old.txt": "old", "src/edited.txt": "a", "gone.txt": "b" });
  const base_oid = git(folder, "rev-parse", "HEAD");
  git(folder, "branch", "work");
  const base_tip_oid = commit(folder, { "only-on-main.txt": "main" });
  git(folder, "switch", "work");
  git(folder, "mv", "old.txt", "new.txt");
  const head_oid = commit(folder, {});
  writeFiles(folder, { "staged.txt": "s", "src/edited.txt": "b", "notes/new file.md": "n", "ignored.log": "i" });
  git(folder, "add", "staged.txt");
  rmSync(join(folder, "gone.txt"));
  const before = contentsOf(folder);

  const uncommitted_paths = ["gone.txt", "notes/new file.md", "src/edited.txt", "staged.txt"];
  expect(await client.inspectCheckout(join(folder, "src"))).toMatchObject({
    remotes: [],
    branch: "work",
    base_ref: "main",
    base_oid,
    base_tip_oid,
    head_oid,
    uncommitted_paths,
    changed_paths: [...uncommitted_paths, "new.txt", "old.txt"].sort(),
    problems: [],
  });
  expect(contentsOf(folder)).toEqual(before);
});

test("a fork is compared with its upstream, and a remote's password is left out", async () => {
  const folder = createCheckout();
  git(folder, "remote", "add", "origin", "https://me:hunter2@example.invalid/me/widgets.git");
  git(folder, "update-ref", "refs/remotes/upstream/main", "HEAD");
  git(folder, "update-ref", "refs/remotes/origin/main", commit(folder, { "mine.txt": "mine" }));
  const checkout = await client.inspectCheckout(folder);
  expect(checkout).toMatchObject({ base_ref: "upstream/main", changed_paths: ["mine.txt"] });
  const remotes = [{ name: "origin", url: "https://example.invalid/me/widgets.git" }];
  expect(checkout.remotes).toEqual(remotes);
  expect(await client.currentBranch(folder)).toMatchObject({ remotes, push_url: remotes[0].url });
});

test("without a base the paths are unknown, until the default branch is named", async () => {
  const folder = createCheckout();
  git(folder, "branch", "--move", "trunk");
  git(folder, "switch", "--create", "work");
  commit(folder, { "a.txt": "a" });
  expect(await client.inspectCheckout(folder)).toMatchObject({
    changed_paths: null,
    problems: [{ reason: "base_unknown" }],
  });
  expect(await client.inspectCheckout(folder, { branch: "trunk" })).toMatchObject({ changed_paths: ["a.txt"] });
});

test("a linked worktree with a detached head has its own changes", async () => {
  const folder = createCheckout();
  const linked = join(temporaryFolder(), "a: b");
  git(folder, "worktree", "add", "--detach", linked);
  writeFiles(folder, { "elsewhere.txt": "e" });
  writeFiles(linked, { "here.txt": "h" });
  expect(await client.inspectCheckout(linked)).toMatchObject({ branch: null, changed_paths: ["here.txt"] });
});

test("before the first commit every file is a change", async () => {
  const folder = temporaryFolder();
  git(folder, "init");
  writeFiles(folder, { "a.txt": "a" });
  expect(await client.inspectCheckout(folder)).toMatchObject({
    head_oid: null,
    changed_paths: ["a.txt"],
    problems: [{ reason: "no_commits" }],
  });
});

test.each([
  ["missing", null, "git_missing"],
  ["broken", "echo oops >&2; exit 1", "git_missing"],
  ["older than 2.38", "echo 'git version 2.37.1 (Apple Git-137.1)'", "git_too_old"],
])("a git that is %s is reported with the version to install", async (_, script, reason) => {
  const PATH = temporaryFolder();
  if (script) writeScript(join(PATH, "git"), script);
  await expect(createGitClient({ env: { PATH } }).inspectCheckout(PATH)).rejects.toMatchObject({
    reason,
    message: expect.stringContaining("2.38 or later"),
  });
});

test("a git that hangs is ended at the timeout", async () => {
  const folder = temporaryFolder();
  writeScript(join(folder, "git"), "sleep 600");
  const hanging = createGitClient({ env: { PATH: `${folder}:${process.env.PATH}` }, timeoutMs: 100 });
  await expect(hanging.version()).rejects.toMatchObject({ status: "retryable", reason: "timeout" });
});

test("the only branch of a checkout with no remote is its base, whatever its name", async () => {
  const folder = createCheckout();
  git(folder, "branch", "--move", "trunk");
  writeFiles(folder, { "a.txt": "a" });
  expect(await client.inspectCheckout(folder)).toMatchObject({ base_ref: "trunk", changed_paths: ["a.txt"] });
  git(folder, "remote", "add", "origin", "https://example.invalid/me/widgets.git");
  expect(await client.inspectCheckout(folder)).toMatchObject({ base_ref: null, changed_paths: null });
});
