import { cleanStoredSources } from "@pullscope/corpus";
import { eraseDeletedText, type Reader, type Tables } from "@pullscope/sqlite";
import { cleanStoredJobs } from "../features/jobs/old-credentials.ts";

const hasTable = (db: Reader, name: string) => db.get("SELECT 1 FROM sqlite_schema WHERE name = ?", [name]);

/**
 * Removes the credentials that the first release stored, at a corpus's next write. It owns no table and changes no
 * shape, so no read waits for it and a read-only corpus still opens.
 */
export const credentialCleaning = (jobKinds: ReadonlyArray<string>): Tables => ({
  name: "credential_cleaning",
  migrations: [
    (db) => {
      const hadJobs = hasTable(db, "jobs") && db.get("SELECT 1 FROM jobs");
      const hadSources = hasTable(db, "sources") && db.get("SELECT 1 FROM sqlite_sequence WHERE name = 'sources'");
      if (hadJobs) cleanStoredJobs(db, jobKinds);
      if (hadSources) cleanStoredSources(db);
      // Even where every row is clean, one that was deleted long ago may lie in a free page.
      if (hadJobs || hadSources) eraseDeletedText(db);
    },
  ],
});
