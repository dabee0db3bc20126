import { type Context, canSee } from "../http/context.ts";
import type { Login } from "../inputs.ts";
import type { Commit } from "../world/commit.ts";
import type { Comment } from "../world/conversation.ts";
import type { Repository } from "../world/repository.ts";
import type { Thread } from "../world/thread-index.ts";
import { given, idOf, isBot, sha1, WEB } from "../world/values.ts";

export const repositoryUrl = ({ api }: Context, repository: Repository): string =>
  `${api}/repos/${repository.nameWithOwner}`;

/** The `NAME_url` fields that pad GitHub's objects. */
export const linksUnder = (url: string, names: string): Record<string, string> =>
  Object.fromEntries(names.split(" ").map((name) => [`${name}_url`, `${url}/${name}`]));

const USER_LINKS = "events followers following gists organizations received_events repos starred subscriptions";
const REPOSITORY_LINKS =
  "archive assignees blobs branches collaborators comments commits compare contents contributors deployments downloads " +
  "events forks git_commits git_refs git_tags hooks issue_comment issue_events issues keys labels languages merges " +
  "milestones notifications pulls releases stargazers statuses subscribers subscription tags teams trees";

/** A deleted account is the user `ghost`. */
export const userShape = ({ api }: Context, account: Login) => {
  const login = account ?? "ghost";
  const id = idOf(login);
  const url = `${api}/users/${encodeURIComponent(login)}`;
  return {
    login,
    id,
    node_id: `U_${id}`,
    type: isBot(login) ? "Bot" : "User",
    site_admin: false,
    gravatar_id: "",
    url,
    html_url: `${WEB}/${encodeURIComponent(login)}`,
    avatar_url: `${WEB}/${encodeURIComponent(login)}.png`,
    ...linksUnder(url, USER_LINKS),
  };
};

export const licenseShape = ({ input }: Repository) => {
  const id = given(input.license, "MIT");
  return id && { key: id.toLowerCase(), name: id, spdx_id: id, url: null, node_id: `L_${id}` };
};

const PERMISSIONS = ["READ", "TRIAGE", "WRITE", "MAINTAIN", "ADMIN"];

export const repositoryShape = (context: Context, repository: Repository) => {
  const { input, times, nameWithOwner } = repository;
  const { stars = 0, forks = 0 } = input;
  const url = repositoryUrl(context, repository);
  const open = repository.threads.list({ states: ["OPEN"] }).length;
  const level = PERMISSIONS.indexOf(input.viewerPermission ?? "READ");
  return {
    id: repository.databaseId,
    node_id: repository.id,
    name: repository.name,
    full_name: nameWithOwner,
    owner: { ...userShape(context, repository.owner), type: input.parent ? "User" : "Organization" },
    private: input.private ?? false,
    visibility: input.private ? "private" : "public",
    description: input.description ?? null,
    fork: input.parent !== undefined,
    default_branch: repository.defaultBranch,
    language: repository.languages[0]?.[0] ?? null,
    topics: input.topics ?? [],
    license: licenseShape(repository),
    archived: input.archived ?? false,
    disabled: false,
    has_issues: input.hasIssuesEnabled ?? true,
    ...(!context.oldEnterprise && {
      has_pull_requests: input.hasPullRequestsEnabled ?? true,
      pull_request_creation_policy: (input.pullRequestCreationPolicy ?? "ALL").toLowerCase(),
    }),
    has_projects: false,
    has_wiki: false,
    has_pages: false,
    has_downloads: false,
    has_discussions: false,
    homepage: null,
    mirror_url: null,
    size: 1,
    forks,
    forks_count: forks,
    stargazers_count: stars,
    watchers: stars,
    watchers_count: stars,
    open_issues: open,
    open_issues_count: open,
    created_at: times.createdAt,
    updated_at: times.updatedAt,
    pushed_at: times.pushedAt,
    permissions: context.viewer && {
      pull: true,
      triage: level >= 1,
      push: level >= 2,
      maintain: level >= 3,
      admin: level >= 4,
    },
    url,
    html_url: repository.url,
    svn_url: repository.url,
    clone_url: `${new URL(context.api).origin}/${nameWithOwner}.git`,
    git_url: `git://github.com/${nameWithOwner}.git`,
    ssh_url: `git@github.com:${nameWithOwner}.git`,
    ...linksUnder(url, REPOSITORY_LINKS),
  };
};

export const fullRepositoryShape = (context: Context, repository: Repository) => {
  const parent =
    repository.parent && canSee(context, repository.parent) ? repositoryShape(context, repository.parent) : undefined;
  return { ...repositoryShape(context, repository), network_count: 0, subscribers_count: 0, parent, source: parent };
};

export const commitShape = (context: Context, commit: Commit) => {
  const base = repositoryUrl(context, commit.repository);
  const name = commit.author ?? "ghost";
  const person = { name, email: `${name}@example.com`, date: commit.committedAt };
  const account = commit.author === null ? null : userShape(context, commit.author);
  const tree = sha1(commit.sha);
  return {
    sha: commit.sha,
    node_id: commit.id,
    url: `${base}/commits/${commit.sha}`,
    html_url: commit.url,
    comments_url: `${base}/commits/${commit.sha}/comments`,
    author: account,
    committer: account,
    parents: (commit.isMerge ? ["first", "second"] : []).map((side) => {
      const sha = sha1(side + commit.sha);
      return { sha, url: `${base}/commits/${sha}` };
    }),
    commit: {
      url: `${base}/git/commits/${commit.sha}`,
      message: commit.message,
      author: person,
      committer: person,
      comment_count: 0,
      verification: {
        verified: commit.signed,
        reason: commit.signed ? "valid" : "unsigned",
        payload: null,
        signature: null,
        verified_at: null,
      },
      tree: { sha: tree, url: `${base}/git/trees/${tree}` },
    },
  };
};

export const commentShape = (context: Context, comment: Comment) => ({
  id: comment.databaseId,
  user: userShape(context, comment.author),
  author_association: comment.authorAssociation,
  body: comment.body,
  created_at: comment.createdAt,
  updated_at: comment.updatedAt,
});

const milestoneShape = (base: string, thread: Thread, title: string) => ({
  id: idOf(title),
  node_id: `MI_${idOf(title)}`,
  number: 1,
  title,
  state: "open",
  description: null,
  creator: null,
  open_issues: 0,
  closed_issues: 0,
  due_on: null,
  closed_at: null,
  created_at: thread.createdAt,
  updated_at: thread.createdAt,
  url: `${base}/milestones/1`,
  labels_url: `${base}/milestones/1/labels`,
  html_url: `${thread.repository.url}/milestone/1`,
});

/** The fields that an issue and a pull request share. */
export const conversationShape = (context: Context, thread: Thread) => {
  const base = repositoryUrl(context, thread.repository);
  const assignees = thread.assignees.map((login) => userShape(context, login));
  return {
    node_id: thread.id,
    number: thread.number,
    title: thread.title,
    body: thread.body || null,
    state: thread.state === "OPEN" ? "open" : "closed",
    locked: thread.input.locked ?? false,
    user: userShape(context, thread.author),
    author_association: thread.authorAssociation,
    assignee: assignees[0] ?? null,
    assignees,
    labels: thread.labels.map((name) => ({
      id: idOf(name),
      node_id: `LA_${idOf(name)}`,
      url: `${base}/labels/${encodeURIComponent(name)}`,
      name,
      description: "",
      color: "ededed",
      default: false,
      archived_at: null,
      archived_by: null,
    })),
    milestone: thread.input.milestone ? milestoneShape(base, thread, thread.input.milestone) : null,
    created_at: thread.createdAt,
    updated_at: thread.updatedAt,
    closed_at: thread.closedAt,
    html_url: thread.url,
    comments_url: `${base}/issues/${thread.number}/comments`,
  };
};
