#!/usr/bin/env node
import { runWithCompiledCode } from "@pullscope/mcp-host/compiled-code";
import { exitWithoutOptimising } from "./prompt-exit.ts";

/** The script leaves out these commands' libraries, which are large, and of which Ink can only be a module. */
const NOT_IN_THE_SCRIPT = ["dash", "setup"];

const words = process.argv.slice(2);
const [command = ""] = words;
const asksForHelp = words.some((word) => ["help", "--help", "-h"].includes(word));

if (command === "pr" && !asksForHelp) exitWithoutOptimising();
if (asksForHelp || !/^[a-z]+$/.test(command) || NOT_IN_THE_SCRIPT.includes(command)) await import("./run.ts");
else runWithCompiledCode(new URL("./run.cjs", import.meta.url), command);
