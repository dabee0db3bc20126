// Every GraphQL selection that is sent. An alias gives a field its name in `rows.ts`.
import type { ThreadKind } from "@pullscope/core";
import type { IfKnown, Selection } from "./graphql.ts";

/** A piece of a query about one project. Parts are sent together, and apart where the server finds that too complex. */
export interface Part {
  readonly name: string;
  /** Whether it selects from the project, or from each of the threads that are asked for. */
  readonly on: "project" | "thread";
  readonly select: Selection;
}

const ofProject = (name: string, select: Selection): Part => ({ name, on: "project", select });
const ofThread = (name: string, select: Selection): Part => ({ name, on: "thread", select });

/** JSON's strings and lists are GraphQL's too. */
export const literal = (value: string | null | ReadonlyArray<string>): string => JSON.stringify(value);

const USER = "id username webUrl bot";
const MORE = "pageInfo { hasNextPage }";
const CURSOR = "pageInfo { hasNextPage endCursor }";
const ACCESS = "maxAccessLevel { integerValue }";
export const IDENTITY = "id path_with_namespace: fullPath";

export const COLLECTIONS = { issue: "issues", pull_request: "mergeRequests" } as const;

const SHARED = `id title description state webUrl createdAt updatedAt discussionLocked userNotesCount author { ${USER} }
  labels { nodes { title } } assignees { nodes { username } }`;

const HEADERS: Record<ThreadKind, Selection> = {
  issue: (ifKnown) =>
    `${SHARED} closedAt ${ifKnown("blockedByCount")} ${ifKnown("closedAsDuplicateOf { reference(full: true) }")}`,
  pull_request: (ifKnown) => `${SHARED} draft mergedAt ${ifKnown("closedAt")} targetBranch sha: diffHeadSha`,
};

export const header = (kind: ThreadKind): Part => ofThread(kind, HEADERS[kind]);

export const DEFAULT_BRANCH = ofProject("branch", () => "repository { rootRef }");

export const MEMBERS = ofProject("members", (ifKnown) =>
  ifKnown(`projectMembers(first: 100, relations: [DIRECT, INHERITED, INVITED_GROUPS]) {
    ${MORE} nodes { user { username } accessLevel { integerValue } } }`),
);

export const SETTINGS = ofProject(
  "settings",
  (ifKnown) =>
    `onlyAllowMergeIfPipelineSucceeds onlyAllowMergeIfAllDiscussionsAreResolved ${ifKnown("publicJobs")} ${ifKnown(ACCESS)}`,
);

/** The header is in the same part as the merge status, so that both speak of one head. */
export const MERGE_REQUEST = ofThread(
  "status",
  (ifKnown) => `${HEADERS.pull_request(ifKnown)} sourceBranch sourceProject { fullPath }
    has_conflicts: conflicts ${ifKnown("merge_status: mergeStatusEnum")}
    ${ifKnown("merge_when_pipeline_succeeds: autoMergeEnabled")}
    ${ifKnown("detailedMergeStatus")} ${ifKnown("mergeabilityChecks { identifier status }")}
    ${ifKnown("mergeTrainCar { index status }")} diffStatsSummary { additions deletions fileCount }`,
);

export const REVIEWS = ofThread(
  "reviews",
  (ifKnown) => `review_states: reviewers { nodes { ${USER} mergeRequestInteraction { reviewState } } }
    approvers: approvedBy { nodes { ${USER} } } ${ifKnown("approvalsRequired")} ${ifKnown("approvalsLeft")}`,
);

export const FILES = ofThread("files", () => "diff_stats_sha: diffHeadSha diffStats { path additions deletions }");

export const COMMITS = ofThread("commits", (ifKnown) =>
  ifKnown(`commits(first: 100) { ${MORE} nodes { sha title committedDate } }`),
);

const discussion = (ifKnown: IfKnown) => `id notes { ${MORE} nodes {
  id body system createdAt updatedAt resolvable resolved author { ${USER} } ${ifKnown("maxAccessLevelOfAuthor")}
  position { newPath oldPath newLine oldLine diffRefs { headSha } } } }`;

export const DISCUSSIONS = ofThread(
  "discussions",
  (ifKnown) => `discussions(first: 100) { ${MORE} nodes { ${discussion(ifKnown)} } }`,
);

export const discussionPage = (after: string | null): Part =>
  ofThread(
    "discussion page",
    (ifKnown) =>
      `page: discussions(first: 100, after: ${literal(after)}) { ${CURSOR} rows: nodes { ${discussion(ifKnown)} } }`,
  );

const PIPELINE_FIELDS = "id status project { fullPath }";

const jobs = (ifKnown: IfKnown, downstream: string) => `jobs(first: 100, retried: false) { ${MORE} nodes {
  id name status allowFailure startedAt finishedAt ${ifKnown("kind")} ${ifKnown("webPath")} ${ifKnown("failureMessage")}
  detailedStatus { detailsPath tooltip } downstreamPipeline { ${downstream} } } }`;

const headPipeline = (ifKnown: IfKnown, downstream: string) => `headPipeline {
  ${PIPELINE_FIELDS} sha ref path ${ifKnown("mergeRequestEventType")} ${ifKnown("yaml_errors: yamlErrorMessages")}
  ${jobs(ifKnown, downstream)} }`;

export const PIPELINE = ofThread("pipeline", (ifKnown) => headPipeline(ifKnown, "id"));

/** The same with the jobs one level down, for the merge requests that turn out to have any. */
export const DOWNSTREAM = ofThread("downstream", (ifKnown) =>
  headPipeline(ifKnown, `${PIPELINE_FIELDS} ${jobs(ifKnown, PIPELINE_FIELDS)}`),
);

export const basePipeline = (branch: string, index: number): Part =>
  ofProject(
    `base ${index}`,
    (ifKnown) => `base${index}: pipelines(ref: ${literal(branch)}, first: 1) {
      nodes { ${PIPELINE_FIELDS} sha path ${jobs(ifKnown, PIPELINE_FIELDS)} } }`,
  );

export const issueStates = (iids: ReadonlyArray<string>): Part =>
  ofProject("issue states", () => `closing: issues(iids: ${literal(iids)}, first: 100) { nodes { iid title state } }`);

export const lowerLayers = (branches: ReadonlyArray<string>): Part =>
  ofProject(
    "layers",
    (
      ifKnown,
    ) => `layers: mergeRequests(sourceBranches: ${literal(branches)}, state: opened, first: 100) { ${MORE} nodes {
      id iid title state webUrl createdAt updatedAt draft author { username } sourceBranch targetBranch
      sourceProject { fullPath } has_conflicts: conflicts ${ifKnown("detailedMergeStatus")} } }`,
  );

export interface ListArguments {
  readonly state: "opened" | "closed" | "all";
  readonly size: number;
  readonly after: string | null;
}

const listArguments = ({ state, size, after }: ListArguments) =>
  `${state === "all" ? "" : `state: ${state}, `}sort: UPDATED_DESC, first: ${size}, after: ${literal(after)}`;

export const threadList = (kind: ThreadKind, list: ListArguments): Part =>
  ofProject(
    `${kind} list`,
    (
      ifKnown,
    ) => `page: ${COLLECTIONS[kind]}(${listArguments(list)}) { ${CURSOR} rows: nodes { iid ${HEADERS[kind](ifKnown)} } }
      newest: ${COLLECTIONS[kind]}(sort: UPDATED_DESC, first: 1) { nodes { updatedAt } }
      open: ${COLLECTIONS[kind]}(state: opened, first: 1) { count }`,
  );

export const myList =
  (role: "author" | "reviewer", list: ListArguments): Selection =>
  (ifKnown) =>
    `currentUser { ${USER}
      page: ${role === "author" ? "authoredMergeRequests" : "reviewRequestedMergeRequests"}(${listArguments(list)}) {
        ${CURSOR} rows: nodes { iid ${HEADERS.pull_request(ifKnown)}
          project { ${IDENTITY} repository { rootRef } ${ifKnown(ACCESS)} } } } }`;

export const FACTS = ofProject(
  "facts",
  (ifKnown) => `webUrl description visibility archived starCount forksCount topics createdAt lastActivityAt
    issuesEnabled mergeRequestsEnabled openIssuesCount ${ifKnown("isForked")} ${ifKnown("languages { name }")}
    openMergeRequests: mergeRequests(state: opened, first: 1) { count }`,
);

/** The threads that a query's `thread` parts select from. */
export interface Threads {
  readonly kind: ThreadKind;
  readonly iids: ReadonlyArray<number>;
}

export const projectQuery =
  (paths: ReadonlyArray<string>, parts: ReadonlyArray<Part>, threads?: Threads): Selection =>
  (ifKnown) => {
    const on = (place: Part["on"]) =>
      parts.flatMap((part) => (part.on === place ? part.select(ifKnown) : [])).join(" ");
    const each =
      threads && on("thread").trim()
        ? `threads: ${COLLECTIONS[threads.kind]}(iids: ${literal(threads.iids.map(String))}, first: ${threads.iids.length}) {
            rows: nodes { iid ${on("thread")} } }`
        : "";
    const viewer = parts.includes(SETTINGS) ? "currentUser { username }" : "";
    const fields = `{ ${IDENTITY} ${on("project")} ${each} }`;
    return paths.length === 1
      ? `${viewer} project(fullPath: ${literal(paths.join())}) ${fields}`
      : `${viewer} projects(fullPaths: ${literal(paths)}, first: ${paths.length}) { nodes ${fields} }`;
  };
