import { anyOf, quote } from "@pullscope/core";
import { comesAndGoes, outOfReach } from "./elusiveness.ts";
import { type Signal, signal } from "./signals.ts";

const MIN_DESCRIPTION_LENGTH = 30;
const MANY_TASKS = 5;
const MIN_STEPS_LENGTH = 15;
const STEPS_WINDOW = 600;
const QUOTED_STEPS = 50;

/** Cheap, and true of every text that gives a reproduction. */
export const MAY_REPRODUCE = /repro|replicate|minimal /i;
const STEPS_INTRODUCED =
  /\b(?:steps to (?:reproduce|replicate)|(?:how )?to (?:reproduce|replicate)(?= ?[:*?\r\n])|repro(?:duction|ducer)?(?: steps| link| case)?(?= ?[:*\r\n])|minimal (?:reproducible |working )?(?:example|repro\w{0,10}))/i;
const NEXT_HEADING = /\n(?:#{1,6} |\*\*[^*\n]{1,80}\*\*:?\s*\n)/;
/** What is left under a heading when the template was not filled in. */
const UNFILLED =
  /<!--[\s\S]*?(?:-->|$)|_no response_|steps to reproduce the behaviou?r|(?:go|scroll down) to '\.+'|click on '\.+'|see error|\b(?:n\/a|none|unknown|not sure|no idea)\b|^[ \t]{0,12}\d\.|[\s*`:.-]/gim;

const BROAD_TITLE = anyOf(
  String.raw`^\W{0,3}(?:tracking|tracker|meta|epic|umbrella|roadmap|rfc|discussion) ?[:\])]`,
  String.raw`\b(?:tracking|umbrella|meta)[ -](?:issue|bug|ticket)\b|[[(](?:tracking|meta|epic)[\])]|\b(?:roadmap|wishlist|redesign|overhaul|dependency dashboard|release (?:schedule|plan|checklist))\b`,
);
const UNDECIDED_TITLE = /^(?:[\w-]{1,20}: )?(?:should (?:we|i|it|there)|consider)\b|\?$|\bideas$/i;
const OPENS_AS_TRACKER = /^[^.]{0,120}\b(?:tracking|umbrella|meta)[ -]issue\b/i;
const OPEN_TASK = /[-*] \[ \] /g;

const reproduction = (body: string): Signal | undefined => {
  const found = STEPS_INTRODUCED.exec(body);
  if (found === null) return undefined;
  const after = body.slice(found.index + found[0].length, found.index + STEPS_WINDOW);
  const isHeading = /(?:^|\n)(?:#{1,6} |\*\*)[^\n]*$/.test(body.slice(Math.max(0, found.index - 40), found.index));
  const section = isHeading ? after.slice(Math.max(0, after.indexOf("\n"))) : after;
  const steps = section.split(NEXT_HEADING, 1)[0] ?? "";
  if (steps.replace(UNFILLED, "").length < MIN_STEPS_LENGTH) return undefined;
  const text = steps.replace(/^[*?]{0,3}:\*{0,2}/, "").trim();
  const opening = text.length > QUOTED_STEPS ? `${text.slice(0, QUOTED_STEPS)}…` : text;
  return signal("reproduction", `It gives steps: ${quote(opening)}`);
};

const scope = (title: string, body: string): Signal | undefined => {
  if (BROAD_TITLE.test(title)) return signal("broad_scope", `The title suggests a project: ${quote(title)}`);
  if (UNDECIDED_TITLE.test(title)) return signal("broad_scope", `The title leaves open what to do: ${quote(title)}`);
  if (OPENS_AS_TRACKER.test(body)) return signal("broad_scope", "It calls itself a tracking issue.");
  const tasks = body.match(OPEN_TASK)?.length ?? 0;
  if (tasks >= MANY_TASKS) return signal("broad_scope", `It lists ${tasks} open tasks.`);
  if (body.trim().length >= MIN_DESCRIPTION_LENGTH) return undefined;
  return signal("no_description", `The description is under ${MIN_DESCRIPTION_LENGTH} characters.`);
};

/** What an issue's own text says of how well the work is defined. */
export const descriptionSignals = (title: string, body: string): Array<Signal> =>
  [outOfReach(title, body) ?? reproduction(body) ?? comesAndGoes(title, body), scope(title, body)].filter(
    (found) => found !== undefined,
  );
