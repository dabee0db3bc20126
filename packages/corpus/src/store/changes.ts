import type { Writer } from "@pullscope/sqlite";
import { indexThreads } from "./text-index/index-threads.ts";

/** Row ids of the threads that a transaction must index again. */
export type Changes = Set<number>;

export const withIndexing = <A>(db: Writer, write: (changes: Changes) => A): A => {
  const changes: Changes = new Set();
  const result = write(changes);
  indexThreads(db, [...changes]);
  return result;
};
