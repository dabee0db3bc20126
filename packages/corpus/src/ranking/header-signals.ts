import { quote } from "@pullscope/core";
import { isMaintainer } from "../competing/remarks.ts";
import { isMine, type Survey } from "../competing/survey.ts";
import { fromJson, type ThreadRow } from "../store/rows.ts";
import { dayOf, daysSince } from "../store/time.ts";
import { type LabelMeaning, meaningOfLabel } from "./labels.ts";
import { type Signal, signal } from "./signals.ts";

export const HEADER_COLUMNS = [
  "id",
  "number",
  "labels",
  "assignees",
  "author_association",
  "author_is_bot",
  "created_at",
  "updated_at",
  "locked",
  "comments_count",
  "open_blockers",
] as const;

/** The short columns of an issue, which are cheap to read for all of them. */
export type Header = Pick<ThreadRow, (typeof HEADER_COLUMNS)[number]>;

const LONG_DISCUSSION = 25;
const MONTH_DAYS = 30;
const HALF_YEAR_DAYS = 180;
const DORMANT_DAYS = 730;

const freshness = (updated_at: string, now: number): Signal | undefined => {
  const days = daysSince(updated_at, now);
  const evidence = `Last updated on ${dayOf(updated_at)}.`;
  if (days <= MONTH_DAYS) return signal("updated_this_month", evidence);
  if (days <= HALF_YEAR_DAYS) return signal("updated_this_half_year", evidence);
  return days > DORMANT_DAYS ? signal("dormant", evidence) : undefined;
};

/** Returns a reader of headers, which works out each label of the repository only once. */
export const headerSignals = (survey: Survey): ((header: Header) => Array<Signal>) => {
  const byLabel = new Map<string, Signal | null>();
  const labelSignal = (label: string): Signal | null => {
    let known = byLabel.get(label);
    if (known === undefined) {
      const meaning: LabelMeaning | null = meaningOfLabel(label);
      known = meaning && signal(meaning, `Labelled ${quote(label)}.`);
      byLabel.set(label, known);
    }
    return known;
  };

  return (header) => {
    const signals: Array<Signal> = [];
    const add = (found: Signal | null | undefined) => {
      if (found && !signals.some(({ code }) => code === found.code)) signals.push(found);
    };
    for (const label of fromJson<Array<string>>(header.labels)) add(labelSignal(label));
    const others = fromJson<Array<string>>(header.assignees).filter((login) => !isMine(survey, login));
    if (others.length > 0) add(signal("assigned", `Assigned to ${others.join(", ")}.`));
    if (header.locked) add(signal("locked", "The conversation is locked."));
    if (header.open_blockers) add(signal("blocked_by_issues", `Open issues that block it: ${header.open_blockers}.`));
    if (header.author_is_bot) add(signal("opened_by_bot", "A bot opened it."));
    else if (isMaintainer(header.author_association)) add(signal("opened_by_maintainer", "A maintainer opened it."));
    if ((header.comments_count ?? 0) > LONG_DISCUSSION) {
      add(signal("long_discussion", `It has ${header.comments_count} comments.`));
    }
    add(freshness(header.updated_at, survey.now));
    return signals;
  };
};
