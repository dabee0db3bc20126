import { type Item, itemOf, threadName } from "@pullscope/core";
import type { Reader, Writer } from "@pullscope/sqlite";
import * as Result from "effect/Result";
import { findRepository, threadNamed } from "../store/find.ts";
import type { Hosts } from "../store/hosts.ts";
import { syncListing } from "../store/next-actions.ts";
import type { ThreadRow } from "../store/rows.ts";
import { embeddingText, storeVectors, textHash, toVector } from "../store/vectors.ts";

/** What a model should read for a thread, or for the subject of a query. */
export interface TextToEmbed {
  readonly key: string;
  readonly text: string;
}

/** A `TextToEmbed` as it was given, with the model's vector for it. */
export interface EmbeddedText extends TextToEmbed {
  readonly vector: ArrayLike<number>;
}

/** Vectors of one model. Any name will do that changes whenever the model does. */
export interface Embedded {
  readonly model: string;
  readonly texts: ReadonlyArray<EmbeddedText>;
}

/** The threads of a repository that have no current vector from a model. */
export interface Unembedded {
  readonly repository: string;
  /** How many threads are stored, with a vector or without. */
  readonly threads: number;
  /** Refs, newest first. */
  readonly lacking: ReadonlyArray<string>;
}

export const findUnembedded = (db: Reader, hosts: Hosts, key: string, model: string): Item<Unembedded> =>
  itemOf(
    key,
    Result.map(
      findRepository(db, hosts, key, (ref) => syncListing(ref, "both", "all")),
      ({ id, ref: repository }) => {
        const rows = db.all<Pick<ThreadRow, "number" | "kind"> & { embedded: number }>(
          `SELECT number, kind, EXISTS (SELECT 1 FROM vectors WHERE thread = t.id AND model = ?) AS embedded
           FROM threads t WHERE repository = ? AND gone = 0 ORDER BY number DESC`,
          [model, id],
        );
        const lacking = rows.flatMap((row) => (row.embedded ? [] : threadName({ ...row, repository })));
        return { repository, threads: rows.length, lacking };
      },
    ),
  );

export const textsToEmbed = (db: Reader, threads: ReadonlyArray<string>): Array<TextToEmbed> =>
  threads.flatMap((key) => {
    const row = threadNamed(db, key);
    return row ? { key, text: embeddingText(row) } : [];
  });

/** Returns how many were stored. A thread that was edited since its text was read is left for the next time. */
export const putVectors = (db: Writer, hosts: Hosts, repository: string, { model, texts }: Embedded): number => {
  const found = findRepository(db, hosts, repository);
  if (Result.isFailure(found)) return 0;
  const current = texts.flatMap(({ key, text, vector }) => {
    const row = threadNamed(db, key);
    return row?.repository === found.success.id && embeddingText(row) === text
      ? { thread: row.id, text_hash: textHash(text), vector: toVector(vector) }
      : [];
  });
  storeVectors(db, found.success.id, model, current);
  return current.length;
};
