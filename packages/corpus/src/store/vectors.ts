import type { Reader, Writer } from "@pullscope/sqlite";
import { fromJson } from "./rows.ts";
import { readSetting, writeSetting } from "./settings.ts";
import { isErrorLine, LINK, linesOf } from "./text-index/markdown.ts";
import { verbatimTerm } from "./text-index/terms.ts";

interface Text {
  readonly title: string;
  readonly body: string;
}

const MAX_READ_LENGTH = 2_000;
const MAX_TEXT_LENGTH = 800;

/** What a model reads of a thread. It depends on no other thread, so only an edit outdates a vector. */
export const embeddingText = ({ title, body }: Text): string => {
  const lines = linesOf(body).filter((line) => line.zone === "prose" || isErrorLine(line));
  const opening = lines
    .map(({ text }) => text)
    .join(" ")
    .slice(0, MAX_READ_LENGTH);
  return `${title}\n${opening.replace(LINK, " ").replace(/\s+/g, " ")}`.slice(0, MAX_TEXT_LENGTH);
};

export const textHash = (text: string): string => verbatimTerm(text).toString(36);

/** A direction, as a signed byte for each dimension. That is a quarter the size of floats, and ranks as well. */
export type Vector = Int8Array;

export const toVector = (values: ArrayLike<number>): Vector => {
  const largest = Array.from(values).reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return Int8Array.from(values, (value) => Math.round((127 * value) / largest));
};

const fromBytes = ({ buffer, byteOffset, length }: Uint8Array): Vector => new Int8Array(buffer, byteOffset, length);

/** The model whose vectors a repository uses, and a number that changes whenever they do. */
interface VectorState {
  readonly model: string;
  readonly revision: number;
}

export const vectorState = (db: Reader, repository: number) => readSetting<VectorState>(db, `vectors:${repository}`);

const noteChange = (db: Writer, repository: number, model: string): void =>
  writeSetting(db, `vectors:${repository}`, { model, revision: (vectorState(db, repository)?.revision ?? 0) + 1 });

export interface ThreadVector {
  /** The thread's row id. */
  readonly thread: number;
  readonly text_hash: string;
  readonly vector: Vector;
}

/** Also makes `model` the one that the repository uses. */
export const storeVectors = (db: Writer, repository: number, model: string, vectors: ReadonlyArray<ThreadVector>) => {
  for (const { thread, text_hash, vector } of vectors) {
    const values = [thread, model, text_hash, new Uint8Array(vector.buffer)];
    db.run("INSERT OR REPLACE INTO vectors (thread, model, text_hash, vector) VALUES (?, ?, ?, ?)", values);
  }
  if (vectors.length > 0 || vectorState(db, repository)?.model !== model) noteChange(db, repository, model);
};

/** Call when a thread's text changes, so that every stored vector is current. */
export const dropOutdatedVectors = (db: Writer, repository: number, thread: number, text: Text): void => {
  const state = vectorState(db, repository);
  if (state === null) return;
  const hash = textHash(embeddingText(text));
  const { changes } = db.run("DELETE FROM vectors WHERE thread = ? AND text_hash <> ?", [thread, hash]);
  if (changes > 0) noteChange(db, repository, state.model);
};

export const vectorOf = (db: Reader, model: string, thread: number): Vector | undefined => {
  const row = db.get<{ vector: Uint8Array }>("SELECT vector FROM vectors WHERE thread = ? AND model = ?", [
    thread,
    model,
  ]);
  return row && fromBytes(row.vector);
};

/** The vectors of some threads, end to end. One long value crosses from SQLite many times faster than rows do. */
export const vectorBlock = (db: Reader, model: string, dimensions: number, threads: ReadonlyArray<number>) => {
  const row = db.get<{ threads: string; bytes: Uint8Array | null }>(
    `SELECT json_group_array(thread) AS threads, CAST(group_concat(vector, '') AS BLOB) AS bytes
     FROM json_each(?) CROSS JOIN vectors ON thread = value AND model = ? WHERE length(vector) = ?`,
    [JSON.stringify(threads), model, dimensions],
  );
  return { threads: fromJson<Array<number>>(row?.threads ?? "[]"), bytes: fromBytes(row?.bytes ?? new Uint8Array()) };
};
