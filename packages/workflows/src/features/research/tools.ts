import { queryDeepWiki } from "./deepwiki-tool.ts";

export const researchTools = [queryDeepWiki] as const;
