import type { ChangedFile, Problem } from "@pullscope/core";
import type { Reader } from "@pullscope/sqlite";
import * as Result from "effect/Result";
import { type Coverage, missingCoverage } from "../store/coverage.ts";
import { findPullRequest } from "../store/find.ts";
import type { Hosts } from "../store/hosts.ts";
import { closedBy } from "../store/links.ts";
import { syncThreads } from "../store/next-actions.ts";
import { facetCoverage, readFacet } from "../store/read-facets.ts";
import type { ThreadRow } from "../store/rows.ts";
import {
  currentRef,
  findOpportunity,
  findWorkspace,
  normalizePath,
  type Opportunity,
  parseWorkRef,
  type Workspace,
} from "../store/work-records.ts";
import { textOf } from "../work/similarity.ts";
import { linkedRecords } from "../work/work-links.ts";

/** The paths or the issues that a piece of work is known to touch, and why the list may be incomplete. */
interface Extent {
  readonly known: ReadonlySet<string>;
  readonly gap?: Coverage | undefined;
}

/** What a pull request, an opportunity or a workspace touches. An absent extent is one that it does not have. */
export interface Footprint {
  readonly ref: string;
  readonly repository: string | null;
  readonly paths?: Extent;
  readonly issues?: Extent;
  /** The opportunities and workspaces that it is, or is linked to. */
  readonly work: ReadonlyArray<string>;
  readonly opportunity?: Opportunity;
  /** Why an opportunity's text cannot be compared. */
  readonly textGap?: Coverage;
}

const gapIn = (coverage: Coverage): Coverage | undefined => (coverage.status === "complete" ? undefined : coverage);

export const changedPaths = (files: ReadonlyArray<ChangedFile>): Set<string> => {
  // A copy does not change the file that it was copied from.
  const paths = files.flatMap(({ path, previous_path, change }) =>
    previous_path === null || change === "copied" ? [path] : [path, previous_path],
  );
  return new Set(paths.map(normalizePath));
};

export const pullRequestFootprint = (db: Reader, row: ThreadRow): Footprint => {
  const files = readFacet(db, row, "pr_files").value ?? [];
  const headerKnows = row.closes !== null;
  const listed = headerKnows ? [] : (readFacet(db, row, "pr_closing_issues").value ?? []);
  return {
    ref: row.ref,
    repository: row.repository_ref,
    paths: { known: changedPaths(files), gap: gapIn(facetCoverage(db, row, "pr_files")) },
    issues: {
      known: new Set([...closedBy(db, row.id), ...listed.map(({ ref }) => currentRef(db, ref))]),
      gap: headerKnows ? undefined : gapIn(facetCoverage(db, row, "pr_closing_issues")),
    },
    work: linkedRecords(db, row.id),
  };
};

const opportunityFootprint = (db: Reader, opportunity: Opportunity): Footprint => {
  const { id, repository, thread, paths } = opportunity;
  const ref = `opportunity:${id}`;
  return {
    ref,
    repository,
    work: [ref],
    opportunity,
    ...(paths?.length ? { paths: { known: new Set(paths) } } : {}),
    ...(thread === null ? {} : { issues: { known: new Set([thread]) } }),
    ...(thread !== null && textOf(db, opportunity) === undefined
      ? { textGap: missingCoverage("header", `${thread} is not in the corpus.`, syncThreads([thread])) }
      : {}),
  };
};

const UNKNOWN_CHANGES: Coverage = {
  facet: "changed_paths",
  status: "missing",
  scope: null,
  observed_at: null,
  reason: "changes_unknown",
  message: "The workspace's changes could not be worked out when it was last prepared.",
};

const workspaceFootprint = ({ id, repository, changed_paths }: Workspace): Footprint => ({
  ref: `workspace:${id}`,
  repository,
  work: [`workspace:${id}`],
  paths: { known: new Set(changed_paths?.map(normalizePath)), gap: changed_paths ? undefined : UNKNOWN_CHANGES },
});

const withRemedyForIssue = (problem: Problem): Problem =>
  problem.reason === "not_a_pull_request"
    ? { ...problem, message: `${problem.message} Save it with workflow.save_opportunities, and give opportunity:ID.` }
    : problem;

export const findFootprint = (db: Reader, hosts: Hosts, candidate: string): Result.Result<Footprint, Problem> => {
  const work = parseWorkRef(candidate);
  if (work === undefined)
    return Result.map(Result.mapError(findPullRequest(db, hosts, candidate), withRemedyForIssue), (row) =>
      pullRequestFootprint(db, row),
    );
  return work.kind === "workspace"
    ? Result.map(findWorkspace(db, work.id), workspaceFootprint)
    : Result.map(findOpportunity(db, work.id), (opportunity) => opportunityFootprint(db, opportunity));
};
