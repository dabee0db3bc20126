import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { startScript } from "../../test-support/executables.ts";
import { temporaryFolder } from "../../test-support/world.ts";

it.each([
  ["demo.mjs", /Required check e2e has never reported.*AssertionError: expected 503 to be 200/s],
  ["adapter-only.mjs", "Unresolved threads: 1"],
  ["corpus-from-adapter.mjs", /acme\/widgets#126 open.*bodies: complete/s],
  ["tool-as-function.mjs", "check_failing: Required check unit failed"],
  ["agent-framework.mjs", /The model was shown:.*Required check e2e has never reported/s],
  ["research-flow.mjs", /#120 is eligible.*Competing work: none.*#41.*fixed_by_pull_request acme\/widgets#44/s],
  ["three-issues.mjs", /#120.*Eligibility: eligible.*Nobody is on it.*#41.*\d calls/s],
  ["portfolio-over-mcp.mjs", /#125 conflicted, author.*#126 awaiting_review, maintainer.*overlap acme\/widgets#125/s],
])("%s runs", async (name, expected) => {
  const script = fileURLToPath(new URL(`../${name}`, import.meta.url));
  const env = { PATH: process.env.PATH, HOME: temporaryFolder() };
  const result = await startScript(script, [], { env }).finished;
  expect(result).toMatchObject({ status: 0, stdout: expect.stringMatching(expected) });
});
