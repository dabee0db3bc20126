import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { startScript } from "../../test-support/executables.ts";
import { temporaryFolder } from "../../test-support/world.ts";

it("corpus-only.mjs answers from the embedder's own threads", async () => {
  const script = fileURLToPath(new URL("../corpus-only.mjs", import.meta.url));
  const { status, stdout, stderr } = await startScript(script, [], { env: { HOME: temporaryFolder() } }).finished;
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toContain("acme/app#1: Export drops the last row\nacme/app#99: not_stored");
  expect(stdout).toContain("Work on acme/app#1: competing\nWork on acme/app#2: unknown");
});
