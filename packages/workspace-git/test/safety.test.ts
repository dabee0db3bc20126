import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { inspect } from "node:util";
import { expect, test } from "vitest";
import { listen } from "../../../test-support/loopback.ts";
import { commit, createCheckout, git, temporaryFolder, writeFiles } from "../../../test-support/world.ts";
import { createGitClient } from "../src/index.ts";
import { client, contentsOf, pullRequest, readAll, recordedGit, serve, writeScript } from "./support.ts";

const ATTRIBUTES = "*.txt filter=mark merge=mark diff=mark\n";

test("no hook, merge driver, filter, fsmonitor or submodule of a repository runs", async () => {
  const [markers, scripts] = [temporaryFolder(), temporaryFolder()];
  const marking = (name, path = join(scripts, name)) => {
    writeScript(path, `touch '${join(markers, name)}'${name.endsWith("filter") ? "; cat" : ""}`);
    return path;
  };

  const origin = createCheckout({ ".gitattributes": ATTRIBUTES, "a.txt": "base\n" });
  const submodule = createCheckout({ ".gitattributes": ATTRIBUTES, "s.txt": "one\n" });
  git(origin, "-c", "protocol.file.allow=always", "submodule", "add", submodule, "vendor");
  commit(origin, {});
  const head_oid = pullRequest(origin, 1, { "a.txt": "theirs\n" });
  const base_oid = commit(origin, { "a.txt": "ours\n" });

  const hooks = join(scripts, "hooks");
  mkdirSync(hooks);
  for (const hook of ["reference-transaction", "post-index-change", "post-checkout"])
    marking("hook", join(hooks, hook));
  const { github, home, request } = await serve(origin);
  const settings = {
    "core.hooksPath": hooks,
    "core.fsmonitor": marking("fsmonitor"),
    "filter.mark.clean": marking("filter"),
    "filter.mark.smudge": marking("filter"),
    "merge.mark.driver": marking("driver"),
    "merge.default": "mark",
    "merge.renormalize": "true",
    "diff.mark.textconv": marking("textconv"),
    "submodule.recurse": "true",
  };
  for (const [key, value] of Object.entries(settings)) {
    git(origin, "config", key, value);
    git(origin, "config", "--file", join(home, ".gitconfig"), key, value);
  }
  git(join(origin, "vendor"), "config", "filter.mark.clean", marking("submodule-filter"));
  writeFiles(origin, { "a.txt": "mine\n", "vendor/s.txt": "two\n" });

  const user = createGitClient({ env: { PATH: process.env.PATH, HOME: home } });
  const snapshot = join(home, "snapshot");
  await user.prepareClone({ ...request, pull_requests: [1] });
  await user.fetchSnapshot({ ...request, directory: snapshot });
  await user.currentBranch(origin);
  expect(await user.inspectCheckout(origin)).toMatchObject({ uncommitted_paths: ["a.txt"] });
  for (const directory of [origin, request.directory, snapshot]) {
    const { entries } = await user.listTree(directory);
    expect(entries.at(-1)).toMatchObject({ path: "vendor", mode: "160000", size: null });
    expect(await readAll(user, directory, entries)).toHaveLength(3);
  }
  for (const directory of [origin, request.directory]) {
    expect(await user.checkMerges(directory, [{ base_oid, head_oid }])).toMatchObject([
      { value: { paths: ["a.txt"] } },
    ]);
  }
  expect(readdirSync(markers)).toEqual([]);
  expect(github.requests.every(({ path }) => path.startsWith("/acme/widgets.git/"))).toBe(true);

  // Plain git does run them, so the check above can fail.
  git(origin, "status");
  git(origin, "diff");
  git(origin, "branch", "another");
  git(origin, "merge-tree", "--write-tree", base_oid, head_oid);
  expect(readdirSync(markers).sort()).toEqual([
    "driver",
    "filter",
    "fsmonitor",
    "hook",
    "submodule-filter",
    "textconv",
  ]);
});

test("a remote or ref that git could take for an option or a program is refused before git sees it", async () => {
  const origin = createCheckout();
  const { github, home, request } = await serve(origin);
  const { client, commands } = recordedGit();
  const touch = `touch ${join(home, "marker")}`;
  const withPassword = request.url.replace("//", "//me:hunter2@");
  for (const url of [`--upload-pack=${touch}`, `ext::${touch}`, `file://${origin}`, origin, withPassword, ""]) {
    for (const fetch of [client.prepareClone, client.fetchSnapshot]) {
      const error = await fetch({ ...request, url }).catch((error) => error);
      expect(error.reason).toBe("invalid_remote");
      expect(inspect(error)).not.toContain("hunter2");
    }
  }
  for (const branch of [`--upload-pack=${touch}`, "-x", `ext::${touch}`, "main:other", "a..b", "*"]) {
    await expect(client.prepareClone({ ...request, branch })).rejects.toMatchObject({ reason: "invalid_ref" });
    await expect(client.inspectCheckout(origin, { branch })).rejects.toMatchObject({ reason: "invalid_ref" });
  }
  expect(commands()).toEqual([expect.stringMatching(/ version$/)]);
  expect(github.requests).toHaveLength(0);
  expect(existsSync(request.directory)).toBe(false);
  await expect(client.listTree(origin, "--help")).rejects.toMatchObject({ reason: "invalid_oid" });
});

const secretsOf = (token) => [token, Buffer.from(`x-access-token:${token}`).toString("base64")];

test("the token opens a private repository, and is in no argument or file", async () => {
  const { github, home, request } = await serve(createCheckout(), { private: true });
  const { client, commands } = recordedGit({ HOME: home });
  await expect(client.prepareClone({ ...request, token: null })).rejects.toMatchObject({ reason: "not_found" });
  await client.prepareClone(request);
  const seen = [...commands(), ...Object.values(contentsOf(home))].join("\n");
  expect(seen).toContain(request.url);
  for (const secret of secretsOf(github.token)) expect(seen).not.toContain(secret);
});

test("the token is in no error, even when the server repeats it", async () => {
  const token = "token-for-this-test";
  const { address } = await listen((request, response) => {
    response.writeHead(500, { "content-type": "text/plain" }).end(`Saw ${request.headers.authorization} ${token}\n`);
  });
  const request = { directory: temporaryFolder(), url: `http://${address}/a/b.git`, token };
  const error = await client.prepareClone(request).catch((error) => error);
  expect(error.message).toContain("Saw Basic");
  for (const secret of secretsOf(token)) expect(inspect(error)).not.toContain(secret);
});

test("a redirect is not followed, since the token would go with it", async () => {
  const { github, request } = await serve(createCheckout());
  const { address } = await listen(({ url }, response) =>
    response.writeHead(301, { location: github.url + url }).end(),
  );
  await expect(client.prepareClone({ ...request, url: `http://${address}/acme/widgets.git` })).rejects.toMatchObject({
    reason: "redirected",
  });
  expect(github.requests).toHaveLength(0);
});
