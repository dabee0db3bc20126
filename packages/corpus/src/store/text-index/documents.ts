import type { ThreadKind } from "@pullscope/core";
import type { Reader } from "@pullscope/sqlite";
import { epochDays } from "../time.ts";
import { type Line, linesOf } from "./markdown.ts";
import { STOP_TERMS, type Term, verbatimTerm } from "./terms.ts";
import { addUsage, SUBJECT_WEIGHTS, type Usage, usagesOf } from "./usage.ts";

/** What the index keeps of a thread besides its postings. State and labels change too often to be among it. */
export interface Document {
  readonly thread: number;
  readonly kind: ThreadKind;
  /** Days since 1970. */
  readonly created: number;
  /** The length of the vector of its subject weights. */
  readonly length: number;
}

const DOCUMENT_BYTES = 13;

/** The documents of a segment, by ordinal, read in place from their stored bytes. */
export class Documents {
  readonly count: number;
  readonly bytes: Uint8Array;
  readonly #view: DataView;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    this.count = bytes.length / DOCUMENT_BYTES;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  static of(documents: ReadonlyArray<Document>): Documents {
    const view = new DataView(new ArrayBuffer(documents.length * DOCUMENT_BYTES));
    documents.forEach(({ thread, created, length, kind }, ordinal) => {
      const at = ordinal * DOCUMENT_BYTES;
      view.setUint32(at, thread, true);
      view.setFloat32(at + 4, created, true);
      view.setFloat32(at + 8, length, true);
      view.setUint8(at + 12, Number(kind === "pull_request"));
    });
    return new Documents(new Uint8Array(view.buffer));
  }

  static joined(parts: ReadonlyArray<Documents>): Documents {
    const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.bytes.length, 0));
    let at = 0;
    for (const part of parts) {
      bytes.set(part.bytes, at);
      at += part.bytes.length;
    }
    return new Documents(bytes);
  }

  thread(ordinal: number): number {
    return this.#view.getUint32(ordinal * DOCUMENT_BYTES, true);
  }

  /** Exact to about three minutes. */
  created(ordinal: number): number {
    return this.#view.getFloat32(ordinal * DOCUMENT_BYTES + 4, true);
  }

  length(ordinal: number): number {
    return this.#view.getFloat32(ordinal * DOCUMENT_BYTES + 8, true);
  }

  kind(ordinal: number): ThreadKind {
    return this.#view.getUint8(ordinal * DOCUMENT_BYTES + 12) === 1 ? "pull_request" : "issue";
  }

  /** The runs that are left between some ordinals. */
  without(ordinals: ReadonlyArray<number>): Array<Documents> {
    const ends = [...ordinals.toSorted((a, b) => a - b), this.count];
    return ends.map((end, at) => {
      const start = (ends[at - 1] ?? -1) + 1;
      return new Documents(this.bytes.subarray(start * DOCUMENT_BYTES, end * DOCUMENT_BYTES));
    });
  }
}

const MAX_COUNTED_LINES = 60;
const MIN_COUNTED_LENGTH = 8;

/** The lines whose repeats the index counts. Scaffold needs no counting, and a template is not hundreds of lines. */
export const countedLines = (lines: ReadonlyArray<Line>): Array<Line> =>
  lines
    .filter(({ text, zone }) => zone !== "scaffold" && text.length >= MIN_COUNTED_LENGTH)
    .slice(0, MAX_COUNTED_LINES);

/** Shared by threads that are the same word for word, whatever their blank lines. */
export const wholeTextTerm = (title: string, lines: ReadonlyArray<Line>): Term =>
  verbatimTerm(`\n${[title, ...lines.map(({ text }) => text)].join(" ").trim()}`);

interface TextRow {
  readonly kind: ThreadKind;
  readonly created_at: string;
  readonly title: string;
  readonly body: string;
}

/** What was written in a pull request's reviews and review threads. */
export const reviewBodies = (db: Reader, thread: number): Array<string> =>
  db
    .all<{ body: string }>(
      `SELECT part.atom AS body FROM facets f, json_tree(f.value) part
       WHERE f.thread = ? AND f.name IN ('pr_reviews', 'pr_review_threads') AND part.key = 'body' AND part.atom <> ''`,
      [thread],
    )
    .map(({ body }) => body);

export const commentBodies = (db: Reader, thread: number, kind: ThreadKind): Array<string> => [
  ...db
    .all<{ body: string }>("SELECT body FROM comments WHERE thread = ? ORDER BY position", [thread])
    .map(({ body }) => body),
  ...(kind === "pull_request" ? reviewBodies(db, thread) : []),
];

/** Undefined for a thread that is gone. */
export const readDocument = (db: Reader, thread: number): [Document, Map<Term, Usage>] | undefined => {
  const row = db.get<TextRow>("SELECT kind, created_at, title, body FROM threads WHERE id = ? AND gone = 0", [thread]);
  if (row === undefined) return undefined;
  const lines = linesOf(row.body);
  const usages = usagesOf(row.title, lines);
  let squares = 0;
  usages.forEach((usage, term) => {
    if (!STOP_TERMS.has(term)) squares += (SUBJECT_WEIGHTS[usage] ?? 0) ** 2;
  });
  for (const body of commentBodies(db, thread, row.kind)) addUsage(usages, body, "aside");
  for (const { text } of countedLines(lines)) {
    const term = verbatimTerm(text);
    usages.set(term, usages.get(term) ?? 0);
  }
  usages.set(wholeTextTerm(row.title, lines), 0);
  return [{ thread, kind: row.kind, created: epochDays(row.created_at), length: Math.sqrt(squares) }, usages];
};
