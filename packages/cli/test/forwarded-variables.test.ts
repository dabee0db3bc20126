import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "@decimalturn/toml-patch";
import { expect, it } from "vitest";
import { temporaryFolder, writeFiles } from "../../../test-support/world.ts";
import { CLIENTS } from "../src/setup/clients.ts";
import { showEntry, writeEntry } from "../src/setup/merge.ts";
import { SERVER_VARIABLES } from "../src/setup/variables.ts";

const PACKAGES = fileURLToPath(new URL("../..", import.meta.url));
const launch = { command: "node", args: ["main.js", "mcp"] };

/** Read by the terminal commands or by setup, and never by the server. */
const NOT_THE_SERVERS = "NO_COLOR TERM COLUMNS BROWSER DEV CLAUDE_CONFIG_DIR CODEX_HOME COPILOT_HOME".split(" ");

/** Every name that a pattern made of groups and alternatives matches. */
const spelledOut = (pattern) => {
  const group = /\(([^()]*)\)(\??)/.exec(pattern);
  if (!group) return [pattern];
  const choices = [...group[1].split("|"), ...(group[2] ? [""] : [])];
  return choices.flatMap((choice) => spelledOut(pattern.replace(group[0], choice)));
};

/** Names after `env.`. In a file that looks variables up by a computed name, also those in strings and patterns. */
const variablesReadBy = (source) => {
  const all = (pattern) => [...source.matchAll(pattern)].map((match) => match[1]);
  const direct = [
    ...all(/\benv\??\.([A-Z][A-Z0-9_]*|[a-z]+_[a-z_]+)\b/g),
    ...all(/\{([^{}]*)\} = (?:\w+\.)?env\b/g).flatMap((names) => names.match(/\b[A-Z][A-Z0-9_]+\b/g) ?? []),
  ];
  // An adapter hands the names of its tokens and its address to the shared HTTP package, from wherever it keeps them.
  direct.push(...all(/"((?:GH|GITHUB|GITLAB|BITBUCKET|PULLSCOPE)_[A-Z_]*(?:TOKEN|HOST|URL|EMAIL))"/g));
  if (!/\benv\[|entries\(env\)|\(settings\.env, /.test(source)) return direct;
  const patterns = all(/\/\^(\([A-Z(].*\))\$\//g).flatMap(spelledOut);
  return [...direct, ...all(/"([A-Z]+(?:_[A-Z]+)+)"/g), ...patterns.filter((name) => /^\w+$/.test(name))];
};

it("finds a variable however the source names it", () => {
  const source = 'env.A_B; process.env.c_d; const { E } = x; const { FF } = process.env; env["G_H"]; /^(I|J_(K_)?L)$/i';
  expect([...new Set(variablesReadBy(source))]).toEqual(["A_B", "c_d", "FF", "G_H", "I", "J_K_L", "J_L"]);
});

it("lists every variable that the source reads", () => {
  const read = readdirSync(PACKAGES)
    .filter((name) => !name.startsWith("fake-") && existsSync(join(PACKAGES, name, "src")))
    .flatMap((name) => {
      const folder = join(PACKAGES, name, "src");
      const files = readdirSync(folder, { recursive: true }).filter(
        (file) => /\.tsx?$/.test(file) && join(name, file) !== join("cli", "setup", "variables.ts"),
      );
      return files.flatMap((file) => variablesReadBy(readFileSync(join(folder, file), "utf8")));
    });
  expect(read).toEqual(
    expect.arrayContaining(["https_proxy", "GITHUB_ENTERPRISE_TOKEN", "BITBUCKET_TOKEN", "GIT_SSL_CAINFO"]),
  );
  expect(read.filter((name) => ![...SERVER_VARIABLES, ...NOT_THE_SERVERS].includes(name))).toEqual([]);
});

it("has Codex forward them, with those that gh and Node read", async () => {
  const { entry } = await showEntry(CLIENTS.codex, launch);
  expect(entry.env_vars).toEqual(SERVER_VARIABLES);
  expect(entry.env_vars).toEqual(expect.arrayContaining(["GH_CONFIG_DIR", "XDG_CONFIG_HOME", "NODE_EXTRA_CA_CERTS"]));
});

it.each(['["GH_TOKEN", "MINE"]', '[\n  "MINE", # why\n  { name = "GH_TOKEN", source = "local" },\n]'])(
  "completes the list %j of an existing entry",
  async (list) => {
    const folder = temporaryFolder();
    const path = join(folder, "config");
    writeFiles(folder, { config: `# mine\n[mcp_servers.pullscope]\ncommand = "node"\nenv_vars = ${list}\n` });
    expect((await writeEntry(CLIENTS.codex, launch, path)).status).toBe("updated");
    const names = parse(readFileSync(path, "utf8")).mcp_servers.pullscope.env_vars.map((one) => one.name ?? one);
    expect(names.toSorted()).toEqual([...SERVER_VARIABLES, "MINE"].toSorted());
    expect((await writeEntry(CLIENTS.codex, launch, path)).status).toBe("unchanged");
  },
);
