import {
  assessChecks,
  assessPullRequest,
  completeFacet,
  type Facet,
  mapFacet,
  type PullRequestSnapshot,
  type Requirements,
  splitRepositoryPath,
  type ThreadRef,
  WORKFLOW_RUNS_UNREAD,
} from "@pullscope/core";
import * as Effect from "effect/Effect";
import { PlanRefusal } from "../errors.ts";
import { gapIn, orUnavailable, withGap } from "../facets.ts";
import { type RepositoryName, repositoryKey } from "../names.ts";
import type { Rest } from "../rest/client.ts";
import * as Shape from "../rest/shapes.ts";
import { fromBranch, fromRules, NO_REQUIREMENTS, unite } from "./requirements.ts";
import { readWorkflowRuns } from "./rest-checks.ts";
import { workflowState } from "./states.ts";

// The REST requests that are made only when a snapshot shows a need. One that fails touches only its own facet.

const oncePerBranch = <A>(read: (repository: RepositoryName, branch: string) => Effect.Effect<A>) => {
  const reads = new Map<string, Effect.Effect<A>>();
  return (repository: RepositoryName, branch: string) =>
    Effect.suspend(() => {
      const key = `${repositoryKey(repository)}:${branch}`;
      const shared = reads.get(key) ?? Effect.runSync(Effect.cached(read(repository, branch)));
      reads.set(key, shared);
      return shared;
    });
};

/** Made anew for each call, so that its pull requests share a branch's look-ups and nothing goes stale. */
export const makeBranchRules = (rest: Rest) => ({
  classic: oncePerBranch((repository, branch) =>
    rest.get(rest.route(repository, ["branches", branch]), Shape.Branch).pipe(
      Effect.map((it) => completeFacet({ tip: it.commit?.sha ?? null, requirements: fromBranch(it) })),
      orUnavailable,
    ),
  ),
  rulesets: oncePerBranch((repository, branch) =>
    rest.list(rest.route(repository, ["rules", "branches", branch]), Shape.Rule).pipe(
      Effect.map((rules) => mapFacet(rules, fromRules)),
      // No rule can apply to a private repository on a free plan.
      Effect.catchIf(
        (error) => error instanceof PlanRefusal,
        () => Effect.succeed(completeFacet(NO_REQUIREMENTS)),
      ),
      orUnavailable,
    ),
  ),
});

export type BranchRules = ReturnType<typeof makeBranchRules>;

/** Outsiders may not see an organization's teams. A name that stays null casts no doubt on any review. */
export const withTeamNames = Effect.fnUntraced(function* (rest: Rest, ref: ThreadRef, snapshot: PullRequestSnapshot) {
  const unnamed = snapshot.pr_reviews.value?.requests.filter(({ name }) => name === null) ?? [];
  if (unnamed.length === 0) return snapshot;
  const route = rest.route(ref, ["pulls", ref.number, "requested_reviewers"]);
  const teams = yield* orUnavailable(rest.pages(route, Shape.RequestedReviewers, (page) => page.teams));
  const organization = splitRepositoryPath(snapshot.details.repository).owner;
  // The two lists share no key, so the code-owner flag carries over only when every team has the same.
  const flags = new Set(unnamed.map((request) => request.as_code_owner));
  const named = (teams.value ?? []).map((team) => ({
    kind: "team" as const,
    name: `${organization}/${team.slug}`,
    url: team.html_url ?? null,
    as_code_owner: flags.size === 1 ? (unnamed[0]?.as_code_owner ?? null) : null,
  }));
  const reviews = mapFacet(snapshot.pr_reviews, (value) => ({
    ...value,
    requests: [...value.requests.filter(({ name }) => name !== null), ...named, ...unnamed.slice(named.length)],
  }));
  return { ...snapshot, pr_reviews: reviews };
});

/** GraphQL lists only the classic rules that bind the viewer, so it can understate them. */
export const withClassicProtection = Effect.fnUntraced(function* (
  branches: BranchRules,
  ref: ThreadRef,
  snapshot: PullRequestSnapshot,
  viewer: { readonly mayBypass: boolean; readonly sawClassicRule: boolean },
) {
  const unexplained = () =>
    assessPullRequest(snapshot).blockers.some(({ kind }) => kind === "unexplained" || kind === "other_rule");
  const { pr_checks, pr_requirements } = snapshot;
  const ruleMissing = pr_checks.value?.reported.some(
    (check) => check.required && !pr_requirements.value?.checks.some(({ name }) => name === check.name),
  );
  if (snapshot.details.state !== "open" || !(viewer.mayBypass || ruleMissing || unexplained())) return snapshot;
  const branch = yield* branches.classic(ref, snapshot.details.base_branch);
  const found = branch.value?.requirements ?? NO_REQUIREMENTS;
  const addition = viewer.sawClassicRule ? { ...NO_REQUIREMENTS, checks: found.checks } : found;
  const united: Facet<Requirements> = mapFacet(snapshot.pr_requirements, (known) => unite(known, addition));
  return { ...snapshot, pr_requirements: withGap(united, gapIn(branch)) };
});

/** A check that is missing may belong to a workflow that is queued, or held for a maintainer's approval. */
export const withWorkflowRuns = Effect.fnUntraced(function* (
  rest: Rest,
  ref: ThreadRef,
  snapshot: PullRequestSnapshot,
) {
  const { details, pr_checks } = snapshot;
  if (details.state !== "open" || pr_checks.status === "unavailable") return snapshot;
  const missing = assessChecks(snapshot).required.some(({ check, status }) => check === null || status === "expected");
  const { reported } = pr_checks.value;
  // A bot's green status can be all there is of a fork whose workflows are held.
  const unstableThoughGreen =
    snapshot.pr_merge_state.value?.status === "unstable" &&
    reported.every(({ state }) => state === "success" || state === "neutral");
  if (reported.length > 0 && !missing && !unstableThoughGreen) return snapshot;
  const runs = yield* readWorkflowRuns(rest, ref, details.head_sha);
  const gap = gapIn(runs);
  const workflow_runs =
    runs.value?.map((run) => ({
      id: run.id,
      name: run.name ?? `run ${run.id}`,
      event: run.event,
      state: workflowState(run.status ?? "queued", run.conclusion),
      url: run.html_url ?? null,
    })) ?? null;
  const checks = mapFacet(pr_checks, (value) => ({ ...value, workflow_runs }));
  const unread = gap && {
    ...gap,
    reason: WORKFLOW_RUNS_UNREAD,
    message: `Workflow runs were not read. ${gap.message}`,
  };
  return { ...snapshot, pr_checks: withGap(checks, unread) };
});
