import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { CLI, MCP_SERVER } from "../../../test-support/executables.ts";
import { temporaryFolder, writeFiles } from "../../../test-support/world.ts";
import { connect } from "./support.ts";

const importOf = (path) => `(await import(${JSON.stringify(pathToFileURL(path))}))`;

it.each([
  [
    "serve leaves its embedder's V8 flags alone",
    `await ${importOf(join(MCP_SERVER, "../index.js"))}.serve()`,
    [],
    false,
  ],
  ["pullscope-mcp sets its own V8 flags", importOf(MCP_SERVER), [], true],
  ["pullscope mcp sets its own V8 flags", importOf(CLI), ["mcp"], true],
])("%s", async (_, start, flags, changed) => {
  const HOME = temporaryFolder();
  // The tag is a hash that includes V8's flags.
  const program = `import { writeFileSync } from "node:fs";
    import { cachedDataVersionTag } from "node:v8";
    const before = cachedDataVersionTag();
    process.on("exit", () => writeFileSync("changed", String(cachedDataVersionTag() !== before)));
    ${start};`;
  writeFiles(HOME, { "program.mjs": program });
  const client = await connect({ HOME }, { script: join(HOME, "program.mjs"), flags });
  const { isError } = await client.callTool({ name: "jobs_get", arguments: { ids: ["none"] } });
  expect(isError).toBeFalsy();
  await client.close();
  await expect.poll(() => readFileSync(join(HOME, "changed"), "utf8")).toBe(String(changed));
});
