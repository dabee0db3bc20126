import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { startScript } from "../../test-support/executables.ts";
import { temporaryFolder } from "../../test-support/world.ts";

const ROOT = join(import.meta.dirname, "../..");

it.each([
  ["demo.mjs", /Required check e2e has never reported.*AssertionError: expected 503 to be 200/s],
  ["adapter-only.mjs", "Unresolved threads: 1"],
  ["tool-as-function.mjs", "check_failing: Required check unit failed"],
  ["agent-framework.mjs", /The model was shown:.*Required check e2e has never reported/s],
  ["research-flow.mjs", /#120 is eligible.*Competing work: none.*#41.*fixed_by_pull_request acme\/widgets#44/s],
  ["portfolio-over-mcp.mjs", /#125 conflicted, author.*#126 awaiting_review, maintainer.*overlap acme\/widgets#125/s],
  ["corpus-only.mjs", /#1: Export drops the last row.*#99: not_stored.*#1: competing.*#2: unknown/s],
  ["jobs-only.mjs", "succeeded: fig=3 pear=4 apple=5 banana=6"],
])("%s of 38ba9d6 runs unchanged against today's packages", async (name, expected) => {
  // The examples expect to stand beside packages/, with their dependencies installed.
  const HOME = temporaryFolder();
  cpSync(join(ROOT, "compatibility/examples/38ba9d6"), join(HOME, "examples"), { recursive: true });
  for (const path of ["packages", "examples/node_modules"]) symlinkSync(join(ROOT, path), join(HOME, path), "junction");
  const env = { PATH: process.env.PATH, HOME };
  const result = await startScript(join(HOME, "examples", name), [], { env }).finished;
  expect(result).toMatchObject({ status: 0, stdout: expect.stringMatching(expected) });
});
