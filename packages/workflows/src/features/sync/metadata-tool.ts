import { CALL_LIMITS, GuidanceDocument } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { Incomplete } from "../../kit/jobs/facet-ending.ts";
import { defineJobTool } from "../../kit/jobs/job-tool.ts";
import { repositoryTargets } from "../../kit/jobs/targets.ts";
import { repositories } from "../../kit/tool/arguments.ts";
import { syncMetadata } from "./metadata.ts";

export const syncRepositoryMetadata = defineJobTool({
  name: "github.sync_repository_metadata",
  description:
    "Job: store facts, the contribution guide, PR template and AI policy of exactly these repositories on GitHub or GitLab (not Bitbucket). Read with corpus_get_repositories.",
  effects: { network: true, write: true },
  input: { repositories: repositories(CALL_LIMITS.refs) },
  value: Schema.Struct({
    repository: Schema.String,
    /** The kinds of document found. */
    guidance: Schema.optionalKey(Schema.Array(GuidanceDocument.fields.kind)),
    incomplete: Incomplete,
  }),
  plan: (input) => Effect.succeed({ keys: input.repositories }),
  work: (job) => Effect.flatMap(repositoryTargets(job), (targets) => syncMetadata(job, targets)),
});
