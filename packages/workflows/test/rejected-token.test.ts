import { expect, onTestFinished, test } from "vitest";
import { startWorld } from "../../../test-support/world.ts";
import { createPullscope } from "../src/index.ts";

test.each([
  ["github_pr_context", { prUrl: "acme/widgets#1" }],
  ["github.sync_threads", { repositories: ["acme/widgets"] }],
])("%s asks twice with a rejected token, and works when GitHub takes it again", async (tool, input) => {
  const { github, env } = await startWorld();
  github.addRepository("acme/widgets").addPullRequest({});
  const pullscope = createPullscope({ env });
  onTestFinished(() => pullscope.close());
  const call = () => pullscope.call(tool, input, { untilDone: true });
  github.fail("unauthorized", { times: 2 });
  expect(JSON.stringify((await call()).result)).toContain("Authentication failed");
  expect(github.requests).toHaveLength(2);
  expect((await call()).outcome).toBe("complete");
});
