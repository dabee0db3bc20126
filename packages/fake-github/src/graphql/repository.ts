import { type Context, canSee } from "../http/context.ts";
import { children, communityFile, type Entry, findEntry, templates } from "../world/contents.ts";
import type { Repository } from "../world/repository.ts";
import type { Thread, ThreadFilter, ThreadOrder } from "../world/thread-index.ts";
import { given } from "../world/values.ts";
import { commitView } from "./commit.ts";
import { connection, keysetCursors, type Page, paged } from "./connection.ts";
import { refView } from "./ref.ts";
import { actorView, labelView, unresolved, type View } from "./view.ts";
import type { Views } from "./views.ts";

interface ThreadArguments extends Page {
  states?: Array<string>;
  labels?: Array<string>;
  headRefName?: string;
  baseRefName?: string;
  orderBy?: { field: string; direction: string };
  filterBy?: { since?: string; states?: Array<string>; labels?: Array<string>; createdBy?: string; assignee?: string };
}

const ORDERS: Record<string, ThreadOrder> = { UPDATED_AT: "updated", COMMENTS: "comments" };

export const threadsField =
  (views: Views, kind: Thread["kind"], select: (filter: ThreadFilter) => Array<Thread>) =>
  (args: ThreadArguments): View => {
    const filter: ThreadFilter = {
      kind,
      states: args.states ?? args.filterBy?.states,
      anyLabel: args.labels ?? args.filterBy?.labels,
      since: args.filterBy?.since,
      author: args.filterBy?.createdBy,
      assignee: args.filterBy?.assignee,
      headBranch: args.headRefName,
      baseBranch: args.baseRefName,
      order: ORDERS[args.orderBy?.field ?? ""],
      descending: args.orderBy?.direction === "DESC",
    };
    const threads = select(filter);
    return connection(threads, args, views.thread, keysetCursors(threads, filter));
  };

const objectView = (repository: Repository, entry: Entry): View => {
  const identity = { id: `O_${entry.sha}`, oid: entry.sha, abbreviatedOid: entry.sha.slice(0, 7) };
  if (entry.text !== undefined) {
    const isBinary = entry.text.includes("\0");
    return {
      __typename: "Blob",
      ...identity,
      text: isBinary ? null : entry.text,
      byteSize: entry.size,
      isBinary,
      isTruncated: false,
    };
  }
  const entries = () =>
    children(repository, entry.path).map((child) => ({
      name: child.name,
      path: child.path,
      oid: child.sha,
      size: child.size,
      type: child.text === undefined ? "tree" : "blob",
      mode: child.text === undefined ? 0o40000 : 0o100644,
      object: () => objectView(repository, child),
    }));
  return { __typename: "Tree", ...identity, entries };
};

const contentFields = (views: Views, repository: Repository): View => {
  const guide = (stem: string) => () => {
    const file = communityFile(repository, stem);
    const url = `${repository.url}/blob/${repository.defaultBranch}/${file?.path}`;
    return (
      file && {
        id: `G_${file.sha}`,
        key: "other",
        name: "Other",
        body: file.text,
        url,
        resourcePath: new URL(url).pathname,
      }
    );
  };
  const templatesOf = (stem: string) => () =>
    templates(repository, stem).map(({ name, text }) => ({ name, filename: name, body: text }));
  return {
    contributingGuidelines: guide("contributing"),
    codeOfConduct: guide("code_of_conduct"),
    pullRequestTemplates: templatesOf("pull_request_template"),
    issueTemplates: templatesOf("issue_template"),
    object: ({ oid, expression }: { oid?: string; expression?: string }) => {
      const [ref = "", ...path] = (oid ?? expression ?? "").split(":");
      const commit = repository.commit(ref);
      if (!commit || path.length === 0) return commit && commitView(views, commit);
      const entry = findEntry(repository, path.join(":"));
      return entry && objectView(repository, entry);
    },
  };
};

const metadataFields = (repository: Repository): View => {
  const { input, languages } = repository;
  const license = given(input.license, "MIT");
  return {
    ...repository.times,
    description: input.description,
    homepageUrl: null,
    isPrivate: input.private ?? false,
    visibility: input.private ? "PRIVATE" : "PUBLIC",
    isFork: input.parent !== undefined,
    isArchived: input.archived ?? false,
    isDisabled: false,
    isLocked: false,
    isEmpty: false,
    isTemplate: false,
    isMirror: false,
    hasIssuesEnabled: input.hasIssuesEnabled ?? true,
    hasPullRequestsEnabled: input.hasPullRequestsEnabled ?? true,
    pullRequestCreationPolicy: input.pullRequestCreationPolicy ?? "ALL",
    stargazerCount: input.stars ?? 0,
    stargazers: { totalCount: input.stars ?? 0 },
    forkCount: input.forks ?? 0,
    licenseInfo: license && { id: `L_${license}`, key: license.toLowerCase(), name: license, spdxId: license },
    primaryLanguage: languages[0] && { name: languages[0][0] },
    languages: (page: Page) => ({
      ...connection(languages, page, ([name, size]) => ({ name, edge: { size } })),
      totalSize: languages.reduce((total, [, size]) => total + size, 0),
    }),
    repositoryTopics: paged(
      () => input.topics ?? [],
      (name) => ({ topic: { name } }),
    ),
  };
};

export const repositoryView = (views: Views, repository: Repository): View => {
  const { threads } = repository;
  const byNumber =
    (what: string, kind?: Thread["kind"]) =>
    ({ number }: { number: number }) => {
      const thread = threads.get(number);
      return thread && thread.kind === (kind ?? thread.kind)
        ? views.thread(thread)
        : unresolved(`${what} with the number of ${number}`);
    };
  const ref = (name: string) => {
    const tip = repository.branchTip(name);
    return tip && refView(views, repository, name, tip);
  };
  return {
    __typename: "Repository",
    id: repository.id,
    databaseId: repository.databaseId,
    name: repository.name,
    nameWithOwner: repository.nameWithOwner,
    url: repository.url,
    sshUrl: `git@github.com:${repository.nameWithOwner}.git`,
    owner: () => ({ ...actorView(repository.owner), __typename: repository.input.parent ? "User" : "Organization" }),
    ...metadataFields(repository),
    ...contentFields(views, repository),
    viewerPermission: (_: unknown, { viewer }: Context) =>
      viewer?.login ? (repository.input.viewerPermission ?? "READ") : null,
    parent: (_: unknown, context: Context) => {
      const { parent } = repository;
      return parent && canSee(context, parent) ? views.repository(parent) : null;
    },
    defaultBranchRef: () => ref(repository.defaultBranch),
    ref: ({ qualifiedName }: { qualifiedName: string }) => ref(qualifiedName.replace(/^refs\/heads\//, "")),
    labels: paged(() => [...new Set(threads.list().flatMap((thread) => thread.labels))], labelView),
    issue: byNumber("an Issue", "Issue"),
    pullRequest: byNumber("a PullRequest", "PullRequest"),
    issueOrPullRequest: byNumber("an issue or pull request"),
    issues: threadsField(views, "Issue", (filter) =>
      repository.input.hasIssuesEnabled === false ? [] : threads.list(filter),
    ),
    pullRequests: threadsField(views, "PullRequest", (filter) =>
      repository.input.hasPullRequestsEnabled === false ? [] : threads.list(filter),
    ),
  };
};
