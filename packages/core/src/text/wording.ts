const MAX_LIST_LENGTH = 240;

/** The first few names, and a count of the rest. A name is never cut, so that redaction sees the whole of it. */
export const listed = (names: ReadonlyArray<string>, maxLength = MAX_LIST_LENGTH): string => {
  const shown: Array<string> = [];
  for (const name of names) {
    if (shown.length > 0 && [...shown, name].join(", ").length > maxLength) break;
    shown.push(name);
  }
  return `${shown.join(", ")}${shown.length < names.length ? ` and ${names.length - shown.length} more` : ""}`;
};

/** `1 thread`, `2 threads`. */
export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** As git abbreviates it. */
export const shortSha = (sha: string): string => sha.slice(0, 7);

/** `2026-03-20`, from an ISO time or epoch milliseconds. */
export const dayOf = (time: string | number): string => new Date(time).toISOString().slice(0, 10);
