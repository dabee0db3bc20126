import type { Writer } from "@pullscope/sqlite";

/** Call once in each transaction that added or removed threads, or changed their title, body or comments. */
export const indexThreads = (db: Writer, changes: ReadonlyArray<{ readonly thread: number }>): void => {
  for (const { thread } of changes) db.run("INSERT OR IGNORE INTO text_pending (thread) VALUES (?)", [thread]);
};
