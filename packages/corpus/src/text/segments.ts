import type { Reader } from "@pullscope/sqlite";
import { Block, BlockWriter } from "./blocks.ts";
import { type Document, Documents, readDocument } from "./documents.ts";
import type { Term } from "./terms.ts";

export interface Segment {
  readonly documents: Documents;
  /** Ordinals of the threads that have since changed or gone. */
  readonly removed: ReadonlyArray<number>;
  /** The first block that ends at `term` or later, which is the only one that can hold it. */
  readonly blockFrom: (term: Term) => Block | undefined;
}

export type BlockStore = (lastTerm: Term, bytes: Uint8Array) => void;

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
    const writer = new BlockWriter(store);
    for (const term of new Float64Array(postings.keys()).sort()) {
      for (const posting of postings.get(term) ?? []) writer.addPosting(posting >> 8, posting & 255);
      writer.endTerm(term);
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

/** One segment with what is left of several. Writing it holds one block of each at a time. */
export const mergedDraft = (segments: ReadonlyArray<Segment>): Draft => {
  const kept: Array<Document> = [];
  const renumbered = segments.map(({ documents, removed }) => {
    const ordinals = new Int32Array(documents.count);
    for (const ordinal of removed) ordinals[ordinal] = -1;
    return ordinals.map((mark, ordinal) => (mark < 0 ? mark : kept.push(documents.at(ordinal)) - 1));
  });
  const writeBlocks = (store: BlockStore) => {
    const writer = new BlockWriter(store);
    const cursors = segments.map(({ blockFrom }, position) => {
      const block = blockFrom(0);
      return { blockFrom, block, index: 0, term: block?.termAt(0) ?? Infinity, ordinals: renumbered[position] };
    });
    let ordinals: Int32Array | undefined;
    const copy = (ordinal: number, usage: number) => {
      const moved = ordinals?.[ordinal] ?? -1;
      if (moved >= 0) writer.addPosting(moved, usage);
    };
    for (;;) {
      let term = Infinity;
      for (const cursor of cursors) term = Math.min(term, cursor.term);
      if (term === Infinity) return writer.flush();
      for (const cursor of cursors) {
        if (cursor.term !== term || cursor.block === undefined) continue;
        ordinals = cursor.ordinals;
        cursor.block.visitPostings(cursor.index++, copy);
        if (cursor.index === cursor.block.count) {
          cursor.block = cursor.blockFrom(term + 1);
          cursor.index = 0;
        }
        cursor.term = cursor.block?.termAt(cursor.index) ?? Infinity;
      }
      writer.endTerm(term);
    }
  };
  return { documents: Documents.of(kept), writeBlocks };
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

export const threadsOf = (db: Reader, repository: number): Array<number> =>
  selectIds(db, "SELECT id FROM threads WHERE repository = ? AND gone = 0 ORDER BY id", [repository]);
