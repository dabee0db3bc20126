import { CALL_LIMITS, type Problem, ThreadKind, ThreadState, threadName } from "@pullscope/core";
import type { JobRun } from "@pullscope/jobs";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { isoTime } from "../../kit/environment/clock.ts";
import { defineJobTool } from "../../kit/jobs/job-tool.ts";
import { finishTargets, threadTargets } from "../../kit/jobs/targets.ts";
import { invalidArguments } from "../../kit/tool/answer.ts";
import {
  flag,
  integer,
  listState,
  repositories,
  threadKind,
  threads,
  time,
  withDefault,
} from "../../kit/tool/arguments.ts";
import { syncHeaders } from "./headers.ts";
import { syncRepositories } from "./repositories.ts";
import { SyncedRepository } from "./repository-threads.ts";

const SyncedThread = Schema.Struct({ ref: Schema.String, kind: ThreadKind, state: ThreadState });

const syncNamedThreads = Effect.fnUntraced(function* (job: JobRun) {
  yield* job.setPhase("reading headers");
  const { found, missed } = yield* syncHeaders(yield* threadTargets(job));
  const synced = found.map(([target, header]) => {
    const { kind, state } = header;
    return [target, { value: { ref: threadName(header), kind, state } }] as const;
  });
  yield* finishTargets(job, [...synced, ...missed]);
});

const oneOfTwo: Problem = invalidArguments(
  "Invalid arguments for github_sync_threads: give either repositories or threads, and not both.",
);

export const syncThreads = defineJobTool({
  name: "github.sync_threads",
  description:
    "Job: store issue and pull request headers (title, body, state, labels, closing links) of GitHub or GitLab repositories, or of exact threads (Bitbucket too). Incremental. No comments or mergeability.",
  effects: { network: true, write: true },
  input: {
    repositories: Schema.optionalKey(repositories(CALL_LIMITS.listed_repositories)),
    threads: Schema.optionalKey(threads(CALL_LIMITS.refs)),
    kind: threadKind,
    state: listState("open"),
    updated_after: Schema.optionalKey(time("ISO date")),
    limit_per_repository: withDefault(integer(1, CALL_LIMITS.threads_per_repository, "Newest threads to keep"), 5_000),
    with_metadata: Schema.optionalKey(flag("Also sync repository metadata")),
  },
  value: Schema.Union([SyncedRepository, SyncedThread]),
  plan: (input) => {
    const keys = input.repositories ?? input.threads;
    return keys === undefined || (input.repositories && input.threads)
      ? Effect.fail(oneOfTwo)
      : Effect.succeed({ keys });
  },
  work: (job, { threads, kind, state, updated_after, limit_per_repository: limit, with_metadata }) =>
    threads
      ? syncNamedThreads(job)
      : syncRepositories(
          job,
          kind === "both" ? ThreadKind.literals : [kind],
          { state, updated_after: isoTime(updated_after), limit },
          { withMetadata: with_metadata === true },
        ),
});
