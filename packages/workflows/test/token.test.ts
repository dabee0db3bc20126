import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { startWorld, temporaryFolder, writeFiles } from "../../../test-support/world.ts";
import { openPullscope } from "./support.ts";

const setUp = async (files) => {
  const { github, env } = await startWorld();
  const { url } = github.addRepository("acme/widgets", { private: true }).addPullRequest({});
  const cwd = temporaryFolder();
  writeFiles(cwd, files(github.token, cwd));
  const open = (options) =>
    openPullscope({ env: { ...env, GH_TOKEN: undefined, PATH: cwd }, cwd, discoverToken: true, ...options });
  const reads = async (pullscope) => (await pullscope.call("github_pr_context", { prUrl: url })).outcome !== "error";
  return { cwd, open, reads };
};

it.each([
  ["plain", (token) => `GH_TOKEN=${token}`],
  ["BOM, CRLF and quotes", (token) => `\uFEFFGITHUB_TOKEN="${token}"\r\n\r\n`],
  ["export and a comment", (token) => `# mine\nnot a setting\nexport GH_TOKEN = '${token}' # read only\n`],
  ["UTF-16", (token) => Buffer.from(`\uFEFFGH_TOKEN=${token}\r\n`, "utf16le")],
  ["an endpoint, which is ignored", (token) => `GITHUB_API_URL=http://plain.invalid\nGH_TOKEN=${token}`],
])("finds the token in a .env: %s", async (_, content) => {
  const { open, reads } = await setUp((token) => ({ ".env": content(token) }));
  expect(await reads(open())).toBe(true);
});

it("leaves .env alone for an embedder who did not ask", async () => {
  const { open, reads } = await setUp((token) => ({ ".env": `GH_TOKEN=${token}` }));
  expect(await reads(open({ discoverToken: false }))).toBe(false);
});

it("asks gh once, for the host that will receive the token", async () => {
  const { cwd, open, reads } = await setUp((token, folder) => ({
    gh: `#!/bin/sh\necho "$@" >> "${folder}/calls"\necho ${token}\n`,
  }));
  chmodSync(join(cwd, "gh"), 0o755);
  const pullscope = open();
  expect([await reads(pullscope), await reads(pullscope)]).toEqual([true, true]);
  expect(readFileSync(join(cwd, "calls"), "utf8")).toMatch(/^auth token --hostname 127\.0\.0\.1:\d+\n$/);
});
