import { fileLayer } from "@pullscope/sqlite/node";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { describe, expect, it } from "vitest";
import { ENGINES } from "../../../test-support/engines.ts";
import { JobReader, Jobs } from "../src/index.ts";
import { alter, done, newPlace, open, request, untilAborted } from "./support.ts";

const Greeting = Context.Service("Greeting");

const withJobs = (place, run, program) => {
  const services = Layer.merge(Jobs.layer([{ kind: "work", run }]), JobReader.layer);
  const layer = Layer.provide(services, [fileLayer(place), Layer.succeed(Greeting, "hello")]);
  return Effect.runPromise(Effect.provide(Effect.scoped(Effect.gen(program)), layer));
};

const ended = (id) =>
  JobReader.use((reader) => reader.wait([id], { timeoutMs: 20_000 })).pipe(Effect.map(({ items }) => items[0].value));

const greet = (job) => Greeting.use((greeting) => job.finish(job.pending.map((item) => done(item, greeting))));

describe.each(ENGINES)("the layers on %s", (engine) => {
  it("adopt in the background, and give handlers their services", async () => {
    const place = newPlace(engine);
    const first = open(place, untilAborted);
    const { id } = await first.submit(request(["a"]));
    await first.close();
    const job = await withJobs(place, greet, function* () {
      yield* Effect.forkScoped((yield* Jobs).adoptForever);
      return yield* ended(id);
    });
    expect(job).toMatchObject({ status: "succeeded", result: { items: [{ value: "hello" }] } });
  });

  it.each([
    ["dies", () => Effect.die(new Error("boom"))],
    ["interrupts itself", () => Effect.interrupt],
    ["throws before it gives an effect", (job) => job.missing.field],
  ])("fail a job whose handler %s", async (_what, run) => {
    const job = await withJobs(newPlace(engine), run, function* () {
      return yield* ended((yield* (yield* Jobs).submit(request())).id);
    });
    expect(job).toMatchObject({ status: "failed", error: { reason: "handler_error" } });
  });

  it("show a job as failed when the storage refuses even that news, and record it later", async () => {
    const place = newPlace(engine);
    const refuse = "CREATE TRIGGER refuse BEFORE UPDATE ON jobs BEGIN SELECT RAISE(ABORT, 'refused'); END";
    const run = (job) =>
      Effect.andThen(
        Effect.promise(async () => job.arguments.refuse && alter(place, refuse)),
        greet(job),
      );
    const failed = await withJobs(place, run, function* () {
      const jobs = yield* Jobs;
      const job = yield* ended((yield* jobs.submit(request(["a"], { refuse: true }))).id);
      yield* Effect.promise(() => alter(place, "DROP TRIGGER refuse"));
      return job;
    });
    const expected = { status: "failed", error: { reason: "sql_error" } };
    expect(failed).toMatchObject(expected);
    expect(await open(place).look(failed.id)).toMatchObject(expected);
  });
});
