import type { CallTool } from "../kit/tool/call.ts";
import { portableName, type ToolListing } from "../kit/tool/listing.ts";
import { listTools } from "./catalog.ts";

/** A tool in the form that most agent frameworks take. */
export interface PlainTool extends ToolListing {
  /** With underscores, since model APIs refuse dots. */
  readonly name: string;
  /** Gives what a model should read: the data, or Markdown. An error rejects, with its cause and remedy. */
  readonly execute: (input: unknown, options?: { readonly signal?: AbortSignal | undefined }) => Promise<unknown>;
}

export const plainTools = (call: CallTool): Array<PlainTool> =>
  listTools().map((listing) => ({
    ...listing,
    name: portableName(listing.name),
    execute: async (input, { signal } = {}) => {
      const answer = await call(listing.name, input, { signal });
      const text = answer.result.content.map((part) => part.text).join("\n");
      if (answer.outcome === "error") throw new Error(text, { cause: answer.problem });
      return answer.result.structuredContent ?? text;
    },
  }));
