import { createPullscope, INSTRUCTIONS, listTools, type ToolListing } from "@pullscope/workflows";
import manifest from "../package.json" with { type: "json" };
import type { ServerOptions } from "./options.ts";
import { serveOverStdio } from "./sdk.ts";

const underscored = (name: string): string => name.replaceAll(".", "_");

const excludingFlag = ({ annotations }: ToolListing, options: ServerOptions): string | null => {
  if (options.readOnly && !annotations.readOnlyHint) return "--read-only";
  if (options.offline && annotations.openWorldHint) return "--offline";
  return null;
};

/** Serves the catalog on this process's stdin and stdout until the client goes. */
export const serve = async (options: ServerOptions = {}): Promise<void> => {
  const tools = listTools();
  const pullscope = createPullscope({ discoverToken: true });
  if (!options.readOnly && !options.offline) pullscope.keepResumingJobs();
  await serveOverStdio({
    version: manifest.version,
    instructions: INSTRUCTIONS,
    tools: tools
      .filter((tool) => excludingFlag(tool, options) === null)
      .map((tool) => (options.toolNames === "dotted" ? tool : { ...tool, name: underscored(tool.name) })),
    call: async (name, input, callOptions) => {
      const tool = tools.find((listed) => underscored(listed.name) === underscored(name));
      const flag = tool && excludingFlag(tool, options);
      if (!flag) return (await pullscope.call(name, input, callOptions)).result;
      const text = `${name} is switched off, because this server runs with ${flag}. Restart it without that flag.`;
      return { content: [{ type: "text", text }], isError: true };
    },
  });
  await pullscope.close();
};
