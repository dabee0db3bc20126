import { cpSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { openCorpus } from "@pullscope/corpus";
import { fileLayer } from "@pullscope/sqlite/node";
import { expect, test } from "vitest";
import { ENGINES } from "../../../test-support/engines.ts";
import { CLI, startScript } from "../../../test-support/executables.ts";
import { modelFiles, startFakeHub, writeModel } from "../../../test-support/fake-hub.ts";
import { startWorld, temporaryFolder, times, writeFiles } from "../../../test-support/world.ts";
import { openPullscope } from "./support.ts";

const repository = "acme/widgets";

const tracker = async (titles, variables = {}) => {
  const [world, hub] = [await startWorld(), await startFakeHub()];
  const repo = world.github.addRepository(repository);
  const issues = titles.map((title) => repo.addIssue({ title, body: "" }));
  const env = { ...world.env, ...hub.env, ...variables };
  const using = (changes = {}) => {
    const pullscope = openPullscope({ env: { ...env, ...changes } });
    const job = async (name, input, options) =>
      (await pullscope.call(name, { repositories: [repository], ...input }, { untilDone: true, ...options })).data;
    const find = async (subject) => {
      const { value } = (await pullscope.call("corpus.find_precedents", { ...subject, state: "all" })).data.items[0];
      return { ...value, numbers: value.matches.map(({ ref }) => Number(ref.split("#")[1])) };
    };
    return {
      pullscope,
      sync: () => job("github.sync_threads", { state: "all" }),
      embed: async (input, options) => (await job("corpus.embed_threads", input, options)).result.items[0],
      like: (number) => find({ threads: [`${repository}#${number}`] }),
      about: (text) => find({ text, repository }),
    };
  };
  const tools = using();
  await tools.sync();
  return { ...tools, using, repo, issues, hub, env };
};

test.each(ENGINES)("on %s, embeds only what changed, and finds threads with a vector or without", async (engine) => {
  const world = await tracker(["Zombie left behind", "Crash at start"], { PULLSCOPE_ENGINE: engine });
  const { sync, embed, like, about, repo, issues, hub } = world;
  expect(await about("orphan")).toMatchObject({ method: "lexical", numbers: [] });
  expect(hub.requests).toEqual([]);
  expect((await embed()).value).toEqual({ repository, model: "acme/tiny", threads: 2, embedded: 2, unchanged: 0 });
  expect(await about("orphan")).toMatchObject({ method: "hybrid", numbers: [1], matches: [{ reasons: [] }] });

  issues[0].update({ title: "Colours are wrong" });
  repo.addIssue({ title: "Segfault", body: "" });
  await sync();
  expect((await about("orphan")).numbers).toEqual([]);
  expect(await about("wrong colours")).toMatchObject({ method: "hybrid", numbers: [1] });
  expect(await like(3)).toMatchObject({ method: "hybrid", numbers: [2] });
  expect((await embed()).value).toMatchObject({ threads: 3, embedded: 2, unchanged: 1 });
  expect((await like(2)).numbers).toEqual([3]);
  expect((await embed()).value).toMatchObject({ embedded: 0 });
});

test("without the model, or with another, free text is answered from words and nothing is downloaded", async () => {
  const { embed, using, hub } = await tracker(["Zombie left behind", "Orphan"]);
  await embed();
  hub.requests.length = 0;
  const without = using({ HF_HOME: temporaryFolder() });
  const lexical = (note) => ({ method: "lexical", numbers: [1], method_note: expect.stringContaining(note) });
  expect(await without.about("zombie")).toMatchObject(lexical("not on this machine"));
  expect(await without.like(2)).toMatchObject({ method: "hybrid", numbers: [1] });
  expect(hub.requests).toEqual([]);

  const other = using({ PULLSCOPE_MODEL: writeModel(modelFiles(["zombie ghost", "orphan", "crash"])) });
  expect(await other.about("zombie")).toMatchObject(lexical("another model"));
  await other.embed();
  expect(await other.about("ghost")).toMatchObject({ method: "hybrid", numbers: [1] });
  expect((await embed()).value).toMatchObject({ embedded: 0 });
  expect((await without.like(2)).numbers).toEqual([1]);
});

test("an interrupted job is resumed from the vectors that it stored", async () => {
  const { pullscope, using, env } = await tracker(times(200, (n) => `Crash ${n}`));
  const corpus = await openCorpus({ storage: fileLayer({ path: join(env.PULLSCOPE_HOME, "corpus.db") }) });
  const { id } = (await pullscope.call("corpus.embed_threads", { repositories: [repository] })).data;
  while ((await corpus.subjectsToEmbed({ text: "crash", repository })).length === 0) await new Promise(setImmediate);
  await pullscope.close();
  await corpus.close();
  const [{ result }] = (await using().pullscope.resumeJobs([id])).data;
  const { embedded, unchanged } = result.items[0].value;
  expect(unchanged).toBeGreaterThan(0);
  expect(embedded + unchanged).toBe(200);
});

test("a repository that was never synced says how to sync it", async () => {
  const { embed } = await tracker(["Crash"]);
  expect(await embed({ repositories: ["acme/other"] })).toMatchObject({
    reason: "not_stored",
    next_action: { tool: "github.sync_threads" },
  });
});

test("the built CLI says how to install the package, and finds it once it is installed beside it", async () => {
  const { env, pullscope } = await tracker(["Crash"]);
  await pullscope.close();
  const modules = join(temporaryFolder(), "node_modules");
  const dist = join(modules, "pullscope/packages/cli/dist");
  cpSync(dirname(CLI), dist, { recursive: true });
  writeFiles(modules, { "pullscope/package.json": '{ "type": "module" }', "@pullscope/.keep": "" });
  const embed = () => startScript(join(dist, "main.js"), ["embed", repository], { env }).finished;
  const refused = await embed();
  expect(refused.stderr).toMatch(/@pullscope\/embeddings.*npm install/s);
  expect(refused.status).not.toBe(0);
  symlinkSync(join(CLI, "../../../embeddings"), join(modules, "@pullscope/embeddings"), "junction");
  expect(await embed()).toMatchObject({ status: 0, stdout: expect.stringContaining("acme/tiny") });
});
