import { GHOST, splitThreadName, type TimelineEvent } from "@pullscope/core";
import { threadNamed } from "../store/find.ts";
import { linksTo } from "../store/links.ts";
import { readFacet } from "../store/read-facets.ts";
import { type ThreadRow, threadById } from "../store/rows.ts";
import { dayOf, isBefore } from "../store/time.ts";
import type { Attempt } from "./findings.ts";
import { connectionsIn, statedClosing } from "./linked-work.ts";
import { revertsOf } from "./reverts.ts";
import type { Survey } from "./survey.ts";

type Ended = Omit<Attempt, "probably_fixed" | "evidence">;

const fromLinks = (survey: Survey, issue: ThreadRow): Array<Ended> =>
  linksTo(survey.db, issue).flatMap(({ thread, relation }) => {
    const row = threadById(survey.db, thread);
    if (row?.kind !== "pull_request" || row.state === "open") return [];
    const { ref, state, author, title } = row;
    const closes = (relation === "closes" && row.closes !== null) || statedClosing(survey, row, issue) !== undefined;
    return { ref, state, closes, author, title, ended_at: row.merged_at ?? row.closed_at };
  });

const fromTimeline = ({ db }: Survey, events: ReadonlyArray<TimelineEvent>): Array<Ended> =>
  connectionsIn(events).flatMap(({ other, kind }) => {
    const stored = threadNamed(db, other.ref);
    // It may have been reopened, or have ended, since the other of the two readings.
    const state = other.state === "merged" ? other.state : (stored?.state ?? other.state);
    if (state === "open") return [];
    const ended_at = other.merged_at ?? stored?.closed_at ?? null;
    const author = other.author ?? GHOST.login;
    return { ref: stored?.ref ?? other.ref, state, closes: kind !== "mentions", author, title: other.title, ended_at };
  });

const wasReopened = (issue: ThreadRow, events: ReadonlyArray<TimelineEvent>, since: string | null): boolean => {
  const last = events.findLast(({ type }) => type === "reopened");
  return last && since !== null ? isBefore(since, last.at) : issue.state_reason === "reopened";
};

/** Why a merged fix no longer stands, if it does not. */
const undoingOf = ({ db }: Survey, issue: ThreadRow, events: ReadonlyArray<TimelineEvent>, fix: Ended) => {
  if (fix.state !== "merged" || !fix.closes) return undefined;
  if (wasReopened(issue, events, fix.ended_at)) return "the issue was reopened";
  const row = threadNamed(db, fix.ref);
  const [revert] = row ? revertsOf(db, row) : [];
  return revert && `${revert.ref} reverted it`;
};

const outcomeOf = ({ state, closes, ended_at }: Ended, undone: string | undefined): string => {
  const when = ended_at === null ? "" : ` on ${dayOf(ended_at)}`;
  if (state === "closed") return `${closes ? "would have fixed" : "refers to"} it, and was closed unmerged${when}`;
  if (!closes) return `refers to it and was merged${when}, so some or all of it may be done`;
  return `was merged as its fix${when}, ${undone ? `but ${undone}` : "so it is probably fixed"}`;
};

/** The finished pull requests that were meant to fix an issue, or that refer to it in its own repository. Oldest first. */
export const attemptsAt = (survey: Survey, issue: ThreadRow): Array<Attempt> => {
  const events = readFacet(survey.db, issue, "issue_timeline").value ?? [];
  const byRef = new Map<string, Ended>();
  for (const ended of [...fromLinks(survey, issue), ...fromTimeline(survey, events)]) {
    const known = byRef.get(ended.ref);
    byRef.set(ended.ref, known ? { ...known, closes: known.closes || ended.closes } : ended);
  }
  const isAtHome = ({ ref }: Ended) => splitThreadName(ref)?.repository === issue.repository_ref;
  return [...byRef.values()]
    .filter((ended) => ended.closes || isAtHome(ended))
    .sort((a, b) => (a.ended_at ?? "").localeCompare(b.ended_at ?? ""))
    .map((ended) => {
      const undone = undoingOf(survey, issue, events, ended);
      return {
        ...ended,
        probably_fixed: ended.state === "merged" && ended.closes && undone === undefined,
        evidence: `${ended.ref} by ${ended.author} ${outcomeOf(ended, undone)}.`,
      };
    });
};
