import type { Reader } from "@pullscope/sqlite";
import { Block, type BlockStore, BlockWriter } from "./blocks.ts";
import { type Document, Documents, readDocument } from "./documents.ts";
import type { Term } from "./terms.ts";

export interface Segment {
  readonly documents: Documents;
  /** Ordinals of the threads that have since changed or gone. */
  readonly removed: ReadonlyArray<number>;
  /** The first block that ends at `term` or later, which is the only one that can hold it. */
  readonly blockFrom: (term: Term) => Block | undefined;
}

/** A segment that is not written yet. */
export interface Draft {
  readonly documents: Documents;
  readonly writeBlocks: (store: BlockStore) => void;
}

/** Bounds the memory that building takes. */
const MAX_DRAFT_THREADS = 500;

const draftOf = (db: Reader, threads: ReadonlyArray<number>): Draft => {
  const documents: Array<Document> = [];
  const postings = new Map<Term, Array<number>>();
  for (const thread of threads) {
    const read = readDocument(db, thread);
    if (read === undefined) continue;
    const ordinal = documents.push(read[0]) - 1;
    read[1].forEach((usage, term) => {
      const list = postings.get(term);
      if (list) list.push((ordinal << 8) | usage);
      else postings.set(term, [(ordinal << 8) | usage]);
    });
  }
  const writeBlocks = (store: BlockStore) => {
    const writer = new BlockWriter(documents.length, store);
    const buffer = new Uint32Array(documents.length);
    for (const term of new Float64Array(postings.keys()).sort()) {
      let count = 0;
      for (const posting of postings.get(term) ?? []) buffer[count++] = posting;
      writer.add(term, buffer, count);
    }
    writer.flush();
  };
  return { documents: Documents.of(documents), writeBlocks };
};

export function* draftsOf(db: Reader, threads: ReadonlyArray<number>): Generator<Draft> {
  for (let from = 0; from < threads.length; from += MAX_DRAFT_THREADS) {
    yield draftOf(db, threads.slice(from, from + MAX_DRAFT_THREADS));
  }
}

/** Several segments as one run of ordinals, without their removed documents. */
export const combine = (segments: ReadonlyArray<Segment>) => {
  let count = 0;
  const parts = segments.map(({ documents, removed, blockFrom }) => {
    const ordinals = new Int32Array(documents.count);
    for (const ordinal of removed) ordinals[ordinal] = -1;
    for (let ordinal = 0; ordinal < ordinals.length; ordinal++)
      if (ordinals[ordinal] === 0) ordinals[ordinal] = count++;
    return { ordinals, blockFrom };
  });
  return {
    parts,
    documents: Documents.joined(segments.flatMap(({ documents, removed }) => documents.without(removed))),
  };
};
export type Part = ReturnType<typeof combine>["parts"][number];

/** Walks the terms of a segment in order, holding one block at a time. */
class Cursor {
  term = Infinity;
  readonly #part: Part;
  #block: Block | undefined;
  #index = 0;

  constructor(part: Part) {
    this.#part = part;
    this.#load(0);
  }

  /** Appends the current term's postings, moves on, and returns the new length. */
  take(into: Uint32Array, length: number): number {
    const block = this.#block;
    if (block === undefined) return length;
    const filled = block.readPostings(this.#index++, this.#part.ordinals, into, length);
    if (this.#index < block.count) this.term = block.termAt(this.#index);
    else this.#load(this.term + 1);
    return filled;
  }

  #load(from: Term): void {
    this.#block = this.#part.blockFrom(from);
    this.#index = 0;
    this.term = this.#block?.termAt(0) ?? Infinity;
  }
}

/** Returns false when every cursor has ended. */
const mergeNextTerm = (cursors: ReadonlyArray<Cursor>, buffer: Uint32Array, writer: BlockWriter): boolean => {
  let term = Infinity;
  for (const cursor of cursors) if (cursor.term < term) term = cursor.term;
  if (term === Infinity) return false;
  let count = 0;
  for (const cursor of cursors) if (cursor.term === term) count = cursor.take(buffer, count);
  writer.add(term, buffer, count);
  return true;
};

export const mergedDraft = (segments: ReadonlyArray<Segment>): Draft => {
  const { parts, documents } = combine(segments);
  const writeBlocks = (store: BlockStore) => {
    const writer = new BlockWriter(documents.count, store);
    const buffer = new Uint32Array(documents.count);
    const cursors = parts.map((part) => new Cursor(part));
    while (mergeNextTerm(cursors, buffer, writer));
    writer.flush();
  };
  return { documents, writeBlocks };
};

export const segmentInMemory = ({ documents, writeBlocks }: Draft): Segment => {
  const blocks: Array<[Term, Block]> = [];
  writeBlocks((lastTerm, bytes) => blocks.push([lastTerm, new Block(bytes)]));
  return { documents, removed: [], blockFrom: (term) => blocks.find(([lastTerm]) => lastTerm >= term)?.[1] };
};

const BLOCK_FROM = "SELECT data FROM text_blocks WHERE segment = ? AND last_term >= ? ORDER BY last_term LIMIT 1";

export const storedSegment = (db: Reader, id: number): Segment => {
  const row = db.get<{ documents: Uint8Array; removed: string }>(
    `SELECT documents, (SELECT json_group_array(ordinal) FROM text_removed WHERE segment = ?1) AS removed
     FROM text_segments WHERE id = ?1`,
    [id],
  );
  return {
    documents: new Documents(row?.documents ?? new Uint8Array()),
    removed: JSON.parse(row?.removed ?? "[]"),
    blockFrom: (term) => {
      const block = db.get<{ data: Uint8Array }>(BLOCK_FROM, [id, term]);
      return block && new Block(block.data);
    },
  };
};

/** The row ids that a query selects as `id`. One JSON value crosses from SQLite many times faster than rows do. */
export const selectIds = (db: Reader, query: string, parameters: ReadonlyArray<string | number>): Array<number> =>
  JSON.parse(db.get<{ ids: string }>(`SELECT json_group_array(id) AS ids FROM (${query})`, parameters)?.ids ?? "[]");

/** A byte for each row id. A `Set` of tens of thousands would outlive collections and grow the heap. */
export const idFlags = (ids: ReadonlyArray<number>): Uint8Array => {
  const flags = new Uint8Array(ids.reduce((most, id) => Math.max(most, id), 0) + 1);
  for (const id of ids) flags[id] = 1;
  return flags;
};

export const threadsOf = (db: Reader, repository: number): Array<number> =>
  selectIds(db, "SELECT id FROM threads WHERE repository = ? AND gone = 0 ORDER BY id", [repository]);
