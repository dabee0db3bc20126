// npm runs this when it installs from a git URL: it has a bare clone, and needs the two executables built.
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";

// pnpm runs `prepare` after its own installs too, including the one below.
if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  const pnpm = `npx --yes ${JSON.parse(readFileSync("package.json", "utf8")).packageManager}`;
  // CI lets pnpm replace the node_modules that npm has just made, without asking.
  const options = { stdio: "inherit", env: { ...process.env, CI: "true" } };
  execSync(`${pnpm} install --frozen-lockfile`, options);
  // The executables bundle their siblings from source, so no library needs building.
  execSync(`${pnpm} --filter @pullscope/cli --filter @pullscope/mcp-host exec tsup`, options);
}
