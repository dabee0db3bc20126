export { type BitbucketClient, createBitbucketClient } from "./client.ts";
export { BitbucketError } from "./errors.ts";
export { bitbucketForge } from "./forge.ts";
export { bitbucketLogDialect } from "./log-dialect.ts";
export type { BitbucketOptions } from "./settings.ts";
