import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ThreadHeader } from "@pullscope/core";
import { type Reader, Sql, type Writer } from "@pullscope/sqlite";
import { fileLayer } from "@pullscope/sqlite/node";
import * as ManagedRuntime from "effect/ManagedRuntime";
import { hostsOf } from "../../packages/corpus/src/store/hosts.ts";
import { putListing } from "../../packages/corpus/src/store/listings.ts";
import { CORPUS_TABLES } from "../../packages/corpus/src/store/tables.ts";
import { putThreads } from "../../packages/corpus/src/store/threads.ts";
import { storeMetadata } from "./metadata.ts";
import { corpusIn, type Env, isolatedEnv } from "./processes.ts";
import { OBSERVED_AT, REPOSITORY_ID, syntheticThread } from "./synthetic-threads.ts";

export const CONTEXT = { hosts: hostsOf("github.com"), now: Date.parse(OBSERVED_AT) };
const PAGE = 100;
/** Building a corpus clears away those older than this. */
const KEPT_MS = 86_400_000;

/** The corpus's tables in a file, for the functions behind its services. */
export const openCorpusFile = async (path: string) => {
  const runtime = ManagedRuntime.make(fileLayer({ path, engine: "native" }));
  const database = (await runtime.runPromise(Sql)).open(CORPUS_TABLES);
  return {
    read: <A>(query: (db: Reader) => A) => runtime.runPromise(database.read(query)),
    write: <A>(change: (db: Writer) => A) => runtime.runPromise(database.write(change, { deferred: true })),
    close: () => runtime.dispose(),
  };
};
export type CorpusFile = Awaited<ReturnType<typeof openCorpusFile>>;

/** Stores threads a page at a time, as a sync does, and marks both listings complete. */
export const storeThreads = async (corpus: CorpusFile, total: number, threadAt: (index: number) => ThreadHeader) => {
  const observed_at = OBSERVED_AT;
  for (let from = 0; from < total; from += PAGE) {
    const headers = Array.from({ length: Math.min(PAGE, total - from) }, (_, index) => threadAt(from + index));
    await corpus.write((db) => putThreads(db, CONTEXT.hosts, { headers, observed_at }));
  }
  const whole = { repository_id: REPOSITORY_ID, updated_after: null, limit: null, watermark: null, observed_at };
  for (const kind of ["issue", "pull_request"] as const) {
    await corpus.write((db) => putListing(db, { ...whole, kind, state: "all" }));
  }
};

/** Changes with the code that decides what the file holds. */
const fingerprint = (): string => {
  const hash = createHash("sha256");
  hash
    .update(readFileSync(import.meta.filename))
    .update(readFileSync(join(import.meta.dirname, "synthetic-threads.ts")));
  for (const folder of ["store", "store/text-index"]) {
    const path = join(import.meta.dirname, "../../packages/corpus/src", folder);
    for (const file of readdirSync(path)
      .filter((name) => name.endsWith(".ts"))
      .sort())
      hash.update(readFileSync(join(path, file)));
  }
  return hash.digest("hex").slice(0, 12);
};

/** The path of a corpus of synthetic threads, built once and kept in the temp folder. */
const syntheticCorpus = async (threads: number): Promise<string> => {
  const folder = join(tmpdir(), "pullscope-bench");
  const path = join(folder, `${threads}-${fingerprint()}.db`);
  if (existsSync(path)) return path;
  mkdirSync(folder, { recursive: true });
  for (const old of readdirSync(folder).map((name) => join(folder, name))) {
    const modified = statSync(old, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - modified > KEPT_MS) rmSync(old, { recursive: true, force: true });
  }
  console.error(`Building a corpus of ${threads} threads, which later runs reuse.`);
  const building = mkdtempSync(join(folder, "building-"));
  try {
    const corpus = await openCorpusFile(join(building, "corpus.db"));
    await storeThreads(corpus, threads, (index) => syntheticThread(index + 1, threads));
    await storeMetadata(corpus);
    await corpus.close();
    renameSync(join(building, "corpus.db"), path);
  } finally {
    rmSync(building, { recursive: true });
  }
  return path;
};

/** An environment whose home holds its own copy of a synthetic corpus. */
export const envWithCorpus = async (threads: number, variables?: Env) => {
  const env = isolatedEnv(variables);
  copyFileSync(await syntheticCorpus(threads), corpusIn(env));
  return env;
};
