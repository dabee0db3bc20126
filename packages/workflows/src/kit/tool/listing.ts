import * as Schema from "effect/Schema";
import type { Tool } from "./declaration.ts";

/** A tool as MCP lists it. */
export interface ToolListing {
  /** The dotted name. */
  readonly name: string;
  readonly description: string;
  readonly inputSchema: { readonly type: "object"; readonly properties: Record<string, object> };
  readonly annotations: {
    readonly readOnlyHint: boolean;
    readonly destructiveHint: boolean;
    readonly idempotentHint: boolean;
    readonly openWorldHint: boolean;
  };
}

const jsonSchemaOf = (schema: Schema.Top) => Schema.toJsonSchemaDocument(schema, { onExcessProperty: "error" }).schema;

export const listingOf = (tool: Tool): ToolListing => ({
  name: tool.name,
  description: tool.description,
  inputSchema: { properties: {}, ...jsonSchemaOf(tool.input), type: "object" },
  annotations: {
    readOnlyHint: tool.effects.write !== true,
    // Local writes add or refresh observations, and repeating one changes nothing further.
    destructiveHint: false,
    idempotentHint: true,
    openWorldHint: tool.effects.network === true,
  },
});

/** Major MCP clients and model APIs refuse a dot in a tool's name. */
export const portableName = (name: string): string => name.replaceAll(".", "_");
