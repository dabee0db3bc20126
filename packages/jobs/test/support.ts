import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Sql } from "@pullscope/sqlite";
import { fileLayer } from "@pullscope/sqlite/node";
import * as Effect from "effect/Effect";
import { expect, onTestFinished } from "vitest";
import { startScript } from "../../../test-support/executables.ts";
import { temporaryFolder } from "../../../test-support/world.ts";
import { openJobs } from "../src/index.ts";
import { JOB_TABLES } from "../src/tables.ts";

export const newPlace = (engine) => ({ engine, path: join(temporaryFolder(), "jobs.sqlite") });

export const request = (keys = ["a", "b", "c"], given = {}) => ({ kind: "work", arguments: given, keys });

export const done = ({ index, key }, value = key.toUpperCase()) => ({
  index,
  item: { key, status: "complete", value },
});

export const finishAll = (job) => job.finish(job.pending.map((item) => done(item)));

export const untilAborted = (job) => new Promise((resolve) => job.signal.addEventListener("abort", resolve));

export const eventually = (look) => expect.poll(look, { interval: 10 });

/** A client with the one kind "work", closed when the test ends. */
export const open = (place, run, options = {}) => {
  const jobs = openJobs({ ...place, ...options, kinds: run ? [{ kind: "work", run }] : [] });
  onTestFinished(() => jobs.close());
  const ended = async (id) => (await jobs.wait([id])).items[0].value;
  return {
    ...jobs,
    ended,
    look: async (id) => (await jobs.get([id])).items[0].value,
    run: async (...parts) => ended((await jobs.submit(request(...parts))).id),
  };
};

/** Changes stored rows, for states that take days or another machine to reach. */
export const alter = (place, statement) =>
  Effect.runPromise(
    Effect.provide(
      Sql.use((sql) => sql.open(JOB_TABLES).write((db) => db.run(statement))),
      fileLayer(place),
    ),
  );

/** Runs `child.ts` in its own process. `reached` gives the job's id once the scenario has got to its point. */
export const startChild = (scenario, place) => {
  const script = fileURLToPath(new URL("child.ts", import.meta.url));
  const { NODE_COMPILE_CACHE } = process.env;
  const env = { HOME: temporaryFolder(), NODE_COMPILE_CACHE, NODE_OPTIONS: "--conditions=pullscope-source" };
  const { child, finished } = startScript(script, [scenario, JSON.stringify(place)], { env });
  onTestFinished(() => void child.kill("SIGKILL"));
  const reached = new Promise((resolve, reject) => {
    child.stdout.once("data", (text) => resolve(text.split("\n")[0]));
    finished.then(({ stderr }) => reject(new Error(`The child ended early: ${stderr}`)));
  });
  const kill = () => {
    child.kill("SIGKILL");
    return finished;
  };
  return { reached, finished, kill };
};
