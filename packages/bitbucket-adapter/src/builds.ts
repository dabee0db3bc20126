import { type Check, type Facet, mapFacet } from "@pullscope/core";
import { sameCommit, timeOf } from "./header.ts";
import type { Status } from "./replies.ts";

const STATES: Readonly<Record<string, Pick<Check, "state" | "conclusion">>> = {
  SUCCESSFUL: { state: "success", conclusion: "success" },
  FAILED: { state: "failure", conclusion: "failure" },
  STOPPED: { state: "failure", conclusion: "cancelled" },
  INPROGRESS: { state: "pending", conclusion: "in_progress" },
};

const changedAt = ({ updated_on, created_on }: Status) => Date.parse(updated_on ?? created_on ?? "") || 0;

/** The list may hold the builds of earlier commits. On one commit, a key and a branch name one build. */
export const statusesAt = (head: string, all: ReadonlyArray<Status>): Array<Status> => {
  const own = all.filter(({ commit, links }) =>
    sameCommit(commit?.hash ?? links?.commit?.href?.split("/").at(-1) ?? head, head),
  );
  const oldestFirst = own.toSorted((a, b) => changedAt(a) - changedAt(b));
  return [...new Map(oldestFirst.map((status) => [`${status.key}\n${status.refname ?? ""}`, status])).values()];
};

const nameOf = ({ name, key }: Status) => name || key;

/** Checks of one name pass for runs of one check, where the newer would hide the older's failure. */
const distinctName = (status: Status, all: ReadonlyArray<Status>): string =>
  all.some((other) => other !== status && nameOf(other) === nameOf(status))
    ? `${nameOf(status)} (${[status.key, status.refname].filter(Boolean).join(", ")})`
    : nameOf(status);

const checkOf = (status: Status, name: string, required: boolean | null): Check => {
  const result = STATES[status.state] ?? { state: "unknown", conclusion: status.state.toLowerCase() };
  return {
    kind: "status",
    id: null,
    name,
    ...result,
    details_url: status.url || null,
    summary: status.description || null,
    app_id: null,
    app_slug: null,
    workflow: null,
    event: null,
    required,
    started_at: status.created_on ? timeOf(status.created_on) : null,
    completed_at: status.updated_on && result.state !== "pending" ? timeOf(status.updated_on) : null,
    annotations: [],
  };
};

export const checksOf = (statuses: ReadonlyArray<Status>, required: boolean | null): Array<Check> =>
  statuses.map((status) => checkOf(status, distinctName(status, statuses), required));

export const hasFailed = ({ state }: Status): boolean => STATES[state]?.state === "failure";

/** A build's name often holds its branch and number, so the base's builds are given the names of their twins by key. */
export const baseChecksOf = (base: Facet<ReadonlyArray<Status>>, head: ReadonlyArray<Status>) => {
  const isTwin = (a: Status) => (b: Status) => a.key === b.key || nameOf(a) === nameOf(b);
  const checks = mapFacet(base, (statuses) =>
    statuses.map((status) => {
      const twin = head.find(({ key }) => key === status.key);
      return checkOf(status, twin ? distinctName(twin, head) : nameOf(status), null);
    }),
  );
  // Where no build has a twin, keys may differ by branch, and a build that seems absent from the base need not be.
  const comparable = !base.value?.length || base.value.some((status) => head.some(isTwin(status)));
  const unknown = (comparable ? [] : head.filter(hasFailed)).map((status) =>
    checkOf({ key: status.key, state: "UNKNOWN" }, distinctName(status, head), null),
  );
  return mapFacet(checks, (listed): ReadonlyArray<Check> => [...listed, ...unknown]);
};
