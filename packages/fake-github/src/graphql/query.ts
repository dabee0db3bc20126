import { type Context, canSee, visibleRepository } from "../http/context.ts";
import { SEARCH_CAP, searchRepositories, searchThreads } from "../search/search.ts";
import type { Repository } from "../world/repository.ts";
import { selectThreads, type ThreadFilter } from "../world/thread-index.ts";
import { sameName } from "../world/values.ts";
import type { WorldNode } from "../world/world.ts";
import { checkView, commitView, ROLLUP_PREFIX, rollupView, suiteView } from "./commit.ts";
import { connection, type Page } from "./connection.ts";
import { repositoryView, threadsField } from "./repository.ts";
import { reviewThreadView, reviewView } from "./reviews.ts";
import { threadView } from "./thread.ts";
import { actorView, Refusal, unresolved, type View } from "./view.ts";
import type { Views } from "./views.ts";

const views: Views = {
  repository: (repository) => repositoryView(views, repository),
  thread: (thread) => threadView(views, thread),
};

const locateNode = (node: WorldNode): [Repository, View] => {
  switch (node.kind) {
    case "Repository":
      return [node, views.repository(node)];
    case "Issue":
    case "PullRequest":
      return [node.repository, views.thread(node)];
    case "Commit":
      return [node.repository, commitView(views, node)];
    case "Suite":
      return [node.commit.repository, suiteView(views, node)];
    case "Check":
      return [node.suite.commit.repository, checkView(views, node)];
    case "Review":
      return [node.pull.repository, reviewView(views, node)];
    case "ReviewThread":
      return [node.pull.repository, reviewThreadView(views, node)];
  }
};

const nodeView = (context: Context, id: string): View | Refusal | null => {
  const isRollup = id.startsWith(ROLLUP_PREFIX);
  const node = context.world.nodes.get(isRollup ? id.slice(ROLLUP_PREFIX.length) : id);
  const [repository, view = null] = node ? locateNode(node) : [];
  if (!repository || !canSee(context, repository)) return unresolved(`a node with the global id of '${id}'`);
  return isRollup && node?.kind === "Commit" ? rollupView(views, node) : view;
};

const userView = (context: Context, login: string): View => {
  const authored = (filter: ThreadFilter) => {
    const repositories = context.world.repositories.filter((repository) => canSee(context, repository));
    return selectThreads(
      repositories.flatMap(({ threads }) => threads.list({ author: login })),
      filter,
    );
  };
  return {
    ...actorView(login),
    // As the viewer, a bot is a `User` and keeps its suffix.
    __typename: "User",
    login,
    pullRequests: threadsField(views, "PullRequest", authored),
    issues: threadsField(views, "Issue", authored),
  };
};

const searchView = (context: Context, args: Page & { query: string; type: string }): View | Refusal => {
  if (args.type === "REPOSITORY") {
    const { items } = searchRepositories(context, args.query);
    return {
      ...connection(items.slice(0, SEARCH_CAP), args, views.repository),
      repositoryCount: items.length,
      issueCount: 0,
    };
  }
  if (!args.type.startsWith("ISSUE"))
    return new Refusal("NOT_MODELLED", `The fake GitHub does not search for ${args.type}.`);
  const { items } = searchThreads(context, args.query);
  return {
    ...connection(items.slice(0, SEARCH_CAP), args, views.thread),
    issueCount: items.length,
    repositoryCount: 0,
  };
};

export const queryView = (context: Context): View => ({
  repository: ({ owner, name, followRenames }: { owner: string; name: string; followRenames?: boolean }) => {
    const asked = `${owner}/${name}`;
    const repository = visibleRepository(context, asked);
    const found =
      repository && !repository.input.blocked && (followRenames !== false || sameName(repository.nameWithOwner, asked));
    return found ? views.repository(repository) : unresolved(`a Repository with the name '${asked}'`);
  },
  node: ({ id }: { id: string }) => nodeView(context, id),
  nodes: ({ ids }: { ids: Array<string> }) => ids.map((id) => nodeView(context, id)),
  viewer: () => userView(context, context.viewer?.login ?? "github-actions[bot]"),
  user: ({ login }: { login: string }) => userView(context, login),
  search: (args: Page & { query: string; type: string }) => searchView(context, args),
});
