import { linkedReferences } from "@pullscope/core";
import type { Conversation } from "../competing/conversation.ts";
import type { CompetingFinding } from "../competing/findings.ts";
import { isMine, type Survey } from "../competing/survey.ts";
import { threadNamed } from "../store/find.ts";
import { repositoryRefOf } from "../store/hosts.ts";
import { dayOf, daysSince } from "../store/time.ts";
import { isByMaintainer } from "./last-word.ts";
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

/** "#12 should fix this" links nothing from the pull request's side, so only the comments show it. */
export const discussedWork = (
  survey: Survey,
  { opening, comments }: Conversation,
  linked: ReadonlyArray<CompetingFinding>,
): Array<Signal> => {
  const { db, hosts, repository } = survey;
  const informed = comments.filter((remark) => isByMaintainer(remark) || remark.author === opening.author);
  for (const { author, body, created_at } of informed.toReversed()) {
    for (const { name } of linkedReferences(body, repositoryRefOf(hosts, repository.ref), hosts.parser)) {
      const row = threadNamed(db, name);
      if (row?.kind !== "pull_request" || row.state !== "open" || row.gone || isMine(survey, row.author)) continue;
      if (linked.some(({ ref, relation }) => ref === row.ref && relation === "closes")) continue;
      const evidence = `On ${dayOf(created_at)} ${author} pointed to ${row.ref} by ${row.author}, which is open.`;
      return [signal("discussed_pull_request", evidence)];
    }
  }
  return [];
};
