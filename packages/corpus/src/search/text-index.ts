import type { Reader } from "@pullscope/sqlite";
import type { Documents } from "../store/text-index/documents.ts";
import {
  combine,
  draftsOf,
  type Part,
  type Segment,
  segmentInMemory,
  storedSegment,
  threadsOf,
} from "../store/text-index/segments.ts";
import { TEXT_INDEX_VERSION } from "../store/text-index/tables.ts";
import type { Term } from "../store/text-index/terms.ts";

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
  readonly #parts: ReadonlyArray<Part>;
  readonly #buffer: Postings;

  constructor(db: Reader, repositories: ReadonlyArray<number>) {
    const { parts, documents } = combine(repositories.flatMap((repository) => segmentsOf(db, repository)));
    this.documents = documents;
    this.#parts = parts;
    this.#buffer = new Uint32Array(documents.count);
  }

  /** The next call overwrites the result. */
  postings(term: Term): Postings {
    let length = 0;
    for (const { ordinals, blockFrom } of this.#parts) {
      const block = blockFrom(term);
      const index = block?.indexOf(term) ?? -1;
      if (block && index >= 0) length = block.readPostings(index, ordinals, this.#buffer, length);
    }
    return this.#buffer.subarray(0, length);
  }
}
