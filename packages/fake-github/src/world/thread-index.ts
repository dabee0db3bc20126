import type { Issue } from "./issue.ts";
import type { PullRequest } from "./pull-request.ts";
import { compare, iso, sameName } from "./values.ts";

export type Thread = Issue | PullRequest;
export type ThreadOrder = "created" | "updated" | "comments";
export type SortKey = [value: string | number, id: number];

export interface ThreadFilter {
  kind?: Thread["kind"];
  states?: Array<string> | null;
  /** Inclusive. */
  since?: string | null;
  anyLabel?: Array<string> | null;
  everyLabel?: Array<string>;
  author?: string | null;
  /** A login, `*` or `none`. */
  assignee?: string | null;
  headBranch?: string | null;
  headOwner?: string;
  baseBranch?: string | null;
  order?: ThreadOrder;
  descending?: boolean;
}

export const sortKey = (thread: Thread, order: ThreadOrder = "created"): SortKey => [
  order === "comments" ? thread.comments.length : order === "updated" ? thread.updatedAt : thread.createdAt,
  thread.databaseId,
];

const compareKeys = (a: SortKey, b: SortKey): number => compare(a[0], b[0]) || a[1] - b[1];

/** How many threads of a list selected by `filter` come before `key`; with `inclusive`, its own thread counts too. */
export const position = (list: Array<Thread>, filter: ThreadFilter, key: SortKey, inclusive: boolean): number => {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    const thread = list[middle];
    const order = thread ? compareKeys(sortKey(thread, filter.order), key) * (filter.descending ? -1 : 1) : 1;
    if (order < 0 || (order === 0 && inclusive)) low = middle + 1;
    else high = middle;
  }
  return low;
};

const isAssigned = ({ assignees }: Thread, wanted: string): boolean => {
  if (wanted === "*" || wanted === "none") return assignees.length > 0 === (wanted === "*");
  return assignees.some((login) => sameName(login, wanted));
};

const matchesBranches = (thread: Thread, { headBranch, headOwner, baseBranch }: ThreadFilter): boolean =>
  thread.kind === "Issue" ||
  ((!headBranch || thread.headBranch === headBranch) &&
    (!headOwner || sameName(thread.headRepository?.owner, headOwner)) &&
    (!baseBranch || thread.baseBranch === baseBranch));

export const selectThreads = (threads: Array<Thread>, filter: ThreadFilter): Array<Thread> => {
  const since = filter.since ? iso(filter.since) : "";
  const selected = threads.filter(
    (thread) =>
      thread.kind === (filter.kind ?? thread.kind) &&
      thread.updatedAt >= since &&
      (filter.states?.includes(thread.state) ?? true) &&
      (filter.anyLabel?.some((label) => thread.hasLabel(label)) ?? true) &&
      (filter.everyLabel?.every((label) => thread.hasLabel(label)) ?? true) &&
      (!filter.author || sameName(thread.author, filter.author)) &&
      (!filter.assignee || isAssigned(thread, filter.assignee)) &&
      matchesBranches(thread, filter),
  );
  selected.sort((a, b) => compareKeys(sortKey(a, filter.order), sortKey(b, filter.order)));
  return filter.descending ? selected.reverse() : selected;
};

/** A repository's threads. Each selection is kept until a thread changes, so that a page costs no sort. */
export class ThreadIndex {
  readonly #byNumber = new Map<number, Thread>();
  readonly #selections = new Map<string, Array<Thread>>();

  get(number: number): Thread | undefined {
    return this.#byNumber.get(number);
  }

  add(thread: Thread): void {
    this.#byNumber.set(thread.number, thread);
    this.changed();
  }

  remove(number: number): void {
    this.#byNumber.delete(number);
    this.changed();
  }

  changed(): void {
    if (this.#selections.size > 0) this.#selections.clear();
  }

  list(filter: ThreadFilter = {}): Array<Thread> {
    const key = JSON.stringify(filter);
    const list = this.#selections.get(key) ?? selectThreads([...this.#byNumber.values()], filter);
    this.#selections.set(key, list);
    return list;
  }
}
