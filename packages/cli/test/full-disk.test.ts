import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, it } from "vitest";
import { CLI } from "../../../test-support/executables.ts";
import { times } from "../../../test-support/world.ts";
import { cliWorld } from "./cli-world.ts";

const REPOSITORIES = times(4, (index) => `acme/app${index}`);

it.each([
  ["native", 1_200],
  ["native", 600],
  ["sqljs", 1_200],
])("completes a sync that filled the disk, once there is space (%s, %i blocks)", async (engine, blocks) => {
  const { github, env, run } = await cliWorld();
  for (const name of REPOSITORIES) {
    const repo = github.addRepository(name);
    times(40, (index) => repo.addIssue({ body: `word${index} `.repeat(700) }));
  }
  const args = ["sync", ...REPOSITORIES, "--json"];
  const limited = spawn("sh", ["-c", `ulimit -f ${blocks}; exec "$@"`, "sh", process.execPath, CLI, ...args], {
    env: { ...env, PULLSCOPE_ENGINE: engine },
  });
  const [stdout, stderr] = await Promise.all([text(limited.stdout), text(limited.stderr), once(limited, "close")]);
  expect(stdout + stderr).toMatch(/the disk is full/);

  const again = await run(args, { env: { PULLSCOPE_ENGINE: engine } });
  expect(again.stdout + again.stderr).not.toContain("the disk is full");
  expect(again.status).toBe(0);
  expect(JSON.parse(again.stdout).result.items.map(({ status }) => status)).toEqual(times(4, () => "complete"));
});
