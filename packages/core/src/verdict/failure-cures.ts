import { MISSING_LABEL } from "../logs/cause-wordings.ts";
import type { CheckVerdict } from "../pull-request/checks.ts";
import { quote } from "../text/prose.ts";
import { listed } from "../text/wording.ts";
import { type CheckCause, ranOutOfTime, touchesCi } from "./causes.ts";
import { excuseIn } from "./intent.ts";
import type { Cure, Situation } from "./reason.ts";
import { isMaintainerAssociation } from "./roles.ts";

export const cureOfFailure = (
  { snapshot }: Situation,
  { name, check }: CheckVerdict,
  { cause, follows, sums_up, evidence }: CheckCause,
): Cure => {
  // Only someone with write access can run a job again.
  const runner = isMaintainerAssociation(snapshot.details.author_association) ? "author" : "maintainer";
  if (follows) return { owner: "ci", step: `Start with ${follows}, whose failure cancelled ${name}.` };
  if (sums_up) return { owner: "ci", step: `Start with ${listed(sums_up, 80)}, whose failure ${name} only reports.` };
  // Another service's check has no log here, so its summary is all that tells what is wrong.
  const end = check?.summary?.trim() && !check.diagnosis?.evidence ? `: it says ${quote(check.summary)}` : ".";
  const readLog: Cure = { owner: "author", step: `Read the log or page of ${name} to learn why it failed${end}` };
  switch (cause) {
    case "infrastructure":
      if (touchesCi(snapshot))
        return {
          owner: runner,
          step: `Run ${name} again: its infrastructure failed, though this change to the CI configuration may be why.`,
        };
      return { owner: runner, step: `Run ${name} again: its infrastructure failed, and the code needs no change.` };
    case "cancelled":
    case "superseded":
      return { owner: runner, step: `Run ${name} again: it was cancelled before it reached a result.` };
    case "needs_permission":
      if (MISSING_LABEL.test(evidence)) return { owner: runner, step: `Put on the label that ${name} asks for.` };
      if (/^It says: .{0,200}\b(?:billing|payments?|spending limit)\b/.test(evidence))
        return {
          owner: "maintainer",
          step: `Settle the account's billing, which kept ${name} from starting, and run it again.`,
        };
      return {
        owner: "maintainer",
        step: `Authorize or run ${name}, which needs a permission that the author cannot grant.`,
      };
    case "base":
      return {
        owner: "maintainer",
        step: `Mend ${name} on the base branch, where it fails too, unless the two logs show different causes.`,
      };
    case "change":
      // A check that passes on the base may still have lost its runner.
      return check && !check.diagnosis
        ? readLog
        : { owner: "author", step: `Read why ${name} failed, fix the cause and push${end}` };
    case "unknown":
      if (check && ranOutOfTime(check))
        return {
          owner: "author",
          step: `Read the log of ${name} to learn why it ran out of time: the change may hang, or the job needs another run.`,
        };
      if (check?.conclusion === "action_required")
        return { owner: "author", step: `Open the page of ${name} and do what it asks${end}` };
      return check === null && touchesCi(snapshot) === false
        ? {
            owner: "maintainer",
            step: `Find out why the workflow ${name} cannot start: this pull request does not change it.`,
          }
        : readLog;
  }
};

/** A maintainer's word on a failure that had already happened. Among several failures, the sentence must name the one that it means. */
export const cureByWord = (
  { snapshot, conversation }: Situation,
  { name, check }: CheckVerdict,
  isAlone: boolean,
): Cure | undefined => {
  const last = conversation.turns.findLast(({ role, text }) => role === "maintainer" && text.trim() !== "");
  if (!last || !(last.at > Date.parse(check?.completed_at ?? check?.started_at ?? ""))) return undefined;
  const words = excuseIn(last.text, snapshot.details.author.login);
  return words && (isAlone || words.includes(name))
    ? {
        owner: "maintainer",
        step: `Run ${name} again, or merge in spite of it, since ${last.login} wrote: ${quote(words)}`,
      }
    : undefined;
};
