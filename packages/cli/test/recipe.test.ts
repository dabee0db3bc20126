import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { times } from "../../../test-support/world.ts";
import { cliWorld } from "./cli-world.ts";

const REPO = "acme/widgets";
const README = readFileSync(new URL("../../../README.md", import.meta.url), "utf8");

const tracker = async (threads) => {
  const world = await cliWorld();
  const repo = world.github.addRepository(REPO);
  times(threads, (index) => {
    const time = new Date(Date.UTC(2024, 0, 1) + index * 600_000);
    const thread = { createdAt: time, updatedAt: time, state: index % 12 === 0 ? "OPEN" : "CLOSED" };
    return index % 5 === 4 ? repo.addPullRequest(thread) : repo.addIssue(thread);
  });
  return world;
};

it("runs the README's recipe on a tracker that is over the default limit", { timeout: 180_000 }, async () => {
  const { run } = await tracker(5_100);
  const recipe = [...README.matchAll(/^pullscope ((?:sync|rank|precedents) owner\/repo.*?) +# /gm)];
  expect(recipe).toHaveLength(3);
  for (const [, words] of recipe) expect(await run(words.replace("owner/repo", REPO))).toMatchObject({ status: 0 });
});

it("prints the command that goes on from a limit", async () => {
  const { github, run } = await tracker(900);
  const cut = await run(`sync ${REPO} --state all --limit 800`);
  expect(cut.status).toBe(3);
  const before = github.requests.length;
  expect((await run(/To go on from here: pullscope (.*)/.exec(cut.stderr)[1])).status).toBe(0);
  expect(github.requests.length - before).toBeLessThanOrEqual(6);
});
