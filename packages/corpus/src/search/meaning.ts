import type { Reader } from "@pullscope/sqlite";
import { eachVector, type Vector, vectorOf, vectorState } from "../store/vectors.ts";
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

const VECTORS_PER_BLOCK = 1_024;

/** A repository's vectors in a few large arrays, which are scanned many times faster than rows are read. */
class VectorTable {
  readonly #slots = new Map<number, number>();
  readonly #blocks: Array<Int8Array> = [];
  readonly #lengths: Array<number> = [];
  #dimensions = 0;

  add(thread: number, vector: Vector): void {
    this.#dimensions ||= vector.length;
    if (vector.length !== this.#dimensions) return;
    const slot = this.#lengths.push(lengthOf(vector)) - 1;
    if (slot % VECTORS_PER_BLOCK === 0) this.#blocks.push(new Int8Array(VECTORS_PER_BLOCK * vector.length));
    this.#blocks.at(-1)?.set(vector, (slot % VECTORS_PER_BLOCK) * vector.length);
    this.#slots.set(thread, slot);
  }

  /** Undefined when no vector here can be compared with it. */
  meaningOf(vector: Vector): Meaning | undefined {
    if (vector.length === 0 || vector.length !== this.#dimensions) return undefined;
    const length = lengthOf(vector);
    return (thread) => {
      const slot = this.#slots.get(thread) ?? -1;
      const block = this.#blocks[Math.floor(slot / VECTORS_PER_BLOCK)];
      const start = (slot % VECTORS_PER_BLOCK) * vector.length;
      return block && dot(vector, block, start) / (length * (this.#lengths[slot] ?? 1));
    };
  }
}

/** Each connection keeps the table that it used last. */
const tables = new WeakMap<Reader, { readonly key: string; readonly table: VectorTable }>();

/** For comparing a vector with every thread of a repository. */
export const meaningAmongAll = (db: Reader, repository: number, vector: Vector): Meaning | undefined => {
  const state = vectorState(db, repository);
  if (state === null) return undefined;
  const key = `${repository} ${state.revision}`;
  if (tables.get(db)?.key !== key) {
    const table = new VectorTable();
    eachVector(db, repository, state.model, (thread, stored) => table.add(thread, stored));
    tables.set(db, { key, table });
  }
  return tables.get(db)?.table.meaningOf(vector);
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
