import type { BranchQuery, MyPullRequestsRequest, ThreadRef } from "@pullscope/core";
import * as Effect from "effect/Effect";
import { diagnose, myPullRequests, readViewer } from "./account.ts";
import { makeApi } from "./api.ts";
import { readContext, readSnapshot } from "./context.ts";
import { headOf, repositoryNamed, stateOf } from "./header.ts";
import type { PipelineLink } from "./pipeline-link.ts";
import { findForBranch, readHeader } from "./pull-lists.ts";
import { type Patches, readPull } from "./read-pull-request.ts";
import type { Pull } from "./replies.ts";
import type { Settings } from "./settings.ts";
import { stepLog } from "./step-log.ts";

const sourceOf = (pull: Pull) => {
  const [name, branch] = [pull.source?.repository?.full_name, pull.source?.branch?.name];
  return {
    base_branch: pull.destination.branch?.name ?? "",
    head: name && branch ? { repository: repositoryNamed(name), branch } : null,
    final_sha: stateOf(pull) === "open" ? null : headOf(pull),
  };
};

/** All that sends requests. It is loaded at first use, so a command that stays offline starts without it. */
export const makeOperations = (settings: Settings) => {
  const api = makeApi(settings);
  return {
    context: (ref: ThreadRef, patches: Patches) => readContext(api, ref, patches),
    snapshot: (ref: ThreadRef) => readSnapshot(api, ref),
    header: (ref: ThreadRef) => readHeader(api, ref),
    source: (ref: ThreadRef) => Effect.map(readPull(api, ref), sourceOf),
    findForBranch: (query: BranchQuery) => findForBranch(api, query),
    log: (link: PipelineLink) => stepLog(api, link),
    viewer: () => readViewer(api),
    myPullRequests: (request: MyPullRequestsRequest) => myPullRequests(api, request),
    diagnose: () => diagnose(api),
  };
};

export type Operations = ReturnType<typeof makeOperations>;
