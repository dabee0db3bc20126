import { join } from "node:path";
import { completeFacet } from "@pullscope/core";
import { fileLayer } from "@pullscope/sqlite/node";
import { onTestFinished } from "vitest";
import { temporaryFolder } from "../../../test-support/world.ts";
import { openCorpus } from "../src/index.ts";

/** A corpus on a file, closed when the test ends. */
export const corpusOn = async (engine, { path = join(temporaryFolder(), "corpus.db"), ...options } = {}) => {
  const corpus = await openCorpus({ storage: fileLayer({ path, engine }), ...options });
  onTestFinished(corpus.close);
  return corpus;
};

const START = Date.now() - 24 * 3_600_000;

/** A time `minutes` after this time yesterday. */
export const at = (minutes) => new Date(START + minutes * 60_000).toISOString();

export const actor = (login) => ({ login, url: null, is_bot: false });

export const issue = (number, fields = {}) => {
  const { repository = "acme/app" } = fields;
  return {
    id: `T_${repository}_${number}`,
    repository,
    repository_id: `R_${repository}`,
    number,
    kind: "issue",
    url: `https://github.com/${repository}/issues/${number}`,
    title: `Thread ${number}`,
    body: "",
    state: "open",
    state_reason: null,
    draft: false,
    locked: false,
    labels: [],
    assignees: [],
    author: actor("reporter"),
    author_association: "NONE",
    comments_count: null,
    head_sha: null,
    created_at: at(0),
    updated_at: at(0),
    closed_at: null,
    merged_at: null,
    closes: [],
    open_blockers: 0,
    ...fields,
  };
};

export const pullRequest = (number, fields = {}) =>
  issue(number, { kind: "pull_request", author: actor("me"), head_sha: "head1", ...fields });

export const comment = (body, fields = {}) => ({
  id: `C_${body}`,
  author: actor("someone"),
  author_association: "NONE",
  body,
  url: null,
  created_at: at(0),
  updated_at: at(0),
  ...fields,
});

export const file = (path, previous_path = null) => ({
  path,
  previous_path,
  change: previous_path ? "renamed" : "modified",
  additions: 1,
  deletions: 1,
});

export const listing = (fields = {}) => ({
  repository_id: "R_acme/app",
  kind: "issue",
  state: "open",
  updated_after: null,
  limit: null,
  watermark: at(0),
  observed_at: at(1),
  ...fields,
});

/** A pull request of the user's that is fully read and awaits review. */
export const snapshot = (number, { details = {}, paths = [], ...facets } = {}) => {
  const header = pullRequest(number, details);
  const rules = { checks: [], approvals: 0, code_owner_review: false, conversation_resolution: false, other_rules: [] };
  return {
    details: {
      ref: `${header.repository}#${number}`,
      base_branch: "main",
      head_branch: "topic",
      head_repository: null,
      additions: 1,
      deletions: 1,
      changed_files: paths.length,
      ...header,
    },
    observed_at: at(1),
    pr_merge_state: completeFacet({ mergeable: "mergeable", status: "clean", base_sha: null }),
    pr_requirements: completeFacet(rules),
    pr_checks: completeFacet({ reported: [], workflow_runs: [] }),
    pr_reviews: completeFacet({ decision: null, submitted: [], requests: [] }),
    pr_review_threads: completeFacet([]),
    pr_files: completeFacet(paths.map((path) => file(path))),
    pr_merge_queue: completeFacet(null),
    pr_closing_issues: completeFacet([]),
    ...facets,
  };
};

/** Stores the user `me`, and these as all of their open pull requests. */
export const putPortfolio = async (corpus, snapshots) => {
  await corpus.putIdentity({ login: "me", id: "U_me" }, at(1));
  await corpus.putSnapshots(snapshots);
  await corpus.putAuthoredListing({
    login: "me",
    state: "open",
    updated_after: null,
    truncated: false,
    observed_at: at(1),
  });
};
