import { json, type LoggedRequest, type Reply, text } from "@pullscope/fake-server";
import { mayRead, requireScope, requireUser, userOf } from "./access.ts";
import { diffOf } from "./diff.ts";
import type { Scope, TokenInput } from "./inputs.ts";
import { type ListRules, page, select, withFields } from "./lists.ts";
import { mergeChecks } from "./merge-checks.ts";
import { found, Refusal } from "./refusal.ts";
import { accountId, diffSpec, hasEnded, shapesAt } from "./shapes.ts";
import { type Commit, hashOf, type PullRequest, type Repository, type Step, uuidOf } from "./world.ts";

export const JSON_TYPE = { "content-type": "application/json; charset=utf-8" };

interface Call {
  readonly request: LoggedRequest;
  readonly token: TokenInput | null;
  readonly repositories: ReadonlyMap<string, Repository>;
  /** Puts a finished log in storage, and returns its address there. */
  readonly store: (name: string, log: Buffer) => string;
}

/** A path, the scope that it needs, and its answer, which is given the path's decoded groups. */
type Route = readonly [string, Scope, (...groups: Array<string>) => Reply];
const PULLS = "read:pullrequest:bitbucket";
const SOURCE = "read:repository:bitbucket";
const PIPELINES = "read:pipeline:bitbucket";

const PULL_LIST: ListRules = {
  refuseAbove: 50,
  filterable:
    /^(id|title|description|state|draft|(comment|task)_count|(created|updated)_on|(author|reviewers)\.(uuid|account_id|nickname)|(source|destination)\.(branch\.name|commit\.hash|repository\.(full_name|uuid)))$/,
};
const COMMENTS = /^(id|deleted|pending|(created|updated)_on|content\.raw|(user|parent|inline)\.\w+)$/;
const TASKS = /^(id|state|pending|(created|updated)_on|content\.raw|creator\.\w+)$/;
const STATUSES = /^(key|name|state|refname|url|(created|updated)_on)$/;
const REMOVED =
  /^\/(workspaces|repositories|user\/permissions\/\w+|pullrequests\/[^/]+|repositories\/[^/]+\/[^/]+\/issues(\/.*)?)\/?$/;
const HIDDEN =
  "You may not have access to this repository or it no longer exists in this workspace. If you think this repository exists and you have access, make sure you are authenticated.";

/** A log, or the part of it that a `Range` header asks for. */
export const ranged = (log: Buffer, range = ""): Reply => {
  const headers = { "content-type": "application/octet-stream", "accept-ranges": "bytes" };
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(range) ?? [];
  if (!first && !last) return text(log, 200, headers);
  const start = first ? Number(first) : Math.max(0, log.length - Number(last));
  const end = first && last ? Math.min(Number(last) + 1, log.length) : log.length;
  if (start >= end) return text("", 416, { "content-range": `bytes */${log.length}` });
  return text(log.subarray(start, end), 206, {
    ...headers,
    "content-range": `bytes ${start}-${end - 1}/${log.length}`,
  });
};

const routes = ({ request, token, repositories, store }: Call, url: URL): Array<Route> => {
  const shape = shapesAt(`${url.origin}/2.0`);
  const caller = token && userOf(token);
  const one = (body: unknown, onRequest: Array<string> = []) => json(withFields(url, body, onRequest), 200, JSON_TYPE);
  const list = (rows: ReadonlyArray<unknown>, rules?: ListRules) => one(page(url, rows, rules));
  const redirect = (location: string, status = 302) => text("", status, { location });
  const readable = [...repositories.values()].filter((repository) => mayRead(token, repository));

  const inRepository = (path: string, scope: Scope, answer: (at: Repository, ...groups: Array<string>) => Reply) =>
    [
      `/repositories/([^/]+/[^/]+)${path}`,
      scope,
      (name = "", ...groups) => {
        const repository = readable.find(({ fullName }) => fullName.toLowerCase() === name.toLowerCase());
        return answer(found(repository, HIDDEN), ...groups);
      },
    ] satisfies Route;
  const inPull = (path: string, answer: (pull: PullRequest, ...groups: Array<string>) => Reply) =>
    inRepository(`/pullrequests/(\\d+)${path}`, PULLS, (repository, number, ...groups) =>
      answer(found(repository.pulls.get(Number(number)), "Not Found"), ...groups),
    );

  const pullList = (pulls: Array<PullRequest>) => {
    const states = url.searchParams.has("state") ? url.searchParams.getAll("state") : ["OPEN"];
    // With `q`, the service drops both the `state` parameter and its default.
    const rows = pulls
      .filter((pull) => request.search.q || states.includes(pull.fields.state))
      .sort((a, b) => Date.parse(b.fields.updatedAt) - Date.parse(a.fields.updatedAt) || b.number - a.number)
      .map(shape.pullRequest);
    return one(page(url, rows, PULL_LIST), ["values.participants", "values.reviewers", "values.rendered"]);
  };
  const commentsOf = (pull: PullRequest) =>
    pull.comments.filter((row) => !row.pending || (row.user ?? "reviewer") === caller);
  const statusList = ({ fullName }: Repository, commits: Array<Pick<Commit, "hash" | "statuses">>) => {
    const rows = commits.flatMap(({ hash, statuses }) => statuses.map((row) => shape.status(fullName, hash, row)));
    return list(rows, { filterable: STATUSES });
  };
  const pullsOf = (repository: Repository) => [...repository.pulls.values()];
  const commitAt = (repository: Repository, hash = "") => {
    const all = pullsOf(repository).flatMap((pull) => pull.commits.map((commit) => ({ pull, commit })));
    return found(all.find(({ commit }) => commit.hash.startsWith(hash)));
  };
  const pipelineAt = ({ pipelines }: Repository, id = "") =>
    found(pipelines.find(({ uuid, number }) => uuid === id || String(number) === id));
  const stepLog = (step: Step) => {
    const accept = request.headers.accept ?? "*/*";
    if (!/\*\/\*|application\/(octet-stream|\*)/.test(accept)) return text("Not Acceptable", 406);
    const log = Buffer.from(found(step.log, "Log not found"));
    return hasEnded(step) ? redirect(store(step.uuid, log), 307) : ranged(log, request.headers.range);
  };
  const source = (repository: Repository, revision = "", path = "") => {
    const { fullName, mainBranch, input } = repository;
    const hashes = pullsOf(repository).flatMap(({ commits, fields }) => [
      fields.destinationHash,
      ...commits.map((commit) => commit.hash),
    ]);
    const asked = revision === mainBranch || revision === "HEAD" ? hashOf(fullName) : revision;
    const known = [hashOf(fullName), ...hashes].find((hash) => hash.startsWith(asked));
    const hash = found(known, "Commit not found");
    const files = new Map(Object.entries(input.files ?? {}));
    const content = files.get(path);
    if (content !== undefined)
      return request.search.format === "meta" ? one(shape.treeEntry(fullName, hash, path)) : text(content);
    const folder = path.replace(/([^/])$/, "$1/");
    const inside = [...files.keys()].filter((file) => file.startsWith(folder));
    if (folder && inside.length === 0) throw new Refusal(404, `No such file or directory: ${path}`);
    const children = new Set(inside.map((file) => folder + file.slice(folder.length).split("/")[0]));
    const rows = [...children].map((child) =>
      shape.treeEntry(fullName, hash, child, files.has(child) ? "commit_file" : "commit_directory"),
    );
    return list(rows, { opaque: true, filterable: /^(path|type)$/ });
  };

  return [
    ["/user", "read:user:bitbucket", () => one({ ...shape.user(requireUser(token)), account_status: "active" })],
    [
      "/user/workspaces",
      "read:workspace:bitbucket",
      () => {
        const user = requireUser(token);
        const slugs = new Set(readable.filter((each) => each.hasMember(user)).map((each) => each.workspace));
        const access = { type: "workspace_access", administrator: false };
        return list([...slugs].map((slug) => ({ ...access, workspace: shape.workspace(slug, "workspace_base") })));
      },
    ],
    [
      "/workspaces/([^/]+)/pullrequests/([^/]+)",
      PULLS,
      (slug, id) => {
        found([...repositories.values()].find(({ workspace }) => workspace === slug));
        if (!/^\{.+\}$|:/.test(id ?? "")) throw new Refusal(404, `${id} is not a valid user`);
        const pulls = readable.filter(({ workspace }) => workspace === slug).flatMap(pullsOf);
        return pullList(pulls.filter(({ fields }) => id === uuidOf(fields.author) || id === accountId(fields.author)));
      },
    ],
    [
      "/repositories/([^/]+)",
      SOURCE,
      (slug) => {
        found([...repositories.values()].find(({ workspace }) => workspace === slug));
        const rows = readable.filter(({ workspace }) => workspace === slug).map(shape.repository);
        return list(rows, { filterable: /^(name|slug|full_name|is_private|(created|updated)_on)$/ });
      },
    ],
    inRepository("", SOURCE, (repository) => one(shape.repository(repository))),
    inRepository("/src", SOURCE, ({ fullName }) =>
      redirect(`${url.origin}/2.0/repositories/${fullName}/src/${hashOf(fullName)}/`),
    ),
    inRepository("/src/([^/]+)/(.*)", SOURCE, source),
    inRepository("/branch-restrictions", SOURCE, () => {
      throw new Refusal(403, "Access denied. You must have admin access to this repository.");
    }),
    inRepository("/commit/([0-9a-f]{7,40})", SOURCE, (repository, hash) => {
      const { pull, commit } = commitAt(repository, hash);
      return one(shape.commit(pull, commit));
    }),
    inRepository("/commit/([0-9a-f]{7,40})/statuses", SOURCE, (repository, hash = "") => {
      const base = pullsOf(repository)
        .map(({ fields }) => fields.destinationHash)
        .find((each) => each.startsWith(hash));
      if (base === undefined) return statusList(repository, [commitAt(repository, hash).commit]);
      const statuses = (repository.input.baseStatuses ?? []).map((row) => ({
        at: repository.createdAt,
        refname: null,
        ...row,
      }));
      return statusList(repository, [{ hash: base, statuses }]);
    }),
    inRepository("/(diff|diffstat)/(.+)", SOURCE, (repository, kind, spec) => {
      const pull = found(pullsOf(repository).find((each) => decodeURIComponent(diffSpec(each)) === spec));
      if (pull.fields.tooSlow.some((slow) => slow === kind)) throw new Refusal(555, "The request timed out.");
      const paths = url.searchParams.getAll("path");
      const files = pull.fields.files.filter(({ path }) => paths.length === 0 || paths.includes(path));
      if (kind === "diff") return text(files.map(diffOf).join(""));
      const rows = files.map((file) => shape.diffstat(pull, file));
      return list(rows, { pagelen: 500, cap: 500 });
    }),
    inRepository("/pullrequests", PULLS, (repository) => pullList(pullsOf(repository))),
    inPull("", (pull) => one(shape.pullRequest(pull))),
    inPull("/mergeability/checks", (pull) => {
      const rows = mergeChecks(pull, pull.repository.hasMember(caller));
      const values = select(url, rows, /^(type|check\.kind)$/);
      return one({ size: values.length, values });
    }),
    inPull("/comments", (pull) => {
      const rows = commentsOf(pull).map((row) => shape.comment(pull, row));
      return list(rows, { filterable: COMMENTS });
    }),
    inPull("/tasks", (pull) => {
      const seen = pull.tasks.filter((row) => !row.pending || (row.user ?? "reviewer") === caller);
      const rows = seen.map((row) => shape.task(pull, row));
      return list(rows, { filterable: TASKS });
    }),
    inPull("/statuses", (pull) => statusList(pull.repository, pull.commits)),
    inPull("/activity", (pull) => list(shape.activity(pull, commentsOf(pull)), { refuseAbove: 50, opaque: true })),
    inPull("/commits", (pull) => list(pull.commits.map((row) => shape.commit(pull, row)).reverse(), { opaque: true })),
    inPull("/(diff|diffstat)", (pull, kind = "") => redirect(shape.diffUrl(pull, kind))),
    inRepository("/pipelines", PIPELINES, ({ pipelines }) => {
      const { "target.commit.hash": hash, sort } = request.search;
      const rows = pipelines.filter((row) => !hash || row.hash === hash).map(shape.pipeline);
      return list(sort === "-created_on" ? rows.reverse() : rows);
    }),
    inRepository("/pipelines/([^/]+)", PIPELINES, (repository, id) => one(shape.pipeline(pipelineAt(repository, id)))),
    inRepository("/pipelines/([^/]+)/steps", PIPELINES, (repository, id) => {
      const pipeline = pipelineAt(repository, id);
      return list(pipeline.steps.map((step) => shape.step(pipeline, step)));
    }),
    inRepository("/pipelines/([^/]+)/steps/([^/]+)(/log)?", PIPELINES, (repository, id, uuid, log) => {
      const pipeline = pipelineAt(repository, id);
      const step = found(pipeline.steps.find((each) => each.uuid === uuid));
      return log ? stepLog(step) : one(shape.step(pipeline, step));
    }),
  ];
};

export const answerApi = (call: Call): Reply => {
  const { request, token } = call;
  if (request.method !== "GET") throw new Refusal(405, "The fake Bitbucket only serves reads.");
  const path = found(/^\/2\.0(\/.*)/.exec(request.path)?.[1]);
  if (REMOVED.test(path)) throw new Refusal(410, "This functionality has been removed.");
  for (const [pattern, scope, answer] of routes(call, new URL(request.url))) {
    const groups = new RegExp(`^${pattern}/?$`).exec(path)?.slice(1);
    if (!groups) continue;
    requireScope(token, scope);
    return answer(...groups.map((group) => decodeURIComponent(group ?? "")));
  }
  throw new Refusal(404, "Resource not found", "There is no API hosted at this URL.");
};
