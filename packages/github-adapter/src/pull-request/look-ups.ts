import {
  assessPullRequest,
  completeFacet,
  mapFacet,
  type PullRequestSnapshot,
  type Requirements,
  splitRepositoryPath,
  type ThreadRef,
} from "@pullscope/core";
import * as Effect from "effect/Effect";
import { PlanRefusal } from "../errors.ts";
import { gapIn, joinFacets, orUnavailable, withGap } from "../facets.ts";
import { type RepositoryName, repositoryKey } from "../names.ts";
import type { Rest } from "../rest/client.ts";
import * as Shape from "../rest/shapes.ts";
import { fromBranch, fromRules, NO_REQUIREMENTS, UNKNOWN_REQUIREMENTS, unite } from "./requirements.ts";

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

const makeSources = (rest: Rest) => ({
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

/** Made anew for each call, so that its pull requests share a branch's look-ups and nothing goes stale. */
export const makeBranchRules = (rest: Rest) => {
  const { classic, rulesets } = makeSources(rest);
  const both = (repository: RepositoryName, branch: string) =>
    Effect.map(Effect.all([classic(repository, branch), rulesets(repository, branch)]), (sources) =>
      joinFacets(...sources, (protection, rules = UNKNOWN_REQUIREMENTS) =>
        unite(protection?.requirements ?? UNKNOWN_REQUIREMENTS, rules),
      ),
    );
  return { classic, rulesets, both };
};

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

/** What the reader may do to the branch whose rules apply, and what GraphQL showed them of its classic protection. */
export interface Standing {
  readonly branch: string;
  readonly mayBypass: boolean;
  readonly sawClassicRule: boolean;
  /** The protection as its settings have it, which only an admin is told. */
  readonly protection: Requirements | undefined;
}

/** Whether a block or a required check has no rule to account for it. */
export const lacksARule = (snapshot: PullRequestSnapshot): boolean => {
  const { pr_checks, pr_requirements, pr_merge_state, pr_activity } = snapshot;
  const named = pr_merge_state.value?.unmet_rules?.length || pr_activity?.value?.stack.length;
  const unexplained = assessPullRequest(snapshot).blockers.some(
    ({ kind }) => kind === "unexplained" || kind === "other_rule",
  );
  const ruleMissing = pr_checks.value?.reported.some(
    (check) => check.required && !pr_requirements.value?.checks.some(({ name }) => name === check.name),
  );
  return ruleMissing === true || (unexplained && !named);
};

export const withRequirements = (snapshot: PullRequestSnapshot, more: Requirements): PullRequestSnapshot => ({
  ...snapshot,
  pr_requirements: mapFacet(snapshot.pr_requirements, (known) => unite(known, more)),
});

/** GraphQL lists only the classic rules that bind the viewer, so it can understate them. */
export const withClassicProtection = Effect.fnUntraced(function* (
  branches: BranchRules,
  ref: ThreadRef,
  snapshot: PullRequestSnapshot,
  standing: Standing,
) {
  const branch = yield* branches.classic(ref, standing.branch);
  const found = branch.value?.requirements ?? NO_REQUIREMENTS;
  const addition = standing.sawClassicRule ? { ...NO_REQUIREMENTS, checks: found.checks } : found;
  return { ...snapshot, pr_requirements: withGap(withRequirements(snapshot, addition).pr_requirements, gapIn(branch)) };
});
