import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commit, createCheckout, git, temporaryFolder, times, writeFiles } from "../../../test-support/world.ts";
import { branch, client, contentsOf, serve } from "./support.ts";

const edited = (lines = {}) => times(40, (index) => `${lines[index + 1] ?? `line ${index + 1}`}\n`).join("");

const rename = (folder, to) => git(folder, "mv", "a.txt", to);
const edit = (lines) => (folder) => writeFiles(folder, { "a.txt": edited(lines) });
const write = (files) => (folder) => writeFiles(folder, files);

test.each([
  ["edits of different files", write({ "b.txt": "b" }), write({ "c.txt": "c" }), []],
  ["edits of lines 2 and 38 of one file", edit({ 2: "ours" }), edit({ 38: "theirs" }), []],
  ["the same edit on both sides", edit({ 2: "same", 9: "ours" }), edit({ 2: "same" }), []],
  ["different edits of one line", edit({ 2: "ours" }), edit({ 2: "theirs" }), ["a.txt"]],
  ["a rename and an edit", (folder) => rename(folder, "b.txt"), edit({ 2: "theirs" }), []],
  ["two renames", (one) => rename(one, "b.txt"), (one) => rename(one, "c.txt"), ["a.txt", "b.txt", "c.txt"]],
  ["a deletion and an edit", (folder) => git(folder, "rm", "a.txt"), edit({ 2: "theirs" }), ["a.txt"]],
  ["two edits of a binary file", write({ "logo.png": "\0ours" }), write({ "logo.png": "\0theirs" }), ["logo.png"]],
  ["a file and a folder of one name", write({ docs: "file" }), write({ "docs/a.md": "page" }), ["docs"]],
  ["two files of one odd name", write({ '-é "\n.txt': "ours" }), write({ '-é "\n.txt': "theirs" }), ['-é "\n.txt']],
])("%s give the right conflicts, and change nothing", async (_, ours, theirs, paths) => {
  const folder = createCheckout({ "a.txt": edited(), "logo.png": "\0base" });
  const merge_base = git(folder, "rev-parse", "HEAD");
  const base_oid = branch(folder, "ours", () => ours(folder));
  const head_oid = branch(folder, "theirs", () => theirs(folder));
  const before = contentsOf(folder);
  expect(await client.checkMerges(folder, [{ base_oid, head_oid }])).toEqual([
    {
      key: `${base_oid}...${head_oid}`,
      status: "complete",
      value: { conflicted: paths.length > 0, paths, merge_base },
    },
  ]);
  expect(contentsOf(folder)).toEqual(before);
});

test("a comparison that cannot be made spoils only its own item", async () => {
  const folder = createCheckout();
  const base_oid = git(folder, "rev-parse", "HEAD");
  const ahead = branch(folder, "ahead", { "b.txt": "b" });
  git(folder, "switch", "--orphan", "unrelated");
  const unrelated = commit(folder, { "c.txt": "c" });
  const heads = [unrelated, "1".repeat(40), git(folder, "rev-parse", "HEAD^{tree}"), "--help", "main", ahead];
  const items = await client.checkMerges(
    folder,
    heads.map((head_oid) => ({ base_oid, head_oid })),
  );
  expect(items.map(({ status, reason, value }) => [status, reason, value?.conflicted])).toEqual([
    ["unavailable", "unrelated_histories", undefined],
    ["unavailable", "object_missing", undefined],
    ["failed", "not_a_commit", undefined],
    ["failed", "invalid_oid", undefined],
    ["failed", "invalid_oid", undefined],
    ["complete", undefined, false],
  ]);
});

const diverged = () => {
  const folder = createCheckout({ "a.txt": edited() });
  const base_oid = branch(folder, "ours", { "a.txt": edited({ 2: "ours" }) });
  const head_oid = branch(folder, "theirs", { "a.txt": edited({ 38: "theirs" }) });
  return { folder, comparison: { base_oid, head_oid } };
};

test("a partial clone's missing file makes the result unknown, and is not fetched", async () => {
  const { folder, comparison } = diverged();
  const { github } = await serve(folder);
  const partial = temporaryFolder();
  git(folder, "config", "uploadpack.allowFilter", "true");
  git(partial, "clone", "--bare", "--filter=blob:none", `file://${folder}`, ".");
  git(partial, "remote", "set-url", "origin", `${github.url}/acme/widgets.git`);
  expect(await client.checkMerges(partial, [comparison])).toMatchObject([{ reason: "object_missing" }]);
  expect((await client.listTree(partial)).entries).toMatchObject([{ path: "a.txt", size: null }]);
  expect(github.requests).toHaveLength(0);
});

test("a shallow clone gives unknown rather than a guess", async () => {
  const { folder, comparison } = diverged();
  const shallow = temporaryFolder();
  git(shallow, "clone", "--depth=1", "--no-single-branch", `file://${folder}`, ".");
  expect(await client.checkMerges(shallow, [comparison])).toMatchObject([{ reason: "shallow_clone" }]);
});

test("a folder that is no longer a repository is named in the error", async () => {
  const { folder, comparison } = diverged();
  rmSync(join(folder, ".git"), { recursive: true });
  await expect(client.checkMerges(folder, [comparison])).rejects.toMatchObject({
    reason: "not_a_checkout",
    message: expect.stringContaining(folder),
  });
});
