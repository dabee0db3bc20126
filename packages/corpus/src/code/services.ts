import type { Batch } from "@pullscope/core";
import type { SqlError } from "@pullscope/sqlite";
import * as Context from "effect/Context";
import type * as Effect from "effect/Effect";
import type * as Stream from "effect/Stream";
import type { CodeBlob, CodeError, CodeIndex, CodePlan, CodeSearch, CodeSearchRequest, CodeTree } from "./values.ts";

export interface CodeReaderService {
  /** One item per query. A source that was never indexed makes each `unavailable`, with what the others gave. */
  readonly searchCode: (request: CodeSearchRequest) => Effect.Effect<Batch<CodeSearch>, SqlError>;
}

export interface CodeWriterService {
  /** The three steps below in one. `readBlobs` is not called when every blob is already known. */
  readonly index: <E, R>(
    tree: CodeTree,
    readBlobs: (oids: ReadonlyArray<string>) => Stream.Stream<ReadonlyArray<CodeBlob>, E, R>,
  ) => Effect.Effect<CodeIndex, E | CodeError | SqlError, R>;
  readonly plan: (tree: CodeTree) => Effect.Effect<CodePlan, CodeError | SqlError>;
  readonly storeBlobs: (blobs: ReadonlyArray<CodeBlob>) => Effect.Effect<void, SqlError>;
  /** Until this, searches see the source's previous commit. */
  readonly finish: (plan: CodePlan) => Effect.Effect<CodeIndex, CodeError | SqlError>;
}

export class CodeReader extends Context.Service<CodeReader, CodeReaderService>()("@pullscope/corpus/CodeReader") {}

export class CodeWriter extends Context.Service<CodeWriter, CodeWriterService>()("@pullscope/corpus/CodeWriter") {}
