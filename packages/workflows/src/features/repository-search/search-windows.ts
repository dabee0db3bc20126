import * as Schema from "effect/Schema";

// GitHub serves only the first 1,000 results of a search, so a larger one is split by when repositories were created.
// Times are whole seconds since 1970, and a window includes both of its ends.

export const SearchWindow = Schema.Struct({ from: Schema.Finite, to: Schema.Finite });
export type SearchWindow = typeof SearchWindow.Type;

export const MAX_RESULTS = 1_000;

const DAY = 86_400;
const FIRST_REPOSITORY = Date.UTC(2007, 9, 1) / 1000;
/** Creation is uneven, so a piece aims below the cap. */
const RESULTS_PER_PIECE = 600;
const MAX_PIECES = 12;
const CREATED = /(?<=^|\s)created:(\S+)/i;

const spanOf = (text: string): SearchWindow | null => {
  // A time with no offset is in UTC to GitHub, and local to `Date.parse`.
  const from = Math.floor(Date.parse(/T[\d:]+$/.test(text) ? `${text}Z` : text) / 1000);
  if (Number.isNaN(from)) return null;
  if (text.includes("T")) return { from, to: from };
  if (text.length >= 10) return { from, to: from + DAY - 1 };
  const [year = 0, month = 12] = text.split("-").map(Number);
  return { from, to: Date.UTC(year, month, 1) / 1000 - 1 };
};

/** All the time that a query covers, within its own `created:` if it has one. */
export const wholeWindow = (query: string, nowMs: number): SearchWindow => {
  const all = { from: FIRST_REPOSITORY, to: (Math.floor(nowMs / 1000 / DAY) + 1) * DAY - 1 };
  const [, comparison, range = ""] = /^(>=|<=|>|<)?(.*)$/.exec(CREATED.exec(query)?.[1] ?? "") ?? [];
  const [first = "", last = first] = range.split("..");
  const [start, end] = [spanOf(first), spanOf(last)];
  if (start && comparison?.startsWith(">")) return { ...all, from: comparison === ">" ? start.to + 1 : start.from };
  if (end && comparison?.startsWith("<")) return { ...all, to: comparison === "<" ? end.from - 1 : end.to };
  return { from: start?.from ?? all.from, to: end?.to ?? all.to };
};

const isWholeDays = ({ from, to }: SearchWindow): boolean => from % DAY === 0 && (to + 1) % DAY === 0;

/** Pieces that cover the window exactly. A single second cannot be split, and gives none. */
export const splitWindow = (window: SearchWindow, total: number): Array<SearchWindow> => {
  const length = window.to + 1 - window.from;
  const unit = isWholeDays(window) && length > DAY ? DAY : 1;
  const pieces = Math.min(length / unit, MAX_PIECES, Math.ceil(total / RESULTS_PER_PIECE));
  if (pieces < 2) return [];
  const edge = (index: number) => window.from + Math.floor((length / unit / pieces) * index + 1e-9) * unit;
  return Array.from({ length: pieces }, (_, index) => ({
    from: edge(index),
    to: index === pieces - 1 ? window.to : edge(index + 1) - 1,
  }));
};

export const queryFor = (query: string, window: SearchWindow | null): string => {
  if (window === null) return query;
  const format = (seconds: number) => {
    const time = new Date(seconds * 1000).toISOString();
    return isWholeDays(window) ? time.slice(0, 10) : `${time.slice(0, 19)}Z`;
  };
  return `${query.replace(CREATED, "").trim()} created:${format(window.from)}..${format(window.to)}`.trim();
};
