import { CALL_LIMITS, formatRepositoryRef, formatThreadRef, type RepositoryRef, threadIn } from "@pullscope/core";
import { CorpusWriter } from "@pullscope/corpus";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { Array as List, optionalKey, Struct } from "effect/Schema";
import { now } from "../../kit/environment/clock.ts";
import { Places } from "../../kit/environment/places.ts";
import { requirePullRequest } from "../../kit/forges/forges.ts";
import { repositoryRef, threadRef } from "../../kit/forges/refs.ts";
import { defineJobTool } from "../../kit/jobs/job-tool.ts";
import { type Ending, finishWith } from "../../kit/jobs/targets.ts";
import { invalidArguments } from "../../kit/tool/answer.ts";
import { entry, list, shortText } from "../../kit/tool/arguments.ts";
import { Prepared, readCheckout, readClone, type WorkspaceFacts } from "./readings.ts";

const Request = Struct({
  repository: shortText("owner/repo or URL"),
  pull_requests: optionalKey(
    List(Schema.Union([entry, Schema.Int.check(Schema.isBetween({ minimum: 1, maximum: 2 ** 31 - 1 }))]))
      .check(Schema.isMaxLength(100))
      .annotate({ description: "Refs or numbers whose heads to fetch" }),
  ),
  path: optionalKey(shortText("A local checkout to register, untouched, instead of cloning")),
});

const numberIn = Effect.fnUntraced(function* (repository: RepositoryRef, given: string | number) {
  const name = formatRepositoryRef(repository);
  const bare = /^\s*[#!]?(\d+)\s*$/.exec(`${given}`)?.[1];
  const text = bare ? formatThreadRef(threadIn(repository, "pull_request", Number(bare))) : `${given}`;
  const ref = yield* Effect.fromResult(requirePullRequest(yield* threadRef(text)));
  if (formatRepositoryRef(ref).toLowerCase() === name.toLowerCase()) return ref.number;
  return yield* Effect.fail(
    invalidArguments(`${formatThreadRef(ref)} is not in ${name}. Give it a workspace of its own.`),
  );
});

const prepare = Effect.fnUntraced(function* (request: typeof Request.Type) {
  const ref = yield* repositoryRef(request.repository);
  if (request.path !== undefined && request.pull_requests?.length) {
    return yield* Effect.fail(
      invalidArguments("Nothing is fetched into your own checkout: give path or pull_requests, not both."),
    );
  }
  const observed_at = yield* now;
  const { workspace_id, base_oid, heads, changed_paths, path, problems }: WorkspaceFacts =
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
  input: { workspaces: list(Request, CALL_LIMITS.fetched_repositories, "Prepare again after changes") },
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
