import { setFlagsFromString } from "node:v8";
import type { ServerOptions } from "@pullscope/mcp-host";
import { type Command, Option } from "commander";
import { addCommand } from "../command.ts";

/** The same flags as in mcp-host's main.ts, which gives the reasons. A library may not set them for us. */
const keepHeapSmall = () => {
  void globalThis.Response;
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--heap-growing-percent=100");
};

export const addMcp = (program: Command): void => {
  addCommand(program, "mcp", "Serve the tools to an MCP client over stdio", "mcp --read-only")
    .option("--read-only", "only tools that write nothing locally")
    .option("--offline", "only tools that use no network")
    .addOption(new Option("--tool-names <style>", "how names are listed").choices(["underscore", "dotted"]))
    .action(async (options: ServerOptions) => {
      const { serve } = await import("@pullscope/mcp-host");
      await serve({ ...options, onCatalogLoaded: keepHeapSmall });
    });
};
