import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { startScript } from "../../test-support/executables.ts";
import { temporaryFolder } from "../../test-support/world.ts";

it("jobs-only.mjs resumes its job without repeating the finished item", async () => {
  const script = fileURLToPath(new URL("../jobs-only.mjs", import.meta.url));
  const { status, stdout, stderr } = await startScript(script, [], { env: { HOME: temporaryFolder() } }).finished;
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout.match(/Working on: fig/g)).toHaveLength(1);
  expect(stdout).toContain("succeeded: fig=3 pear=4 apple=5 banana=6");
});
