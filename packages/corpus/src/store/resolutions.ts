import type { TimelineEvent } from "@pullscope/core";
import type { Reader, Writer } from "@pullscope/sqlite";
import { Finite, Array as List, Literals, NullOr, optionalKey, Struct, String as Text } from "effect/Schema";
import { fromJson, type ThreadRow } from "./rows.ts";
import { isBefore } from "./time.ts";

const RESOLUTION_RULE_VERSION = "resolution/1";

/** How a thread ended, as a complete timeline showed it. */
export const Resolution = Struct({
  kind: Literals(["fixed_by_pull_request", "fixed_by_commit", "duplicate", "not_planned", "closed_without_evidence"]),
  pull_request: optionalKey(Text),
  commit: optionalKey(Text),
  /** Absent on a duplicate whose original is not visible. */
  duplicate_of: optionalKey(Text),
  closed_at: NullOr(Text),
  /** Counts this thread's records, from 1. */
  version: Finite,
  rule_version: Text,
  /** The timeline events that it rests on, and when that timeline was read. */
  evidence: Struct({ event_ids: List(Text), observed_at: Text }),
  superseded: optionalKey(Struct({ at: Text, by: Literals(["reopened", "new_evidence"]) })),
});
export type Resolution = typeof Resolution.Type;

type Supersession = NonNullable<Resolution["superseded"]>;
type Finding = Pick<Resolution, "kind" | "pull_request" | "commit" | "duplicate_of">;
type Closure = Extract<TimelineEvent, { type: "closed" }>;
type Ending = Pick<ThreadRow, "id" | "state" | "state_reason" | "closed_at">;

/** The mark of a duplicate that was neither withdrawn nor followed by a reopen. */
const standingMark = (events: ReadonlyArray<TimelineEvent>) => {
  const last = events.findLast(({ type }) => ["marked_duplicate", "unmarked_duplicate", "reopened"].includes(type));
  return last?.type === "marked_duplicate" ? last : undefined;
};

const findingOf = (closure: Closure | undefined, reason: string | null, original?: string | null): Finding => {
  const closer = closure?.by_pull_request;
  if (closer?.state === "merged") return { kind: "fixed_by_pull_request", pull_request: closer.ref };
  if (closure?.by_commit) return { kind: "fixed_by_commit", commit: closure.by_commit };
  const duplicate_of = closure?.duplicate_of ?? original;
  if (duplicate_of) return { kind: "duplicate", duplicate_of };
  if (reason === "duplicate" || duplicate_of === null) return { kind: "duplicate" };
  return { kind: reason === "not_planned" ? "not_planned" : "closed_without_evidence" };
};

/** Null when the timeline does not show how the thread, as its header has it, ended. */
const resolve = (thread: Ending, timeline: ReadonlyArray<TimelineEvent>) => {
  if (thread.state !== "closed") return null;
  const events = timeline.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at));
  const last = events.findLast(({ type }) => type === "closed" || type === "reopened");
  if (last?.type === "reopened") return null;
  const closure = last?.type === "closed" ? last : undefined;
  const mark = standingMark(events);
  const finding = findingOf(closure, closure?.state_reason ?? thread.state_reason, mark?.duplicate_of);
  const cited = [closure, finding.kind === "duplicate" ? mark : undefined];
  return { finding, event_ids: cited.flatMap((event) => (event ? [event.id] : [])) };
};

/** Every record of a thread, oldest first. */
export const resolutionHistory = (db: Reader, thread: number): Array<Resolution> =>
  db
    .all<{ record: string; at: string | null; by: Supersession["by"] }>(
      `SELECT record, superseded_at AS at, superseded_by AS "by" FROM resolutions WHERE thread = ? ORDER BY version`,
      [thread],
    )
    .map(({ record, at, by }) => ({
      ...fromJson<Resolution>(record),
      ...(at === null ? {} : { superseded: { at, by } }),
    }));

export const currentResolution = (db: Reader, thread: number): Resolution | null =>
  resolutionHistory(db, thread).find((record) => record.superseded === undefined) ?? null;

const supersede = (db: Writer, thread: number, { at, by }: Supersession): void => {
  const sql = "UPDATE resolutions SET superseded_at = ?, superseded_by = ? WHERE thread = ? AND superseded_at IS NULL";
  db.run(sql, [at, by, thread]);
};

/** A later `closed_at` shows a reopen that happened between two looks at the header. */
export const reviewResolution = (db: Writer, before: Ending, after: Omit<Ending, "id">, at: string): void => {
  if (before.state !== "closed") return;
  const closedAgain = before.closed_at && after.closed_at && isBefore(before.closed_at, after.closed_at);
  if (after.state !== "closed" || closedAgain) {
    supersede(db, before.id, { at, by: "reopened" });
  } else if (before.state_reason !== null && before.state_reason !== after.state_reason) {
    supersede(db, before.id, { at, by: "new_evidence" });
  }
};

const essence = (finding: Finding, event_ids: ReadonlyArray<string>): string =>
  JSON.stringify([finding.kind, finding.pull_request, finding.commit, finding.duplicate_of, event_ids]);

/** Takes a timeline that is complete, and as new as the header. */
export const recordResolution = (
  db: Writer,
  thread: Ending,
  timeline: ReadonlyArray<TimelineEvent>,
  observed_at: string,
): void => {
  const resolved = resolve(thread, timeline);
  const current = currentResolution(db, thread.id);
  if (resolved && current?.rule_version === RESOLUTION_RULE_VERSION) {
    if (essence(current, current.evidence.event_ids) === essence(resolved.finding, resolved.event_ids)) return;
  }
  supersede(db, thread.id, { at: observed_at, by: resolved ? "new_evidence" : "reopened" });
  if (resolved === null) return;
  const record: Resolution = {
    ...resolved.finding,
    closed_at: thread.closed_at,
    version: resolutionHistory(db, thread.id).length + 1,
    rule_version: RESOLUTION_RULE_VERSION,
    evidence: { event_ids: resolved.event_ids, observed_at },
  };
  const values = [thread.id, record.version, JSON.stringify(record)];
  db.run("INSERT INTO resolutions (thread, version, record) VALUES (?, ?, ?)", values);
};
