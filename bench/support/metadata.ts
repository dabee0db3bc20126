import { completeFacet, type Repository } from "@pullscope/core";
import type { Writer } from "@pullscope/sqlite";
import { hostsOf } from "../../packages/corpus/src/store/hosts.ts";
import { putRepositories } from "../../packages/corpus/src/store/repositories.ts";
import { OBSERVED_AT, REPOSITORY, REPOSITORY_ID } from "./synthetic-threads.ts";

const repository: Repository = {
  id: REPOSITORY_ID,
  ref: REPOSITORY,
  url: `https://github.com/${REPOSITORY}`,
  description: null,
  default_branch: "main",
  private: false,
  archived: false,
  fork: false,
  stars: 0,
  forks: 0,
  language: null,
  topics: [],
  license: null,
  has_issues: true,
  pull_requests_from: "anyone",
  open_issues: null,
  open_pull_requests: null,
  created_at: OBSERVED_AT,
  pushed_at: null,
};

/** An ordinary repository with no guidance, without which no issue is `eligible`. */
export const storeMetadata = (corpus: { write: (change: (db: Writer) => unknown) => Promise<unknown> }) =>
  corpus.write((db) =>
    putRepositories(db, hostsOf("github.com"), [{ repository, guidance: completeFacet([]) }], OBSERVED_AT),
  );
