import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { startFakeGitHub } from "../packages/fake-github/src/index.ts";
import { startFakeServer, text } from "../packages/fake-server/src/index.ts";

export const temporaryFolder = () => {
  const folder = mkdtempSync(join(tmpdir(), "pullscope-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
};

export const writeFiles = (folder, files) => {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
};

/** Stands in for the other forges until a test starts their fakes, so that a link to one never reaches the real host. */
const startEmptyForges = async () => {
  const notFound = () => text("Not found", 404);
  const { origin, close } = await startFakeServer({ answer: notFound, unauthorized: notFound, rateLimited: notFound });
  onTestFinished(() => close());
  return { PULLSCOPE_GITLAB_API_URL: `${origin}/api/v4`, PULLSCOPE_BITBUCKET_API_URL: `${origin}/2.0` };
};

/** A fake GitHub, and an environment that reaches it and nothing of the developer's own. */
export const startWorld = async (options) => {
  const github = await startFakeGitHub(options);
  onTestFinished(() => github.close());
  const home = temporaryFolder();
  const forges = { ...(await startEmptyForges()), ...github.env };
  const env = { PATH: process.env.PATH, HOME: home, PULLSCOPE_HOME: join(home, "pullscope"), ...forges };
  return { github, home, env };
};

export const git = (folder, ...args) =>
  execFileSync("git", ["-c", "user.name=author", "-c", "user.email=author@example.invalid", ...args], {
    cwd: folder,
    encoding: "utf8",
    env: { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" },
    stdio: ["ignore", "pipe", "pipe"],
  }).trim();

export const commit = (folder, files) => {
  writeFiles(folder, files);
  git(folder, "add", "--all");
  git(folder, "commit", "--allow-empty", "--message", "change");
  return git(folder, "rev-parse", "HEAD");
};

export const createCheckout = (files = { "README.md": "hello\n" }) => {
  const folder = temporaryFolder();
  git(folder, "init", "--initial-branch=main");
  commit(folder, files);
  return folder;
};

/** A seeded generator of numbers in [0, 1), with helpers. */
export const seeded = (seed) => {
  let state = seed;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const below = (limit) => Math.floor(next() * limit);
  const pick = (values) => values[below(values.length)];
  const text = (pieces, most) => Array.from({ length: below(most + 1) }, () => pick(pieces)).join("");
  return { next, below, pick, text };
};

/** One seed for a property test, or `PROPERTY_SEEDS` of them. They lie far apart, since near ones start alike. */
export const seeds = (first) => times(Number(process.env.PROPERTY_SEEDS) || 1, (index) => first + index * 1_000_003);

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
