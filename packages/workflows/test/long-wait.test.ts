import { expect, it } from "vitest";
import { waitThroughRounds } from "../src/features/pull-request/long-wait.ts";

const waited = (ended, running, required_checks = []) => ({
  outcome: "partial",
  data: { wait: { ended, running, head_sha: "abc1234" }, required_checks, optional_checks: [] },
});
const outage = { outcome: "error", problem: { status: "retryable", message: "Down.", retry_after_ms: 1 } };

/** Gives the inputs of the rounds that a wait makes, when these are their answers. */
const roundsOf = async (answers, input = {}) => {
  const inputs = [];
  await waitThroughRounds(async (round) => answers[inputs.push(round) - 1], { prUrl: "a/b#1", ...input }, {});
  return inputs;
};

it("stays on the first head, outlasts an outage, and reads logs only at the end", async () => {
  const failed = waited("required_failure", 0, [{ log_reason: "not_requested" }]);
  const answers = [waited("timed_out", 1), outage, failed, failed];
  expect((await roundsOf(answers)).map((round) => [round.wait_head_sha, round.include_logs])).toEqual([
    [undefined, false],
    ["abc1234", false],
    ["abc1234", false],
    ["abc1234", true],
  ]);
  expect(await roundsOf(answers, { include_logs: false })).toHaveLength(3);
});

it.each([
  ["two rounds with nothing running", Array(9).fill(waited("timed_out", 0)), 2],
  ["a failure of the first round", Array(9).fill(outage), 1],
  ["six failures in a row", [waited("timed_out", 1), ...Array(9).fill(outage)], 7],
])("gives up after %s", async (_, answers, rounds) => {
  expect(await roundsOf(answers)).toHaveLength(rounds);
});
