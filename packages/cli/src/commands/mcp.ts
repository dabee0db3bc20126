import { TOOL_NAME_STYLES } from "@pullscope/core/tool-names";
import type { ServerOptions } from "@pullscope/mcp-host";
import { type Command, Option } from "commander";
import { addCommand } from "../command.ts";
import { keepHeapSmall } from "../small-heap.ts";

export const addMcp = (program: Command): void => {
  addCommand(program, "mcp", "Serve the tools to an MCP client over stdio", "mcp --read-only")
    .option("--read-only", "only tools that write nothing locally")
    .option("--offline", "only tools that use no network")
    .addOption(new Option("--tool-names <style>", "how names are listed").choices(TOOL_NAME_STYLES))
    .action(async (options: ServerOptions) => {
      const { serve } = await import("@pullscope/mcp-host");
      await serve({ ...options, onCatalogLoaded: keepHeapSmall });
    });
};
