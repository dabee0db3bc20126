import { describeFile } from "./diff.ts";
import type { FileInput } from "./inputs.ts";
import { openTasks } from "./merge-checks.ts";
import type { Comment, Commit, Pipeline, PullRequest, Repository, Status, Step, Task } from "./world.ts";
import { hashOf, uuidOf, VIEWER, WEB } from "./world.ts";

const time = (at: string, zone = "+00:00") => new Date(at).toISOString().replace("Z", `000${zone}`);
const short = (hash: string) => hash.slice(0, 12);
const links = (hrefs: Record<string, string>) =>
  Object.fromEntries(Object.entries(hrefs).map(([name, href]) => [name, { href }]));
const rendered = (raw: string) => {
  const html = raw && `<p>${raw.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</p>`;
  return { type: "rendered", raw, markup: "markdown", html };
};
const named = (prefix: string, name: string) => ({ name, type: `${prefix}_${name.toLowerCase()}` });
const progress = (prefix: string, state: string) => {
  if (state === "PENDING" || state === "IN_PROGRESS") return named(prefix, state);
  return ["RUNNING", "PAUSED", "HALTED"].includes(state)
    ? { ...named(prefix, "IN_PROGRESS"), stage: named(`${prefix}_in_progress`, state) }
    : { ...named(prefix, "COMPLETED"), result: named(`${prefix}_completed`, state) };
};

export const accountId = (nickname: string) => `712020:${uuidOf(`account ${nickname}`).slice(1, -1)}`;
export const hasEnded = (step: Step) => step.state !== "PENDING" && step.state !== "IN_PROGRESS";
/** The service parts the two hashes with a carriage return. */
export const diffSpec = ({ fields, head, repository }: PullRequest) =>
  `${fields.sourceRepository ?? repository.fullName}:${short(head.hash)}%0D${short(fields.destinationHash)}`;

/** Bitbucket's JSON for each thing, with API links under `api`. */
export const shapesAt = (api: string) => {
  const base = (name: string) => `${api}/repositories/${name}`;
  const pullUrl = (pull: PullRequest) => `${base(pull.repository.fullName)}/pullrequests/${pull.number}`;
  const diffUrl = (pull: PullRequest, kind: string) =>
    `${base(pull.repository.fullName)}/${kind}/${diffSpec(pull)}?from_pullrequest_id=${pull.number}&topic=true`;

  const user = (nickname: string) => {
    const uuid = uuidOf(nickname);
    const id = encodeURIComponent(uuid);
    return {
      type: "user",
      uuid,
      account_id: accountId(nickname),
      nickname,
      display_name: nickname.replace(/^./, (first) => first.toUpperCase()),
      links: links({ self: `${api}/users/${id}`, html: `${WEB}/${id}/`, avatar: `${WEB}/account/${id}/avatar/` }),
    };
  };
  const workspace = (slug: string, type = "workspace") => ({
    type,
    uuid: uuidOf(`workspace ${slug}`),
    slug,
    links: links({ self: `${api}/workspaces/${slug}`, avatar: `${WEB}/workspaces/${slug}/avatar/` }),
  });
  const repositoryStub = (name: string) => ({
    type: "repository",
    full_name: name,
    name: name.split("/")[1],
    uuid: uuidOf(name),
    links: links({ self: base(name), html: `${WEB}/${name}`, avatar: `${WEB}/${name}/avatar/` }),
  });
  const repository = ({ fullName, input, ...rest }: Repository) => ({
    ...repositoryStub(fullName),
    slug: fullName.split("/")[1],
    scm: "git",
    description: "",
    is_private: input.private ?? false,
    workspace: workspace(rest.workspace),
    mainbranch: { type: "branch", name: input.mainBranch ?? "main" },
    created_on: time(rest.createdAt),
    updated_on: time(rest.createdAt),
  });
  const commitStub = (name: string, hash: string) => ({
    type: "commit",
    hash,
    links: links({ self: `${base(name)}/commit/${hash}`, html: `${WEB}/${name}/commits/${hash}` }),
  });
  const commit = (pull: PullRequest, row: Commit) => {
    const { author, sourceRepository, destinationHash } = pull.fields;
    const name = sourceRepository ?? pull.repository.fullName;
    return {
      ...commitStub(name, row.hash),
      date: time(row.at).replace(/\.\d+/, ""),
      author: { type: "author", raw: `${author} <${author}@example.com>`, user: user(author) },
      message: `${row.message}\n`,
      summary: rendered(`${row.message}\n`),
      parents: [commitStub(name, pull.commits[pull.commits.indexOf(row) - 1]?.hash ?? destinationHash)],
      repository: repositoryStub(name),
    };
  };
  const end = (name: string | null, branch: string, hash: string) => ({
    branch: { name: branch },
    commit: name === null ? null : commitStub(name, short(hash)),
    repository: name === null ? null : repositoryStub(name),
  });
  const revision = (pull: PullRequest, fields: PullRequest["fields"], hash: string) => ({
    title: fields.title,
    description: fields.description,
    state: fields.state,
    draft: fields.draft,
    reason: "",
    author: user(fields.author),
    reviewers: fields.reviewers.map(user),
    source: end(fields.sourceRepository, fields.sourceBranch, hash),
    destination: end(pull.repository.fullName, fields.destinationBranch, fields.destinationHash),
  });
  const pullStub = (pull: PullRequest) => ({
    type: "pullrequest",
    id: pull.number,
    title: pull.fields.title,
    draft: pull.fields.draft,
    links: links({ self: pullUrl(pull), html: pull.url }),
  });
  const participants = ({ fields, comments, reviews }: PullRequest) => {
    const written = comments.filter((row) => !row.pending && row.user !== null);
    const acts = [...written.map(({ user = "reviewer", at }) => ({ user: String(user), at })), ...reviews.values()];
    return [...new Set([...fields.reviewers, ...acts.map((act) => act.user)])].map((nickname) => ({
      type: "participant",
      user: user(nickname),
      role: fields.reviewers.includes(nickname) ? "REVIEWER" : "PARTICIPANT",
      approved: reviews.get(nickname)?.state === "approved",
      state: reviews.get(nickname)?.state ?? null,
      participated_on:
        acts
          .flatMap((act) => (act.user === nickname ? time(act.at) : []))
          .sort()
          .at(-1) ?? null,
    }));
  };
  const pullRequest = (pull: PullRequest) => {
    const { fields, repository } = pull;
    const parts = ["commits", "approve", "request-changes", "comments", "activity", "merge", "decline", "statuses"];
    return {
      ...pullStub(pull),
      ...revision(pull, fields, pull.head.hash),
      rendered: { title: rendered(fields.title), description: rendered(fields.description) },
      summary: rendered(fields.description),
      comment_count: pull.comments.filter((row) => !row.deleted && !row.pending).length,
      task_count: openTasks(pull),
      merge_commit: fields.state === "MERGED" ? commitStub(repository.fullName, short(hashOf(pull.ref))) : null,
      close_source_branch: false,
      closed_by: fields.state === "OPEN" ? null : user(VIEWER),
      created_on: time(fields.createdAt),
      updated_on: time(fields.updatedAt),
      participants: participants(pull),
      links: links({
        self: pullUrl(pull),
        html: pull.url,
        diff: diffUrl(pull, "diff"),
        diffstat: diffUrl(pull, "diffstat"),
        ...Object.fromEntries(parts.map((part) => [part, `${pullUrl(pull)}/${part}`])),
      }),
    };
  };
  const commentStub = (pull: PullRequest, id: number, more = {}) => ({
    id,
    links: links({ self: `${pullUrl(pull)}/comments/${id}`, html: `${pull.url}/_/diff#comment-${id}`, ...more }),
  });
  const comment = (pull: PullRequest, { inline, ...row }: Comment, inActivity = false) => ({
    type: "pullrequest_comment",
    ...commentStub(
      pull,
      row.id,
      inline && { code: `${diffUrl(pull, "diff")}&path=${encodeURIComponent(inline.path)}` },
    ),
    created_on: time(row.at),
    updated_on: time(row.at),
    content: rendered(row.deleted ? "" : (row.body ?? "A comment.")),
    user: row.user === null ? null : user(row.user ?? "reviewer"),
    deleted: row.deleted ?? false,
    pending: row.pending ?? false,
    parent: row.parent === null ? undefined : commentStub(pull, row.parent),
    inline: inline && {
      path: inline.path,
      from: inline.from ?? null,
      to: inline.to ?? null,
      outdated: inActivity ? (inline.outdated ?? false) : undefined,
    },
    resolution: row.resolved ? {} : undefined,
    pullrequest: pullStub(pull),
  });
  const task = (pull: PullRequest, row: Task) => {
    const { type: _, ...content } = rendered(row.body ?? "A task.");
    return {
      id: row.id,
      state: row.resolved ? "RESOLVED" : "UNRESOLVED",
      content,
      creator: user(row.user ?? "reviewer"),
      pending: row.pending ?? false,
      created_on: time(row.at),
      updated_on: time(row.at),
      resolved_on: row.resolved ? time(row.at) : null,
      resolved_by: row.resolved ? user(pull.fields.author) : null,
      comment: row.comment === undefined ? undefined : commentStub(pull, row.comment),
      links: links({ self: `${pullUrl(pull)}/tasks/${row.id}` }),
    };
  };
  const activity = (pull: PullRequest, comments: ReadonlyArray<Comment>) =>
    [
      ...pull.updates.map(({ at, fields, hash }) => ({
        at,
        update: { ...revision(pull, fields, hash), date: time(at) },
      })),
      ...[...pull.reviews.values()].map(({ at, state, user: nickname }) => ({
        at,
        [state === "approved" ? "approval" : state]: {
          date: time(at),
          user: user(nickname),
          pullrequest: pullStub(pull),
        },
      })),
      ...comments.map((row) => ({ at: row.at, comment: comment(pull, row, true) })),
    ]
      .sort((a, b) => Date.parse(a.at) - Date.parse(b.at))
      .reverse()
      .map(({ at: _, ...entry }) => ({ ...entry, pull_request: pullStub(pull) }));
  const status = (name: string, hash: string, row: Status) => ({
    type: "build",
    key: row.key,
    name: row.name ?? row.key,
    state: row.state ?? "SUCCESSFUL",
    refname: row.refname,
    url: row.url ?? `https://ci.example.com/${encodeURIComponent(row.key)}`,
    description: row.description ?? "",
    commit: commitStub(name, hash),
    repository: repositoryStub(name),
    created_on: time(row.at),
    updated_on: time(row.at),
    links: links({
      self: `${base(name)}/commit/${hash}/statuses/build/${encodeURIComponent(row.key)}`,
      commit: `${base(name)}/commit/${hash}`,
    }),
  });
  const treeEntry = (name: string, hash: string, path: string, type = "commit_file") => ({
    type,
    path,
    escaped_path: path,
    links: links({ self: `${base(name)}/src/${hash}/${path.split("/").map(encodeURIComponent).join("/")}` }),
  });
  const diffstat = ({ repository, fields, head }: PullRequest, file: FileInput) => {
    const { status, before, after, added, removed } = describeFile(file);
    return {
      type: "diffstat",
      status,
      lines_added: added,
      lines_removed: removed,
      old: before && treeEntry(repository.fullName, fields.destinationHash, before),
      new: after && treeEntry(repository.fullName, head.hash, after),
    };
  };
  const pipeline = ({ pull, ...row }: Pipeline) => {
    const name = pull.repository.fullName;
    const state = progress("pipeline_state", row.state);
    const self = `${base(name)}/pipelines/${encodeURIComponent(row.uuid)}`;
    return {
      type: "pipeline",
      uuid: row.uuid,
      build_number: row.number,
      state,
      repository: repositoryStub(name),
      creator: user(pull.fields.author),
      target: {
        type: "pipeline_pullrequest_target",
        source: pull.fields.sourceBranch,
        destination: pull.fields.destinationBranch,
        commit: commitStub(name, row.hash),
        selector: { type: "pull-requests", pattern: row.selector },
        pullrequest: pullStub(pull),
      },
      created_on: time(row.at, "Z"),
      completed_on: state.name === "COMPLETED" ? time(row.at, "Z") : undefined,
      duration_in_seconds: 0,
      links: links({ self, steps: `${self}/steps` }),
    };
  };
  const step = (parent: Pipeline, row: Step) => {
    const started = row.state !== "PENDING" && row.state !== "NOT_RUN";
    return {
      type: "pipeline_step",
      uuid: row.uuid,
      name: row.name,
      pipeline: { type: "pipeline", uuid: parent.uuid },
      trigger: { type: "pipeline_step_trigger_automatic" },
      state: progress("pipeline_step_state", row.state ?? "SUCCESSFUL"),
      started_on: started ? time(parent.at, "Z") : undefined,
      completed_on: started && hasEnded(row) ? time(parent.at, "Z") : undefined,
      maxTime: 120,
      duration_in_seconds: 0,
      build_seconds_used: 0,
      run_number: 1,
    };
  };
  const ofRepository = { repository, treeEntry, commit, status, pipeline, step };
  return { ...ofRepository, user, workspace, pullRequest, comment, task, activity, diffstat, diffUrl };
};
