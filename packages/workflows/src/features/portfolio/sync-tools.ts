import { CALL_LIMITS, type Problem, type ThreadHeader, ThreadState } from "@pullscope/core";
import { CorpusReader, CorpusWriter } from "@pullscope/corpus";
import { GitHub } from "@pullscope/github-adapter";
import type { JobRun } from "@pullscope/jobs";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { isoTime, now } from "../../kit/environment/clock.ts";
import { Incomplete } from "../../kit/jobs/facet-ending.ts";
import { defineJobTool } from "../../kit/jobs/job-tool.ts";
import { addPending, finishTargets, threadTargets } from "../../kit/jobs/targets.ts";
import { integer, listState, threads, time, withDefault } from "../../kit/tool/arguments.ts";
import { defineTool, jsonReply } from "../../kit/tool/declaration.ts";
import { refOf } from "../sync/headers.ts";
import { discoverAuthored, EVERY_OPEN } from "./discovery.ts";
import { syncStatuses } from "./status.ts";

export const getIdentity = defineTool({
  name: "github.get_authenticated_identity",
  description: "Who the token belongs to. Stored as the portfolio's default author.",
  effects: { network: true, write: true },
  input: Schema.Struct({}),
  output: Schema.Struct({ login: Schema.String, id: Schema.String }),
  run: Effect.fnUntraced(function* () {
    const observed_at = yield* now;
    const { login, id } = yield* GitHub.use((github) => github.viewer());
    yield* CorpusWriter.use((corpus) => corpus.putIdentity({ login, id }, observed_at));
    return jsonReply({ login, id }, "complete");
  }),
});

/** The pull requests that were not listed have no refs, so one item stands for them all. */
const reportUnlisted = (job: JobRun, problem: Problem) =>
  Effect.flatMap(addPending(job, ["unlisted"]), (items) => finishTargets(job, [[{ items }, { problem }]]));

export const syncAuthored = defineJobTool({
  name: "github.sync_authored_pull_requests",
  description: "Job: find and store the headers of the token owner's pull requests, in every repository.",
  effects: { network: true, write: true },
  input: {
    state: listState("open"),
    updated_after: Schema.optionalKey(time("ISO date")),
    limit: withDefault(integer(1, CALL_LIMITS.authored_pull_requests, "Newest to keep"), 1_000),
  },
  value: Schema.Struct({ ref: Schema.String, state: ThreadState }),
  plan: () => Effect.succeed({ keys: [] }),
  work: Effect.fnUntraced(function* (job, input) {
    yield* job.setPhase("listing pull requests");
    const onPage = Effect.fnUntraced(function* (headers: ReadonlyArray<ThreadHeader>) {
      const added = yield* addPending(job, headers.map(refOf));
      yield* finishTargets(
        job,
        added.map((item, position) => [
          { items: [item] },
          { value: { ref: item.key, state: headers[position]?.state } },
        ]),
      );
    });
    const gap = yield* discoverAuthored({ ...input, updated_after: isoTime(input.updated_after) }, { onPage });
    if (gap === null) return;
    const next_action = {
      tool: "github.sync_authored_pull_requests",
      arguments: { ...input, limit: CALL_LIMITS.authored_pull_requests },
    };
    yield* reportUnlisted(
      job,
      gap.reason === "limit_reached" && input.limit < CALL_LIMITS.authored_pull_requests
        ? { ...gap, next_action }
        : gap,
    );
  }),
});

/** Adds the stored open portfolio to the job, and discovers it first if that was never done. */
const addPortfolio = Effect.fnUntraced(function* (job: JobRun) {
  const corpus = yield* CorpusReader;
  const { coverage } = yield* corpus.listPortfolio({ limit: 1 });
  yield* job.setPhase("listing pull requests");
  const gap = coverage.status === "complete" ? null : yield* discoverAuthored(EVERY_OPEN);
  const user = yield* corpus.identity();
  const pending = yield* addPending(job, user ? yield* corpus.openAuthoredRefs(user.login) : []);
  if (gap) yield* reportUnlisted(job, gap);
  return pending;
});

export const syncStatus = defineJobTool({
  name: "github.sync_pull_request_status",
  description:
    "Job: store checks, reviews, review threads, merge state, closing issues and files of pull requests (default: your stored open ones).",
  effects: { network: true, write: true },
  input: { pull_requests: Schema.optionalKey(threads(CALL_LIMITS.refs)) },
  value: Schema.Struct({ ref: Schema.String, state: ThreadState, head_sha: Schema.String, incomplete: Incomplete }),
  plan: (input) => Effect.succeed({ keys: input.pull_requests ?? [] }),
  work: Effect.fnUntraced(function* (job, input) {
    const pending = input.pull_requests || job.pending.length > 0 ? job.pending : yield* addPortfolio(job);
    yield* syncStatuses(job, yield* threadTargets(job, pending));
  }),
});
