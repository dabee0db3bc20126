import { type Sql, SqlError, SqlExport, type SqlJsOptions, sqlJsLayer } from "@pullscope/sqlite";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as ManagedRuntime from "effect/ManagedRuntime";
import * as Option from "effect/Option";
import { CodeReader, type CodeReaderService } from "./code/services.ts";
import { type CorpusOptions, corpusLayer } from "./layer.ts";
import { CorpusReader, type CorpusReaderService } from "./reader.ts";
import { CorpusWriter, type CorpusWriterService } from "./writer.ts";

/** What to pass to `openCorpus`. */
export interface OpenCorpusOptions extends SqlJsOptions {
  /** Default: `github.com`. */
  readonly host?: CorpusOptions["host"] | undefined;
  readonly otherHosts?: CorpusOptions["otherHosts"];
  /** Default: sql.js in memory. For a file, pass `fileLayer({ path })` from `@pullscope/sqlite/node`. */
  readonly storage?: Layer.Layer<Sql> | undefined;
}

type Services = CorpusReaderService & CorpusWriterService & CodeReaderService;

type Promised = {
  readonly [Name in keyof Services]: (
    ...parameters: Parameters<Services[Name]>
  ) => Promise<Effect.Success<ReturnType<Services[Name]>>>;
};

/** Every method of the reader and the writer. A storage fault rejects with an error that has `reason` and `message`. */
export interface Corpus extends Promised {
  /** A corpus in memory as an ordinary SQLite file, which the `bytes` option opens again. */
  readonly export: () => Promise<Uint8Array>;
  readonly close: () => Promise<void>;
}

const exportBytes = Effect.gen(function* () {
  const memory = yield* Effect.serviceOption(SqlExport);
  if (Option.isSome(memory)) return yield* memory.value.bytes;
  const message = "Only a corpus in memory can be exported. Close this one and copy its file.";
  return yield* new SqlError({ status: "failed", reason: "not_in_memory", message });
});

/** The corpus for people who do not use Effect. */
export const openCorpus = async (options: OpenCorpusOptions = {}): Promise<Corpus> => {
  const { host = "github.com", otherHosts, storage, ...sqlJs } = options;
  const sql: Layer.Layer<Sql> = storage ?? sqlJsLayer(sqlJs);
  const runtime = ManagedRuntime.make(Layer.provideMerge(corpusLayer({ host, otherHosts }), sql));
  const [reader, writer, code] = await runtime.runPromise(Effect.all([CorpusReader, CorpusWriter, CodeReader]));
  const methods: Record<string, (...parameters: never) => Effect.Effect<unknown, unknown>> = {
    ...reader,
    ...writer,
    ...code,
  };
  const promised = Object.entries(methods).map(([name, method]) => [
    name,
    (...parameters: never) => runtime.runPromise(Effect.suspend(() => method(...parameters))),
  ]);
  return {
    ...(Object.fromEntries(promised) as Promised),
    export: () => runtime.runPromise(exportBytes),
    close: () => runtime.dispose(),
  };
};
