import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { startScript } from "../../test-support/executables.ts";
import { temporaryFolder } from "../../test-support/world.ts";

it.each([
  ["demo.mjs", "Required check e2e has never reported"],
  ["demo.mjs", "AssertionError: expected 503 to be 200"],
  ["adapter-only.mjs", "Unresolved threads: 1"],
  ["tool-as-function.mjs", "check_failing: Required check unit failed"],
])("%s runs", async (name, expected) => {
  const script = fileURLToPath(new URL(`../${name}`, import.meta.url));
  const env = { PATH: process.env.PATH, HOME: temporaryFolder() };
  const result = await startScript(script, [], { env }).finished;
  expect(result).toMatchObject({ status: 0, stdout: expect.stringContaining(expected) });
});
