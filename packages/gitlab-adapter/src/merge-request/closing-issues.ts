import { completeFacet, type Facet, type LinkedIssue, mapFacet, type Reference, threadName } from "@pullscope/core";
import * as Effect from "effect/Effect";
import { type Api, orUnavailable, pathOf } from "../api/api.ts";
import { ClosingIssue, keyOf } from "../api/rows.ts";
import { closingReferences, type Located, nameOfThread, repositoryOfRow, threadRoute } from "../thread/headers.ts";

type Issue = typeof ClosingIssue.Type;

const linked = (ref: string, { title, state }: Issue): LinkedIssue => ({
  ref,
  title: title ?? "",
  state: state === "closed" ? "closed" : "open",
});

/** GitLab's own list, which counts commit messages too. An external tracker's issues are left out. */
export const readClosingIssues = (api: Api, thread: Located): Effect.Effect<Facet<ReadonlyArray<LinkedIssue>>> => {
  const { project } = thread;
  const subject = `the list of issues that ${nameOfThread(api, thread)} closes`;
  const repositoryOf = (issue: Issue) =>
    keyOf(issue.project_id ?? "") === keyOf(project.id)
      ? api.nameOf(project.path_with_namespace)
      : repositoryOfRow(api, issue);
  return Effect.map(orUnavailable(api.list(`${threadRoute(thread)}/closes_issues`, subject, ClosingIssue)), (facet) =>
    mapFacet(facet, (issues) =>
      issues.flatMap((issue) => {
        const repository = issue.iid && repositoryOf(issue);
        return repository ? [linked(threadName({ repository, number: Number(issue.iid), kind: "issue" }), issue)] : [];
      }),
    ),
  );
};

export const isAtHome =
  ({ project }: Located) =>
  ({ ref }: Reference) =>
    pathOf(ref).toLowerCase() === project.path_with_namespace.toLowerCase();

/** For a batch: those that its description names, if `issues` of its own project can tell of them all. */
export const closingIssuesAmong = (api: Api, thread: Located, issues: ReadonlyArray<Issue> | null | undefined) => {
  const named = closingReferences(api, thread);
  if (named.length > 0 && !(issues && named.every(isAtHome(thread)))) return undefined;
  return completeFacet(
    named.flatMap(({ ref, name }) => {
      const issue = issues?.find(({ iid }) => Number(iid) === ref.number);
      return issue ? [linked(name, issue)] : [];
    }),
  );
};
