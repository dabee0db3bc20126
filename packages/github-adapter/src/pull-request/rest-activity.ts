import {
  type Comment,
  completeFacet,
  type Facet,
  type PullRequestSnapshot,
  type StackLayer,
  splitRepositoryPath,
  type ThreadRef,
  threadName,
} from "@pullscope/core";
import * as Effect from "effect/Effect";
import { orUnavailable } from "../facets.ts";
import type { Rest } from "../rest/client.ts";
import * as Shape from "../rest/shapes.ts";
import { activityOf, type History } from "./activity.ts";
import { signaturesMatter, withLinearHistory, withSignatures } from "./commit-rules.ts";
import { isLongLived } from "./stack.ts";

// A reader without a token has 60 requests an hour, so each of these is made only where it can change the verdict.

const MOST_LAYERS = 3;

type Commits = Facet<ReadonlyArray<typeof Shape.Commit.Type>>;

export const listCommits = (rest: Rest, ref: ThreadRef): Effect.Effect<Commits> =>
  orUnavailable(rest.list(rest.route(ref, ["pulls", ref.number, "commits"]), Shape.Commit));

/** A partial list is not used: the newest entries matter most, and a failure loses just those. */
const wholeOrNone = <A>(rows: Facet<ReadonlyArray<A>>) => (rows.status === "complete" ? rows.value : []);

const readStack = Effect.fnUntraced(function* (rest: Rest, ref: ThreadRef, pull: Shape.Pull) {
  const { full_name: repository, default_branch } = pull.base.repo;
  const layers: Array<StackLayer> = [];
  const seen = [pull.number];
  for (let branch = pull.base.ref; layers.length < MOST_LAYERS && !isLongLived(branch, default_branch); ) {
    const head = `${splitRepositoryPath(repository).owner}:${branch}`;
    const open = yield* orUnavailable(rest.list(rest.route(ref, ["pulls"], { state: "open", head }), Shape.ListedPull));
    const layer = open.value?.find(
      (it) => it.head.ref === branch && it.head.repo?.full_name === repository && !seen.includes(it.number),
    );
    if (layer === undefined) break;
    // A list does not say whether a pull request can be merged.
    const whole = yield* Effect.orElseSucceed(
      rest.get(rest.route(ref, ["pulls", layer.number]), Shape.Pull),
      () => null,
    );
    layers.push({
      ref: threadName({ repository, number: layer.number }),
      title: layer.title,
      url: layer.html_url,
      author: Shape.toActor(layer.user).login,
      state: whole?.mergeable === false ? "conflicted" : layer.draft ? "draft" : "open",
    });
    seen.push(layer.number);
    branch = layer.base.ref;
  }
  return layers;
});

/** Adds the activity, and what the commits tell of signatures. `listed` are the commits, if they were read already. */
export const withRestActivity = Effect.fnUntraced(function* (
  { rest, ref }: { readonly rest: Rest; readonly ref: ThreadRef },
  snapshot: PullRequestSnapshot,
  pull: Shape.Pull,
  comments: Facet<ReadonlyArray<Comment>>,
  listed: Commits | undefined,
) {
  const { details, pr_reviews, pr_review_threads, pr_requirements } = snapshot;
  const open = details.state === "open";
  const said = [comments.value, pr_reviews.value?.submitted, pr_review_threads.value, details.labels];
  const timesMatter =
    open && (said.some((it) => it?.length) || pr_requirements.value?.other_rules.includes("merge_queue"));
  const commitsMatter =
    signaturesMatter(snapshot) ||
    (open &&
      pull.mergeable_state === "blocked" &&
      pr_requirements.value?.other_rules.includes("required_linear_history"));
  const commits = listed ?? (timesMatter || commitsMatter ? yield* listCommits(rest, ref) : completeFacet([]));
  const events = timesMatter
    ? wholeOrNone(yield* orUnavailable(rest.list(rest.route(ref, ["issues", ref.number, "events"]), Shape.IssueEvent)))
    : [];
  const history: History = {
    events: events.map((it) => ({
      event: it.event,
      at: it.created_at,
      actor: it.actor?.login,
      label: it.label?.name,
      sha: it.commit_id ?? undefined,
    })),
    commits: (commits.value?.at(-1)?.sha === details.head_sha ? wholeOrNone(commits) : []).map((it) => ({
      sha: it.sha,
      headline: it.commit.message,
      parents: it.parents?.length,
      author: it.author?.login ?? undefined,
      committer: it.committer?.login ?? undefined,
      authored_at: it.commit.author?.date ?? undefined,
      committed_at: it.commit.committer?.date ?? undefined,
    })),
  };
  const signed = (commits.value ?? []).map(({ sha, commit }) => ({ sha, verified: commit.verification?.verified }));
  const stack = open ? yield* readStack(rest, ref, pull) : [];
  return {
    ...withLinearHistory(withSignatures(snapshot, signed, pull.commits), history.commits, pull.commits),
    pr_activity: activityOf(snapshot, history, comments, stack),
  };
});
