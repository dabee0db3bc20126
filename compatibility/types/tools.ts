import type { ToolInput, ToolName, ToolOutput } from "../../packages/workflows/src/index.ts";

/** `Pullscope.call` is generic, so the types of each tool show only once its name is filled in. */
export declare const tools: { [Name in ToolName]: (input: ToolInput<Name>) => ToolOutput<Name> };
