import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addCall } from "./commands/call.ts";
import { addCompletions } from "./commands/completions.ts";
import { addMcp } from "./commands/mcp.ts";
import { addPr } from "./commands/pr.ts";
import { addSetup } from "./commands/setup.ts";

export const createProgram = (): Command => {
  const program = new Command("pullscope")
    .description("The facts you need to pick an issue and land a pull request. It never writes to GitHub.")
    .version(manifest.version)
    .showHelpAfterError("Run it with --help to see what it takes.")
    .addHelpText("after", "\nExit status: 0 complete, 1 failed, 2 usage, 3 partial or unknown, 4 found (with --check).")
    .exitOverride();
  for (const add of [addPr, addCall, addMcp, addSetup, addCompletions]) add(program);
  return program;
};
