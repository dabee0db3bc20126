import { analyzePr } from "./analyze-tool.ts";

export const analysisTools = [analyzePr] as const;
