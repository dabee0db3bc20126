import type { RepositoryRef, ThreadRef } from "@pullscope/core";
import type { Settings } from "./config.ts";
import { makeGraphql } from "./graphql/client.ts";
import { makeTransport } from "./http/transport.ts";
import { streamJobLog } from "./job-log.ts";
import { type BranchQuery, findForBranch } from "./pull-request/find-for-branch.ts";
import { type ContextOptions, readContext, readSnapshots } from "./pull-request/read.ts";
import { readAnnotations } from "./pull-request/rest-checks.ts";
import { makeRest } from "./rest/client.ts";

/** Everything behind the service, over one transport. */
export const makeReader = (settings: Settings) => {
  const transport = makeTransport(settings);
  const rest = makeRest(transport);
  const apis = { graphql: makeGraphql(transport), rest, settings };
  return {
    context: (ref: ThreadRef, options: ContextOptions) => readContext(apis, ref, options),
    snapshots: (refs: ReadonlyArray<ThreadRef>) => readSnapshots(apis, refs),
    findForBranch: (query: BranchQuery) => findForBranch(rest, settings.endpoints, query),
    annotations: (repository: RepositoryRef, checkRunId: number) => readAnnotations(rest, repository, checkRunId),
    jobLog: (repository: RepositoryRef, jobId: number) =>
      streamJobLog(transport, rest.route(repository, ["actions", "jobs", jobId, "logs"])),
  };
};

export type Reader = ReturnType<typeof makeReader>;
