import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

/** What a scorer is shown: text and dates. Of the comments it gets only the dates, since their text has the answers. */
export interface TrackerThread {
  readonly number: number;
  readonly kind: "issue" | "pull_request";
  readonly title: string;
  readonly body: string;
  readonly created_at: string;
  readonly updated_at: string;
  readonly closed_at: string | null;
  /** Null when unknown. */
  readonly commented_at: ReadonlyArray<string> | null;
}

/** A thread, and the threads of which any is a right answer for it. */
export interface Question {
  readonly query: number;
  readonly answers: ReadonlyArray<number>;
}

export interface Tracker {
  readonly name: string;
  readonly threads: ReadonlyArray<TrackerThread>;
  readonly duplicates: ReadonlyArray<Question>;
  readonly fixes: ReadonlyArray<Question>;
  /** Issues that several pull requests claimed. */
  readonly competing: ReadonlyArray<Question>;
}

const REFERENCE = /https?:\/\/(?:www\.)?github\.com\/[\w.-]+\/[\w.-]+\/(?:issues|pull)\/\d+\S*|(?:#|\bGH-)\d+/gi;

/** A reference to another thread would give the answer away. */
const withoutReferences = (text: string | null): string => (text ?? "").replace(REFERENCE, " ");

const readList = <Entry>(path: string): Array<Entry> =>
  existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : [];

const readClaims = (path: string): Array<Question> =>
  readList<{ issue: number; pull_requests: Array<number> }>(path).map(({ issue, pull_requests }) => ({
    query: issue,
    answers: pull_requests,
  }));

export const trackerNames = (folder: string): Array<string> =>
  readdirSync(folder)
    .flatMap((file) => /^threads-(.+)\.jsonl\.gz$/.exec(file)?.[1] ?? [])
    .sort();

export interface TrackerPost {
  readonly author: string | null;
  readonly author_association: string;
  readonly body: string | null;
  readonly created_at: string;
}

/** A line of a tracker's file. It holds the answers, so a scorer is shown a `TrackerThread` instead. */
export interface TrackerRecord extends TrackerPost {
  readonly number: number;
  readonly kind: "issue" | "pull_request";
  readonly title: string;
  readonly state: "open" | "closed";
  readonly state_reason: string | null;
  readonly labels: Array<string>;
  readonly assignees: Array<string>;
  readonly updated_at: string;
  readonly closed_at: string | null;
  readonly merged_at: string | null;
  /** Only issues have them. */
  readonly comments?: ReadonlyArray<TrackerPost>;
}

export const readRecords = (folder: string, name: string): Array<TrackerRecord> =>
  gunzipSync(readFileSync(join(folder, `threads-${name}.jsonl.gz`)))
    .toString("utf8")
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

export const readTracker = (folder: string, name: string): Tracker => ({
  name,
  threads: readRecords(folder, name).map(
    ({ number, kind, title, body, created_at, updated_at, closed_at, comments }) => ({
      number,
      kind: kind === "issue" ? "issue" : "pull_request",
      title: withoutReferences(title),
      body: withoutReferences(body),
      created_at,
      updated_at: updated_at ?? closed_at ?? created_at,
      closed_at: closed_at ?? null,
      commented_at: comments?.map((comment) => comment.created_at) ?? null,
    }),
  ),
  duplicates: readList<{ query: number; originals: Array<number> }>(join(folder, `duplicates-${name}.json`)).map(
    ({ query, originals }) => ({ query, answers: originals }),
  ),
  fixes: readClaims(join(folder, `fixes-${name}.json`)),
  competing: readClaims(join(folder, `competing-${name}.json`)),
});
