import { Sql } from "@pullscope/sqlite";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { accessTo, ownedBy } from "./access.ts";
import { CodeReader, CodeWriter, makeCodeReader, makeCodeWriter } from "./code/services.ts";
import { CorpusReader, makeReader } from "./reader.ts";
import { CORPUS_TABLES } from "./store/tables.ts";
import { CorpusWriter, makeWriter } from "./writer.ts";

export interface CorpusOptions {
  /** The GitHub host that the corpus belongs to. In a list it comes first, and links to the rest name the same things. */
  readonly host: string | ReadonlyArray<string>;
}

/** Touches nothing until the first read or write. */
export const corpusLayer = (options: CorpusOptions) =>
  Layer.effectContext(
    Effect.gen(function* () {
      const sql = yield* Sql;
      const hosts = [options.host].flat().map((host) => host.toLowerCase());
      const database = ownedBy(sql.open(CORPUS_TABLES), hosts, sql.path);
      const access = accessTo(database, hosts);
      return Context.make(CorpusReader, makeReader(access)).pipe(
        Context.add(CorpusWriter, makeWriter(access)),
        Context.add(CodeReader, makeCodeReader(access)),
        Context.add(CodeWriter, makeCodeWriter(access)),
      );
    }),
  );
