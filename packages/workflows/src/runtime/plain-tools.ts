import { toolNaming } from "@pullscope/core/tool-names";
import type { CallTool } from "../kit/tool/call.ts";
import type { ToolListing } from "../kit/tool/listing.ts";
import { listTools } from "./catalog.ts";

/** A tool in the form that most agent frameworks take. */
export interface PlainTool extends ToolListing {
  /** With underscores, since model APIs refuse dots. */
  readonly name: string;
  /** Gives what a model should read: the data, or Markdown. An error rejects, with its cause and remedy. */
  readonly execute: (input: unknown, options?: { readonly signal?: AbortSignal | undefined }) => Promise<unknown>;
}

export const plainTools = (call: CallTool): Array<PlainTool> => {
  const listings = listTools();
  const naming = toolNaming(
    listings.map(({ name }) => name),
    "underscore",
  );
  return listings.map((listing) => ({
    ...naming.inListing(listing),
    execute: async (input, { signal } = {}) => {
      const answer = await call(listing.name, input, { signal });
      const result = naming.inReply(answer.result);
      const text = result.content.map((part) => part.text).join("\n");
      if (answer.outcome === "error") throw new Error(text, { cause: answer.problem });
      return result.structuredContent ?? text;
    },
  }));
};
