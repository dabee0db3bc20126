export { createDeepWikiClient, type DeepWikiClient, type DeepWikiClientOptions } from "./client.ts";
export { DeepWiki } from "./deepwiki.ts";
export { DeepWikiError } from "./errors.ts";
export type { DeepWikiService } from "./service.ts";
export { DeepWikiAction, type DeepWikiConfig, DeepWikiProse, type DeepWikiQuery } from "./values.ts";
