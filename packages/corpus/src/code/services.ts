import type { Batch } from "@pullscope/core";
import type { SqlError } from "@pullscope/sqlite";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import type { Access } from "../store/access.ts";
import { cleanRefsIn } from "../store/ref-inputs.ts";
import { isoTime } from "../store/time.ts";
import { finishIndex, planIndex, storeBlobs } from "./indexing.ts";
import { searchCode } from "./search.ts";
import type { CodeBlob, CodeError, CodeIndex, CodeSearch, CodeSearchRequest, CodeTree } from "./values.ts";

/** The methods of `CodeReader`. */
export interface CodeReaderService {
  /** One item per query. A source that was never indexed makes each `unavailable`, with what the others gave. */
  readonly searchCode: (request: CodeSearchRequest) => Effect.Effect<Batch<CodeSearch>, SqlError>;
}

/** The methods of `CodeWriter`. */
export interface CodeWriterService {
  /** Until it succeeds, searches see the source's previous commit. `readBlobs` is asked only for blobs that are not known. */
  readonly index: <E, R>(
    tree: CodeTree,
    readBlobs: (oids: ReadonlyArray<string>) => Stream.Stream<ReadonlyArray<CodeBlob>, E, R>,
  ) => Effect.Effect<CodeIndex, E | CodeError | SqlError, R>;
}

/** Searches the indexed code, with no checkout. */
export class CodeReader extends Context.Service<CodeReader, CodeReaderService>()("@pullscope/corpus/CodeReader") {}

/** Indexes a commit's files. Use it when you can read a git tree. */
export class CodeWriter extends Context.Service<CodeWriter, CodeWriterService>()("@pullscope/corpus/CodeWriter") {}

export const makeCodeReader = ({ read }: Access): CodeReaderService => ({
  searchCode: (request) => read((db, { hosts }) => searchCode(db, hosts, cleanRefsIn(request, "repositories"))),
});

// Only finishing has to reach the disk at once: whatever is lost before it is read again by the next run.
const DEFERRED = { deferred: true };

export const makeCodeWriter = ({ write }: Access): CodeWriterService => ({
  index: (tree, readBlobs) =>
    Effect.gen(function* () {
      const plan = yield* Effect.fromResult(yield* write((db, { hosts }) => planIndex(db, hosts, tree), DEFERRED));
      if (plan.wanted.length > 0) {
        yield* Stream.runForEach(readBlobs(plan.wanted), (blobs) => write((db) => storeBlobs(db, blobs), DEFERRED));
      }
      return yield* Effect.fromResult(yield* write((db, { now }) => finishIndex(db, plan, isoTime(now))));
    }),
});
