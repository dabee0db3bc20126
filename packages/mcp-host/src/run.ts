import { parseArgs } from "node:util";
import { setFlagsFromString } from "node:v8";
import manifest from "../package.json" with { type: "json" };
import { FLAGS_WILL_CHANGE } from "./compiled-code.ts";

const USAGE = `Usage: pullscope-mcp [--read-only] [--offline] [--tool-names underscore|dotted|neutral]

Serves Pullscope's tools to an MCP client over stdio.

  --read-only   only tools that write nothing locally
  --offline     only tools that use no network
  --tool-names  list github_sync_threads (default), github.sync_threads or forge_sync_threads
`;

const usageError = (message: string): never => {
  process.stderr.write(`${message}\n\n${USAGE}`);
  process.exit(2);
};

const readFlags = () => {
  const flag = { type: "boolean" } as const;
  const names = { type: "string", default: "underscore" } as const;
  const help = { ...flag, short: "h" };
  try {
    return parseArgs({ options: { "read-only": flag, offline: flag, "tool-names": names, help, version: flag } })
      .values;
  } catch (error) {
    return usageError(error instanceof Error ? error.message : String(error));
  }
};

/** A server lives all day and holds little, but on a large machine V8 lets its garbage grow to many times that. */
const keepHeapSmall = () => {
  FLAGS_WILL_CHANGE.publish({});
  // A changed flag voids Node's precompiled code, so fetch is loaded first.
  void globalThis.Response;
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--heap-growing-percent=25");
};

const flags = readFlags();
const toolNames = flags["tool-names"];
if (flags.help) process.stdout.write(USAGE);
else if (flags.version) process.stdout.write(`${manifest.version}\n`);
else if (toolNames !== "underscore" && toolNames !== "dotted" && toolNames !== "neutral")
  usageError("--tool-names takes underscore, dotted or neutral.");
else
  void import("./server.ts").then(async ({ serve }) => {
    await serve({ readOnly: flags["read-only"], offline: flags.offline, toolNames, onCatalogLoaded: keepHeapSmall });
    // A connection that is still being made cannot be aborted, and must not keep the process once its output is written.
    process.stdout.write("", () => setTimeout(() => process.exit(), 1_000).unref());
  });
