import type { CompetingFinding } from "./findings.ts";
import { daysSince } from "./remarks.ts";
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
