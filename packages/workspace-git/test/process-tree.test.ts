import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../test-support/world.ts";
import { createGitClient } from "../src/index.ts";
import { writeScript } from "./support.ts";

test("a git that is killed takes its helpers with it, and is reported at once", async () => {
  const folder = temporaryFolder();
  // The helper holds git's output open, so the answer can come only once it has ended.
  writeScript(join(folder, "git"), "sleep 60 &\nkill -KILL $$");
  const client = createGitClient({ env: { PATH: `${folder}:${process.env.PATH}` }, timeoutMs: 10_000 });
  await expect(client.version()).rejects.toMatchObject({ status: "retryable", reason: "git_failed" });
});
