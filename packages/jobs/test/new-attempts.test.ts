import { describe, expect, it } from "vitest";
import { alter, done, eventually, finishAll, newPlace, open, request, untilAborted } from "./support.ts";

const refused = ({ index, key }) => ({
  index,
  item: { key, status: "failed", reason: "disk_full", message: "The disk is full." },
});

describe.each(["sqljs", "native"])("an item that failed on %s", (engine) => {
  it.each(["requested again", "adopted"])("is tried again when its job is %s", async (how) => {
    const place = newPlace(engine);
    const first = open(place, async (job) => {
      await job.finish([done(job.pending[0]), refused(job.pending[1])]);
      await untilAborted(job);
    });
    const { id } = await first.submit(request());
    await eventually(() => first.look(id)).toMatchObject({ completed_items: 2 });
    await first.close();

    const runs = [];
    const second = open(place, (job) => {
      runs.push(job.pending.map(({ key }) => key));
      return finishAll(job);
    });
    await (how === "adopted" ? second.adopt() : second.submit(request()));
    expect(await second.ended(id)).toMatchObject({ completed_items: 3, result: { status: "complete" } });
    expect(runs).toEqual([["b", "c"]]);
  });

  it.each([
    [true, "complete", [["a", "b", "c"], ["b"]]],
    [false, "partial", [["a", "b", "c"]]],
  ])("is tried again by a running job only if it is asked for again (%s)", async (asks, status, expected) => {
    const gate = Promise.withResolvers();
    const runs = [];
    const jobs = open(newPlace(engine), async (job) => {
      if (runs.push(job.pending.map(({ key }) => key)) > 1) return finishAll(job);
      await job.finish([done(job.pending[0]), refused(job.pending[1])]);
      await gate.promise;
      await job.finish([done(job.pending[2])]);
    });
    const { id } = await jobs.submit(request());
    await eventually(() => jobs.look(id)).toMatchObject({ completed_items: 2 });
    if (asks) expect((await jobs.submit(request())).id).toBe(id);
    gate.resolve();
    expect(await jobs.ended(id)).toMatchObject({ completed_items: 3, result: { status } });
    expect(runs).toEqual(expected);
  });
});

it("runs a job again, whose failure could not be stored, for another process that has asked for it", async () => {
  const place = newPlace("native");
  const refuseEnding = `CREATE TRIGGER refuse BEFORE UPDATE OF ended_at ON jobs BEGIN SELECT RAISE(ABORT, 'full'); END`;
  let runs = 0;
  const server = open(place, async (job) => {
    if (++runs > 1) return finishAll(job);
    await alter(place, refuseEnding);
    await job.finish(job.pending.map(refused));
  });
  const failed = await server.run();
  expect(failed.status).toBe("failed");

  const command = open(place, finishAll);
  expect((await command.submit(request())).id).toBe(failed.id);
  await alter(place, "DROP TRIGGER refuse");
  expect(await command.ended(failed.id)).toMatchObject({ status: "succeeded", result: { status: "complete" } });
});
