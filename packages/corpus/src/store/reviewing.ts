import type { Reader, Writer } from "@pullscope/sqlite";
import { type ThreadRow, threadsWhere } from "./rows.ts";
import type { Account } from "./settings.ts";

const OF_REVIEWER = "host = ? AND login = ? AND role = 'reviewer'";

/** The open pull requests of others that the last search found the account to be a reviewer of. */
export const reviewedBy = (db: Reader, { host, login }: Account): Array<ThreadRow> =>
  threadsWhere(
    db,
    `t.id IN (SELECT thread FROM listing_members WHERE ${OF_REVIEWER})
     AND t.state = 'open' AND t.gone = 0 AND t.author <> ? ORDER BY r.ref, t.number`,
    [host, login, login],
  );

/** Only a `whole` list shows that a pull request has left it. */
export const putReviewed = (
  db: Writer,
  { host, login }: Account,
  threads: ReadonlyArray<ThreadRow>,
  { whole, observed_at }: { readonly whole: boolean; readonly observed_at: string },
): void => {
  if (whole) {
    db.run(`DELETE FROM listing_members WHERE ${OF_REVIEWER} AND julianday(observed_at) <= julianday(?)`, [
      host,
      login,
      observed_at,
    ]);
  }
  for (const { id } of threads) {
    db.run("INSERT OR IGNORE INTO listing_members VALUES (?, ?, 'reviewer', ?, ?)", [host, login, id, observed_at]);
  }
};
