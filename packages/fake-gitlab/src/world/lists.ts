import { seesThread } from "./access.ts";
import { sourceBranch, targetBranch } from "./merging.ts";
import type { Project, Thread, View } from "./model.ts";

type Maybe<T> = T | null | undefined;

/** Named as in GraphQL. */
export interface ThreadFilter {
  state?: Maybe<string>;
  iids?: Maybe<Array<string>>;
  updatedAfter?: Maybe<string>;
  updatedBefore?: Maybe<string>;
  authorUsername?: Maybe<string>;
  assigneeUsername?: Maybe<string>;
  reviewerUsername?: Maybe<string>;
  labelName?: Maybe<Array<string>>;
  sourceBranches?: Maybe<Array<string>>;
  targetBranches?: Maybe<Array<string>>;
  types?: Maybe<Array<string>>;
  /** Such as `updated_desc`, in either case. */
  sort?: Maybe<string>;
}

export type Place = Pick<Thread, "id" | "createdAt" | "updatedAt">;

/** Ties go to the higher id in both directions. */
export const order = (sort: Maybe<string>): ((a: Place, b: Place) => number) => {
  const key = /^updated/i.test(sort ?? "") ? "updatedAt" : "createdAt";
  const sign = /asc$/i.test(sort ?? "") ? 1 : -1;
  return (a, b) => sign * (a[key] - b[key]) || b.id - a.id;
};

const matchesKind = (
  thread: Thread,
  { types, reviewerUsername, sourceBranches, targetBranches }: ThreadFilter,
): boolean => {
  if (thread.kind === "Issue") return !types || types.includes((thread.input.type ?? "issue").toUpperCase());
  return (
    (!reviewerUsername || Object.hasOwn(thread.input.reviewers ?? {}, reviewerUsername)) &&
    (!sourceBranches || sourceBranches.includes(sourceBranch(thread))) &&
    (!targetBranches || targetBranches.includes(targetBranch(thread)))
  );
};

export const listThreads = <T extends Thread>(view: View, threads: Iterable<T>, filter: ThreadFilter): Array<T> => {
  const { state, iids, authorUsername, assigneeUsername, labelName } = filter;
  const from = filter.updatedAfter ? Date.parse(filter.updatedAfter) : -Infinity;
  const to = filter.updatedBefore ? Date.parse(filter.updatedBefore) : Infinity;
  return [...threads]
    .filter(
      (thread) =>
        (!state || state === "all" || thread.state === state) &&
        thread.updatedAt >= from &&
        thread.updatedAt <= to &&
        (!iids?.length || iids.includes(String(thread.iid))) &&
        (!authorUsername || thread.author === authorUsername) &&
        (!assigneeUsername || thread.input.assignees?.includes(assigneeUsername)) &&
        (!labelName || labelName.every((label) => thread.input.labels?.includes(label))) &&
        matchesKind(thread, filter) &&
        seesThread(view, thread),
    )
    .sort(order(filter.sort));
};

/** The entries of a directory among `paths`, folders first. */
export const listTree = (paths: Array<string>, directory: string, recursive: boolean) => {
  const prefix = directory.replace(/\/?$/, "/").replace(/^\.?\//, "");
  const entries = new Map<string, "tree" | "blob">();
  for (const path of paths.filter((each) => each.startsWith(prefix)).sort()) {
    const parts = path.slice(prefix.length).split("/");
    for (let depth = 1; depth <= (recursive ? parts.length : 1); depth++)
      entries.set(prefix + parts.slice(0, depth).join("/"), depth === parts.length ? "blob" : "tree");
  }
  return [...entries]
    .map(([path, type]) => ({ path, type, name: path.slice(path.lastIndexOf("/") + 1) }))
    .sort((a, b) => b.type.localeCompare(a.type));
};

/** Newest first. Child pipelines are not listed. */
export const listPipelines = ({ world }: View, project: Project, ref?: string | null) =>
  [...world.pipelines.values()]
    .filter((each) => each.project === project && each.source !== "parent_pipeline" && (!ref || each.ref === ref))
    .sort((a, b) => b.id - a.id);
