import type { Reader } from "@pullscope/sqlite";
import { Documents } from "./documents.ts";
import { draftsOf, type Segment, segmentInMemory, storedSegment, threadsOf } from "./segments.ts";
import { TEXT_INDEX_VERSION } from "./tables.ts";
import type { Term } from "./terms.ts";

/** A read cannot write, so it indexes a stale repository in memory: slower, with the same answers. */
const segmentsOf = (db: Reader, repository: number): Array<Segment> => {
  const stored = db.all<{ id: number; version: number }>("SELECT id, version FROM text_segments WHERE repository = ?", [
    repository,
  ]);
  return stored.every(({ version }) => version === TEXT_INDEX_VERSION)
    ? stored.map(({ id }) => storedSegment(db, id))
    : Array.from(draftsOf(db, threadsOf(db, repository)), segmentInMemory);
};

/** Each posting is a document's ordinal times 256, plus its usage. */
export type Postings = Uint32Array;

/** The index of some repositories as one run of ordinals. It is valid within the transaction that opened it. */
export class TextIndex {
  readonly documents: Documents;
  /** How many threads it holds. Removed documents have ordinals too, but no postings. */
  readonly size: number;
  readonly #segments: ReadonlyArray<Segment>;
  readonly #removed: Uint8Array;
  readonly #buffer: Postings;

  constructor(db: Reader, repositories: ReadonlyArray<number>) {
    this.#segments = repositories.flatMap((repository) => segmentsOf(db, repository));
    this.documents = Documents.joined(this.#segments.map(({ documents }) => documents));
    this.#removed = new Uint8Array(this.documents.count);
    this.#buffer = new Uint32Array(this.documents.count);
    let base = 0;
    let size = 0;
    for (const { documents, removed } of this.#segments) {
      for (const ordinal of removed) this.#removed[base + ordinal] = 1;
      base += documents.count;
      size += documents.count - removed.length;
    }
    this.size = size;
  }

  /** The next call overwrites the result. */
  postings(term: Term): Postings {
    const buffer = this.#buffer;
    const removed = this.#removed;
    let length = 0;
    let base = 0;
    const keep = (ordinal: number, usage: number) => {
      if (removed[base + ordinal] === 0) buffer[length++] = ((base + ordinal) << 8) | usage;
    };
    for (const { documents, blockFrom } of this.#segments) {
      const block = blockFrom(term);
      const index = block?.indexOf(term) ?? -1;
      if (index >= 0) block?.visitPostings(index, keep);
      base += documents.count;
    }
    return buffer.subarray(0, length);
  }
}
