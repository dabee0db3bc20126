/** The same instant has several ISO spellings, which do not sort as text. */
export const isBefore = (a: string, b: string): boolean => Date.parse(a) < Date.parse(b);

export const sameTime = (a: string | null, b: string | null): boolean =>
  a === b || (a !== null && b !== null && Date.parse(a) === Date.parse(b));

export const isoTime = (epochMs: number): string => new Date(epochMs).toISOString();

export const ageSeconds = (observed_at: string, now: number): number =>
  Math.max(0, Math.round((now - Date.parse(observed_at)) / 1_000));

const DAY_MS = 86_400_000;

/** Whole days from a timestamp to `now`, and 0 for a timestamp in the future. */
export const daysSince = (timestamp: string, now: number): number =>
  Math.max(0, Math.floor((now - Date.parse(timestamp)) / DAY_MS));

export const dayOf = (timestamp: string): string => timestamp.slice(0, 10);

/** Days since 1970, with their fraction. */
export const epochDays = (timestamp: string): number => Date.parse(timestamp) / DAY_MS;
