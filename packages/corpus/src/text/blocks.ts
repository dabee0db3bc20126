import type { Term } from "./terms.ts";
import type { Usage } from "./usage.ts";

/*
 * A block holds the postings of a run of terms, in term order:
 *   count (4 bytes), then for each term its value (6) and where its postings end (4), then the postings.
 * A posting is the gap to the previous document's ordinal, seven bits a byte, and then one byte of usage.
 */
const COUNT_BYTES = 4;
const ENTRY_BYTES = 10;
const TARGET_BYTES = 3_500;

export type PostingVisitor = (ordinal: number, usage: Usage) => void;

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

  visitPostings(index: number, visit: PostingVisitor): void {
    const bytes = this.#bytes;
    const end = this.#endOf(index);
    let ordinal = 0;
    for (let at = this.#endOf(index - 1); at < end; ) {
      let byte = bytes[at++] ?? 0;
      ordinal += byte & 127;
      for (let shift = 7; byte > 127; shift += 7) {
        byte = bytes[at++] ?? 0;
        ordinal += (byte & 127) << shift;
      }
      visit(ordinal, bytes[at++] ?? 0);
    }
  }

  #endOf(index: number): number {
    const start = COUNT_BYTES + this.count * ENTRY_BYTES;
    return index < 0 ? start : start + this.#view.getUint32(COUNT_BYTES + index * ENTRY_BYTES + 6, true);
  }
}

/** Takes terms in rising order, each after its postings in rising order, and hands on each block as it fills. */
export class BlockWriter {
  readonly #store: (lastTerm: Term, bytes: Uint8Array) => void;
  #terms: Array<Term> = [];
  #ends: Array<number> = [];
  #postings = new Uint8Array(2 * TARGET_BYTES);
  #length = 0;
  #previous = 0;

  constructor(store: (lastTerm: Term, bytes: Uint8Array) => void) {
    this.#store = store;
  }

  addPosting(ordinal: number, usage: Usage): void {
    if (this.#length + 6 > this.#postings.length) {
      const larger = new Uint8Array(2 * this.#postings.length);
      larger.set(this.#postings);
      this.#postings = larger;
    }
    let gap = ordinal - this.#previous;
    for (; gap > 127; gap >>>= 7) this.#postings[this.#length++] = (gap & 127) | 128;
    this.#postings[this.#length++] = gap;
    this.#postings[this.#length++] = usage;
    this.#previous = ordinal;
  }

  /** A term that was given no postings is left out. */
  endTerm(term: Term): void {
    if (this.#length === (this.#ends.at(-1) ?? 0)) return;
    this.#terms.push(term);
    this.#ends.push(this.#length);
    this.#previous = 0;
    if (this.#length + this.#terms.length * ENTRY_BYTES >= TARGET_BYTES) this.flush();
  }

  flush(): void {
    const lastTerm = this.#terms.at(-1);
    if (lastTerm === undefined) return;
    const start = COUNT_BYTES + this.#terms.length * ENTRY_BYTES;
    const bytes = new Uint8Array(start + this.#length);
    const view = new DataView(bytes.buffer);
    view.setUint32(0, this.#terms.length, true);
    this.#terms.forEach((term, index) => {
      const at = COUNT_BYTES + index * ENTRY_BYTES;
      view.setUint16(at, Math.floor(term / 2 ** 32), true);
      view.setUint32(at + 2, term >>> 0, true);
      view.setUint32(at + 6, this.#ends[index] ?? 0, true);
    });
    bytes.set(this.#postings.subarray(0, this.#length), start);
    this.#store(lastTerm, bytes);
    this.#terms = [];
    this.#ends = [];
    this.#length = 0;
  }
}
