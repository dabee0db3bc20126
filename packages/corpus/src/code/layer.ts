import { type Database, Sql } from "@pullscope/sqlite";
import * as Clock from "effect/Clock";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as Stream from "effect/Stream";
import type { Hosts } from "../store/find.ts";
import { CORPUS_TABLES } from "../store/tables.ts";
import { isoTime } from "../store/time.ts";
import { finishIndex, planIndex, storeBlobs } from "./indexing.ts";
import { searchCode } from "./search.ts";
import { CodeReader, CodeWriter, type CodeWriterService } from "./services.ts";

// Only finishing has to reach the disk at once: whatever is lost before it is read again by the next run.
const DEFERRED = { deferred: true };

const makeWriter = (database: Database, host: Hosts): CodeWriterService => {
  const steps: Omit<CodeWriterService, "index"> = {
    plan: (tree) =>
      Effect.flatMap(
        database.write((db) => planIndex(db, host, tree), DEFERRED),
        Effect.fromResult,
      ),
    storeBlobs: (blobs) => database.write((db) => storeBlobs(db, blobs), DEFERRED),
    finish: Effect.fnUntraced(function* (plan) {
      const now = isoTime(yield* Clock.currentTimeMillis);
      return yield* Effect.fromResult(yield* database.write((db) => finishIndex(db, plan, now)));
    }),
  };
  return {
    ...steps,
    index: (tree, readBlobs) =>
      Effect.gen(function* () {
        const plan = yield* steps.plan(tree);
        if (plan.wanted.length > 0) yield* Stream.runForEach(readBlobs(plan.wanted), steps.storeBlobs);
        return yield* steps.finish(plan);
      }),
  };
};

/** `host` says whose links may name a repository. Default: `github.com`. */
export const codeLayer = ({
  host = "github.com",
}: {
  readonly host?: Hosts | undefined;
} = {}): Layer.Layer<CodeReader | CodeWriter, never, Sql> =>
  Layer.effectContext(
    Sql.use((sql) => {
      const database = sql.open(CORPUS_TABLES);
      const reader = CodeReader.of({ searchCode: (request) => database.read((db) => searchCode(db, host, request)) });
      return Effect.succeed(Context.add(Context.make(CodeReader, reader), CodeWriter, makeWriter(database, host)));
    }),
  );
