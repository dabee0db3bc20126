import { DatabaseSync } from "node:sqlite";
import { describe, expect, it } from "vitest";
import { ENGINES } from "../../../test-support/engines.ts";
import { HEARTBEAT_MS } from "../src/lifecycle.ts";
import { alter, done, eventually, finishAll, newPlace, open, request, startChild, untilAborted } from "./support.ts";

const values = (job) => job.result.items.map((item) => item.value ?? item.reason);

const recording = (runs) => (job) => {
  runs.push(job.pending);
  return finishAll(job);
};

/** A job that has finished one item and stalls, with the view that its handler has. */
const stalled = async (place) => {
  const reached = Promise.withResolvers();
  const owner = open(place, async (job) => {
    await job.finish([done(job.pending[0], "first owner")]);
    await job.checkpoint(1, "cursor");
    reached.resolve(job);
    await untilAborted(job);
  });
  const { id } = await owner.submit(request());
  return { id, owner, handle: await reached.promise };
};

describe.each(ENGINES)("a job on %s", (engine) => {
  it.each([
    ["adopted", async (jobs) => (await jobs.adopt())[0]],
    ["requested again", (jobs) => jobs.submit(request())],
  ])("shows as queued after kill -9, and goes on from its checkpoint when %s", async (_how, resume) => {
    const place = newPlace(engine);
    const child = startChild("stall", place);
    const id = await child.reached;
    const runs = [];
    const jobs = open(place, recording(runs));
    expect(await jobs.adopt()).toEqual([]);
    expect(await jobs.look(id)).toMatchObject({ status: "running", phase: "fetching", completed_items: 1 });

    await child.kill();
    const { items } = await jobs.wait([id], { timeoutMs: 150 });
    expect(items[0].value).toMatchObject({ status: "queued", completed_items: 1 });
    expect(await open(place).adopt()).toEqual([]);
    expect(runs).toEqual([]);

    expect((await resume(jobs)).id).toBe(id);
    expect(values(await jobs.ended(id))).toEqual(["from the child", "B", "C"]);
    expect(runs).toEqual([
      [
        { index: 1, key: "b", checkpoint: { page: 7 } },
        { index: 2, key: "c", checkpoint: undefined },
      ],
    ]);
    await jobs.close();
    using file = new DatabaseSync(place.path);
    expect(file.prepare("PRAGMA integrity_check").get().integrity_check).toBe("ok");
  });

  it("stops when another process cancels it, and keeps its outcomes", async () => {
    const place = newPlace(engine);
    const child = startChild("stall", place);
    const id = await child.reached;
    const jobs = open(place);
    const cancelled = await jobs.cancel([id]);
    expect(cancelled.items[0].value.status).toBe("cancelled");
    expect(values(cancelled.items[0].value)).toEqual(["from the child", "cancelled", "cancelled"]);
    const { status, stdout } = await child.finished;
    expect([status, stdout.trim().split("\n").slice(1).sort()]).toEqual([0, ["aborted", "cancelled"]]);
    expect(await jobs.cancel([id])).toEqual(cancelled);
  });

  // A forgotten heartbeat timer would hold the process for longer than this limit.
  it("lets its process exit once it has ended, and cannot be cancelled then", { timeout: HEARTBEAT_MS }, async () => {
    const place = newPlace(engine);
    const child = startChild("quick", place);
    const id = await child.reached;
    expect(await child.finished).toEqual({ status: 0, stdout: `${id}\nsucceeded\n`, stderr: "" });
    expect((await open(place).cancel([id])).items[0].value.status).toBe("succeeded");
  });

  it("is released with its checkpoint on closing, and taken by just one of two adopters", async () => {
    const place = newPlace(engine);
    const { id, owner, handle } = await stalled(place);
    await owner.close();
    expect(handle.signal.aborted).toBe(true);
    const runs = [];
    const adopters = [open(place, recording(runs)), open(place, recording(runs))];
    expect(await adopters[0].adopt(["job_other"])).toEqual([]);
    expect((await Promise.all(adopters.map((jobs) => jobs.adopt()))).flat()).toHaveLength(1);
    expect(values(await adopters[0].ended(id))).toEqual(["first owner", "B", "C"]);
    expect(runs).toMatchObject([[{ checkpoint: "cursor" }, {}]]);
  });

  it("is taken over when its lease runs out, and the former owner can write nothing", async () => {
    const place = newPlace(engine);
    const { id, owner, handle } = await stalled(place);
    await alter(place, "UPDATE jobs SET lease_until = 0");
    expect(await owner.adopt()).toEqual([]);
    const successor = open(place, async (job) => {
      await expect(handle.finish([done({ index: 1, key: "b" }, "too late")])).rejects.toThrow();
      await job.finish([done(job.pending[1])]);
    });
    await successor.adopt();
    expect(values(await successor.ended(id))).toEqual(["first owner", "not_reached", "C"]);
    await eventually(() => handle.signal.aborted).toBe(true);
  });

  it("fails instead of resuming when it has killed four owners without progress", async () => {
    const place = newPlace(engine);
    const { id, owner } = await stalled(place);
    await owner.close();
    const jobs = open(place, untilAborted);
    for (let death = 1; death <= 4; death++) {
      await alter(place, "UPDATE jobs SET status = 'running', lease_until = 0");
      const adopter = open(place, untilAborted);
      expect(await adopter.adopt()).toHaveLength(death < 4 ? 1 : 0);
      await adopter.close();
    }
    expect(await jobs.look(id)).toMatchObject({
      status: "failed",
      completed_items: 1,
      error: { reason: "crash_loop" },
    });
  });

  it("fails, rather than succeed with a gap, when its deferred writes were lost", async () => {
    const place = newPlace(engine);
    const jobs = open(place, async (job) => {
      await job.checkpoint(0, "cursor");
      await alter(place, "UPDATE jobs SET revision = revision - 1");
      await finishAll(job).catch(() => {});
    });
    expect(await jobs.run()).toMatchObject({ status: "failed", completed_items: 0, error: { reason: "writes_lost" } });
  });
});
