export { decodeUserText } from "@pullscope/core/user-text";
export type { Source, SourceDefinition } from "@pullscope/corpus";
export type { Job } from "@pullscope/jobs";
export type { CrawlOptions, CrawlReport } from "./features/sources/crawl.ts";
export type { Refreshed } from "./kit/jobs/recipe.ts";
export type { Answer, Refusal } from "./kit/tool/answer.ts";
export type { CallOptions } from "./kit/tool/call.ts";
export type { ToolListing } from "./kit/tool/listing.ts";
export type { Progress } from "./kit/tool/progress.ts";
export type { ToolResult } from "./kit/tool/result.ts";
export {
  INSTRUCTIONS,
  listTools,
  outputSchemaOf,
  type ToolInput,
  type ToolName,
  type ToolOutput,
} from "./runtime/catalog.ts";
export type { HealthCheck } from "./runtime/doctor.ts";
export type { PullscopeOptions } from "./runtime/options.ts";
export type { PlainTool } from "./runtime/plain-tools.ts";
export {
  analyze_pr,
  createPullscope,
  type Done,
  github_pr_context,
  issue_context,
  type Pullscope,
} from "./runtime/pullscope.ts";
