import { chmodSync, lstatSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { parse as parseToml } from "@decimalturn/toml-patch";
import { parse as parseJsonc } from "jsonc-parser";
import { describe, expect, it } from "vitest";
import { CLI, runCli } from "../../../test-support/executables.ts";
import { temporaryFolder, writeFiles } from "../../../test-support/world.ts";
import { CLIENTS } from "../src/setup/clients.ts";
import { readConfig, writeConfig } from "../src/setup/config-file.ts";
import { writeEntry } from "../src/setup/merge.ts";

const launch = { command: "C:\\Program Files\\o'node.exe", args: ["/opt/é/main.js", "mcp"] };

const config = (content, client = "vscode") => {
  const folder = temporaryFolder();
  writeFiles(folder, { config: content });
  const path = join(folder, "config");
  return {
    folder,
    path,
    text: () => readFileSync(path, "utf8"),
    write: () => writeEntry(CLIENTS[client], launch, path),
  };
};

/** Whether `after` is `before` with one stretch of text put in. */
const onlyInserts = (before, after) => {
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  return after.length > before.length && after.endsWith(before.slice(same));
};

const JSONC = `// mine
{ // top
\t"servers": { // these
\t\t/* first */
\t\t"other": {"command":"x",   "big": 9007199254740993}, // keep

\t},
\t"inputs": []
}
`;
const TOML = '# mine\nmodel = "x" # why\nbig = 9007199254740993\n\n[mcp_servers.other]\ncommand = "x"\n';

describe("merging", () => {
  it.each([JSONC, "", "\n\n", "// only this", "{}", "{ /* a */ }", '{"a":1}', '{"servers":{}}', '{\n  "a": 1 // z\n}'])(
    "adds to the JSON %j and changes nothing else",
    async (before) => {
      const file = config(before);
      await file.write();
      const errors = [];
      expect(parseJsonc(file.text(), errors, { allowTrailingComma: true }).servers.pullscope).toEqual({
        type: "stdio",
        ...launch,
      });
      expect(errors).toEqual([]);
      expect(onlyInserts(before, file.text())).toBe(true);
      expect((await file.write()).status).toBe("unchanged");
    },
  );

  it("keeps strict JSON strict, in the file's own indentation", async () => {
    const file = config(JSON.stringify({ theme: "dark", mcpServers: { a: {} } }, null, 4), "claude-desktop");
    await file.write();
    expect(file.text()).toBe(JSON.stringify({ theme: "dark", mcpServers: { pullscope: launch, a: {} } }, null, 4));
  });

  it.each([
    TOML,
    "",
    "# only this",
    "[mcp_servers]\na = { command = 'x' }",
    "mcp_servers = { a = { command = 'x' } }\n",
    'note = """\n[mcp_servers.pullscope]\n"""\n',
  ])("adds to the TOML %j and changes nothing else", async (before) => {
    const file = config(before, "codex");
    await file.write();
    expect(parseToml(file.text()).mcp_servers.pullscope).toMatchObject(launch);
    expect(onlyInserts(before, file.text())).toBe(true);
    expect((await file.write()).status).toBe("unchanged");
  });

  it.each([
    [
      "vscode",
      '{"servers":{"pullscope":{"command":"old", // why\n"args":["a", // safe\n"--read-only"],"env":{"GH_TOKEN":"secret"}}}}',
    ],
    [
      "codex",
      '[mcp_servers.pullscope]\r\ncommand = "old" # why\r\nargs = [\r\n  "a",\r\n  "--read-only", # safe\r\n]\r\n[mcp_servers.pullscope.env]\r\nGH_TOKEN = "secret"\r\n',
    ],
  ])("repoints %s's old entry, keeping its comments, variables and restrictions", async (client, before) => {
    const file = config(before, client);
    const result = await file.write();
    const data = client === "codex" ? parseToml(file.text()) : parseJsonc(file.text());
    expect(data[CLIENTS[client].section].pullscope).toMatchObject({
      command: launch.command,
      args: [...launch.args, "--read-only"],
      env: { GH_TOKEN: "secret" },
    });
    expect(file.text()).toMatch(/why.*safe/s);
    expect(/(?<!\r)\n/.test(file.text())).toBe(client !== "codex");
    expect(JSON.stringify(result)).not.toContain("secret");
  });

  it.each([
    ["a byte order mark", (text) => Buffer.from(`\ufeff${text}`)],
    ["CRLF", (text) => Buffer.from(text.replaceAll("\n", "\r\n"))],
    ["UTF-16", (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le")],
    ["big-endian UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ])("keeps %s", async (_, save) => {
    for (const [client, text] of Object.entries({ vscode: JSONC, codex: TOML })) {
      const [plain, saved] = [config(text, client), config(save(text), client)];
      await plain.write();
      await saved.write();
      expect(readFileSync(saved.path)).toEqual(save(plain.text()));
    }
  });

  it.each([
    ["vscode", '{\n"a": "secret"\n"b": 2}', "line 3: comma expected"],
    ["vscode", "[]", "its content is not"],
    ["vscode", '{"servers": []}', "servers is not"],
    ["vscode", '{"servers": {}, "servers": {"a": {}}}', "twice"],
    ["vscode", '{"servers": {"pullscope": {"url": "secret"}}}', "remote server"],
    ["vscode", Buffer.from('{"é": 1}', "latin1"), "neither UTF-8 nor UTF-16"],
    ["vscode", Buffer.from("{}", "utf16le"), "with a byte order mark"],
    ["codex", 'a = 1\nb = "secret', "not valid TOML (line 2)"],
    ["codex", "[[mcp_servers]]\na = 1", "mcp_servers is not"],
  ])("refuses %s's file %s, leaving it alone and quoting none of it", async (client, before, reason) => {
    const file = config(before, client);
    const error = await file.write().catch((thrown) => thrown);
    expect(error.message).toContain(reason);
    expect(error.message).not.toContain("secret");
    expect(readFileSync(file.path)).toEqual(Buffer.from(before));
    expect(readdirSync(file.folder)).toEqual(["config"]);
  });

  it("writes through a link and keeps the file's permissions", async () => {
    const file = config("{}");
    const link = join(file.folder, "link");
    chmodSync(file.path, 0o640);
    symlinkSync("config", link);
    await writeEntry(CLIENTS.vscode, launch, link);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(statSync(file.path).mode & 0o777).toBe(0o640);
    expect(file.text()).toContain("pullscope");
  });

  it("does not overwrite what the client saved in the meantime", () => {
    const file = config("{}");
    const read = readConfig(file.path);
    writeFiles(file.folder, { config: '{"new":1}' });
    expect(() => writeConfig(read, "{ }")).toThrow("another program");
    expect(file.text()).toBe('{"new":1}');
    expect(readdirSync(file.folder)).toEqual(["config"]);
  });
});

describe("where the files are", () => {
  it.each([
    ["claude-code", "linux", {}, "/h/.claude.json"],
    ["claude-code", "linux", { CLAUDE_CONFIG_DIR: "/c" }, "/c/.claude.json"],
    ["claude-desktop", "darwin", {}, "/h/Library/Application Support/Claude/claude_desktop_config.json"],
    ["claude-desktop", "win32", { APPDATA: "/a" }, "/a/Claude/claude_desktop_config.json"],
    ["codex", "darwin", { CODEX_HOME: "/c" }, "/c/config.toml"],
    ["cursor", "win32", {}, "/h/.cursor/mcp.json"],
    ["vscode", "linux", { XDG_CONFIG_HOME: "" }, "/h/.config/Code/User/mcp.json"],
    ["copilot", "linux", {}, "/h/.copilot/mcp-config.json"],
  ])("%s on %s with %j", (client, platform, env, path) => {
    expect(CLIENTS[client].file({ platform, env, home: "/h" })).toBe(join(path));
  });

  it("prefers the private folder of Claude Desktop's Windows package", () => {
    const home = temporaryFolder();
    const folder = join(home, "AppData/Local/Packages/Claude_abc/LocalCache/Roaming/Claude");
    mkdirSync(folder, { recursive: true });
    expect(CLIENTS["claude-desktop"].file({ platform: "win32", env: {}, home })).toBe(
      join(folder, "claude_desktop_config.json"),
    );
  });
});

describe("pullscope setup", () => {
  it("prints the entry alone on stdout and writes nothing", async () => {
    const home = temporaryFolder();
    const { status, stdout, stderr } = await runCli(["setup", "cursor", "--offline"], { env: { HOME: home } });
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toEqual({
      mcpServers: { pullscope: { type: "stdio", command: process.execPath, args: [CLI, "mcp", "--offline"] } },
    });
    expect(stderr).toContain(join(home, ".cursor/mcp.json"));
    expect(readdirSync(home)).toEqual([]);
  });

  it("creates a private file that names the token's variable but not its value", async () => {
    const env = { HOME: temporaryFolder(), GH_TOKEN: "secret" };
    const { path, status } = JSON.parse((await runCli(["setup", "codex", "--write", "--json"], { env })).stdout);
    expect([path, status]).toEqual([join(env.HOME, ".codex/config.toml"), "created"]);
    expect(readFileSync(path, "utf8")).toContain('env_vars = ["GH_TOKEN"');
    expect(readFileSync(path, "utf8")).not.toContain("secret");
    expect(statSync(path).mode & 0o777).toBe(0o600);
  });

  it("fails on a broken file, and lists the clients when none is named", async () => {
    const file = config("{");
    const env = { HOME: file.folder };
    const broken = await runCli(["setup", "vscode", "--write", "--file", "config"], { env });
    expect(broken).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("config was not changed") });
    expect(await runCli(["setup"], { env })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("claude-desktop"),
    });
  });
});
