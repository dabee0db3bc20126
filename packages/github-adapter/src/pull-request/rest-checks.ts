import { type Annotation, type Check, type Facet, type Gap, mapFacet } from "@pullscope/core";
import * as Effect from "effect/Effect";
import type { GitHubError } from "../errors.ts";
import { gapIn, joinFacets, LIST_CHANGED, orUnavailable, uniqueBy, whole, withGap } from "../facets.ts";
import type { RepositoryName } from "../names.ts";
import type { Rest } from "../rest/client.ts";
import * as Shape from "../rest/shapes.ts";
import { checkRunOutcome, inRun, runIdIn, statusCheck } from "./states.ts";

export const readWorkflowRuns = (rest: Rest, repository: RepositoryName, sha: string) =>
  orUnavailable(
    rest.pages(
      rest.route(repository, ["actions", "runs"], { head_sha: sha }),
      Shape.WorkflowRuns,
      (page) => page.workflow_runs,
    ),
  );

const readCheckRuns = Effect.fnUntraced(function* (rest: Rest, repository: RepositoryName, sha: string) {
  const route = rest.route(repository, ["commits", sha, "check-runs"]);
  const totals = new Set<unknown>();
  const rowsOf = (page: typeof Shape.CheckRuns.Type) => {
    totals.add(page.total_count);
    return page.check_runs;
  };
  const paged = yield* orUnavailable(rest.pages(route, Shape.CheckRuns, rowsOf));
  const listed = withGap(paged, totals.size > 1 ? LIST_CHANGED : undefined);
  const runs = uniqueBy(listed.value ?? [], ({ id }) => id);

  // A REST check run names no workflow, and only that tells a re-run from another workflow's job of the same name.
  const jobs = runs.filter((run) => run.app?.slug === "github-actions");
  const ambiguous = uniqueBy(jobs, ({ name }) => name).length < jobs.length;
  const workflows = ambiguous ? yield* readWorkflowRuns(rest, repository, sha) : undefined;
  const gap: Gap | undefined = workflows && gapIn(workflows);

  const checks = runs.map((run): Check => {
    const workflow = run.check_suite && workflows?.value?.find((it) => it.check_suite_id === run.check_suite?.id);
    return {
      kind: "check_run",
      id: run.id,
      name: run.name,
      ...checkRunOutcome(run.status, run.conclusion, run.completed_at),
      details_url: run.details_url ?? run.html_url ?? null,
      summary: run.output?.title ?? null,
      app_id: run.app?.id ?? null,
      app_slug: run.app?.slug ?? null,
      workflow: workflow?.name ?? null,
      event: workflow?.event ?? null,
      required: null,
      started_at: run.started_at ?? null,
      completed_at: run.completed_at ?? null,
      annotations: run.output?.annotations_count === 0 ? [] : null,
      ...inRun(workflow?.id ?? runIdIn(run.details_url) ?? runIdIn(run.html_url)),
    };
  });
  return withGap(
    mapFacet(listed, () => checks),
    gap,
  );
});

export const readRestChecks = (
  rest: Rest,
  repository: RepositoryName,
  sha: string,
): Effect.Effect<Facet<ReadonlyArray<Check>>> => {
  const route = rest.route(repository, ["commits", sha, "status"]);
  const readStatuses = orUnavailable(rest.pages(route, Shape.CombinedStatus, (page) => page.statuses));
  return Effect.map(Effect.all([readCheckRuns(rest, repository, sha), readStatuses], { concurrency: 2 }), (both) =>
    joinFacets(...both, (runs = [], statuses = []) => [
      ...runs,
      ...statuses.map((status) =>
        statusCheck({
          context: status.context,
          state: status.state,
          url: status.target_url ?? null,
          description: status.description ?? null,
          created_at: status.created_at ?? null,
          required: null,
        }),
      ),
    ]),
  );
};

export const readAnnotations = Effect.fnUntraced(function* (
  rest: Rest,
  repository: RepositoryName,
  checkRunId: number,
): Effect.fn.Return<Array<Annotation>, GitHubError> {
  const route = rest.route(repository, ["check-runs", checkRunId, "annotations"]);
  const annotations = yield* whole(yield* rest.list(route, Shape.Annotation));
  return annotations.map((annotation) => ({
    path: annotation.path,
    line: annotation.start_line ?? null,
    level: annotation.annotation_level ?? "notice",
    message: annotation.message ?? "",
  }));
});
