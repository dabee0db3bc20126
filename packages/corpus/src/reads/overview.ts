import type { Reader } from "@pullscope/sqlite";

/** It reads every page of the file. */
export const findDamage = (db: Reader): Array<string> =>
  db
    .all<{ quick_check: string }>("PRAGMA quick_check(3)")
    .map((row) => row.quick_check)
    .filter((finding) => finding !== "ok");

export const repositoriesWithIssues = (db: Reader): Array<string> =>
  db
    .all<{ ref: string }>(
      "SELECT ref FROM repositories WHERE id IN (SELECT repository FROM listings WHERE kind = 'issue') ORDER BY ref",
    )
    .map(({ ref }) => ref);
