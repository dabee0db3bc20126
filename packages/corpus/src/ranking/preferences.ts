import type { Survey } from "../competing/survey.ts";
import { threadsWithWords } from "../search/search.ts";
import { fromJson } from "../store/rows.ts";
import { isBefore } from "../store/time.ts";
import type { Header } from "./header-signals.ts";

/** Which issues to rank. Preferences leave issues out, and never change a score. */
export interface Preferences {
  /** An issue needs all of them, in any letter case. */
  readonly labels?: ReadonlyArray<string> | undefined;
  /** An issue with any of them is left out. */
  readonly exclude_labels?: ReadonlyArray<string> | undefined;
  /** Words, all of which must occur, as in `searchThreads`. */
  readonly query?: string | undefined;
  /** An ISO date or time. */
  readonly updated_after?: string | undefined;
}

const folded = (labels: ReadonlyArray<string> = []) => labels.map((label) => label.trim().toLowerCase());

export const isPreferred = (survey: Survey, preferences: Preferences): ((header: Header) => boolean) => {
  const { query, updated_after } = preferences;
  const wanted = folded(preferences.labels);
  const unwanted = folded(preferences.exclude_labels);
  const matches = query?.trim() ? threadsWithWords(survey.index(), query) : undefined;
  return (header) => {
    if (matches && !matches.has(header.id)) return false;
    if (updated_after !== undefined && isBefore(header.updated_at, updated_after)) return false;
    if (wanted.length + unwanted.length === 0) return true;
    const labels = folded(fromJson<Array<string>>(header.labels));
    return wanted.every((label) => labels.includes(label)) && !unwanted.some((label) => labels.includes(label));
  };
};
