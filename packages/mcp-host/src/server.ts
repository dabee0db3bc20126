import { namesTool, toolNaming } from "@pullscope/core/tool-names";
import type { Pullscope, ToolListing } from "@pullscope/workflows";
import manifest from "../package.json" with { type: "json" };
import { instructions, tools } from "./listing.ts";
import type { ServerOptions } from "./options.ts";
import { serveOverStdio } from "./sdk.ts";

/** Loading the catalog blocks the thread, so it waits until the client has had time to list the tools. */
const RESUME_JOBS_AFTER_MS = 400;

const excludingFlag = ({ annotations }: ToolListing, options: ServerOptions): string | null => {
  if (options.readOnly && !annotations.readOnlyHint) return "--read-only";
  if (options.offline && annotations.openWorldHint) return "--offline";
  return null;
};

/** Serves the tools on this process's stdin and stdout until the client goes. Use it to be the MCP server yourself. */
export const serve = async (options: ServerOptions = {}): Promise<void> => {
  const resumesJobs = !options.readOnly && !options.offline;
  let opening: Promise<Pullscope> | undefined;
  const open = () => {
    opening ??= import("@pullscope/workflows").then(({ createPullscope }) => {
      options.onCatalogLoaded?.();
      const pullscope = createPullscope({ discoverToken: true });
      if (resumesJobs) pullscope.keepResumingJobs();
      return pullscope;
    });
    return opening;
  };
  const timer = resumesJobs ? setTimeout(open, RESUME_JOBS_AFTER_MS) : undefined;
  const naming = toolNaming(
    tools.map(({ name }) => name),
    options.toolNames ?? "underscore",
  );
  await serveOverStdio({
    version: manifest.version,
    instructions: naming.inText(instructions),
    tools: tools.filter((tool) => excludingFlag(tool, options) === null).map(naming.inListing),
    call: async (name, input, callOptions) => {
      const tool = tools.find((listed) => namesTool(name, listed.name));
      const flag = tool && excludingFlag(tool, options);
      if (!flag) return naming.inReply((await (await open()).call(tool?.name ?? name, input, callOptions)).result);
      const text = `${name} is switched off, because this server runs with ${flag}. Restart it without that flag.`;
      return { content: [{ type: "text", text }], isError: true };
    },
  });
  clearTimeout(timer);
  await (await opening)?.close();
};
