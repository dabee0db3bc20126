import { type Check, completeFacet, type Facet, mapFacet, type StackLayer, threadName } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type Api, orUnavailable, projectRoute } from "../api/api.ts";
import { decoded, type Found, queryProject } from "../api/project-query.ts";
import { ClosingIssue, keyOf, numberOf, Pipeline, Thread } from "../api/rows.ts";
import { basePipeline, DOWNSTREAM, issueStates, lowerLayers } from "../api/selections.ts";
import { actorOf } from "../people.ts";
import { closingReferences, defaultBranchOf, type Located } from "../thread/headers.ts";
import type { Group } from "../thread/look-up.ts";
import { checksOf } from "./checks.ts";
import { isAtHome } from "./closing-issues.ts";
import { blockersOf } from "./merge-state.ts";
import { readBranchPipeline, readRun, statusOf } from "./pipelines.ts";

const hasFailure = ({ row: { head_pipeline } }: Located) =>
  head_pipeline && [head_pipeline, ...(head_pipeline.jobs ?? [])].some((it) => statusOf(it) === "failed");

const hasDownstream = ({ row }: Located) => row.head_pipeline?.jobs?.some((job) => job.downstream_pipeline);

const targetsOf = (threads: ReadonlyArray<Located>) => [
  ...new Set(threads.flatMap(({ row }) => row.target_branch ?? [])),
];

/** A branch that lives on is merged again and again, and what targets it waits for none of those merges. */
const LONG_LIVED = /^(?:main|master|trunk|dev|develop(?:ment)?|next|staging|production|stable|release)(?:$|[/-])/;

const layerStateOf = (row: Thread): StackLayer["state"] => {
  if (row.has_conflicts) return "conflicted";
  if (blockersOf(row).has("ci_must_pass")) return "checks_failing";
  if (blockersOf(row).has("requested_changes")) return "changes_requested";
  return row.draft ? "draft" : "open";
};

const MAX_LAYERS = 10;

const readBaseChecks = Effect.fnUntraced(function* (api: Api, { project }: Group, branch: string, given: unknown) {
  const listed = decoded(Schema.Array(Pipeline), given);
  const pipeline = listed ? listed[0] : yield* readBranchPipeline(api, keyOf(project.id), branch);
  if (pipeline === undefined) return completeFacet<ReadonlyArray<Check>>([]);
  const run = yield* readRun(api, pipeline, keyOf(project.id));
  return mapFacet(run, (it) => checksOf(it, null, api.server.server_url).reported);
}, orUnavailable);

/** Runs `read` once for each branch, however many merge requests target it. */
const oncePerBranch = <A>(branches: ReadonlyArray<string>, read: (branch: string) => Effect.Effect<A>) =>
  Effect.map(
    Effect.forEach(branches, (branch) => Effect.map(Effect.cached(read(branch)), (once) => [branch, once] as const)),
    (entries) => {
      const cached = new Map(entries);
      return (branch: string) => cached.get(branch) ?? read(branch);
    },
  );

/** What only the first reading of some merge requests shows a need for, asked in one more query. */
export const followUp = Effect.fnUntraced(function* (api: Api, group: Group, { issues }: { readonly issues: boolean }) {
  const { project, kind, threads } = group;
  const path = project.path_with_namespace;
  const mayBeLayer = (branch: string) => branch !== defaultBranchOf(project) && !LONG_LIVED.test(branch);
  const open = threads.filter(({ row }) => row.state === "opened");
  const bases = targetsOf(threads.filter(hasFailure));
  const layers = targetsOf(open).filter(mayBeLayer);
  const deep = threads.filter(hasDownstream).map(({ row }) => numberOf(row.iid));
  const named = issues ? threads.flatMap((it) => closingReferences(api, it).filter(isAtHome(it))) : [];
  const iids = [...new Set(named.map(({ ref }) => String(ref.number)))];
  const parts = [
    ...(deep.length > 0 ? [DOWNSTREAM] : []),
    ...(iids.length > 0 && iids.length <= 100 ? [issueStates(iids)] : []),
    ...(layers.length > 0 ? [lowerLayers(layers)] : []),
    ...bases.map(basePipeline),
  ];
  // Whatever this leaves unanswered is asked of REST.
  const found: Found | null =
    parts.length > 0 && group.viaGraphql
      ? yield* Effect.orElseSucceed(queryProject(api, path, parts, { kind, iids: deep }), () => null)
      : null;

  // These lists are searched, and a row that an error has spoiled would pass for one that is absent.
  const searchable = found?.spoiled ? undefined : found?.fields;
  const givenLayers = decoded(Schema.Array(Thread), searchable?.layers);
  const openFrom = (branch: string) =>
    givenLayers && layers.includes(branch)
      ? Effect.succeed(givenLayers)
      : api.get(
          `${projectRoute(keyOf(project.id))}/merge_requests`,
          `the merge requests from ${branch}`,
          Schema.Array(Thread),
          {
            source_branch: branch,
            state: "opened",
          },
        );
  const isOwnBranch = (row: Thread) =>
    row.source_project?.full_path === path || String(row.source_project_id) === keyOf(project.id);
  const readStack = Effect.fnUntraced(function* (top: string) {
    const stack: Array<StackLayer> = [];
    const seen = new Set<string>();
    for (let branch = top; mayBeLayer(branch) && !seen.has(branch) && seen.size < MAX_LAYERS; ) {
      seen.add(branch);
      const row = (yield* openFrom(branch)).find((it) => it.source_branch === branch && isOwnBranch(it));
      if (row === undefined) break;
      const ref = threadName({ repository: api.nameOf(path), number: numberOf(row.iid), kind });
      stack.push({
        ref,
        title: row.title,
        url: row.web_url ?? "",
        author: actorOf(row.author).login,
        state: layerStateOf(row),
      });
      branch = row.target_branch ?? branch;
    }
    return completeFacet<ReadonlyArray<StackLayer>>(stack);
  }, orUnavailable);

  return {
    threads: threads.map((thread): Located => {
      const deeper = decoded(Pipeline, found?.threads.get(numberOf(thread.row.iid))?.head_pipeline);
      return deeper && deeper.id === thread.row.head_pipeline?.id
        ? { ...thread, row: { ...thread.row, head_pipeline: deeper } }
        : thread;
    }),
    issues: decoded(Schema.Array(ClosingIssue), searchable?.closing),
    stackOn: yield* oncePerBranch(layers, readStack),
    baseChecks: yield* oncePerBranch<Facet<ReadonlyArray<Check>>>(targetsOf(threads), (branch) =>
      readBaseChecks(api, group, branch, found?.fields[`base${bases.indexOf(branch)}`]),
    ),
  };
});

export type FollowUp = Effect.Success<ReturnType<typeof followUp>>;
