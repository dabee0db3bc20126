export type { Job } from "@pullscope/jobs";
export { INSTRUCTIONS, listTools, outputSchemaOf, type ToolInput, type ToolName, type ToolOutput } from "./catalog.ts";
export type { HealthCheck } from "./environment/diagnosis.ts";
export type { PullscopeOptions } from "./environment/settings.ts";
export { decodeUserText } from "./environment/user-text.ts";
export type { PlainTool } from "./plain-tools.ts";
export {
  analyze_pr,
  type CallOptions,
  createPullscope,
  type Done,
  github_pr_context,
  type Pullscope,
} from "./pullscope.ts";
export type { CrawlOptions, CrawlReport } from "./sources/crawl.ts";
export type { Source, SourceDefinition } from "./sources/source.ts";
export type { Answer, Refusal } from "./tool/invoke.ts";
export type { ToolListing } from "./tool/listing.ts";
export type { Progress } from "./tool/progress.ts";
export type { ToolResult } from "./tool/result.ts";
