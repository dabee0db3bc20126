import { existsSync } from "node:fs";
import * as Schema from "effect/Schema";
import { describe, expect, it } from "vitest";
import { ENGINES } from "../../../test-support/engines.ts";
import { Job } from "../src/index.ts";
import { alter, done, eventually, finishAll, newPlace, open, request, untilAborted } from "./support.ts";

const gate = () => Promise.withResolvers();
const outcomes = (job) => job.result.items.map((item) => item.value ?? item.reason);

describe.each(ENGINES)("a job on %s", (engine) => {
  it("moves through its phases and counts, and ends with every item in input order", async () => {
    const [fetched, stored] = [gate(), gate()];
    const jobs = open(newPlace(engine), async (job) => {
      const [a, b, c] = job.pending;
      job.setPhase("fetching", { completed: 1, total: job.arguments.pages });
      await fetched.promise;
      job.setPhase("storing");
      await job.finish([done(c)]);
      await stored.promise;
      await job.finish([done(b), done(a), done(c, "again")]);
    });
    const { id, ...submitted } = await jobs.submit(request(undefined, { pages: 5 }));
    expect(submitted).toMatchObject({ status: "queued", completed_items: 0, total_items: 3, retry_after_ms: 1000 });
    const look = () => jobs.look(id);
    await eventually(look).toMatchObject({
      status: "running",
      phase: "fetching",
      progress: { completed: 1, total: 5 },
    });
    fetched.resolve();
    await eventually(look).toMatchObject({ phase: "storing", completed_items: 1 });
    expect(await look()).not.toHaveProperty("progress");
    stored.resolve();
    const job = await jobs.ended(id);
    expect(job).toMatchObject({
      status: "succeeded",
      phase: "done",
      completed_items: 3,
      result: { status: "complete" },
    });
    expect(outcomes(job)).toEqual(["A", "B", "again"]);
    expect(Schema.is(Job)(job)).toBe(true);
  });

  it("succeeds with a partial result, in which an item that was skipped is not complete", async () => {
    const gone = { key: "b", status: "unavailable", reason: "gone", message: "It was deleted." };
    const jobs = open(newPlace(engine), (job) => job.finish([done(job.pending[0]), { index: 1, item: gone }]));
    expect(await jobs.run()).toMatchObject({
      status: "succeeded",
      completed_items: 2,
      result: { status: "partial", items: [{ value: "A" }, gone, { status: "retryable", reason: "not_reached" }] },
    });
  });

  it("discovers items, giving a known key its old index", async () => {
    const jobs = open(newPlace(engine), async (job) => {
      await job.addItems(["x", "y"]);
      const keys = ["y", "z", "x"];
      const indexes = await job.addItems(keys);
      await job.finish(keys.map((key, at) => done({ key, index: indexes[at] })));
    });
    expect(outcomes(await jobs.run([]))).toEqual(["X", "Y", "Z"]);
  });

  it("is the same job when requested again, until it has ended", async () => {
    const place = newPlace(engine);
    const release = gate();
    let runs = 0;
    const run = () => {
      runs += 1;
      return release.promise;
    };
    const [jobs, other] = [open(place, run), open(place, run)];
    const [first, ...repeats] = await Promise.all([
      jobs.submit(request(["a"], { x: 1, y: { p: 1, q: 2 } })),
      jobs.submit(request(["a"], { y: { q: 2, p: 1 }, x: 1 })),
      other.submit(request(["a"], { x: 1, y: { p: 1, q: 2 } })),
    ]);
    expect(repeats.map(({ id }) => id)).toEqual([first.id, first.id]);
    const different = await jobs.submit(request(["b"], { x: 1, y: { p: 1, q: 2 } }));
    release.resolve();
    await jobs.wait([first.id, different.id]);
    const later = await jobs.run(["a"], { x: 1, y: { p: 1, q: 2 } });
    expect(new Set([first.id, different.id, later.id]).size).toBe(3);
    expect(runs).toBe(3);
  });

  it("waits for a slot, is refused beyond the queue's bound, and never runs if cancelled while waiting", async () => {
    const release = gate();
    const started = [];
    const run = (job) => {
      started.push(job.pending[0].key);
      return release.promise;
    };
    const jobs = open(newPlace(engine), run, { concurrency: 1, maxQueued: 1 });
    const [a, b] = [await jobs.submit(request(["a"])), await jobs.submit(request(["b"]))];
    await expect(jobs.submit(request(["c"]))).rejects.toMatchObject({ status: "retryable", reason: "queue_full" });
    expect(await jobs.submit(request(["b"]))).toMatchObject({ id: b.id, status: "queued" });
    await jobs.cancel([b.id]);
    const c = await jobs.submit(request(["c"]));
    await eventually(() => started).toEqual(["a"]);
    release.resolve();
    await jobs.wait([a.id, c.id]);
    expect(started).toEqual(["a", "c"]);
  });

  it("is removed with its items when too many or too old, unless it is running", async () => {
    const place = newPlace(engine);
    const run = (job) => (job.arguments.hold ? untilAborted(job) : finishAll(job));
    const jobs = open(place, run, { retention: { maxJobs: 2 } });
    const ids = async (options) => (await jobs.list(options)).map(({ id }) => id);
    const running = await jobs.submit(request(["held"], { hold: true }));
    const ended = [];
    for (const key of ["a", "b", "c", "d"]) ended.unshift((await jobs.run([key])).id);
    expect(await ids()).toEqual([...ended.slice(0, 3), running.id]);
    expect(await ids({ active: true })).toEqual([running.id]);
    expect(await ids({ active: false, limit: 1 })).toEqual([ended[0]]);
    expect((await jobs.get([ended[3]])).items).toMatchObject([{ status: "unavailable", reason: "job_not_found" }]);

    await alter(place, "UPDATE jobs SET updated_at = updated_at - 8 * 86400000");
    const fresh = await jobs.run(["e"]);
    expect(await ids()).toEqual([fresh.id, running.id]);
    expect((await alter(place, "UPDATE job_items SET key = key")).changes).toBe(2);
  });

  it("can be waited for with a time limit, or with news of each change", async () => {
    const [first, second] = [gate(), gate()];
    const jobs = open(newPlace(engine), async (job) => {
      await first.promise;
      await job.finish([done(job.pending[0])]);
      await second.promise;
      await finishAll(job);
    });
    const { id } = await jobs.submit(request());
    expect((await jobs.wait([id, "job_none"], { timeoutMs: 20 })).items).toMatchObject([
      { value: { completed_items: 0, retry_after_ms: 1000 } },
      { reason: "job_not_found" },
    ]);
    const counts = new Set();
    const onChange = ({ items: [{ value }] }) => {
      counts.add(value.completed_items);
      (value.completed_items === 0 ? first : second).resolve();
    };
    expect((await jobs.wait([id, "job_none"], { onChange })).items[0].value.status).toBe("succeeded");
    expect([...counts]).toEqual([0, 1, 3]);
  });

  const limited = { status: "retryable", reason: "rate_limited", message: "Later.", retry_after_ms: 5 };
  const defect = (text) => ({ status: "failed", reason: "handler_error", message: expect.stringContaining(text) });

  it.each([
    ["throws a problem", () => Promise.reject({ ...limited, secret: "x" }), limited],
    ["throws an error", () => Promise.reject(new Error("boom")), defect("boom")],
    [
      "names no real item",
      (job) => job.finish([done(job.pending[1]), done({ index: 9, key: "z" })]),
      defect("no item 9"),
    ],
    ["gives a value that is not JSON", (job) => job.finish([done(job.pending[1], 1n)]), defect("BigInt")],
    ["gives no status", (job) => job.finish([{ index: 1, item: { key: "b", value: 1 } }]), defect("Item 1 needs")],
  ])("fails, keeping its outcomes, when its handler %s", async (_what, misbehave, error) => {
    const jobs = open(newPlace(engine), async (job) => {
      await job.finish([done(job.pending[0])]);
      if (job.pending.length > 1) await misbehave(job);
    });
    const job = await jobs.run();
    expect(job).toMatchObject({ status: "failed", completed_items: 1 });
    expect(job.error).toEqual(error);
    expect(outcomes(job)).toEqual(["A", "not_reached", "not_reached"]);
    expect((await jobs.run(["next"])).status).toBe("succeeded");
  });

  it("leaves no file behind when it is only looked for, or refused", async () => {
    const place = newPlace(engine);
    const jobs = open(place, finishAll);
    expect([await jobs.list(), await jobs.adopt()]).toEqual([[], []]);
    expect((await jobs.cancel(["job_none"])).items).toMatchObject([{ reason: "job_not_found" }]);
    await expect(jobs.submit({ ...request(), kind: "play" })).rejects.toThrow('no job kind "play". Known kinds: work');
    for (const invalid of [request(["a"], 1n), request([1]), { kind: "work", arguments: {} }]) {
      await expect(jobs.submit(invalid)).rejects.toMatchObject({ reason: "invalid_arguments" });
    }
    expect(existsSync(place.path)).toBe(false);
  });
});

it("runs in memory when given no path", async () => {
  expect(outcomes(await open({}, finishAll).run())).toEqual(["A", "B", "C"]);
});

it.each([
  [{ concurrency: 0 }, "concurrency must be"],
  [{ maxQueued: -1 }, "maxQueued must be"],
  [{ retention: { maxJobs: -1 } }, "retention.maxJobs must be"],
  [{ retention: { maxAgeMs: -1 } }, "retention.maxAgeMs must be"],
])("refuses the options %j", async (options, message) => {
  await expect(open({}, finishAll, options).submit(request())).rejects.toThrow(message);
});
