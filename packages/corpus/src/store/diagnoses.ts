import { type Check, mapFacet, type PullRequestSnapshot } from "@pullscope/core";
import type { Reader } from "@pullscope/sqlite";
import type { Hosts } from "./hosts.ts";
import { facetRow, readFacet } from "./read-facets.ts";
import { storedThread } from "./threads.ts";

/** A commit status has no id, and a check that runs again may keep its own. */
const runOf = ({ kind, id, name, conclusion, details_url, started_at, completed_at }: Check): string =>
  JSON.stringify([kind, id, name, conclusion, details_url, started_at, completed_at]);

/** A finished run's log never changes, so what it showed is carried over to each later reading of that run. */
export const withKeptDiagnoses = (db: Reader, hosts: Hosts, snapshot: PullRequestSnapshot): PullRequestSnapshot => {
  const { details, pr_checks } = snapshot;
  if (!pr_checks.value?.reported.some(({ state }) => state === "failure")) return snapshot;
  const thread = storedThread(db, hosts, { ...details, kind: "pull_request" });
  if (thread === undefined || facetRow(db, thread.id, "pr_checks")?.head_sha !== details.head_sha) return snapshot;
  const stored = new Map(readFacet(db, thread, "pr_checks").value?.reported.map((check) => [runOf(check), check]));
  const withKept = (check: Check): Check => {
    const kept = stored.get(runOf(check));
    return kept?.diagnosis && !check.diagnosis
      ? { ...check, diagnosis: kept.diagnosis, annotations: check.annotations ?? kept.annotations }
      : check;
  };
  return {
    ...snapshot,
    pr_checks: mapFacet(pr_checks, (checks) => ({ ...checks, reported: checks.reported.map(withKept) })),
  };
};
