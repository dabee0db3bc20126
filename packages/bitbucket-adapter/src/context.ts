import {
  type ChangedFile,
  completeFacet,
  type Facet,
  type MergeState,
  mapFacet,
  type PullRequestContext,
  type PullRequestSnapshot,
  partialFacet,
  type ThreadRef,
  threadName,
  unavailableFacet,
} from "@pullscope/core";
import * as Effect from "effect/Effect";
import type { Api } from "./api.ts";
import { baseChecksOf, checksOf, statusesAt } from "./builds.ts";
import { conversationOf, inlineThreadsOf, reviewsOf, taskThreadsOf } from "./discussion.ts";
import { factsOf, headOf, makeActors, sameCommit, timeOf } from "./header.ts";
import { historyOf } from "./history.ts";
import { isQueued, readMergeChecks, requiresBuilds } from "./merge-checks.ts";
import { type Parts, type Patches, readParts } from "./read-pull-request.ts";
import { HOST } from "./settings.ts";

const RECENT_COMMENTS = 30;

/** A value that rests on several lists is as complete as the worst of them. */
const restingOn = <A>(value: A, ...sources: ReadonlyArray<Facet<unknown>>): Facet<A> => {
  const flawed = sources.find((source) => source.status !== "complete");
  if (flawed === undefined) return completeFacet(value);
  const { status: _status, value: _value, ...gap } = flawed;
  return sources.every(({ status }) => status === "unavailable") ? unavailableFacet(gap) : partialFacet(value, gap);
};

const filesOf = ({ listed, diff }: Parts) => {
  if (diff?.value === undefined)
    return { pr_files: listed, pr_patches: diff ? restingOn(null, diff) : completeFacet(null) };
  const patches = new Map(diff.value.map(({ path, patch }) => [path, patch]));
  const pr_files: Facet<ReadonlyArray<ChangedFile>> =
    listed.value === undefined
      ? restingOn(diff.value, diff, listed)
      : mapFacet(listed, (files) => files.map((file) => ({ ...file, patch: patches.get(file.path) ?? null })));
  return { pr_files, pr_patches: restingOn(null, pr_files) };
};

const contextOf = (ref: ThreadRef, parts: Parts): PullRequestContext => {
  const { pull, checks, statuses, groups, tasks, observed_at } = parts;
  const actorOf = makeActors();
  const facts = factsOf(pull, ref, actorOf);
  const [head, base_sha] = [headOf(pull), pull.destination.commit?.hash ?? null];
  const history = historyOf(parts.events.value ?? []);
  const reading = { pull, id: facts.id, url: facts.url, actorOf, history };
  const known = checks.status === "complete" ? checks.value : null;

  const reported = checksOf(statuses.value ?? [], known && requiresBuilds(known));
  const comments = mapFacet(groups, (all) => conversationOf(reading, all));
  const inline = inlineThreadsOf(reading, groups.value ?? []);
  const openTasks = taskThreadsOf(reading, tasks.value ?? [], groups.value ?? []);
  const threads = [...inline, ...openTasks];
  const { merge, requirements, decision } = readMergeChecks(checks.value ?? [], {
    draft: facts.draft,
    builds: statuses.status === "complete" ? reported.map(({ state }) => state) : null,
    openTasks: openTasks.length,
    openComments: inline.filter(({ resolved }) => !resolved).length,
  });
  const queued = pull.queued === true || pull.state === "QUEUED" || isQueued(checks.value ?? []);
  const { pr_files, pr_patches } = filesOf(parts);
  const total = (count: "additions" | "deletions") =>
    (pr_files.value ?? []).reduce((sum, file) => sum + file[count], 0);
  const pr_commits = mapFacet(parts.commits, (all) =>
    all.toReversed().map(({ hash, message, date }) => ({
      sha: sameCommit(hash, head) ? head : hash,
      headline: message?.split("\n")[0] ?? "",
      committed_at: timeOf(date),
    })),
  );
  const [firstBuild] = reported.flatMap(({ started_at }) => started_at ?? []).sort();
  const committed = pr_commits.value?.find(({ sha }) => sha === head)?.committed_at;
  const fork = pull.source?.repository?.full_name;

  return {
    observed_at,
    details: {
      ...facts,
      ref: threadName(facts),
      base_branch: pull.destination.branch?.name ?? "",
      head_branch: pull.source?.branch?.name ?? "",
      head_sha: head,
      head_repository: fork ? `${HOST}/${fork}` : null,
      additions: total("additions"),
      deletions: total("deletions"),
      changed_files: pr_files.value?.length ?? 0,
      comments_count: comments.status === "complete" ? comments.value.length : null,
    },
    pr_merge_state: restingOn({ ...merge, base_sha }, checks),
    pr_requirements: restingOn(requirements, checks),
    pr_checks: restingOn({ reported, workflow_runs: [] }, statuses),
    pr_reviews: reviewsOf(reading, decision),
    pr_review_threads: threads.length === 0 && groups.value === undefined ? groups : restingOn(threads, groups, tasks),
    pr_files,
    pr_merge_queue: completeFacet(queued ? { position: null, state: "QUEUED" } : null),
    pr_closing_issues: completeFacet([]),
    pr_activity: mapFacet(comments, (all) => ({
      comments: all.slice(-RECENT_COMMENTS),
      pushed_at: history.arrivalOf(head) ?? firstBuild ?? committed ?? null,
      review_requested_at: history.reviewRequestedAt,
      labelled: [],
      dequeued: null,
      stack: [],
    })),
    issue_comments: comments,
    pr_commits,
    base_checks: reported.some(({ state }) => state === "failure")
      ? baseChecksOf(
          mapFacet(parts.base, (all) => statusesAt(base_sha ?? "", all)),
          statuses.value ?? [],
        )
      : completeFacet([]),
    pr_patches,
  };
};

export const readContext = Effect.fnUntraced(function* (api: Api, ref: ThreadRef, patches: Patches) {
  const parts = yield* readParts(api, ref, patches);
  const context = contextOf(ref, parts);
  const merge = context.pr_merge_state.value;
  const doubt = merge?.status === "clean" || merge?.status === "unstable" ? yield* parts.confirmHead : null;
  if (merge === undefined || doubt === null) return context;
  const unconfirmed: MergeState = { ...merge, mergeable: "unknown", status: "unknown" };
  return { ...context, pr_merge_state: partialFacet(unconfirmed, doubt) };
});

export const readSnapshot = (api: Api, ref: ThreadRef) =>
  Effect.map(readContext(api, ref, "none"), (context): PullRequestSnapshot => {
    const { issue_comments: _comments, pr_commits: _commits, pr_patches: _patches, ...snapshot } = context;
    return snapshot;
  });
