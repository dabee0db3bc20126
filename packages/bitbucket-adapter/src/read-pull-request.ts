import {
  type ChangedFile,
  completeFacet,
  type Facet,
  formatThreadRef,
  type Gap,
  gapOfProblem,
  mapFacet,
  type ThreadRef,
  unavailableFacet,
} from "@pullscope/core";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type * as Schema from "effect/Schema";
import { type Api, orGap, repositoryPath } from "./api.ts";
import { hasFailed, statusesAt } from "./builds.ts";
import { groupByRoot } from "./discussion.ts";
import { fileReaders, mayBeCut } from "./files.ts";
import { headOf, sameCommit, stateOf } from "./header.ts";
import { asksForTasks } from "./merge-checks.ts";
import { Event, MergeCheck, Pull, PullComment, PullCommit, Status, Task } from "./replies.ts";

/** `none` is a snapshot, which needs neither patches nor commits. */
export type Patches = "none" | "threads" | "all";

/** A token has 1,000 requests an hour. Further pages of a long list, and what makes up for a failed request, are extra. */
const MOST_REQUESTS = 8;

const notAsked = (message: string) => unavailableFacet({ reason: "not_requested", message });

const HEAD_MOVED: Gap = {
  reason: "head_moved",
  message: "A push moved the head while it was being read. Read it again.",
  retryable: true,
};

const NO_MERGE_CHECKS: Gap = {
  reason: "merge_checks_unavailable",
  message:
    "Bitbucket gave no merge checks, so conflicts and the branch's rules are unknown. See the pull request's page.",
};

const NO_HEAD: Gap = { reason: "head_unknown", message: "Bitbucket names no head commit: its fork may be deleted." };

const pullPath = (ref: ThreadRef) => `${repositoryPath(ref)}/pullrequests/${ref.number}`;

export const readPull = (api: Api, ref: ThreadRef) => api.get(api.route(formatThreadRef(ref), pullPath(ref)), Pull);

/** Makes the requests for one pull request: first those that the verdict needs, then others by worth while there is room. */
export const readParts = Effect.fnUntraced(function* (api: Api, ref: ThreadRef, patches: Patches) {
  const observed_at = new Date(yield* Clock.currentTimeMillis).toISOString();
  const pull = yield* readPull(api, ref);
  const [name, path, head, open] = [formatThreadRef(ref), pullPath(ref), headOf(pull), stateOf(pull) === "open"];

  let spent = 1;
  const must = <A>(read: Effect.Effect<A>, cost = 1) => {
    spent += cost;
    return read;
  };
  const ifRoom = <A>(wanted: boolean, read: Effect.Effect<Facet<A>>, cost = 1) =>
    wanted && spent + cost <= MOST_REQUESTS
      ? must(read, cost)
      : Effect.succeed(
          notAsked(wanted ? "It was left unread, to spare Bitbucket's hourly limit." : "It is not needed."),
        );
  const rowsAt = <A>(what: string, at: string, row: Schema.Decoder<A>) =>
    orGap(api.list(api.route(`the ${what} of ${name}`, at, [["pagelen", "100"]]), row));
  const mergeChecks = api
    .list(api.route(`the merge checks of ${name}`, `${path}/mergeability/checks`), MergeCheck)
    .pipe(
      Effect.catchIf(
        ({ reason }) => reason === "not_found" || reason === "gone",
        () => Effect.succeed(unavailableFacet(NO_MERGE_CHECKS)),
      ),
      orGap,
      Effect.map((rows) => (rows.value?.length === 0 ? unavailableFacet(NO_MERGE_CHECKS) : rows)),
    );

  const first = yield* Effect.all(
    {
      checks: open ? must(mergeChecks) : Effect.succeed(completeFacet<ReadonlyArray<MergeCheck>>([])),
      comments: must(rowsAt("comments", `${path}/comments`, PullComment)),
      statuses: head ? must(rowsAt("builds", `${path}/statuses`, Status)) : Effect.succeed(unavailableFacet(NO_HEAD)),
    },
    { concurrency: "unbounded" },
  );
  const statuses = mapFacet(first.statuses, (all) => statusesAt(head, all));
  const groups = mapFacet(first.comments, groupByRoot);
  const hasTasks = pull.task_count !== 0 || asksForTasks(first.checks.value ?? []);
  const discussed = groups.value?.some(({ root, resolved }) => root.inline && !resolved) ?? false;
  const wantsDiff = patches === "all" || (patches === "threads" && discussed);
  const answered = Boolean(groups.value?.length) || (pull.participants ?? []).some((it) => it.approved || it.state);
  const base = pull.destination.commit?.hash;
  const files = fileReaders(api, name, path, pull);
  const baseStatuses = rowsAt(
    "base commit",
    `${repositoryPath(ref)}/commit/${encodeURIComponent(base ?? "")}/statuses`,
    Status,
  );
  const activity = api.list(
    api.route(`the activity of ${name}`, `${path}/activity`, [["pagelen", "50"]]),
    Event,
    () => true,
  );
  // Merge checks name no commit, so the head is looked at again after them. A context sees it in its commits.
  const mayBeReady = open && first.checks.status === "complete";
  if (mayBeReady && patches === "none") spent += 1;

  const second = yield* Effect.all(
    {
      tasks: hasTasks
        ? must(rowsAt("tasks", `${path}/tasks`, Task))
        : Effect.succeed(completeFacet<ReadonlyArray<Task>>([])),
      diff: wantsDiff ? must(files.diff.read, files.diff.cost) : Effect.undefined,
      stat: wantsDiff ? Effect.undefined : must(files.stat.read, files.stat.cost),
      commits: ifRoom(patches !== "none", rowsAt("commits", `${path}/commits`, PullCommit)),
      base: ifRoom(Boolean(base && statuses.value?.some(hasFailed)), baseStatuses),
      events: ifRoom(answered, orGap(activity)),
    },
    { concurrency: "unbounded" },
  );
  const { diff, commits } = second;
  const diffSuffices = diff?.value?.length && !mayBeCut(diff.value) && spent + files.stat.cost > MOST_REQUESTS;
  const listed: Facet<ReadonlyArray<ChangedFile>> = second.stat ?? (diffSuffices ? diff : yield* files.stat.read);

  /** Null when the merge checks are known to speak of the head that was read. */
  const confirmHead = sameCommit(commits.value?.[0]?.hash ?? "", head)
    ? Effect.succeed(null)
    : Effect.match(readPull(api, ref), {
        onSuccess: (again) => (headOf(again) === head ? null : HEAD_MOVED),
        onFailure: gapOfProblem,
      });

  return { ...second, observed_at, pull, checks: first.checks, statuses, groups, listed, confirmHead };
});

export type Parts = Effect.Success<ReturnType<typeof readParts>>;
