import { expect, it } from "vitest";
import { REPORTED } from "./reported-verdicts.ts";
import { verdictWorld } from "./verdict-world.ts";

it.each(Object.entries(REPORTED))("%s", async (_, { repository, below, state, move, says, avoids, ready, waits }) => {
  const { add, analyze, run, syncStatus, rowOf } = await verdictWorld(repository);
  if (below) add(below);
  const pr = add(state);
  await syncStatus();
  const { next_move, next_step, merge_readiness } = await analyze(pr);
  const said = `${next_move}: ${next_step} (${merge_readiness})`;
  if (move) expect(next_move, said).toBe(move);
  if (says) expect(next_step).toMatch(says);
  if (avoids) expect(next_step).not.toMatch(avoids);
  if (ready !== undefined) expect(merge_readiness === "ready", said).toBe(ready);
  expect(await rowOf(pr)).toMatchObject({ next_move, next_step });
  const context = await run("github_pr_context", {
    prUrl: pr.ref,
    ...(waits !== undefined && { wait_for_checks_ms: 1 }),
  });
  expect(context).toMatchObject({ next_move, next_step });
  if (waits !== undefined) expect(context.wait.ended === "timed_out", context.wait.ended).toBe(waits);
});
