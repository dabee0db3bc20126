// Hybrid precedents beside lexical ones, through the MCP server, and the embedding job beside the bare runtime.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createPullscope } from "@pullscope/workflows";
import { threadsOf } from "../../packages/corpus/src/store/text-index/segments.ts";
import { embeddingText, storeVectors } from "../../packages/corpus/src/store/vectors.ts";
import { findFiles } from "../../packages/embeddings/src/files.ts";
import { loadModel } from "../../packages/embeddings/src/index.ts";
import { envWithCorpus, openCorpusFile } from "../support/corpus-file.ts";
import { corpusIn, type Server, startServer } from "../support/processes.ts";
import { inTurns, milliseconds, printHeading, printRatioTarget, printTable, printTarget } from "../support/report.ts";
import { REPOSITORY, syntheticThread } from "../support/synthetic-threads.ts";

const THREADS = 100_000;
const EMBEDDED = 500;
const SAMPLES = 15;
const MOST_MEGABYTES = 600;
const MAX_TOKENS = 128;

const HF_HOME = join(import.meta.dirname, "../../node_modules/.cache/huggingface");
const options = { download: true, env: { ...process.env, HF_HOME } };
const model = await loadModel(options);

/** Random vectors take as long to compare as real ones. */
const envWithVectors = async () => {
  const env = await envWithCorpus(THREADS, { HF_HOME });
  const { length } = await model.embed("");
  const corpus = await openCorpusFile(corpusIn(env));
  await corpus.write((db) => {
    const random = (thread: number) => ({
      thread,
      text_hash: "",
      vector: crypto.getRandomValues(new Int8Array(length)),
    });
    storeVectors(db, 1, model.id, threadsOf(db, 1).map(random));
  });
  await corpus.close();
  return env;
};

const sample = (round: number) => syntheticThread(Math.ceil((THREADS * (round + 0.5)) / SAMPLES), THREADS);
const SUBJECTS = {
  "A thread": (round: number) => ({ threads: [`${REPOSITORY}#${sample(round).number}`] }),
  "A sentence": (round: number) => ({ text: sample(round).title, repository: REPOSITORY }),
};
const time = (server: Server, method: string, subject: object) =>
  milliseconds(async () =>
    assert.equal((await server.call("corpus.find_precedents", subject)).items[0].value.method, method),
  );

printHeading(`Hybrid precedents among ${THREADS} threads`);
const words = await startServer(await envWithCorpus(THREADS), { flags: ["--offline"] });
const both = await startServer(await envWithVectors(), { flags: ["--offline"] });
const first = await time(both, "hybrid", SUBJECTS["A sentence"](0));
console.log(`The first call, which loads the model and the vectors, took ${first.toFixed(0)} ms.\n`);
for (const [name, subject] of Object.entries(SUBJECTS)) {
  const { lexical, hybrid } = await inTurns(SAMPLES, {
    lexical: (round) => time(words, "lexical", subject(round)),
    hybrid: (round) => time(both, "hybrid", subject(round)),
  });
  printRatioTarget(`${name}: ${hybrid.toFixed(0)} ms beside ${lexical.toFixed(0)} ms by words`, hybrid / lexical, 10);
}
const [megabytes] = [await both.close(), await words.close()];
printTarget(`the server, under ${MOST_MEGABYTES} MB`, `${megabytes} MB`, megabytes < MOST_MEGABYTES);

/** Embedding takes one core, so its time on that core is its time on a quiet machine. */
const cpuSeconds = async (work: () => Promise<unknown>): Promise<number> => {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
};

/** Runs the model on tokens made beforehand, and does nothing with its output. `loadModel` has switched telemetry off. */
const bareRun = async () => {
  const fromPackage = createRequire(join(import.meta.dirname, "../../packages/embeddings/package.json"));
  const [{ InferenceSession, Tensor }, { Tokenizer }] = [
    fromPackage("onnxruntime-node"),
    fromPackage("@huggingface/tokenizers"),
  ];
  const files = await findFiles(options);
  const tokenizer = new Tokenizer(
    ...[files.tokenizer, files.settings].map((path) => JSON.parse(readFileSync(path, "utf8"))),
  );
  const session = await InferenceSession.create(files.weights, { intraOpNumThreads: 1, interOpNumThreads: 1 });
  const feeds = Array.from({ length: EMBEDDED }, (_, index) => {
    const ids = tokenizer.encode(embeddingText(syntheticThread(index + 1, EMBEDDED))).ids.slice(0, MAX_TOKENS);
    const tensor = (value: (id: number) => bigint) =>
      new Tensor("int64", BigInt64Array.from(ids, value), [1, ids.length]);
    return { input_ids: tensor(BigInt), attention_mask: tensor(() => 1n), token_type_ids: tensor(() => 0n) };
  });
  return () =>
    cpuSeconds(async () => {
      for (const feed of feeds) await session.run(feed);
    });
};

const jobRun = async () => {
  const pullscope = createPullscope({ env: await envWithCorpus(EMBEDDED, { HF_HOME }) });
  const embed = async (repository: string) =>
    (await pullscope.call("corpus.embed_threads", { repositories: [repository] }, { untilDone: true })).outcome;
  await embed("only/loads-the-model");
  const taken = await cpuSeconds(async () => assert.equal(await embed(REPOSITORY), "complete"));
  await pullscope.close();
  return taken;
};

const { bare, job } = await inTurns(3, { bare: await bareRun(), job: jobRun });
const rate = (taken: number) => (EMBEDDED / taken).toFixed(0);
printHeading(`Embedding ${EMBEDDED} threads`);
printTable([{ "The bare runtime, a CPU second": rate(bare), "corpus.embed_threads, a CPU second": rate(job) }]);
