import {
  Batch,
  batchOf,
  CALL_LIMITS,
  type Forge,
  itemOf,
  MOST_PULL_REQUESTS_WITH_LOGS,
  type Problem,
  type ThreadHeader,
  ThreadState,
  threadName,
} from "@pullscope/core";
import { CorpusReader, CorpusWriter } from "@pullscope/corpus";
import type { JobRun } from "@pullscope/jobs";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { isoTime, now } from "../../kit/environment/clock.ts";
import { Forges } from "../../kit/forges/forges.ts";
import { Incomplete } from "../../kit/jobs/facet-ending.ts";
import { defineJobTool } from "../../kit/jobs/job-tool.ts";
import { addPending, finishTargets, threadTargets } from "../../kit/jobs/targets.ts";
import { integer, listState, threads, time, withDefault } from "../../kit/tool/arguments.ts";
import { defineTool, jsonReply } from "../../kit/tool/declaration.ts";
import { hostOf, keyOn, storedOpenPortfolio } from "./accounts.ts";
import { discoverAuthored, EVERY_OPEN } from "./discovery.ts";
import { role } from "./role.ts";
import { syncStatuses } from "./status.ts";

const Account = Schema.Struct({ login: Schema.String, id: Schema.String });

const storeIdentity = Effect.fnUntraced(function* (forge: Forge) {
  const observed_at = yield* now;
  const { login, id } = yield* forge.viewer();
  yield* CorpusWriter.use((corpus) => corpus.putIdentity({ login, id, ...hostOf(forge) }, observed_at));
  return { login, id };
});

export const getIdentity = defineTool({
  name: "github.get_authenticated_identity",
  description: "Who the GitHub, GitLab or Bitbucket token belongs to. Stored as the portfolio's default author.",
  effects: { network: true, write: true },
  input: Schema.Struct({}),
  output: Schema.Struct({
    ...Account.fields,
    /** Each forge's account by its host, where a forge other than GitHub has a token. */
    accounts: Schema.optionalKey(Batch(Account)),
  }),
  run: Effect.fnUntraced(function* () {
    const forges = yield* (yield* Forges).signedIn;
    const [home, ...others] = forges;
    if (home.kind === "github" && others.length === 0) return jsonReply(yield* storeIdentity(home), "complete");
    const results = yield* Effect.forEach(
      forges,
      (forge) => Effect.map(Effect.result(storeIdentity(forge)), (result) => ({ host: forge.host, result })),
      { concurrency: "unbounded" },
    );
    const accounts = batchOf(results.map(({ host, result }) => itemOf(host, result)));
    const first = yield* Effect.firstSuccessOf(results.map(({ result }) => Effect.fromResult(result)));
    return jsonReply({ ...first, accounts }, accounts.status);
  }),
});

/** The pull requests that were not listed have no refs, so one item stands for them all. */
const reportUnlisted = (job: JobRun, forge: Forge, problem: Problem) =>
  Effect.flatMap(addPending(job, [keyOn(forge, "unlisted")]), (items) =>
    finishTargets(job, [[{ items }, { problem }]]),
  );

/** Runs a discovery on each forge that has a token. One forge's failure fails the job only if there is no other. */
const discoverOnEachForge = Effect.fnUntraced(function* <R>(
  job: JobRun,
  discover: (forge: Forge) => Effect.Effect<Problem | null, Problem, R>,
) {
  const forges = yield* (yield* Forges).signedIn;
  const reports: Array<Effect.Effect<void, Problem>> = [];
  for (const forge of forges) {
    const gap = yield* forges.length === 1 ? discover(forge) : Effect.catch(discover(forge), Effect.succeed);
    if (gap) reports.push(reportUnlisted(job, forge, gap));
  }
  return { reportGaps: Effect.all(reports, { discard: true }) };
});

export const syncAuthored = defineJobTool({
  name: "github.sync_authored_pull_requests",
  description: "Job: find and store the headers of your pull requests on GitHub, GitLab or Bitbucket.",
  effects: { network: true, write: true },
  input: {
    state: listState("open"),
    role,
    updated_after: Schema.optionalKey(time("ISO date")),
    limit: withDefault(integer(1, CALL_LIMITS.authored_pull_requests, "Newest to keep"), 1_000),
  },
  value: Schema.Struct({ ref: Schema.String, state: ThreadState }),
  plan: () => Effect.succeed({ keys: [] }),
  work: Effect.fnUntraced(function* (job, input) {
    yield* job.setPhase("listing pull requests");
    const onPage = Effect.fnUntraced(function* (headers: ReadonlyArray<ThreadHeader>) {
      const added = yield* addPending(job, headers.map(threadName));
      yield* finishTargets(
        job,
        added.map((item, position) => [
          { items: [item] },
          { value: { ref: item.key, state: headers[position]?.state } },
        ]),
      );
    });
    const scope = { ...input, updated_after: isoTime(input.updated_after) };
    const next_action = {
      tool: "github.sync_authored_pull_requests",
      arguments: { ...input, limit: CALL_LIMITS.authored_pull_requests },
    };
    const withCure = (gap: Problem | null) =>
      gap?.reason === "limit_reached" && input.limit < CALL_LIMITS.authored_pull_requests
        ? { ...gap, next_action }
        : gap;
    const searches = [
      ...(input.role === "reviewer" ? [] : [{ ...scope, role: "author" } as const]),
      ...(input.role === "author" ? [] : [{ ...scope, role: "reviewer", state: "open" } as const]),
    ];
    const { reportGaps } = yield* discoverOnEachForge(job, (forge) =>
      Effect.map(
        Effect.forEach(searches, (search) => discoverAuthored(forge, search, { onPage })),
        (gaps) => withCure(gaps.find((gap) => gap !== null) ?? null),
      ),
    );
    yield* reportGaps;
  }),
});

/** Adds the stored open portfolio to the job, and discovers it first if that was never done in either role. */
const addPortfolio = Effect.fnUntraced(function* (job: JobRun) {
  const corpus = yield* CorpusReader;
  const own = yield* corpus.listPortfolio({ limit: 1 });
  const reviews = yield* corpus.listPortfolio({ limit: 1, role: "reviewer" });
  const onlyReviews = own.coverage.status === "missing" && reviews.coverage.status === "complete";
  const discovered = own.coverage.status === "complete" || onlyReviews;
  yield* job.setPhase("listing pull requests");
  const { reportGaps } = yield* discoverOnEachForge(
    job,
    Effect.fnUntraced(function* (forge) {
      const listed = discovered && (yield* corpus.identityOn(hostOf(forge).host)) !== null;
      return listed ? null : yield* discoverAuthored(forge, EVERY_OPEN);
    }),
  );
  const pending = yield* addPending(job, yield* storedOpenPortfolio);
  yield* reportGaps;
  return pending;
});

export const syncStatus = defineJobTool({
  name: "github.sync_pull_request_status",
  description:
    "Job: store checks, reviews, conversation, merge state and files of GitHub, GitLab or Bitbucket pull requests (default: your stored open ones). For up to 10, reads deciding logs.",
  effects: { network: true, write: true },
  input: { pull_requests: Schema.optionalKey(threads(CALL_LIMITS.refs)) },
  value: Schema.Struct({ ref: Schema.String, state: ThreadState, head_sha: Schema.String, incomplete: Incomplete }),
  plan: (input) => Effect.succeed({ keys: input.pull_requests ?? [] }),
  work: Effect.fnUntraced(function* (job, input) {
    const pending = input.pull_requests || job.pending.length > 0 ? job.pending : yield* addPortfolio(job);
    const targets = yield* threadTargets(job, pending);
    yield* syncStatuses(job, targets, { logs: targets.length <= MOST_PULL_REQUESTS_WITH_LOGS });
  }),
});
