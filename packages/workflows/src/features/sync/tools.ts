import { hydrateThreads } from "./hydrate-tool.ts";
import { syncRepositoryMetadata } from "./metadata-tool.ts";
import { syncThreads } from "./threads-tool.ts";

export const syncTools = [syncRepositoryMetadata, syncThreads, hydrateThreads] as const;
