import { expect, it } from "vitest";
import { runCli } from "../../../test-support/executables.ts";
import { startWorld } from "../../../test-support/world.ts";

const setUp = async (pullRequest) => {
  const { github, env } = await startWorld();
  const { ref } = github.addRepository("acme/widgets").addPullRequest({ checks: [{ name: "unit" }], ...pullRequest });
  return { env, ref };
};

it("prints findings as Markdown, or as JSON", async () => {
  const { env, ref } = await setUp({ mergeable: "CONFLICTING" });
  expect(await runCli(["analyze", ref], { env })).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringMatching(/`conflict`.*Next \(author\).*Not checked/s),
  });
  expect(JSON.parse((await runCli(["analyze", ref, "--json"], { env })).stdout).findings[0].code).toBe("conflict");
});

it("ends with 3 when something is unknown, and with 2 for text that is no ref", async () => {
  const { env, ref } = await setUp({ mergeable: "UNKNOWN" });
  expect((await runCli(["analyze", ref], { env })).status).toBe(3);
  expect(await runCli(["analyze", "nonsense"], { env })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Invalid URL"),
  });
});
