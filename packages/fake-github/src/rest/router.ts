import { type Resource, remaining } from "../http/budgets.ts";
import { type Context, canSee } from "../http/context.ts";
import { json, notFound, problem, type Reply } from "../http/reply.ts";
import { type Found, SEARCH_CAP, searchRepositories, searchThreads } from "../search/search.ts";
import type { Repository } from "../world/repository.ts";
import { sameName } from "../world/values.ts";
import { ACTION_ROUTES } from "./actions.ts";
import { CHECK_ROUTES } from "./checks.ts";
import { ISSUE_ROUTES, issueShape } from "./issues.ts";
import { PULL_ROUTES } from "./pulls.ts";
import { REPOSITORY_ROUTES } from "./repository.ts";
import { pageOf, paginate } from "./route.ts";
import { repositoryShape, userShape } from "./shapes.ts";

const ROUTES = [...REPOSITORY_ROUTES, ...PULL_ROUTES, ...ISSUE_ROUTES, ...CHECK_ROUTES, ...ACTION_ROUTES];

const user = (context: Context): Reply => {
  if (!context.viewer) return problem(401, "Requires authentication");
  if (context.viewer.login === null) return problem(403, "Resource not accessible by integration");
  const blank = { name: null, bio: null, blog: null, company: null, email: null, hireable: null, location: null };
  const counts = { followers: 0, following: 0, public_gists: 0, public_repos: 0 };
  const joined = "2020-01-01T00:00:00Z";
  return json({
    ...userShape(context, context.viewer.login),
    ...blank,
    ...counts,
    created_at: joined,
    updated_at: joined,
  });
};

const rateLimit = ({ budgets, viewer }: Context): Reply => {
  if (!budgets.enforced) return problem(404, "Rate limiting is not enabled.");
  const shape = (resource: Resource) => {
    const budget = budgets.of(viewer, resource);
    return { limit: budget.limit, used: budget.used, remaining: remaining(budget), reset: budget.reset };
  };
  return json({
    resources: { core: shape("core"), search: shape("search"), graphql: shape("graphql") },
    rate: shape("core"),
  });
};

const search = <T>(
  context: Context,
  find: (context: Context, query: string) => Found<T>,
  shape: (context: Context, item: T) => object,
): Reply => {
  const { q = "", sort, order = "desc" } = context.request.search;
  const { items, invalid } = find(context, q && sort ? `${q} sort:${sort}-${order}` : q);
  const { page, size } = pageOf(context);
  if (invalid)
    return problem(422, "Validation Failed", {
      errors: [{ message: invalid, resource: "Search", field: "q", code: "invalid" }],
    });
  if ((page - 1) * size >= SEARCH_CAP) return problem(422, "Only the first 1000 search results are available");
  const incomplete = context.strike("incomplete_results") !== undefined;
  return paginate(
    context,
    items.slice(0, SEARCH_CAP),
    (item) => ({ ...shape(context, item), score: 1 }),
    (rows) => ({
      total_count: items.length,
      incomplete_results: incomplete,
      search_type: context.request.path === "/search/issues" ? "lexical" : undefined,
      items: incomplete ? rows.slice(0, rows.length >> 1) : rows,
    }),
  );
};

const TOP_LEVEL: Record<string, (context: Context) => Reply> = {
  "/user": user,
  "/rate_limit": rateLimit,
  "/search/repositories": (context) => search(context, searchRepositories, repositoryShape),
  "/search/issues": (context) => search(context, searchThreads, issueShape),
};

const underRepository = (context: Context, repository: Repository, path: string): Reply | undefined => {
  const { blocked } = repository.input;
  if (blocked) {
    const block = { reason: blocked, created_at: repository.times.updatedAt, html_url: "https://github.com/tos" };
    return problem(blocked === "dmca" ? 451 : 403, "Repository access blocked", { block });
  }
  for (const [pattern, answer] of ROUTES) {
    const match = pattern.exec(path);
    if (match) return answer(context, repository, ...match.slice(1).map(decodeURIComponent));
  }
  return undefined;
};

export const answerRest = (context: Context): Reply => {
  const { request, world, api } = context;
  if (request.method !== "GET" && request.method !== "HEAD") return problem(405, "The fake GitHub only serves reads.");
  const { since } = request.search;
  if (since !== undefined && Number.isNaN(Date.parse(since))) {
    return problem(422, "The since parameter needs to be in ISO 8601 format: YYYY-MM-DDTHH:MM:SSZ");
  }
  const topLevel = TOP_LEVEL[request.path];
  if (topLevel) return topLevel(context);

  const [, name, id, path = ""] = /^\/(?:repos\/([^/]+\/[^/]+)|repositories\/(\d+))(.*)$/.exec(request.path) ?? [];
  const repository = name ? world.find(name) : world.nodes.get(`R_${id}`);
  if (repository?.kind !== "Repository" || !canSee(context, repository)) return notFound();
  if (name && !sameName(name, repository.nameWithOwner)) {
    const query = new URLSearchParams(request.search).toString();
    const url = `${api}/repositories/${repository.databaseId}${path}${query && `?${query}`}`;
    return problem(301, "Moved Permanently", { url }, { location: url });
  }
  return underRepository(context, repository, path) ?? notFound();
};
