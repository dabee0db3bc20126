import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

interface Machine {
  readonly platform: NodeJS.Platform;
  readonly home: string;
  readonly env: NodeJS.ProcessEnv;
}

export interface Client {
  readonly title: string;
  readonly format: "json" | "toml";
  /** The top-level key that holds the servers. */
  readonly section: string;
  /** Fields that the entry gets where it has none of that name. */
  readonly defaults: Readonly<Record<string, string | ReadonlyArray<string>>>;
  /** For a client that hands a server only the variables that its entry names: the field that names them. */
  readonly variablesField?: string;
  /** The file that applies to all of the user's projects. */
  readonly file: (machine: Machine) => string;
}

const applicationData = ({ platform, home, env }: Machine): string => {
  if (platform === "darwin") return join(home, "Library", "Application Support");
  if (platform === "win32") return env.APPDATA || join(home, "AppData", "Roaming");
  return env.XDG_CONFIG_HOME || join(home, ".config");
};

/** Installed as a Windows package, Claude Desktop reads a private copy of the roaming folder. */
const packagedClaudeData = ({ platform, home, env }: Machine): string | undefined => {
  const packages = join(env.LOCALAPPDATA || join(home, "AppData", "Local"), "Packages");
  if (platform !== "win32" || !existsSync(packages)) return undefined;
  return readdirSync(packages)
    .filter((name) => name.startsWith("Claude_"))
    .map((name) => join(packages, name, "LocalCache", "Roaming"))
    .find((folder) => existsSync(join(folder, "Claude")));
};

export const CLIENTS = {
  "claude-code": {
    title: "Claude Code",
    format: "json",
    section: "mcpServers",
    defaults: { type: "stdio" },
    file: ({ home, env }) => join(env.CLAUDE_CONFIG_DIR || home, ".claude.json"),
  },
  "claude-desktop": {
    title: "Claude Desktop",
    format: "json",
    section: "mcpServers",
    defaults: {},
    file: (machine) =>
      join(packagedClaudeData(machine) ?? applicationData(machine), "Claude", "claude_desktop_config.json"),
  },
  codex: {
    title: "Codex",
    format: "toml",
    section: "mcp_servers",
    defaults: {},
    variablesField: "env_vars",
    file: ({ home, env }) => join(env.CODEX_HOME || join(home, ".codex"), "config.toml"),
  },
  cursor: {
    title: "Cursor",
    format: "json",
    section: "mcpServers",
    defaults: { type: "stdio" },
    file: ({ home }) => join(home, ".cursor", "mcp.json"),
  },
  vscode: {
    title: "VS Code",
    format: "json",
    section: "servers",
    defaults: { type: "stdio" },
    file: (machine) => join(applicationData(machine), "Code", "User", "mcp.json"),
  },
  copilot: {
    title: "GitHub Copilot",
    format: "json",
    section: "mcpServers",
    defaults: { type: "stdio", tools: ["*"] },
    file: ({ home, env }) => join(env.COPILOT_HOME || join(home, ".copilot"), "mcp-config.json"),
  },
} as const satisfies Record<string, Client>;

export type ClientName = keyof typeof CLIENTS;
