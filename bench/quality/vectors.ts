import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { embeddingText } from "../../packages/corpus/src/store/vectors.ts";
import type { Model } from "../../packages/embeddings/src/index.ts";
import type { Tracker } from "./trackers.ts";

/** Each thread's vector, by number. They take minutes, so a file keeps them: floats, each vector after its number. */
export const vectorsOf = async (tracker: Tracker, model: Model, folder: string): Promise<Map<number, Float32Array>> => {
  mkdirSync(folder, { recursive: true });
  const path = join(folder, `${tracker.name}-${model.id}.f32`);
  const kept = new Float32Array(existsSync(path) ? new Uint8Array(readFileSync(path)).buffer : new ArrayBuffer(0));
  const width = 1 + (await model.embed("")).length;
  const vectors = new Map<number, Float32Array>();
  for (let at = 0; at < kept.length; at += width) vectors.set(kept[at], kept.subarray(at + 1, at + width));
  for (const thread of tracker.threads.filter(({ number }) => !vectors.has(number))) {
    const vector = await model.embed(embeddingText(thread));
    appendFileSync(path, Float32Array.of(thread.number, ...vector));
    vectors.set(thread.number, vector);
  }
  return vectors;
};
