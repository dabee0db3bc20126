import { formatRepositoryRef, formatThreadRef, type Problem, type RepositoryRef, toProblem } from "@pullscope/core";
import { CorpusReader, CorpusWriter } from "@pullscope/corpus";
import { GitHub } from "@pullscope/github-adapter";
import { Git } from "@pullscope/workspace-git";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { Array as List, NullOr, optionalKey, Struct, String as Text } from "effect/Schema";
import { Places } from "../environment/places.ts";
import { defineJobTool } from "../jobs/job-tool.ts";
import { type Ending, finishWith } from "../jobs/targets.ts";
import { now } from "../sync/clock.ts";
import { endingOfFacets } from "../sync/facet-ending.ts";
import { entry, list, shortText } from "../tool/arguments.ts";
import { invalidArguments } from "../tool/invoke.ts";
import { repositoryRef, threadRef } from "../tool/refs.ts";
import { managedFolder, remoteOf, workspaceId } from "./locations.ts";

const Request = Struct({
  repository: shortText("owner/repo or URL"),
  pull_requests: optionalKey(
    List(Schema.Union([entry, Schema.Int.check(Schema.isBetween({ minimum: 1, maximum: 2 ** 31 - 1 }))]))
      .check(Schema.isMaxLength(100))
      .annotate({ description: "Refs or numbers whose heads to fetch" }),
  ),
  path: optionalKey(shortText("A local checkout to register, untouched, instead of cloning")),
});

const Prepared = Struct({
  workspace_id: Text,
  repository: Text,
  /** The tip of the branch that the pull requests all target, or else of the default branch. */
  base_oid: NullOr(Text),
  /** A pull request's ref, or a checkout's branch. */
  heads: List(
    Struct({
      ref: Text,
      oid: Text,
      merge_base: NullOr(Text),
      pull_request: optionalKey(Schema.Int),
      target_branch: optionalKey(NullOr(Text)),
    }),
  ),
  /** Null when they could not be worked out. */
  changed_paths: NullOr(List(Text)),
});
type Prepared = typeof Prepared.Type;

interface Reading extends Omit<Prepared, "repository"> {
  readonly path: string;
  readonly problems: ReadonlyArray<Problem>;
}

/** The branch that each pull request targets, where GitHub says so, and why it did not if asking again may help. */
const targetBranches = Effect.fnUntraced(function* (repository: RepositoryRef, numbers: ReadonlyArray<number>) {
  const wanted = numbers.map(
    (number) => ({ ref: { ...repository, number }, kind: "pull_request", facets: ["pr_details"] }) as const,
  );
  const readings = wanted.length === 0 ? [] : yield* GitHub.use((github) => github.threadFacets(wanted));
  const branches = new Map<number | undefined, string>();
  let problem: Problem | undefined;
  for (const [index, reading] of readings.entries()) {
    const ending = Result.match(reading, {
      onSuccess: ({ facets }) => endingOfFacets({ branch: facets.pr_details?.value?.base_branch }, facets),
      onFailure: (failure): Ending<{ branch: string | undefined }> => ({ problem: toProblem(failure) }),
    });
    if (ending.value?.branch) branches.set(numbers[index], ending.value.branch);
    else if (ending.problem?.status === "retryable") problem ??= ending.problem;
  }
  const guess = "The target branch is unknown, so base_oid may be of the wrong one.";
  return { branches, problems: problem ? [{ ...problem, message: `${guess} ${problem.message}` }] : [] };
});

const readClone = Effect.fnUntraced(function* (repository: RepositoryRef, pull_requests: ReadonlyArray<number>) {
  const git = yield* Git;
  const workspace_id = workspaceId(repository);
  const request = {
    ...(yield* remoteOf(repository)),
    directory: yield* managedFolder("workspaces", workspace_id),
    pull_requests,
  };
  const { branches, problems } = yield* targetBranches(repository, pull_requests);
  // Unless they all target one branch, the default branch serves.
  const [branch] = new Set(branches.values()).size === 1 ? branches.values() : [];
  const clone = yield* git.prepareClone({ ...request, branch }).pipe(
    // The base of a closed pull request may have been deleted.
    Effect.catch((error) =>
      branch && error.status === "unavailable" ? git.prepareClone(request) : Effect.fail(error),
    ),
  );
  const heads = clone.heads.map(({ pull_request, oid, merge_base }) => {
    const ref = `${formatRepositoryRef(repository)}#${pull_request}`;
    return { ref, oid, merge_base, pull_request, target_branch: branches.get(pull_request) ?? null };
  });
  const path = request.directory;
  return { ...clone, workspace_id, heads, path, problems: [...clone.problems, ...problems] } satisfies Reading;
});

const readCheckout = Effect.fnUntraced(function* (repository: RepositoryRef, path: string) {
  const { items } = yield* CorpusReader.use((corpus) => corpus.getRepositories([formatRepositoryRef(repository)]));
  const checkout = yield* Git.use((git) => git.inspectCheckout(path, { branch: items[0]?.value?.default_branch }));
  const { root, branch, head_oid: oid, base_oid: merge_base } = checkout;
  const heads = oid === null ? [] : [{ ref: branch ?? "HEAD", oid, merge_base }];
  const workspace_id = workspaceId(repository, root);
  return { ...checkout, workspace_id, heads, path: root, base_oid: checkout.base_tip_oid } satisfies Reading;
});

const numberIn = Effect.fnUntraced(function* (repository: RepositoryRef, given: string | number) {
  const name = formatRepositoryRef(repository);
  const bare = /^\s*#?(\d+)\s*$/.exec(`${given}`)?.[1];
  const ref = yield* Effect.fromResult(threadRef(bare ? `${name}#${bare}` : `${given}`));
  yield* GitHub.use((github) => Effect.fromResult(github.acceptsHost(ref)));
  if (formatRepositoryRef(ref).toLowerCase() === name.toLowerCase()) return ref.number;
  return yield* Effect.fail(
    invalidArguments(`${formatThreadRef(ref)} is not in ${name}. Give it a workspace of its own.`),
  );
});

const prepare = Effect.fnUntraced(function* (request: typeof Request.Type) {
  const ref = yield* Effect.fromResult(repositoryRef(request.repository));
  yield* GitHub.use((github) => Effect.fromResult(github.acceptsHost(ref)));
  if (request.path !== undefined && request.pull_requests?.length) {
    return yield* Effect.fail(
      invalidArguments("Nothing is fetched into your own checkout: give path or pull_requests, not both."),
    );
  }
  const observed_at = yield* now;
  const { workspace_id, base_oid, heads, changed_paths, path, problems }: Reading =
    request.path === undefined
      ? yield* readClone(ref, [
          ...new Set(yield* Effect.forEach(request.pull_requests ?? [], (given) => numberIn(ref, given))),
        ])
      : yield* readCheckout(ref, request.path);
  const facts = { repository: formatRepositoryRef(ref), base_oid, heads, changed_paths };
  const record = { ...facts, heads: heads.map(({ ref, oid }) => ({ ref, oid })), path, observed_at };
  yield* CorpusWriter.use((corpus) =>
    corpus.putWorkspace({ ...record, id: workspace_id, managed: request.path === undefined }),
  );

  const [first] = problems;
  const value = { workspace_id, ...facts };
  const ending: Ending<Prepared> = first
    ? { value, problem: { ...first, message: problems.map(({ message }) => message).join(" ") } }
    : { value };
  return ending;
});

export const prepareWorkspaces = defineJobTool({
  name: "workspace.prepare",
  description:
    "Job: clone or update a repository with pull request heads, or register a local checkout. Gives workspace_id and object ids. Runs none of its code.",
  effects: { network: true, write: true, git: true },
  input: { workspaces: list(Request, 10, "Prepare again after changes") },
  value: Prepared,
  plan: ({ workspaces }) =>
    Places.use(({ absolute }) =>
      Effect.succeed({
        keys: workspaces.map(({ repository }) => repository),
        arguments: {
          workspaces: workspaces.map((one) => (one.path === undefined ? one : { ...one, path: absolute(one.path) })),
        },
      }),
    ),
  work: Effect.fnUntraced(function* (job, { workspaces }) {
    for (const item of job.pending) {
      const request = workspaces[item.index];
      yield* job.setPhase(request?.path === undefined ? "fetching" : "reading the checkout");
      if (request) yield* finishWith(job, { items: [item] }, prepare(request));
    }
  }),
});
