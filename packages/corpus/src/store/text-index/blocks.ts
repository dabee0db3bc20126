import type { Term } from "./terms.ts";

/*
 * A block holds the postings of a run of terms, in term order:
 *   count (4 bytes), then for each term its value (6) and where its postings end (4), then the postings.
 * A posting is the gap to the previous document's ordinal, seven bits a byte, and then one byte of usage.
 */
const COUNT_BYTES = 4;
const ENTRY_BYTES = 10;
const TARGET_BYTES = 3_500;
const MAX_POSTING_BYTES = 5;

export class Block {
  readonly count: number;
  readonly #bytes: Uint8Array;
  readonly #view: DataView;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    this.count = this.#view.getUint32(0, true);
  }

  termAt(index: number): Term {
    const at = COUNT_BYTES + index * ENTRY_BYTES;
    return this.#view.getUint16(at, true) * 2 ** 32 + this.#view.getUint32(at + 2, true);
  }

  /** -1 where the term is absent. */
  indexOf(term: Term): number {
    let low = 0;
    let high = this.count - 1;
    while (low <= high) {
      const middle = (low + high) >>> 1;
      const found = this.termAt(middle);
      if (found === term) return middle;
      if (found < term) low = middle + 1;
      else high = middle - 1;
    }
    return -1;
  }

  /**
   * Appends a term's postings to the first `length` of `into`, each as its new ordinal times 256 plus its usage, and
   * returns the new length. A document whose entry in `ordinals` is negative is left out.
   */
  readPostings(index: number, ordinals: Int32Array, into: Uint32Array, length: number): number {
    const bytes = this.#bytes;
    const end = this.#endOf(index);
    let filled = length;
    let ordinal = 0;
    for (let at = this.#endOf(index - 1); at < end; at++) {
      let byte = bytes[at++] ?? 0;
      ordinal += byte & 127;
      for (let shift = 7; byte > 127; shift += 7) {
        byte = bytes[at++] ?? 0;
        ordinal += (byte & 127) << shift;
      }
      const moved = ordinals[ordinal] ?? -1;
      if (moved >= 0) into[filled++] = (moved << 8) | (bytes[at] ?? 0);
    }
    return filled;
  }

  #endOf(index: number): number {
    const start = COUNT_BYTES + this.count * ENTRY_BYTES;
    return index < 0 ? start : start + this.#view.getUint32(COUNT_BYTES + index * ENTRY_BYTES + 6, true);
  }
}

export type BlockStore = (lastTerm: Term, bytes: Uint8Array) => void;

/** Takes terms in rising order, and hands on each block as it fills. */
export class BlockWriter {
  readonly #store: BlockStore;
  readonly #head = new Uint8Array(COUNT_BYTES + TARGET_BYTES + ENTRY_BYTES);
  readonly #view = new DataView(this.#head.buffer);
  readonly #postings: Uint8Array;
  #count = 0;
  #length = 0;

  constructor(documents: number, store: BlockStore) {
    this.#store = store;
    this.#postings = new Uint8Array(TARGET_BYTES + MAX_POSTING_BYTES * documents);
  }

  /** Takes the first `count` postings, in rising order. A term with none is left out. */
  add(term: Term, postings: Uint32Array, count: number): void {
    if (count === 0) return;
    const bytes = this.#postings;
    let length = this.#length;
    let previous = 0;
    for (let index = 0; index < count; index++) {
      const posting = postings[index] ?? 0;
      let gap = (posting >>> 8) - previous;
      previous = posting >>> 8;
      for (; gap > 127; gap >>>= 7) bytes[length++] = (gap & 127) | 128;
      bytes[length++] = gap;
      bytes[length++] = posting & 255;
    }
    const at = COUNT_BYTES + this.#count++ * ENTRY_BYTES;
    this.#view.setUint16(at, Math.floor(term / 2 ** 32), true);
    this.#view.setUint32(at + 2, term >>> 0, true);
    this.#view.setUint32(at + 6, length, true);
    this.#length = length;
    if (length + this.#count * ENTRY_BYTES >= TARGET_BYTES) this.flush();
  }

  flush(): void {
    if (this.#count === 0) return;
    const start = COUNT_BYTES + this.#count * ENTRY_BYTES;
    const bytes = new Uint8Array(start + this.#length);
    this.#view.setUint32(0, this.#count, true);
    bytes.set(this.#head.subarray(0, start));
    bytes.set(this.#postings.subarray(0, this.#length), start);
    this.#store(new Block(bytes).termAt(this.#count - 1), bytes);
    this.#count = 0;
    this.#length = 0;
  }
}
