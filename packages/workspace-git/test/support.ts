import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { commit, git, startWorld, temporaryFolder } from "../../../test-support/world.ts";
import { createGitClient } from "../src/index.ts";

export const client = createGitClient({ env: { PATH: process.env.PATH } });

export const writeScript = (path, body) => writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });

/** Puts a git on PATH that notes its arguments, then runs the real one. */
export const recordedGit = (env = {}) => {
  const folder = temporaryFolder();
  const log = join(folder, "log");
  const real = execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim();
  writeScript(join(folder, "git"), `echo "$*" >> '${log}'\nexec '${real}' "$@"`);
  return {
    client: createGitClient({ env: { ...env, PATH: `${folder}:${process.env.PATH}` } }),
    commands: () => (existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : []),
  };
};

/** Every file under a folder, with its bytes. */
export const contentsOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((path) => [path, readFileSync(path, "latin1")]),
  );

/** Commits on a new branch from main, and returns to main. `change` is some files, or a function. */
export const branch = (folder, name, change) => {
  git(folder, "switch", "--create", name, "main");
  if (typeof change === "function") change();
  const oid = commit(folder, typeof change === "function" ? {} : change);
  git(folder, "switch", "main");
  return oid;
};

export const pullRequest = (folder, number, change) => {
  const oid = branch(folder, `pull-${number}`, change);
  git(folder, "update-ref", `refs/pull/${number}/head`, oid);
  return oid;
};

export const serve = async (folder, input = {}) => {
  const { github, home } = await startWorld();
  github.addRepository("acme/widgets", { gitDirectory: join(folder, ".git"), ...input });
  const request = { directory: join(home, "clone"), url: `${github.url}/acme/widgets.git`, token: github.token };
  return { github, home, request };
};

export const readAll = async (reader, directory, entries) => {
  const oids = entries.filter(({ size }) => size !== null).map(({ oid }) => oid);
  return (await Array.fromAsync(reader.readBlobs(directory, oids))).flat();
};
