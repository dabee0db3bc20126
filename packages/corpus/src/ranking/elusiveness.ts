import { anyOf, quote, spokenSentences } from "@pullscope/core";
import { type Signal, signal } from "./signals.ts";

const r = String.raw;

const INTERMITTENT_TITLE = /\b(?:intermittent\w{0,2}|flak[ye]\w{0,4}|sporadic\w{0,4})\b/i;
const CI_JOB =
  /\/actions\/runs\/\d|\/-\/jobs\/\d|\b(?:cirrus-ci|travis-ci|circleci|buildkite|appveyor)\.(?:com|org)\/|\bCI (?:job|task|run)\b/;
/** Others most often keep these packages, and few contributors have them at hand. */
const REPACKAGED_TITLE = /\b(?:flatpak|flathub|snapcraft|snap package|homebrew|nixpkgs|chocolatey|winget)\b|\[snap\]/i;

/** Cheap, and true of every text in which `CANNOT_REPRODUCE` can match. */
const MAY_NOT_REPRODUCE = /(?:not|n[o'’]t|unable|\bno)\b[^.\n]{0,50}(?:repro|replicate|trigger|determine)/i;
const CANNOT_REPRODUCE = anyOf(
  r`(?:^|\b(?:i|we)(?:'m|'ve| am| was| were| have)? )(?:(?:unable|not able|(?:not|haven't|wasn't) (?:been )?able) to|can(?:no|')t|could(?: not|n't))(?: yet)?(?: (?:reliably|consistently) (?:reproduce|replicate|trigger)| (?:reproduce|replicate|trigger)(?: (?:it|this|the \w{1,10}))?(?: (?:reliably|consistently|again|on demand))| determine (?:how|what triggers))`,
  r`\b(?:not sure|unsure|don't know|do not know|no idea|unclear) how to (?:reliably )?(?:reproduce|replicate|trigger)\b`,
  r`\b(?:no|(?:don't|do not) have(?: an?| any)?) (?:reliable|clear|consistent|known|exact) (?:steps|way) to (?:reproduce|replicate)\b`,
);

const STEPS_UNKNOWN = /steps to reproduce\W{1,12}(?:unclear|unknown|not sure|no idea)\b/i;

const elusive = (evidence: string): Signal => signal("hard_to_reproduce", evidence);

/** A reason to think the fault out of reach, even if the report gives steps. */
export const outOfReach = (title: string, body: string): Signal | undefined => {
  if (REPACKAGED_TITLE.test(title)) return elusive(`The title ties it to one packaging: ${quote(title)}`);
  if (!MAY_NOT_REPRODUCE.test(body)) return undefined;
  const admission = spokenSentences(body).find((sentence) => CANNOT_REPRODUCE.test(sentence));
  return admission === undefined ? undefined : elusive(`The report says: ${quote(admission)}`);
};

/** A reason to think so of a report that gives no steps. */
export const comesAndGoes = (title: string, body: string): Signal | undefined => {
  if (INTERMITTENT_TITLE.test(title)) return elusive("The title says that it comes and goes.");
  if (STEPS_UNKNOWN.test(body)) return elusive("It says that the steps are unknown.");
  return CI_JOB.test(body) ? elusive("It points to a CI job, and gives no steps.") : undefined;
};
