// npm runs this when it installs from a git URL: it has a bare clone, and needs the two executables built.
import { execSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const { name, packageManager } = JSON.parse(readFileSync("package.json", "utf8"));

const buildExecutables = () => {
  const pnpm = `npx --yes ${packageManager}`;
  // CI lets pnpm replace the node_modules that npm has just made, without asking.
  // The last variable keeps `exec` from installing what the filter left out.
  const options = {
    stdio: "inherit",
    env: { ...process.env, CI: "true", pnpm_config_verify_deps_before_run: "false" },
  };
  // The executables do not need the optional model runtime, which takes 300 MB.
  execSync(`${pnpm} install --frozen-lockfile --filter "!@pullscope/embeddings"`, options);
  // The executables bundle their siblings from source, so no library needs building.
  execSync(`${pnpm} --filter @pullscope/cli --filter @pullscope/mcp-host exec tsup`, options);
};

/**
 * `npm install --global GIT_URL` hands `--global` on to the install that it runs in its temporary clone, which turns
 * our global folder into a link to that clone. npm then deletes the clone and reports success.
 */
const unlinkTemporaryClone = () => {
  const prefix = process.env.npm_config_global_prefix;
  if (!prefix || !/_cacache[\\/]tmp[\\/]git-clone/.test(process.cwd())) return;
  const folder = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  if (!existsSync(folder) || !lstatSync(folder).isSymbolicLink() || realpathSync(folder) !== realpathSync(".")) return;
  unlinkSync(folder);
  // The link took the place of the folder that npm is about to unpack into.
  mkdirSync(folder);
};

// pnpm runs `prepare` after its own installs too, including the one above.
const calledByPnpm = process.env.npm_config_user_agent?.startsWith("pnpm");
// npm runs it twice: in the install inside the clone, which has this variable, and again before packing.
const calledTooEarly = process.env._PACOTE_NO_PREPARE_ !== undefined && process.env.INIT_CWD === process.cwd();

if (!calledByPnpm && !calledTooEarly) {
  buildExecutables();
  unlinkTemporaryClone();
}
