import {
  type Check,
  type Comment,
  completeFacet,
  type Facet,
  formatThreadRef,
  type Gap,
  type LinkedIssue,
  type MergeState,
  mapFacet,
  type PullRequestSnapshot,
  type Requirements,
  type ThreadRef,
  threadName,
  unavailableFacet,
} from "@pullscope/core";
import * as Effect from "effect/Effect";
import { type GitHubError, notAPullRequest, notFound } from "../errors.ts";
import { facetOf, gapIn, HEAD_MOVED, joinFacets, uniqueBy, withGap } from "../facets.ts";
import type * as Node from "../generated/operations.ts";
import { type Answer, type Graphql, PAGE_SIZE } from "../graphql/client.ts";
import { UNSUPPORTED, WITHHELD } from "../graphql/connection.ts";
import type { FieldId, Operation } from "../graphql/documents.ts";
import { errorsUnder, type FieldError } from "../graphql/field-errors.ts";
import { sparingTheRest } from "../graphql/omissions.ts";
import type { Rest } from "../rest/client.ts";
import { activityOf, pushedAt } from "./activity.ts";
import { withCommitCap, withFileCap } from "./caps.ts";
import { withLinearHistory } from "./commit-rules.ts";
import { readDetails } from "./details.ts";
import { historyOf, tailOf } from "./graphql-activity.ts";
import * as Lists from "./graphql-lists.ts";
import * as Nodes from "./graphql-nodes.ts";
import type { BranchRules, Standing } from "./look-ups.ts";
import { fromRules, lacksParameters, NO_REQUIREMENTS, UNKNOWN_REQUIREMENTS, unite } from "./requirements.ts";
import { readRestChecks } from "./rest-checks.ts";
import { isLongLived, mergedBase, ownStack, plainStack } from "./stack.ts";
import { mergeable, mergeStatus, reviewDecision } from "./states.ts";
import { runsInSuites } from "./workflow-runs.ts";

type Core = Node.SnapshotFragment & Node.HeadChecksFragment & { readonly recent?: Node.CommentTailFragment };

type Ruled = Node.ClassicRuleFragment & Node.RulesFragment & { readonly baseRefName: string };

interface Reply<Pr> {
  readonly repository:
    | (Node.RepositoryFactsFragment & { issueOrPullRequest: { __typename: string } | null; pullRequest: Pr | null })
    | null;
}

type FirstAnswer<Pr> = Answer<Reply<Pr>> & { readonly page?: number };

export type SnapshotAnswer = FirstAnswer<Core>;

const fieldsThatNulledIt = ({ data, errors }: FirstAnswer<unknown>) =>
  errors
    .filter(({ path }) => !data.repository?.pullRequest && path[1] === "pullRequest" && typeof path[2] === "string")
    .map((error) => [error, { type: "PullRequest", field: String(error.path[2]) }] as const);

/** Asks for a pull request, and again without any field whose error took the rest with it. */
export const askFirst = Effect.fnUntraced(function* <Pr>(
  graphql: Graphql,
  operation: Operation<Reply<Pr>, Node.PullRequestSnapshotQueryVariables>,
  ref: Pick<ThreadRef, "owner" | "name" | "number">,
  options: { readonly annotations: boolean; readonly known?: FirstAnswer<Pr> | undefined },
): Effect.fn.Return<FirstAnswer<Pr>, GitHubError> {
  const { owner, name, number } = ref;
  const variables = { owner, name, number, page: PAGE_SIZE, annotations: options.annotations };
  const subject = formatThreadRef(ref);
  const ask = (omit: ReadonlyArray<FieldId>) => graphql.requestPaged(operation, variables, { subject, omit });
  return yield* sparingTheRest<FirstAnswer<Pr>>(options.known ?? (yield* ask([])), fieldsThatNulledIt, ask);
});

const whyMissing = ({ data, errors }: FirstAnswer<unknown>, ref: ThreadRef): GitHubError => {
  const subject = formatThreadRef(ref);
  if (data.repository?.issueOrPullRequest?.__typename === "Issue") return notAPullRequest(subject);
  const cause = errors.find(({ error }) => error.reason !== "not_found");
  return cause?.error ?? notFound(subject, true);
};

const BASE_DELETED: Gap = { reason: "base_branch_deleted", message: "The base branch no longer exists." };

const MAY_MERGE = ["ADMIN", "MAINTAIN", "WRITE"];

const mergeStateOf = (pr: Core, errors: ReadonlyArray<FieldError>, merger: string | undefined): Facet<MergeState> =>
  facetOf(
    {
      mergeable: mergeable(pr.mergeable),
      status: mergeStatus(pr.mergeStateStatus),
      base_sha: pr.baseRef?.target?.oid ?? null,
      ...(pr.autoMergeRequest !== undefined &&
        !Lists.gapAt(errors, "autoMergeRequest") && { auto_merge: pr.autoMergeRequest !== null }),
      ...(merger && { merger }),
    },
    Lists.gapAt(errors, "mergeable") ??
      Lists.gapAt(errors, "mergeStateStatus") ??
      (pr.mergeStateStatus === undefined ? UNSUPPORTED : undefined),
  );

const mergeQueueOf = ({ mergeQueueEntry: entry }: Core, errors: ReadonlyArray<FieldError>) => {
  const gap = Lists.gapAt(errors, "mergeQueueEntry") ?? (entry === undefined ? UNSUPPORTED : undefined);
  if (gap) return unavailableFacet(gap);
  return completeFacet(entry && { position: entry.position, state: entry.state.toLowerCase() });
};

const readClassicRule = Effect.fnUntraced(function* (branches: BranchRules, { ref, errors }: Lists.Reading, pr: Ruled) {
  const gap =
    Lists.gapAt(errors, "baseRef", "refUpdateRule") ??
    (pr.baseRef?.refUpdateRule === undefined ? UNSUPPORTED : undefined);
  if (gap === undefined) return completeFacet(Nodes.toClassicRule(pr.baseRef?.refUpdateRule));
  const branch = yield* branches.classic(ref, pr.baseRefName);
  return branch.status === "complete" ? completeFacet(branch.value.requirements) : unavailableFacet<Requirements>(gap);
});

const readRulesets = Effect.fnUntraced(function* (branches: BranchRules, reading: Lists.Reading, pr: Ruled) {
  const listed = mapFacet(yield* Lists.readList(reading, pr, Lists.RULES), (nodes) => nodes.map(Nodes.toRule));
  const rules = withGap(mapFacet(listed, fromRules), listed.value?.some(lacksParameters) ? WITHHELD : undefined);
  if (rules.status === "complete" || rules.reason === HEAD_MOVED.reason) return rules;
  const overRest = yield* branches.rulesets(reading.ref, pr.baseRefName);
  if (overRest.status === "complete") return overRest;
  const predatesRulesets = rules.reason === UNSUPPORTED.reason && overRest.reason === "not_found";
  return predatesRulesets ? completeFacet(NO_REQUIREMENTS) : rules;
});

/** Where GraphQL withholds a source of rules, its twin in REST is asked. */
const readRequirements = Effect.fnUntraced(function* (branches: BranchRules, reading: Lists.Reading, pr: Ruled) {
  if (!pr.baseRef && !Lists.gapAt(reading.errors, "baseRef")) return unavailableFacet<Requirements>(BASE_DELETED);
  const classic = yield* readClassicRule(branches, reading, pr);
  const rules = yield* readRulesets(branches, reading, pr);
  return joinFacets(classic, rules, (a = UNKNOWN_REQUIREMENTS, b = UNKNOWN_REQUIREMENTS) => unite(a, b));
});

/** Every layer of one of GitHub's stacks is held to the rules of the stack's base, which the lowest layer targets. */
const readStackRequirements = Effect.fnUntraced(function* (
  branches: BranchRules,
  reading: Lists.Reading,
  { baseRefName, lowest }: NonNullable<Core["stack"]>,
) {
  const layer = lowest?.nodes?.[0]?.pullRequest;
  const whole =
    !Lists.gapAt(reading.errors, "stack", "lowest") && layer?.baseRef?.rules?.pageInfo.hasNextPage === false;
  if (whole && layer.baseRefName === baseRefName)
    return yield* readRequirements(branches, { ...reading, errors: [] }, layer);
  return yield* branches.both(reading.ref, baseRefName);
});

/** An error that nulled the rollup leaves what looks like an empty list, and is not one. */
const toChecks = (nodes: Facet<ReadonlyArray<Parameters<typeof Nodes.toCheck>[0]>>): Facet<ReadonlyArray<Check>> => {
  const gap = gapIn(nodes);
  return gap && nodes.value?.length === 0 ? unavailableFacet(gap) : mapFacet(nodes, (it) => it.map(Nodes.toCheck));
};

const WORKFLOWS_WITHHELD: Gap = {
  reason: "workflows_withheld",
  message: "Checks share a name, and GitHub did not say which are re-runs. Give the token read access to Actions.",
};

/** Only its workflow tells a re-run, which replaces a result, from another workflow's job of the same name. */
const toHeadChecks = (nodes: Parameters<typeof toChecks>[0], errors: ReadonlyArray<FieldError>) => {
  const checks = toChecks(nodes);
  const withheld =
    errorsUnder(errors, "head").some(({ path }) => path.includes("workflowRun")) ||
    nodes.value?.some((node) => node.__typename === "CheckRun" && node.checkSuite === undefined);
  const runs = withheld ? (checks.value ?? []).filter((it) => it.kind === "check_run" && it.workflow === null) : [];
  const disagree = uniqueBy(runs, (it) => `${it.state} ${it.name}`).length > uniqueBy(runs, (it) => it.name).length;
  return withGap(checks, disagree ? WORKFLOWS_WITHHELD : undefined);
};

/** The last listed commit is not the head when the list is capped, out of order or unreadable. */
const readHeadChecks = (rest: Rest, reading: Lists.Reading, pr: Core) =>
  Lists.headCommit(pr)?.oid === pr.headRefOid
    ? Effect.map(Lists.readList(reading, pr, Lists.HEAD_CHECKS), (nodes) => toHeadChecks(nodes, reading.errors))
    : readRestChecks(rest, reading.ref, pr.headRefOid);

export const readReviews = Effect.fnUntraced(function* (reading: Lists.Reading, pr: Node.VerdictsFragment) {
  const reviews = yield* Lists.readList(reading, pr, Lists.REVIEWS);
  const requests = yield* Lists.readList(reading, pr, Lists.REVIEW_REQUESTS);
  const joined = joinFacets(reviews, requests, (submitted = [], requested = []) => ({
    decision: reviewDecision(pr.reviewDecision),
    submitted: uniqueBy(submitted, ({ id }) => id).flatMap(Nodes.toReviews),
    requests: requested.map(Nodes.toReviewRequest),
  }));
  return withGap(joined, Lists.gapAt(reading.errors, "reviewDecision"));
});

/** A snapshot as the first query and its later pages give it, with what decides on further requests. */
export interface FirstReading {
  readonly snapshot: PullRequestSnapshot;
  readonly reading: Lists.Reading;
  readonly standing: Standing;
  /** Whether the check suites account for every workflow run. */
  readonly sawAllRuns: boolean;
  /** Its base looks like someone's work, and no pull request was found for that branch. */
  readonly mayBeStacked: boolean;
  readonly defaultBranch: string | undefined;
}

const standingOf = (
  repository: Node.RepositoryFactsFragment,
  pr: Core,
  errors: ReadonlyArray<FieldError>,
): Standing => {
  const branch = pr.stack?.baseRefName ?? pr.baseRefName;
  const admin = repository.viewerPermission === "ADMIN";
  const rule = pr.guarded?.branchProtectionRule;
  const told = admin && branch === pr.baseRefName && rule !== undefined && !Lists.gapAt(errors, "guarded");
  const inForce = rule && {
    ...rule,
    requiredStatusCheckContexts: rule.requiresStatusChecks ? rule.requiredStatusCheckContexts : [],
  };
  return {
    branch,
    mayBypass: pr.viewerCanMergeAsAdmin === true || admin,
    sawClassicRule: Boolean(pr.baseRef?.refUpdateRule),
    protection: told ? Nodes.toClassicRule(inForce) : undefined,
  };
};

/** Turns a first answer into a snapshot, reading every later page. Without `readComments`, it takes the newest. */
export const snapshotFromGraphql = Effect.fnUntraced(function* <Pr extends Core>(
  { graphql, rest }: { readonly graphql: Graphql; readonly rest: Rest },
  branches: BranchRules,
  ref: ThreadRef,
  answer: FirstAnswer<Pr>,
  { observed_at, annotations }: { readonly observed_at: string; readonly annotations: boolean },
  readComments?: (reading: Lists.Reading, pr: Pr) => Effect.Effect<Facet<ReadonlyArray<Comment>>>,
) {
  const { repository } = answer.data;
  const pr = repository?.pullRequest;
  if (!repository || !pr) return yield* whyMissing(answer, ref);
  const errors = errorsUnder(answer.errors, "repository", "pullRequest");
  const details = yield* readDetails(rest, ref, { repository, pr }, errors);
  const page = answer.page ?? PAGE_SIZE;
  const reading: Lists.Reading = {
    graphql,
    ref,
    head: pr.headRefOid,
    updatedAt: pr.updatedAt,
    page,
    annotations,
    errors,
  };
  const files = mapFacet(yield* Lists.readList(reading, pr, Lists.FILES), (it) => it.map(Nodes.toFile));
  const checks = yield* readHeadChecks(rest, reading, pr);
  const standing = standingOf(repository, pr, errors);
  const suites = runsInSuites(pr, pr.headRefOid, checks.value ?? []);
  const sawAllRuns = suites.whole && errorsUnder(errors, "suites").every(({ path }) => path.at(-1) === "databaseId");
  const workflow_runs = sawAllRuns || suites.runs.length > 0 ? suites.runs : null;
  // The reply names the reader only as the author or a reviewer, and nobody else is awaited for the merge.
  const reader = [pr, ...Nodes.present(pr.reviews?.nodes)].find((it) => it.viewerDidAuthor)?.author?.login;
  const merger = MAY_MERGE.includes(repository.viewerPermission ?? "") ? reader : undefined;
  const facets: PullRequestSnapshot = {
    details,
    observed_at,
    pr_merge_state: mergeStateOf(pr, errors, merger),
    pr_requirements: yield* pr.stack && standing.branch !== pr.baseRefName
      ? readStackRequirements(branches, reading, pr.stack)
      : readRequirements(branches, reading, pr),
    pr_checks: mapFacet(checks, (reported) => ({ reported, workflow_runs })),
    pr_reviews: yield* readReviews(reading, pr),
    pr_review_threads: yield* Lists.readThreads(reading, pr),
    pr_files: withFileCap(files, details.changed_files),
    pr_merge_queue: mergeQueueOf(pr, errors),
    pr_closing_issues: mapFacet(yield* Lists.readList(reading, pr, Lists.CLOSING_ISSUES), (issues) =>
      issues.map(
        (issue): LinkedIssue => ({
          ref: threadName({ repository: issue.repository.nameWithOwner, number: issue.number }),
          title: issue.title,
          state: issue.state === "OPEN" ? "open" : "closed",
        }),
      ),
    ),
  };
  const history = historyOf(pr);
  const comments = readComments
    ? yield* readComments(reading, pr)
    : tailOf(pr.recent, Lists.gapAt(errors, "recent"), details.author.login, pushedAt(facets, history));
  const defaultBranch = repository.trunk?.name;
  const open = details.state === "open";
  // A branch that is protected by its own name is meant to stay.
  const onWork = !isLongLived(pr.baseRefName, defaultBranch) && pr.below?.refUpdateRule?.pattern !== pr.baseRefName;
  const plain = onWork ? plainStack(details, defaultBranch, pr.below?.associatedPullRequests?.nodes) : [];
  const stack = open ? (ownStack(details, pr) ?? plain) : [];
  const landed = open && onWork && stack.length === 0 && !pr.stack ? mergedBase(facets, pr.below) : {};
  const snapshot: PullRequestSnapshot = {
    ...withLinearHistory(facets, history.commits, pr.latest?.totalCount),
    pr_activity: mapFacet(activityOf(facets, history, comments, stack), (activity) => ({ ...activity, ...landed })),
  };
  const mayBeStacked = open && onWork && stack.length === 0 && !pr.stack && pr.baseRef !== null;
  return { snapshot, reading, standing, sawAllRuns, mayBeStacked, defaultBranch, comments, pr };
});

export const readDiscussion = (reading: Lists.Reading, pr: Node.DiscussionFragment) =>
  Effect.map(Lists.readList(reading, pr, Lists.DISCUSSION), (comments) =>
    mapFacet(comments, (nodes) => uniqueBy(nodes, ({ id }) => id).map(Nodes.toComment)),
  );

export const readBaseChecks = Effect.fnUntraced(function* (reading: Lists.Reading, pr: Node.BaseChecksFragment) {
  return pr.base
    ? toChecks(yield* Lists.readList(reading, pr, Lists.baseChecksAt(pr.base.target?.oid)))
    : unavailableFacet<ReadonlyArray<Check>>(Lists.gapAt(reading.errors, "base") ?? BASE_DELETED);
});

/** What a context holds beyond a snapshot, comments and patches aside. */
export const extrasFromGraphql = Effect.fnUntraced(function* (
  reading: Lists.Reading,
  pr: Node.CommitsFragment & Node.BaseChecksFragment,
) {
  const commits = mapFacet(yield* Lists.readList(reading, pr, Lists.COMMITS), (nodes) =>
    nodes.map(({ commit }) => ({
      sha: commit.oid,
      headline: commit.messageHeadline,
      committed_at: commit.committedDate,
    })),
  );
  return {
    pr_commits: withCommitCap(commits, pr.commits?.totalCount),
    base_checks: yield* readBaseChecks(reading, pr),
  };
});
