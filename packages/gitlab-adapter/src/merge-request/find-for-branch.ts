import { type BranchQuery, type ThreadRef, threadIn } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type Api, AT_ONCE, pathOf, projectRoute } from "../api/api.ts";
import { keyOf, numberOf, Project, Thread } from "../api/rows.ts";
import { stateOf } from "../thread/headers.ts";

/** The branch's open merge request, or else its newest. Another fork's branch of the same name is passed over. */
export const findForBranch = Effect.fnUntraced(function* (api: Api, { repositories, head, branch }: BranchQuery) {
  const pushedHere = head?.forge === "gitlab" && head.host === api.server.host;
  const paths = [...new Set([...repositories, ...(pushedHere ? [head] : [])].map(pathOf))];
  const projects = (yield* Effect.forEach(
    paths,
    (path) =>
      api.get(projectRoute(path), api.nameOf(path), Project).pipe(
        Effect.map((project) => [{ path, project }]),
        Effect.catch((error) =>
          error.reason === "not_found" && paths.length > 1 ? Effect.succeed([]) : Effect.fail(error),
        ),
      ),
    AT_ONCE,
  )).flat();
  const sources = projects
    .filter(({ path }) => !pushedHere || path === pathOf(head))
    .map(({ project }) => keyOf(project.id));
  let newest: { readonly ref: ThreadRef; readonly at: number } | undefined;
  for (const repository of repositories) {
    const project = projects.find(({ path }) => path === pathOf(repository))?.project;
    if (project === undefined) continue;
    const route = `${projectRoute(keyOf(project.id))}/merge_requests`;
    const search = { source_branch: branch, state: "all", per_page: 100 };
    const rows = yield* api.get(route, api.nameOf(pathOf(repository)), Schema.Array(Thread), search);
    for (const row of rows) {
      if (row.source_branch !== branch || !sources.includes(String(row.source_project_id))) continue;
      const ref = threadIn(repository, "pull_request", numberOf(row.iid));
      if (stateOf(row.state) === "open") return ref;
      const at = Date.parse(row.created_at);
      if (newest === undefined || at > newest.at) newest = { ref, at };
    }
  }
  return newest?.ref ?? null;
});
