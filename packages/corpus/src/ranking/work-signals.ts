import type { CompetingFinding } from "../competing/findings.ts";
import type { Survey } from "../competing/survey.ts";
import { linksTo } from "../store/links.ts";
import { type ThreadRow, threadById } from "../store/rows.ts";
import { daysSince } from "../store/time.ts";
import { type Signal, type SignalCode, signal } from "./signals.ts";

/** A fix that has not moved for this long may be taken over, after asking. */
const STALLED_DAYS = 180;
const FINDINGS_SHOWN = 3;

const codeOf = ({ relation, mine, active_at }: CompetingFinding, now: number): SignalCode => {
  if (relation === "mentions") return "mentioned_by_pull_request";
  if (mine) return "mine";
  if (relation === "similar") return "similar_pull_request";
  if (relation === "same_files") return "same_files_pull_request";
  if (relation !== "closes") return relation;
  return active_at && daysSince(active_at, now) > STALLED_DAYS ? "stalled_pull_request" : "closing_pull_request";
};

const describe = ({ ref, author, relation, evidence }: CompetingFinding): string =>
  relation === "claimed" || relation === "assigned" ? evidence : `${ref} by ${author}: ${evidence}`;

/** One signal for each kind of finding, however many there are of it. */
export const workSignals = (findings: ReadonlyArray<CompetingFinding>, now: number): Array<Signal> =>
  [...new Set(findings.map((finding) => codeOf(finding, now)))].map((code) => {
    const group = findings.filter((finding) => codeOf(finding, now) === code);
    const more = group.length > FINDINGS_SHOWN ? ` And ${group.length - FINDINGS_SHOWN} more.` : "";
    return signal(code, group.slice(0, FINDINGS_SHOWN).map(describe).join(" ") + more);
  });

/** The stored pull requests that are over: a merged one may have done the work, and a closed one shows what failed. */
export const earlierAttempts = ({ db }: Survey, issue: ThreadRow): Array<Signal> => {
  const attempts = linksTo(db, issue).map(({ thread, relation }) => ({ relation, row: threadById(db, thread) }));
  const merged = attempts.findLast(({ row }) => row?.state === "merged" && row.repository === issue.repository)?.row;
  const abandoned = attempts.findLast(({ row, relation }) => row?.state === "closed" && relation === "closes")?.row;
  return [
    ...(merged
      ? [signal("merged_pull_request", `${merged.ref} refers to it and was merged, so some or all of it may be done.`)]
      : []),
    ...(abandoned
      ? [signal("abandoned_pull_request", `${abandoned.ref} would have fixed it, and was closed unmerged.`)]
      : []),
  ];
};
