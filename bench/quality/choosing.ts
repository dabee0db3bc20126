// The best-ranked issues of each tracker, and the precision of claim detection on a model-labelled sample.
// Usage: node --conditions=pullscope-source bench/quality/choosing.ts FOLDER [TRACKER]
import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { completeFacet, partialFacet } from "@pullscope/core";
import { claimsIn } from "../../packages/corpus/src/competing/claims.ts";
import { rankThreads } from "../../packages/corpus/src/ranking/rank.ts";
import { putFacets } from "../../packages/corpus/src/store/write-facets.ts";
import { CONTEXT, openCorpusFile, storeThreads } from "../support/corpus-file.ts";
import { storeMetadata } from "../support/metadata.ts";
import { printTable } from "../support/report.ts";
import { headerOf, OBSERVED_AT, REPOSITORY } from "../support/synthetic-threads.ts";
import LABELS from "./claim-labels.json" with { type: "json" };
import { trackerNames } from "./trackers.ts";

const SAMPLE_PER_TRACKER = 25;
/** The head of the sampling order was read while tuning. */
const TUNED_ON = 30;

interface Post {
  readonly author: string | null;
  readonly author_association: string;
  readonly body: string | null;
  readonly created_at: string;
}

interface Thread extends Post {
  readonly number: number;
  readonly kind: string;
  readonly title: string;
  readonly state: "open" | "closed";
  readonly labels: Array<string>;
  readonly assignees: Array<string>;
  readonly updated_at: string;
  readonly merged_at: string | null;
  readonly comments_count: number | null;
  readonly comments?: Array<Post>;
}

const readThreads = (folder: string, name: string): Array<Thread> =>
  gunzipSync(readFileSync(join(folder, `threads-${name}.jsonl.gz`)))
    .toString("utf8")
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

const remarkOf = ({ author, author_association, body, created_at }: Post) => ({
  author: author ?? "ghost",
  is_bot: author?.endsWith("[bot]") ?? false,
  author_association,
  body: body ?? "",
  created_at,
});

const storedPost = (post: Post) => {
  const { author, is_bot, ...rest } = remarkOf(post);
  return { ...rest, author: { login: author, url: null, is_bot } };
};

const storedHeader = (thread: Thread) => {
  const { number, title, labels, assignees, updated_at, merged_at, comments_count } = thread;
  return headerOf({
    ...{ number, title, labels, assignees, updated_at, merged_at, comments_count, ...storedPost(thread) },
    kind: thread.kind === "issue" ? "issue" : "pull_request",
    state: merged_at ? "merged" : thread.state,
    closes: null,
  });
};

const storedComments = ({ number, comments = [], comments_count }: Thread) => {
  const value = comments.map((post, at) => ({
    ...storedPost(post),
    id: `C_${number}_${at}`,
    updated_at: post.created_at,
    url: null,
  }));
  const gap = { reason: "truncated", message: "The backup lacks some comments.", retryable: false };
  return value.length < (comments_count ?? 0) ? partialFacet(value, gap) : completeFacet(value);
};

const printRanking = async (threads: Array<Thread>, now: number) => {
  const folder = mkdtempSync(join(tmpdir(), "pullscope-choosing-"));
  const corpus = await openCorpusFile(join(folder, "corpus.db"));
  try {
    await storeMetadata(corpus);
    await storeThreads(corpus, threads.length, (index) => storedHeader(threads[index]));
    const observations = threads
      .filter(({ kind, state }) => kind === "issue" && state === "open")
      .map((thread) => ({ header: storedHeader(thread), facets: { issue_comments: storedComments(thread) } }));
    await corpus.write((db) => putFacets(db, CONTEXT.hosts, observations, OBSERVED_AT));
    const { candidates } = await corpus.read((db) =>
      rankThreads(db, { ...CONTEXT, now }, { repositories: [REPOSITORY] }),
    );
    printTable(
      candidates.map(({ ref, title, score, eligibility, signals }) => ({
        issue: ref.slice(REPOSITORY.length),
        title: title.slice(0, 60),
        eligibility,
        score,
        signals: signals.map(({ code }) => code).join(" "),
      })),
    );
  } finally {
    await corpus.close();
    rmSync(folder, { recursive: true });
  }
};

const digest = (key: string) => createHash("sha256").update(key).digest("hex");

/** Even-numbered issues are kept for tuning, so the sample is drawn from odd ones. */
const sampleClaims = (name: string, threads: Array<Thread>, now: number) =>
  threads
    .filter(({ kind, number }) => kind === "issue" && number % 2 === 1)
    .flatMap((thread) =>
      claimsIn([thread, ...(thread.comments ?? [])].map(remarkOf), now).map(({ claimed_at, sentence }) => ({
        key: `${name}#${thread.number} ${claimed_at}`,
        sentence,
      })),
    )
    .sort((a, b) => digest(a.key).localeCompare(digest(b.key)))
    .slice(TUNED_ON, TUNED_ON + SAMPLE_PER_TRACKER);

const printPrecision = (sample: ReturnType<typeof sampleClaims>) => {
  const labels: Record<string, boolean> = LABELS;
  const labelled = sample.filter(({ key }) => key in labels);
  const right = labelled.filter(({ key }) => labels[key]).length;
  console.log(`Claims that are an offer to do the work, model-labelled: ${right} of ${labelled.length}`);
  for (const { key, sentence } of sample.filter(({ key }) => !labels[key])) {
    console.log(`${key in labels ? "wrong" : "unlabelled"}  ${key}  ${sentence}`);
  }
  console.log();
};

const [folder, only] = process.argv.slice(2);
if (folder === undefined) throw new Error("Give the folder that holds threads-NAME.jsonl.gz.");
for (const name of only ? [only] : trackerNames(folder)) {
  const threads = readThreads(folder, name);
  const now = threads.reduce((latest, { updated_at }) => Math.max(latest, Date.parse(updated_at)), 0);
  console.log(`${name}, as of ${new Date(now).toISOString()}\n`);
  await printRanking(threads, now);
  printPrecision(sampleClaims(name, threads, now));
}
