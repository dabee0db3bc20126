import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { isMainThread } from "node:worker_threads";
import { Tokenizer } from "@huggingface/tokenizers";
import { ModelError, messageOf } from "./errors.ts";
import { findFiles } from "./files.ts";
import { DEFAULT_MODEL, type ModelOptions } from "./options.ts";
import type { ModelFiles } from "./parts.ts";

/** A sentence model that runs in this process. */
export interface Model {
  /** The hub name or the folder that it was asked for by. */
  readonly name: string;
  /** A hash of its files. Vectors compare only with those of the same `id`, wherever the files came from. */
  readonly id: string;
  /** A vector of length 1 for the text's first 128 tokens. */
  readonly embed: (text: string) => Promise<Float32Array>;
  readonly close: () => Promise<void>;
}

const MAX_TOKENS = 128;
const ID_LENGTH = 16;
const NO_TELEMETRY = "ORT_DISABLE_TELEMETRY";

const loadRuntime = async () => {
  // The runtime reports usage to its makers unless this is set before it loads. A worker has only a copy to set it in.
  if (isMainThread) process.env[NO_TELEMETRY] = "1";
  if (process.env[NO_TELEMETRY] !== "1") {
    const message = `To load a model in a worker, first set ${NO_TELEMETRY}=1 on the main thread.`;
    throw new ModelError("runtime_unavailable", message);
  }
  try {
    return (await import("onnxruntime-node")).default;
  } catch (error) {
    const remedy = "It runs on Linux, Windows and Apple silicon; there, install @pullscope/embeddings again.";
    throw new ModelError("runtime_unavailable", `onnxruntime-node did not load: ${messageOf(error)}. ${remedy}`);
  }
};

/** The mean of the tokens' vectors, scaled to length 1. */
const pooled = (tokens: Float32Array, dimensions: number): Float32Array => {
  const sum = new Float32Array(dimensions);
  for (let start = 0; start < tokens.length; start += dimensions) {
    for (let at = 0; at < dimensions; at++) sum[at] = (sum[at] ?? 0) + (tokens[start + at] ?? 0);
  }
  const length = Math.hypot(...sum) || 1;
  return sum.map((value) => value / length);
};

const open = async (name: string, files: ModelFiles): Promise<Model> => {
  const { InferenceSession, Tensor } = await loadRuntime();
  const [vocabulary, settings, weights] = await Promise.all([
    readFile(files.tokenizer, "utf8"),
    readFile(files.settings, "utf8"),
    readFile(files.weights),
  ]);
  const tokenizer = new Tokenizer(JSON.parse(vocabulary), JSON.parse(settings));
  // One thread leaves the other cores to the user, and a run this small gains little from more.
  const session = await InferenceSession.create(weights, { intraOpNumThreads: 1, interOpNumThreads: 1 });

  // One text to a run: in a batch, quantised weights would make each vector depend on its neighbours.
  const embed = async (text: string): Promise<Float32Array> => {
    const all = tokenizer.encode(text).ids;
    const ids = all.length > MAX_TOKENS ? [...all.slice(0, MAX_TOKENS - 1), ...all.slice(-1)] : all;
    const inputs = { input_ids: ids, attention_mask: ids.map(() => 1), token_type_ids: ids.map(() => 0) };
    const feeds = Object.entries(inputs)
      .filter(([input]) => session.inputNames.includes(input))
      .map(([input, values]) => [input, new Tensor("int64", BigInt64Array.from(values, BigInt), [1, ids.length])]);
    const [output] = Object.values(await session.run(Object.fromEntries(feeds)));
    if (!(output?.data instanceof Float32Array)) throw new Error("its output is not a list of numbers");
    return pooled(output.data, output.dims.at(-1) ?? output.size);
  };
  await embed("A model that cannot read this fails now, and not in the middle of a job.");
  const id = createHash("sha256").update(weights).update(vocabulary).digest("hex").slice(0, ID_LENGTH);
  return { name, id, embed, close: () => session.release() };
};

/** Loads a model from a folder, or from the hub if `download` allows. It rejects with a `ModelError`. */
export const loadModel = async (options: ModelOptions = {}): Promise<Model> => {
  const name = options.model ?? DEFAULT_MODEL;
  const files = await findFiles(options);
  try {
    return await open(name, files);
  } catch (error) {
    if (error instanceof ModelError) throw error;
    const remedy = `Choose a sentence model in ONNX format, or replace its files (${files.weights}). Deleted ones of a hub's model are downloaded again.`;
    throw new ModelError("invalid_model", `The model ${name} cannot be used: ${messageOf(error)}. ${remedy}`);
  }
};
