import { CALL_LIMITS, formatRepositoryRef } from "@pullscope/core";
import { CodeIndex, CodeWriter } from "@pullscope/corpus";
import type { JobRun } from "@pullscope/jobs";
import { Git } from "@pullscope/workspace-git";
import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import { repositoryRef } from "../../kit/forges/refs.ts";
import { defineJobTool } from "../../kit/jobs/job-tool.ts";
import { finishWith } from "../../kit/jobs/targets.ts";
import { entry, list } from "../../kit/tool/arguments.ts";
import { locateWorkspace, managedFolder, remoteOf, workspaceId } from "./locations.ts";

/** A checkout is read at its HEAD, and a clone at its base. */
const inWorkspace = (key: string) =>
  Effect.map(locateWorkspace(key), ({ id, path, managed, base_oid }) => ({
    source: `workspace:${id}`,
    directory: path,
    commit: (managed && base_oid) || undefined,
  }));

const fetched = Effect.fnUntraced(function* (job: JobRun, key: string) {
  const ref = yield* repositoryRef(key);
  const request = { ...(yield* remoteOf(ref)), directory: yield* managedFolder("snapshots", workspaceId(ref)) };
  yield* job.setPhase("fetching");
  const commit = yield* Git.use((git) => git.fetchSnapshot(request));
  return { source: formatRepositoryRef(ref), directory: request.directory, commit };
});

const index = Effect.fnUntraced(function* (job: JobRun, key: string) {
  const git = yield* Git;
  const code = yield* CodeWriter;
  const { source, directory, commit } = /^\s*workspace:/i.test(key)
    ? yield* inWorkspace(key)
    : yield* fetched(job, key);
  yield* job.setPhase("indexing");
  const tree = yield* git.listTree(directory, commit);
  let completed = 0;
  const value = yield* code.index({ ...tree, source }, (oids) =>
    Stream.tap(git.readBlobs(directory, oids), (blobs) => {
      completed += blobs.length;
      return job.setPhase("indexing", { completed, total: oids.length });
    }),
  );
  return { value };
});

export const indexRepositories = defineJobTool({
  name: "code.index_repositories",
  description: "Job: index the default branch's text files for corpus_search_code. Shallow and incremental.",
  effects: { network: true, write: true, git: true },
  input: { repositories: list(entry, CALL_LIMITS.fetched_repositories, "owner/repo, URL or workspace:ID") },
  value: CodeIndex,
  plan: (input) => Effect.succeed({ keys: input.repositories }),
  work: (job) =>
    Effect.forEach(job.pending, (item) => finishWith(job, { items: [item] }, index(job, item.key)), { discard: true }),
});
