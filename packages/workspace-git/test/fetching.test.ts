import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commit, createCheckout, git, temporaryFolder, times, writeFiles } from "../../../test-support/world.ts";
import { branch, client, pullRequest, readAll, recordedGit, serve } from "./support.ts";

test("a clone holds each pull request's head and paths, ready for a merge check", async () => {
  const origin = createCheckout({ "a.txt": "a\n", "old.txt": "old\n" });
  const merge_base = git(origin, "rev-parse", "HEAD");
  const first = pullRequest(origin, 1, { "a.txt": "first\n" });
  const second = pullRequest(origin, 12, () => git(origin, "mv", "old.txt", "new.txt"));
  const base_oid = commit(origin, { "a.txt": "main\n" });
  const { request } = await serve(origin);
  expect(await client.prepareClone({ ...request, pull_requests: [1, 12] })).toEqual({
    base_oid,
    heads: [
      { pull_request: 1, oid: first, merge_base, changed_paths: ["a.txt"] },
      { pull_request: 12, oid: second, merge_base, changed_paths: ["new.txt", "old.txt"] },
    ],
    changed_paths: ["a.txt", "new.txt", "old.txt"],
    problems: [],
  });
  const comparisons = [first, second].map((head_oid) => ({ base_oid, head_oid }));
  const items = await client.checkMerges(request.directory, comparisons);
  expect(items.map(({ value }) => value.paths)).toEqual([["a.txt"], []]);
});

test("preparing again follows a force push, and a missing pull request leaves the others", async () => {
  const origin = createCheckout();
  pullRequest(origin, 1, { "a.txt": "a" });
  const { request } = await serve(origin);
  await client.prepareClone({ ...request, pull_requests: [1] });
  git(origin, "branch", "-D", "pull-1");
  const oid = pullRequest(origin, 1, { "b.txt": "b" });
  expect(await client.prepareClone({ ...request, pull_requests: [1, 2] })).toMatchObject({
    heads: [{ oid, changed_paths: ["b.txt"] }],
    changed_paths: null,
    problems: [{ pull_request: 2, reason: "pull_request_not_found" }],
  });
});

test("two preparations of one folder can run at once, and lost objects are fetched again", async () => {
  const origin = createCheckout();
  const { request } = await serve(origin);
  const [one, other] = await Promise.all([client.prepareClone(request), client.prepareClone(request)]);
  expect(one).toEqual(other);
  rmSync(join(request.directory, "objects"), { recursive: true });
  await client.prepareClone(request);
  expect((await client.listTree(request.directory)).entries).toMatchObject([{ path: "README.md" }]);
});

test("a snapshot has the last commit and no history, and follows the branch", async () => {
  const origin = createCheckout();
  const old = git(origin, "rev-parse", "HEAD");
  const tip = commit(origin, { "a.txt": "a" });
  const { request } = await serve(origin);
  expect(await client.fetchSnapshot(request)).toBe(tip);
  await expect(client.listTree(request.directory, old)).rejects.toMatchObject({ reason: "object_missing" });
  const next = commit(origin, { "a.txt": "changed" });
  expect(await client.fetchSnapshot(request)).toBe(next);
  expect(await client.fetchSnapshot(request)).toBe(next);
  const blobs = await readAll(client, request.directory, (await client.listTree(request.directory)).entries);
  expect(blobs.map(({ content }) => Buffer.from(content).toString())).toEqual(["hello\n", "changed"]);
});

test("each failure to fetch has its own reason", async () => {
  const { github, request } = await serve(createCheckout());
  const reasonFor = (change) => client.prepareClone({ ...request, ...change }).catch(({ reason }) => reason);
  expect(await reasonFor({ url: `${github.url}/acme/absent.git` })).toBe("not_found");
  expect(await reasonFor({ url: `${github.url}/acme/absent.git`, token: null })).toBe("not_found");
  expect(await reasonFor({ token: "wrong" })).toBe("authentication_failed");
  expect(await reasonFor({ branch: "absent" })).toBe("branch_not_found");
});

test("a folder that holds something else is left alone", async () => {
  const { request } = await serve(createCheckout());
  writeFiles(request.directory, { "thesis.txt": "mine" });
  await expect(client.prepareClone(request)).rejects.toMatchObject({ reason: "folder_in_use" });
  expect(readdirSync(request.directory)).toEqual(["thesis.txt"]);
  expect(existsSync(join(request.directory, "HEAD"))).toBe(false);
});

const repositoryOf = (count) => {
  const folder = temporaryFolder();
  git(folder, "init", "--initial-branch=main");
  const files = times(
    count,
    (n) => `M 100644 inline src/${n % 100}/${n}.ts\ndata <<END\nexport const n = ${n};\nEND\n`,
  );
  execFileSync("git", ["fast-import", "--quiet"], {
    cwd: folder,
    env: { PATH: process.env.PATH },
    input: `commit refs/heads/main\ncommitter a <a@example.invalid> 0 +0000\ndata 0\n${files.join("")}`,
  });
  return folder;
};

test("reading 10,000 files takes as many git processes as reading one", async () => {
  const processesFor = async (count) => {
    const { request } = await serve(repositoryOf(count));
    const { client, commands } = recordedGit();
    const { entries } = await client.listTree(request.directory, await client.fetchSnapshot(request));
    const blobs = await readAll(client, request.directory, entries);
    expect(blobs).toHaveLength(count);
    expect(blobs.map(({ oid }) => oid)).toEqual(entries.map(({ oid }) => oid));
    return commands().length;
  };
  expect([await processesFor(1), await processesFor(10_000)]).toEqual([7, 7]);
});

test("a blob that is not there fails the read", async () => {
  await expect(readAll(client, createCheckout(), [{ oid: "1".repeat(40), size: 1 }])).rejects.toMatchObject({
    reason: "object_missing",
  });
});

test("heads are fetched from the ref that the forge keeps them in", async () => {
  const origin = createCheckout();
  pullRequest(origin, 5, { "other.txt": "other" });
  const oid = branch(origin, "merge-request", { "a.txt": "a" });
  git(origin, "update-ref", "refs/merge-requests/5/head", oid);
  const { request } = await serve(origin);
  const prepare = (pull_ref) => client.prepareClone({ ...request, pull_requests: [5], pull_ref });
  expect((await prepare("refs/merge-requests/*/head")).heads).toMatchObject([{ oid, changed_paths: ["a.txt"] }]);
  await expect(prepare("refs/merge-requests/5/head")).rejects.toMatchObject({ reason: "invalid_ref" });
});
