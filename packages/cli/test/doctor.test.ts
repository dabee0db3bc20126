import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder, times } from "../../../test-support/world.ts";
import { cliWorld } from "./cli-world.ts";

const examine = async (run, env) => {
  const { status, stdout } = await run("doctor --json", { env });
  return { status, stdout, ...Object.fromEntries(JSON.parse(stdout).checks.map((one) => [one.check, one])) };
};

it("names the token's source and owner when all is well", async () => {
  const { github, run } = await cliWorld();
  const { status, stdout } = await run("doctor");
  expect(status).toBe(0);
  expect(stdout).toMatch(/^ok +token +From GH_TOKEN, for viewer.*\n(ok .*\n){6}$/);
  expect(stdout).not.toContain(github.token);
});

it("warns, with remedies, when there is no token and no git", async () => {
  const { run } = await cliWorld();
  expect(await examine(run, { GH_TOKEN: "", PATH: temporaryFolder() })).toMatchObject({
    status: 0,
    token: { status: "warning", remedy: expect.stringContaining("GH_TOKEN") },
    git: { status: "warning", remedy: expect.stringMatching(/install/i) },
  });
});

it("fails on a token that GitHub refuses, without printing it", async () => {
  const { run } = await cliWorld();
  const found = await examine(run, { GH_TOKEN: "not-the-token" });
  expect(found).toMatchObject({ status: 1, token: { status: "failed" }, rate_limit: { status: "unknown" } });
  expect(found.stdout).not.toContain("not-the-token");
});

it("counts the repositories of an intact corpus", async () => {
  const { github, run } = await cliWorld();
  github.addRepository("acme/widgets").addIssue();
  await run("sync acme/widgets");
  expect((await examine(run)).corpus.detail).toMatch(/intact, with the issues of 1 repository\.$/);
});

it("fails on a damaged corpus, and leaves it as it is", async () => {
  const { github, env, run } = await cliWorld();
  const repo = github.addRepository("acme/widgets");
  times(50, (n) => repo.addIssue({ body: `word${n} `.repeat(200) }));
  await run("sync acme/widgets");
  const path = join(env.PULLSCOPE_HOME, "corpus.db");
  const whole = readFileSync(path);
  for (const damaged of [Buffer.from(whole).fill(7, whole.length / 2), Buffer.from("Not a database.".repeat(99))]) {
    writeFileSync(path, damaged);
    const { status, corpus } = await examine(run);
    expect([status, corpus.status]).toEqual([1, "failed"]);
    expect(`${corpus.detail} ${corpus.remedy}`).toMatch(/move it/i);
    expect(readFileSync(path).equals(damaged)).toBe(true);
  }
});
