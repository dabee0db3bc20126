import type { CheckVerdict } from "../pull-request/checks.ts";
import { anyOf, quote } from "../text/prose.ts";
import type { Cure } from "./reason.ts";

const UNSIGNED =
  /\b(?:cla|dco|licen[sc]e agreement)\b.{0,60}\b(?:not (?:been |yet )?signed|unsigned)|\b(?:sign|missing)\b.{0,30}\b(?:cla|licen[sc]e agreement)\b/i;
const UNFINISHED = /\bwork in progress\b|\btitle contains\b|\b\d+ (?:of|\/) \d+ tasks\b/i;
const WANTS_MAINTAINER = anyOf(
  String.raw`^not mergeable\. (?:needs|should not have) .{1,80}label`,
  String.raw`\b\d+/\d+ (?:rules approved|required approvals|approvals)\b`,
  String.raw`\b(?:needs?|awaiting|waiting (?:for|on)|requires?|pending) (?:an? |\d+ |more |manual |maintainer |code ?owner )*(?:approv(?:als?|ing)|ok-to-test|authori[sz]ation|reviewers?)\b`,
  String.raw`\bjob is on hold\b`,
  String.raw`\b(?:must|needs? to|has to) be (?:accepted|approved|reviewed)\b|\b(?:changes?|diffs?|differences?) (?:needs?|awaits?|requires?) review\b|\bwaiting for your decision\b`,
);

/**
 * Some checks stay pending until a person acts, so that waiting for them cannot help. Gives who must do what, or undefined for
 * a check that will end by itself.
 */
export const gateOf = ({ name, status, check }: CheckVerdict): Cure | undefined => {
  if (status !== "pending" || check === null) return undefined;
  if (check.conclusion === "waiting") {
    return {
      owner: "maintainer",
      step: `Approve the deployment that ${name} waits for, unless only a timer holds it.`,
    };
  }
  if (check.conclusion === "manual") return { owner: "maintainer", step: `Start the manual job ${name}.` };
  if (check.conclusion === "blocked")
    return { owner: "maintainer", step: `Start the manual job that ${name} waits for.` };
  const words = check.summary ?? "";
  const step = `Do what ${name} waits for: ${quote(words)}`;
  if (UNSIGNED.test(words) || UNFINISHED.test(words)) return { owner: "author", step };
  return WANTS_MAINTAINER.test(words) ? { owner: "maintainer", step } : undefined;
};
