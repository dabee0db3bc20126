import { type Batch, type Item, withoutCredentials, withoutCredentialsInText } from "@pullscope/core";
import type { Job } from "@pullscope/jobs";
import type { Writer } from "@pullscope/sqlite";
import { mapRefs } from "../../kit/tool/ref-arguments.ts";

// The first release stored a job's refs as they were given, credentials and all.

const REF_REASONS = new Set(["invalid_ref", "unsupported_forge", "unconfigured_host"]);
const REFUSED = "Invalid URL or ref: it held a credential, which has been removed. Send it again.";

const cleanItem = (item: Item<unknown>): Item<unknown> => {
  const key = withoutCredentials(item.key);
  if (item.status === "complete") return { ...item, key };
  const { next_action, reason } = item;
  const action = next_action && { next_action: mapRefs(next_action, withoutCredentials) as typeof next_action };
  if (!REF_REASONS.has(reason))
    return { ...item, ...action, key, message: item.message.replaceAll(item.key, () => key) };
  // A refusal may quote a mere piece of the password, or take it for the host, where no pattern could find it.
  return { ...item, ...action, key, message: key === item.key ? withoutCredentialsInText(item.message) : REFUSED };
};

/** A read changes no file, so a job that no write has cleaned yet is cleaned as it is shown. */
export const cleanJob = (job: Job): Job => ({
  ...job,
  ...(job.error && { error: { ...job.error, message: withoutCredentialsInText(job.error.message) } }),
  ...(job.result && { result: { ...job.result, items: job.result.items.map(cleanItem) } }),
});

export const cleanJobs = (jobs: Batch<Job>): Batch<Job> => ({
  ...jobs,
  items: jobs.items.map((item) => (item.value ? { ...item, value: cleanJob(item.value) } : item)),
});

type JobRow = { sequence: number; arguments: string; progress: string | null; error: string | null };
type ItemRow = { position: number; key: string; outcome: string | null };

const cleanJson = <A>(json: string, clean: (value: A) => unknown) => JSON.stringify(clean(JSON.parse(json)));

const cleanTexts = (json: string | null) =>
  json &&
  JSON.stringify(JSON.parse(json), (_, value) => (typeof value === "string" ? withoutCredentialsInText(value) : value));

/** A crawl's arguments repeat its source. */
const cleanSearch = (name: string, value: unknown) =>
  name === "query" && typeof value === "string" ? withoutCredentialsInText(value) : value;

/** Rewrites the stored jobs of the given kinds. Another program's jobs may share the file, and their keys are no refs. */
export const cleanStoredJobs = (db: Writer, kinds: ReadonlyArray<string>): void => {
  const ours = "SELECT * FROM jobs WHERE kind IN (SELECT value FROM json_each(?))";
  for (const job of db.all<JobRow>(ours, [JSON.stringify(kinds)])) {
    const given = JSON.stringify(mapRefs(JSON.parse(job.arguments, cleanSearch), withoutCredentials));
    // A hash of the request would let a short password be guessed.
    db.run(
      `UPDATE jobs SET request_hash = iif(arguments = ?1, request_hash, id), arguments = ?1, progress = ?2, error = ?3
       WHERE sequence = ?4`,
      [given, cleanTexts(job.progress), cleanTexts(job.error), job.sequence],
    );
    for (const row of db.all<ItemRow>("SELECT position, key, outcome FROM job_items WHERE job = ?", [job.sequence])) {
      const key = withoutCredentials(row.key);
      const outcome = row.outcome && cleanJson(row.outcome, cleanItem);
      if (key === row.key && outcome === row.outcome) continue;
      const update = "UPDATE job_items SET key = ?, outcome = ? WHERE job = ? AND position = ?";
      db.run(update, [key, outcome, job.sequence, row.position]);
    }
  }
};
