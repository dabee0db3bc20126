import { globSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { SERVER_VARIABLES } from "../../packages/cli/src/setup/variables.ts";
import { styledName } from "../../packages/core/src/tool-names.ts";
import { catalog, listTools, outputSchemaOf } from "../../packages/workflows/src/runtime/catalog.ts";

const ROOT = join(import.meta.dirname, "../..");
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const json = (path) => JSON.parse(read(path));

const root = json("package.json");
const host = json("packages/mcp-host/package.json");
const plugin = json("plugin/.claude-plugin/plugin.json");
const server = json("server.json");

it("gives every manifest the server's version", () => {
  const versions = [root, plugin, server, ...server.packages].map(({ version }) => version);
  expect(versions).toEqual(versions.map(() => host.version));
});

it("asks for the same Node however the commands are installed, and says so in the docs", () => {
  expect([host.engines, json("packages/cli/package.json").engines]).toEqual([root.engines, root.engines]);
  const [oldest] = /\d+\.\d+/.exec(root.engines.node);
  for (const page of ["README.md", "docs/install.md"]) expect(read(page), page).toContain(`Node ${oldest}`);
});

it("lists the plugin in the marketplace, and starts an installed command rather than a download", () => {
  const [{ name, source }] = json(".claude-plugin/marketplace.json").plugins;
  expect(json(join(source, ".claude-plugin/plugin.json")).name).toBe(name);
  const { command } = json(join(source, ".mcp.json")).mcpServers.pullscope;
  expect(Object.keys(host.bin)).toContain(command);
  expect(Object.keys(root.bin)).toContain(command);
});

it("describes the server's package and its variables to the registry, with each token a secret", () => {
  const [{ identifier, environmentVariables }] = server.packages;
  expect([server.name, identifier]).toEqual([host.mcpName, host.name]);
  const settings = SERVER_VARIABLES.filter((name) =>
    /^(GH|GITHUB|GITLAB|BITBUCKET|PULLSCOPE)_(?!CONFIG_DIR)/.test(name),
  );
  expect(Object.fromEntries(environmentVariables.map(({ name, isSecret = false }) => [name, isSecret]))).toEqual(
    Object.fromEntries(settings.map((name) => [name, name.endsWith("_TOKEN")])),
  );
});

describe.each(globSync("plugin/skills/*/SKILL.md", { cwd: ROOT }))("%s", (path) => {
  const text = read(path);
  const spans = [...text.matchAll(/`([^`]+)`/g)].map(([, span]) => span);
  const calls = spans.filter((span) => span.includes("{")).map((span) => /^(\S+) (.+)$/.exec(span).slice(1));
  const listed = (name) => listTools().find((tool) => styledName(tool.name, "underscore") === name);

  it("is named for its folder, and says when to use it", () => {
    expect(text).toMatch(new RegExp(`^---\nname: ${basename(dirname(path))}\ndescription: .+ Use when .+\n---\n`));
  });

  it("shows only calls that the tools take", () => {
    expect(calls.length).toBeGreaterThan(3);
    for (const [name, written] of calls) {
      expect(listed(name), name).toBeDefined();
      const { properties, required = [] } = listed(name).inputSchema;
      const input = JSON.parse(written);
      expect(Object.keys(input), name).toEqual(expect.arrayContaining(required));
      for (const [key, value] of Object.entries(input)) {
        expect(properties, name).toHaveProperty(key);
        const { type, enum: choices = [value], maximum } = properties[key];
        expect(Array.isArray(value) ? "array" : typeof value, key).toBe(type.replace("integer", "number"));
        expect(choices, key).toContain(value);
        if (maximum) expect(value, key).toBeLessThanOrEqual(maximum);
      }
    }
  });

  it("names only arguments, fields and values of those tools", () => {
    const used = catalog.filter((tool) => calls.some(([name]) => name === styledName(tool.name, "underscore")));
    const schemas = JSON.stringify([calls.map(([name]) => listed(name)), used.map(({ name }) => outputSchemaOf(name))]);
    expect(spans.filter((span) => /^\w+$/.test(span) && !schemas.includes(`"${span}"`))).toEqual([]);
  });
});
