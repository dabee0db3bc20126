import {
  type Commit,
  type ContextOptions,
  completeFacet,
  type Facet,
  formatThreadRef,
  type Gap,
  gapOfProblem,
  mapFacet,
  type PullRequestContext,
  type PullRequestSnapshot,
  type ThreadRef,
  unavailableFacet,
} from "@pullscope/core";
import { readAccepted } from "@pullscope/http";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { type Api, AT_ONCE, orUnavailable, withGapOf } from "../api/api.ts";
import * as Rows from "../api/rows.ts";
import { COMMITS, DISCUSSIONS, FILES, MERGE_REQUEST, PIPELINE, REVIEWS, SETTINGS } from "../api/selections.ts";
import { failed } from "../errors.ts";
import { readLevels } from "../people.ts";
import { type Located, nameOfThread, threadRoute } from "../thread/headers.ts";
import { type Group, lookUp } from "../thread/look-up.ts";
import { commentsIn, eventsIn, notesIn, readDiscussions, reviewThreadsIn } from "../thread/notes.ts";
import { activityOf } from "./activity.ts";
import { checksOf } from "./checks.ts";
import { closingIssuesAmong, readClosingIssues } from "./closing-issues.ts";
import { readDetails } from "./details.ts";
import { filesInStats, readFiles, withoutPatches } from "./files.ts";
import { type FollowUp, followUp } from "./follow-up.ts";
import { isComputing, mergeStateOf, requirementsOf, requiresPipeline, trainEntryOf } from "./merge-state.ts";
import { type Run, ranOnHead, readRun, withFailureReasons } from "./pipelines.ts";
import { peopleIn, readStandings, reviewsOf } from "./reviews.ts";

const STATUS = [MERGE_REQUEST, PIPELINE, SETTINGS, REVIEWS, DISCUSSIONS, FILES];

/** GitLab runs every merge check of each, and stops a query after 30 s. */
const PER_QUERY = 25;

const REPORTER = 20;
const MAINTAINER = 40;

const PIPELINES_HIDDEN: Gap = {
  reason: "forbidden",
  message:
    "Access forbidden: GitLab hides this merge request's pipeline. Set a project member's token in GITLAB_TOKEN.",
};
const NO_FAILURE: Gap = {
  reason: "not_requested",
  message: "No check failed, so those of the base branch were not read.",
};

const readAgain = (api: Api, thread: Located) => api.get(threadRoute(thread), nameOfThread(api, thread), Rows.Thread);

/** Only REST's reading of one merge request starts the check that is due, so it is asked, and after a pause once more. */
const settled = Effect.fnUntraced(function* (api: Api, thread: Located) {
  let { row } = thread;
  for (const delay of [0, api.mergeabilityDelayMs]) {
    if (!isComputing(row)) break;
    yield* Effect.sleep(delay);
    const again = yield* Effect.orElseSucceed(readAgain(api, thread), () => undefined);
    if (again === undefined || again.sha !== row.sha || isComputing(again)) continue;
    const { detailed_merge_status, merge_status, has_conflicts } = again;
    row = { ...row, detailed_merge_status, merge_status, has_conflicts, mergeability_checks: undefined };
  }
  return { ...thread, row };
});

/** GraphQL's null is also that of a hidden pipeline, where REST leaves the field out. */
const mayBeHidden = ({ project, row }: Located) =>
  (project.public_jobs === false && (project.max_access_level?.integer_value ?? 0) < REPORTER) ||
  row.detailed_merge_status === "CI_STILL_RUNNING";

const readHeadRun = Effect.fnUntraced(function* (
  api: Api,
  thread: Located,
  whole: boolean,
): Effect.fn.Return<Facet<Run | null>> {
  const { project, row } = thread;
  const projectId = Rows.keyOf(project.id);
  let pipeline = row.head_pipeline;
  const viaGraphql = typeof row.id === "string";
  if (viaGraphql && (pipeline === undefined || (pipeline === null && (whole || mayBeHidden(thread))))) {
    const again = yield* Effect.result(readAgain(api, thread));
    if (Result.isFailure(again)) return unavailableFacet(gapOfProblem(again.failure));
    pipeline = again.success.head_pipeline;
  }
  if (pipeline === undefined) return unavailableFacet(PIPELINES_HIDDEN);
  if (pipeline === null || !(yield* ranOnHead(api, pipeline, row.sha, projectId))) return completeFacet(null);
  const run = yield* readRun(api, pipeline, projectId);
  return whole && run.value ? withGapOf(yield* withFailureReasons(api, run.value, projectId), [run]) : run;
});

const readCommits = (api: Api, thread: Located): Effect.Effect<Facet<ReadonlyArray<Commit>>> => {
  const { commits, created_at } = thread.row;
  const listed = commits
    ? Effect.succeed(completeFacet(commits))
    : orUnavailable(
        api.list(`${threadRoute(thread)}/commits`, `the commits of ${nameOfThread(api, thread)}`, Rows.Commit),
      );
  return Effect.map(listed, (facet) =>
    mapFacet(facet, (rows) =>
      rows.toReversed().map((commit) => ({
        sha: commit.sha ?? commit.id ?? "",
        headline: commit.title ?? "",
        committed_at: Rows.timeOf(commit.committed_date ?? created_at),
      })),
    ),
  );
};

/** `context` is absent for a status in a batch, which spends no request on what the verdict does not need. */
const gather = Effect.fnUntraced(function* (
  api: Api,
  given: Located,
  shared: FollowUp,
  context: ContextOptions | undefined,
) {
  const thread = context ? yield* settled(api, given) : given;
  const closing = context ? undefined : closingIssuesAmong(api, thread, shared.issues);
  const facets = yield* Effect.all(
    {
      run: readHeadRun(api, thread, context !== undefined),
      standings: readStandings(api, thread),
      discussions: readDiscussions(api, thread),
      closing: closing ? Effect.succeed(closing) : readClosingIssues(api, thread),
      stack:
        thread.row.state === "opened"
          ? shared.stackOn(thread.row.target_branch ?? "")
          : Effect.succeed(completeFacet([])),
    },
    AT_ONCE,
  );
  const inStats = filesInStats(thread.row);
  if (inStats && !context) return { thread, ...facets, files: inStats, patches: completeFacet(null) };
  const discussed = new Set(
    notesIn(facets.discussions.value).map(({ position, resolved }) => (resolved ? null : position?.new_path)),
  );
  const files = yield* readFiles(api, thread, (path) => context?.patches === "all" || discussed.has(path));
  return {
    thread,
    ...facets,
    files: files.status === "unavailable" ? (inStats ?? files) : context ? files : withoutPatches(files),
    patches: mapFacet(files, () => null),
  };
});

const readGroup = Effect.fnUntraced(function* (api: Api, group: Group, observed_at: string, context?: ContextOptions) {
  const { project } = group;
  const shared = yield* followUp(api, group, { issues: context === undefined });
  const gathered = yield* Effect.forEach(shared.threads, (thread) => gather(api, thread, shared, context), AT_ONCE);
  const levelOf = yield* readLevels(
    api,
    project,
    gathered.flatMap(({ thread, standings }) => [thread.row.author, ...peopleIn(standings.value)]),
    gathered.flatMap(({ discussions }) => notesIn(discussions.value)),
  );
  // By default only maintainers may merge into a protected branch.
  const merger =
    (project.max_access_level?.integer_value ?? 0) >= MAINTAINER ? (project.reader ?? undefined) : undefined;
  return yield* Effect.forEach(
    gathered,
    Effect.fnUntraced(function* ({ thread, run, standings, discussions, closing, stack, files, patches }) {
      const details = yield* readDetails(api, thread, levelOf, files.value);
      const events = eventsIn(discussions.value);
      const comments = mapFacet(discussions, (all) => commentsIn(api, thread, all, levelOf));
      const pr_checks = mapFacet(run, (it) => checksOf(it, requiresPipeline(thread), details.url));
      const hasFailure = pr_checks.value?.reported.some(({ state }) => state === "failure");
      const base_checks = hasFailure
        ? yield* shared.baseChecks(details.base_branch)
        : unavailableFacet<never>(NO_FAILURE);
      const snapshot = {
        details,
        observed_at,
        pr_merge_state: completeFacet(mergeStateOf(thread, run, merger)),
        pr_requirements: requirementsOf(thread, standings.value?.required ?? null),
        pr_checks,
        pr_reviews: mapFacet(standings, (it) => reviewsOf(api, thread, it, events, levelOf)),
        pr_review_threads: mapFacet(discussions, (all) => reviewThreadsIn(api, thread, all, levelOf)),
        pr_files: files,
        pr_merge_queue: completeFacet(trainEntryOf(thread.row, run.value)),
        pr_closing_issues: closing,
        pr_activity:
          comments.status === "unavailable"
            ? comments
            : withGapOf(activityOf(details, comments.value, events, stack.value ?? []), [comments, stack]),
        ...(hasFailure ? { base_checks } : {}),
      } satisfies PullRequestSnapshot;
      return { thread, snapshot, extras: { issue_comments: comments, pr_patches: patches, base_checks } };
    }),
    AT_ONCE,
  );
});

const now = Effect.map(Clock.currentTimeMillis, (ms) => new Date(ms).toISOString());

const onlyMergeRequest = (ref: ThreadRef) =>
  ref.kind === "issue"
    ? Result.fail(
        failed(
          "not_a_pull_request",
          `Not a pull request: ${formatThreadRef(ref)} is an issue. A merge request's mark is !.`,
        ),
      )
    : Result.succeed(ref);

export const readSnapshots = Effect.fnUntraced(function* (api: Api, refs: ReadonlyArray<ThreadRef>) {
  const observed_at = yield* now;
  const read = (group: Group) =>
    Effect.map(readGroup(api, group, observed_at), (all) => all.map(({ snapshot }): PullRequestSnapshot => snapshot));
  return yield* readAccepted(refs.map(onlyMergeRequest), (accepted) =>
    lookUp(api, accepted, { size: PER_QUERY, parts: () => STATUS, read }),
  );
});

export const readContext = Effect.fnUntraced(function* (api: Api, ref: ThreadRef, options: ContextOptions) {
  yield* Effect.fromResult(onlyMergeRequest(ref));
  const observed_at = yield* now;
  const read = (group: Group) => readGroup(api, group, observed_at, options);
  const [result] = yield* lookUp(api, [ref], { size: 1, parts: () => [...STATUS, COMMITS], read });
  if (result === undefined) return yield* Effect.die("A look-up gave no result.");
  const { thread, snapshot, extras } = yield* Effect.fromResult(result);
  const context: PullRequestContext = { ...snapshot, ...extras, pr_commits: yield* readCommits(api, thread) };
  return context;
});
