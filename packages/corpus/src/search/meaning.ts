import type { Reader } from "@pullscope/sqlite";
import { threadsOf } from "../store/text-index/segments.ts";
import { type Vector, vectorBlock, vectorOf, vectorState } from "../store/vectors.ts";
import type { Subject } from "./subject.ts";
import type { TextIndex } from "./text-index.ts";

/** The cosine between a subject's vector and a thread's, by row id. Undefined for a thread that has none. */
export type Meaning = (thread: number) => number | undefined;

const dot = (a: Vector, b: Int8Array, start = 0): number => {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] as number) * (b[start + at] as number);
  return sum;
};

const lengthOf = (vector: Vector): number => Math.sqrt(dot(vector, vector)) || 1;

const THREADS_PER_BLOCK = 2_048;

/** A repository's vectors in a few large arrays, and where each thread's is. */
const readTable = (db: Reader, repository: number, model: string, dimensions: number) => {
  const all = threadsOf(db, repository);
  const blocks: Array<Int8Array> = [];
  const slots = new Int32Array((all.at(-1) ?? 0) + 1).fill(-1);
  const lengths = new Float32Array(slots.length);
  for (let from = 0; from < all.length; from += THREADS_PER_BLOCK) {
    const { threads, bytes } = vectorBlock(db, model, dimensions, all.slice(from, from + THREADS_PER_BLOCK));
    blocks.push(bytes);
    threads.forEach((thread, at) => {
      slots[thread] = from + at;
      lengths[thread] = lengthOf(bytes.subarray(at * dimensions, (at + 1) * dimensions));
    });
  }
  return { blocks, slots, lengths };
};

/** Each connection keeps the table that it used last. */
const tables = new WeakMap<Reader, ReturnType<typeof readTable> & { readonly key: string }>();

/** For comparing a vector with every thread of a repository. Undefined when none has a vector of its size. */
export const meaningAmongAll = (db: Reader, repository: number, vector: Vector): Meaning | undefined => {
  const state = vectorState(db, repository);
  if (state === null) return undefined;
  const key = `${repository} ${state.revision} ${vector.length}`;
  const kept = tables.get(db);
  const table = kept?.key === key ? kept : { key, ...readTable(db, repository, state.model, vector.length) };
  tables.set(db, table);
  const { blocks, slots, lengths } = table;
  if (blocks.every((block) => block.length === 0)) return undefined;
  const length = lengthOf(vector);
  return (thread) => {
    const slot = slots[thread] ?? -1;
    const block = slot < 0 ? undefined : blocks[Math.floor(slot / THREADS_PER_BLOCK)];
    return block && dot(vector, block, (slot % THREADS_PER_BLOCK) * vector.length) / (length * (lengths[thread] ?? 1));
  };
};

/** For comparing a vector with a few threads, whose rows are read as they are asked for. */
export const meaningAmongFew = (db: Reader, model: string, vector: Vector): Meaning => {
  const length = lengthOf(vector);
  return (thread) => {
    const other = vectorOf(db, model, thread);
    return other?.length === vector.length ? dot(vector, other) / (length * lengthOf(other)) : undefined;
  };
};

/** The vector of a stored thread that has the subject's very text. With it no model needs to run. */
export const storedVectorOf = (db: Reader, model: string, { documents }: TextIndex, { copies }: Subject) => {
  for (const ordinal of copies) {
    const vector = vectorOf(db, model, documents.thread(ordinal));
    if (vector) return vector;
  }
  return undefined;
};
