import type { ForgeHost } from "@pullscope/core";
import { Sql } from "@pullscope/sqlite";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { CodeReader, CodeWriter, makeCodeReader, makeCodeWriter } from "./code/services.ts";
import { IssueAssessor, makeIssueAssessor } from "./issue/assessor.ts";
import { CorpusReader, makeReader } from "./reader.ts";
import { accessTo, ownedBy } from "./store/access.ts";
import { hostsOf } from "./store/hosts.ts";
import { CORPUS_TABLES } from "./store/tables.ts";
import { ledgerReads, ledgerWrites, SyncLedger } from "./sync-ledger.ts";
import { CorpusWriter, makeWriter } from "./writer.ts";

/** Says which hosts a corpus serves. */
export interface CorpusOptions {
  /** The GitHub host that the corpus belongs to. In a list it comes first, and links to the rest name the same things. */
  readonly host: string | ReadonlyArray<string>;
  /** The GitLab and Bitbucket hosts whose refs it reads. Default: gitlab.com and bitbucket.org. */
  readonly otherHosts?: ReadonlyArray<ForgeHost> | undefined;
}

/** Provides the corpus's services on a `Sql` layer. Touches nothing until the first read or write. */
export const corpusLayer = (options: CorpusOptions) =>
  Layer.effectContext(
    Effect.gen(function* () {
      const sql = yield* Sql;
      const hosts = hostsOf(options.host, options.otherHosts);
      const database = ownedBy(sql.open(CORPUS_TABLES), hosts, sql.path);
      const access = accessTo(database, hosts);
      return Context.make(CorpusReader, makeReader(access)).pipe(
        Context.add(CorpusWriter, makeWriter(access)),
        Context.add(SyncLedger, { ...ledgerReads(access), ...ledgerWrites(access) }),
        Context.add(IssueAssessor, makeIssueAssessor(access, hosts)),
        Context.add(CodeReader, makeCodeReader(access)),
        Context.add(CodeWriter, makeCodeWriter(access)),
      );
    }),
  );
