import type { NextAction, Problem } from "@pullscope/core";
import type { Reader } from "@pullscope/sqlite";
import * as Result from "effect/Result";
import { type Coverage, missingCoverage } from "../store/coverage.ts";
import { failed, findThread } from "../store/find.ts";
import type { Hosts } from "../store/hosts.ts";
import { hydrateThreads } from "../store/next-actions.ts";
import { type ThreadRow, threadById } from "../store/rows.ts";
import {
  findOpportunity,
  findWorkspace,
  type Opportunity,
  parseWorkRef,
  type WorkKind,
  type Workspace,
} from "../store/work-records.ts";
import type { Description } from "./resembling-work.ts";

/** A change that the user has described or begun. */
export interface Plan {
  /** It need not be the repository that tracks the issue. */
  readonly repository: string;
  readonly description?: Description | undefined;
  /** Files and folders. */
  readonly paths: ReadonlyArray<string>;
  /** Of the plan itself. */
  readonly coverage: ReadonlyArray<Coverage>;
  readonly notes: ReadonlyArray<string>;
}

/** A piece of work that someone else may be doing too. */
export interface Target {
  readonly issue?: ThreadRow;
  readonly plan?: Plan;
  /** Refs of the pull requests that the user has linked to it. */
  readonly linked: ReadonlyArray<string>;
}

type Found<A> = Result.Result<A, Problem>;

const findIssue = (db: Reader, hosts: Hosts, ref: string): Found<ThreadRow> =>
  Result.flatMap(
    findThread(db, hosts, ref, (name) => hydrateThreads([name], ["issue_comments"])),
    (thread) => {
      if (thread.kind === "issue") return Result.succeed(thread);
      const remedy = "Give the issue that it addresses, or use corpus.find_portfolio_overlaps.";
      return Result.fail(failed("not_an_issue", `${thread.ref} is a pull request. ${remedy}`));
    },
  );

const linkedTo = (db: Reader, kind: WorkKind, id: string): Array<string> =>
  db
    .all<{ thread: number }>("SELECT thread FROM work_links WHERE kind = ? AND target = ?", [kind, id])
    .flatMap(({ thread }) => threadById(db, thread)?.ref ?? []);

const opportunityTarget = (db: Reader, hosts: Hosts, opportunity: Opportunity): Found<Target> => {
  const { id, thread, repository, title, description: body, paths } = opportunity;
  if (repository === null) {
    const message = `opportunity:${id} names no repository to look in. Save it again with a repository or a thread.`;
    return Result.fail(failed("no_repository", message));
  }
  const description = title || body ? { title: title ?? "", body: body ?? "" } : undefined;
  const plan = { repository, description, paths: paths ?? [], coverage: [], notes: [] };
  const target = { plan, linked: linkedTo(db, "opportunity", id) };
  if (thread === null) return Result.succeed(target);
  return Result.map(findIssue(db, hosts, thread), (issue) => ({ ...target, issue }));
};

const prepareAgain = ({ repository, managed, path, heads }: Workspace): NextAction => ({
  tool: "workspace.prepare",
  arguments: {
    workspaces: [managed ? { repository, pull_requests: heads.map(({ ref }) => ref) } : { repository, path }],
  },
});

const workspaceTarget = (db: Reader, workspace: Workspace): Target => {
  const { id, repository, changed_paths, observed_at } = workspace;
  const facet = "changed_paths";
  const coverage: Coverage =
    changed_paths === null
      ? missingCoverage(facet, `The changes in workspace:${id} could not be worked out.`, prepareAgain(workspace))
      : { facet, status: "complete", scope: "the workspace as last prepared", observed_at };
  const notes = changed_paths?.length === 0 ? [`workspace:${id} had no changes when it was last prepared.`] : [];
  return {
    plan: { repository, paths: changed_paths ?? [], coverage: [coverage], notes },
    linked: linkedTo(db, "workspace", id),
  };
};

export const findTarget = (db: Reader, hosts: Hosts, key: string): Found<Target> => {
  const work = parseWorkRef(key);
  if (work === undefined) return Result.map(findIssue(db, hosts, key), (issue) => ({ issue, linked: [] }));
  return work.kind === "workspace"
    ? Result.map(findWorkspace(db, work.id), (workspace) => workspaceTarget(db, workspace))
    : Result.flatMap(findOpportunity(db, work.id), (opportunity) => opportunityTarget(db, hosts, opportunity));
};
