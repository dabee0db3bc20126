import { once } from "node:events";
import { expect, it, onTestFinished } from "vitest";
import { CLI, startScript } from "../../../test-support/executables.ts";
import { times } from "../../../test-support/world.ts";
import { cliWorld } from "./cli-world.ts";

const setUp = async (issues) => {
  const world = await cliWorld();
  const repo = world.github.addRepository("acme/widgets");
  times(issues, () => repo.addIssue({}));
  const start = (words) => {
    const started = startScript(CLI, words.split(" "), world);
    onTestFinished(() => void started.child.kill("SIGKILL"));
    return started;
  };
  /** Sends the signal while the fourth page is on its way. */
  const stopMidway = async (words, signal) => {
    const { child, finished } = start(words);
    let pages = 1;
    world.github.onRequest(async ({ variables }) => {
      if (variables.after && ++pages === 4) await Promise.all([child.kill(signal), finished]);
    });
    return finished;
  };
  const stored = async () => JSON.parse((await world.run("rank acme/widgets --json")).stdout).total;
  return { ...world, start, stopMidway, stored };
};

it.each(["SIGINT", "SIGTERM"])("keeps what a sync stored before %s, and goes on from there", async (signal) => {
  const { github, run, stopMidway, stored } = await setUp(450);
  expect(await stopMidway("sync acme/widgets", signal)).toMatchObject({
    status: 130,
    stderr: expect.stringMatching(/^Interrupted.*\n$/),
  });
  expect(await stored()).toBeGreaterThanOrEqual(200);
  const sent = github.requests.length;
  expect((await run("sync acme/widgets")).status).toBe(0);
  expect(github.requests[sent].variables.after).toBeTruthy();
  expect(await stored()).toBe(450);
});

it("finishes a killed crawl's own job, within the next crawl's budget", async () => {
  const { github, run, stopMidway, stored } = await setUp(450);
  await run("source add acme/widgets --every 6h");
  await stopMidway("crawl", "SIGKILL");
  const sent = github.requests.length;
  const { status, stdout } = await run("crawl --json");
  const items = ["metadata", "threads"].map((step) => ({ key: `${step} acme/widgets`, status: "complete" }));
  expect(JSON.parse(stdout)).toMatchObject({ requests: github.requests.length - sent, jobs: [{ result: { items } }] });
  expect([status, await stored()]).toEqual([0, 450]);
});

it("crawls a source that is added while it watches, and ends when its reader leaves", async () => {
  const { github, run, start } = await setUp(1);
  const { child, finished } = start("crawl --watch --json");
  await once(child.stdout, "data");
  child.stdout.destroy();
  await run("source add acme/widgets");
  expect(await finished).toMatchObject({ status: 0, stderr: expect.stringMatching(/^Watching.*\n$/) });
  expect(github.requests).not.toEqual([]);
  expect((await run("source list")).stdout).toMatch(/ago\s+in \d+m\s+acme\/widgets/);
});

it.each([[["stdout"]], [["stdout", "stderr"]]])("keeps its exit status when %j is closed", async (streams) => {
  const { start } = await setUp(1);
  const { child, finished } = start("sync acme/widgets acme/gone");
  for (const stream of streams) child[stream].destroy();
  const { status, stderr } = await finished;
  expect(status).toBe(3);
  expect(stderr).not.toContain("EPIPE");
});
