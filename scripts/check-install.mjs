// Installs Pullscope outside the checkout in each way a user can, and uses it against a fake GitHub.
// Each install is made once, on the oldest Node, and then used on that and on the repository's own.
import assert from "node:assert/strict";
import * as fs from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { manifestOf, packAll, pnpm, ROOT, run } from "./packing.mjs";

const MOST_BYTES = 10_000_000;
const [OLDEST_NODE] = /\d+\.\d+\.\d+/.exec(manifestOf(ROOT).engines.node);

const scratch = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "pullscope-install-")));

const folder = (...path) => {
  fs.mkdirSync(join(scratch, ...path), { recursive: true });
  return join(scratch, ...path);
};

const npmInstall = (cwd, args, env) =>
  run("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", ...args], { cwd, env });

const project = (name) => {
  fs.writeFileSync(join(folder(name), "package.json"), '{ "private": true, "type": "module" }\n');
  return folder(name);
};

/** Node 20 has no `node:sqlite`, so whatever stores anything on it does so through sql.js. */
const installOldestNode = async () => {
  const cwd = project("node");
  await npmInstall(cwd, [`node@${OLDEST_NODE}`]);
  return cwd;
};

/** The environment of someone who has the Node that is installed in `owner`, and nothing else from this checkout. */
const outsiderEnvironment = async (owner, version) => {
  const bin = folder("bin", version);
  fs.symlinkSync(fs.realpathSync(join(owner, "node_modules/node/bin/node")), join(bin, "node"));
  const path = process.env.PATH.split(delimiter).filter((entry) => !entry.startsWith(ROOT));
  const inherited = Object.entries(process.env).filter(([key]) => !/^npm_config_(user_agent|.*prefix)$/.test(key));
  const env = { ...Object.fromEntries(inherited), PATH: [bin, ...path].join(delimiter) };
  assert.equal((await run("node", ["--version"], { env })).trim(), `v${version}`);
  return env;
};

/** A repository of the working tree, so that what is not yet committed is checked too. */
const snapshotUrl = async () => {
  const cwd = folder("repository");
  const listed = await run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], { cwd: ROOT });
  for (const path of listed.split("\0").filter((path) => path && fs.existsSync(join(ROOT, path)))) {
    fs.cpSync(join(ROOT, path), join(cwd, path));
  }
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };
  const author = ["-c", "user.name=check", "-c", "user.email=check@example.invalid"];
  for (const args of [["init"], ["add", "--all"], [...author, "commit", "--quiet", "--message", "Snapshot"]]) {
    await run("git", args, { cwd, env });
  }
  return `git+${pathToFileURL(cwd)}`;
};

const startGitHub = async () => {
  const { startFakeGitHub } = await import("../packages/fake-github/dist/index.js");
  const github = await startFakeGitHub();
  const repository = github.addRepository("acme/widgets", { rulesets: [{ requiredChecks: ["never-started"] }] });
  repository.addIssue({ number: 7, title: "Uploads stall behind a proxy" });
  return { github, pullRequest: repository.addPullRequest({ number: 8, title: "Honour Retry-After" }) };
};

const withServer = async (launch, use) => {
  const require = createRequire(join(ROOT, "packages/mcp-host/package.json"));
  const { Client } = require("@modelcontextprotocol/sdk/client/index.js");
  const { StdioClientTransport } = require("@modelcontextprotocol/sdk/client/stdio.js");
  const client = new Client({ name: "check-install", version: "1.0.0" });
  await client.connect(new StdioClientTransport({ ...launch, cwd: launch.env.HOME }));
  try {
    await use(async (name, input) => {
      const result = await client.callTool({ name, arguments: input });
      assert.ok(!result.isError, result.content[0].text);
      return result.content[0].text;
    });
  } finally {
    await client.close();
  }
};

const useExecutables = async (bin, { github, pullRequest }, PATH) => {
  const newUser = () => ({ ...github.env, PATH, HOME: fs.mkdtempSync(join(scratch, "home-")) });
  const env = newUser();
  const cli = (...args) => run(join(bin, "pullscope"), args, { env, cwd: env.HOME });
  const readsPullRequest = async (call) =>
    assert.match(await call("github_pr_context", { prUrl: pullRequest.url }), /never-started/);

  assert.equal((await cli("--version")).trim(), manifestOf(join(ROOT, "packages/cli")).version);
  assert.match(await cli("pr", pullRequest.url), /never-started/);
  await cli("sync", "acme/widgets", "--state", "all");
  assert.match(await cli("search", "proxy", "--json"), /acme\/widgets#7/);

  // Started as the Claude Code plugin starts it.
  const plugin = JSON.parse(fs.readFileSync(join(ROOT, "plugin/.mcp.json"), "utf8")).mcpServers.pullscope;
  await withServer({ ...plugin, env: { ...newUser(), PATH: [bin, PATH].join(delimiter) } }, async (call) => {
    await readsPullRequest(call);
    await call("github_sync_threads", { repositories: ["acme/widgets"], wait_ms: 50_000 });
    assert.match(await call("corpus_search_threads", { query: "proxy" }), /acme\/widgets#7/);
  });

  // A desktop client starts the entry without the shell's PATH.
  await cli("setup", "cursor", "--write");
  const { mcpServers } = JSON.parse(fs.readFileSync(join(env.HOME, ".cursor/mcp.json"), "utf8"));
  await withServer({ ...mcpServers.pullscope, env: { ...env, PATH: env.HOME } }, readsPullRequest);
};

const installed = (cwd) =>
  Object.keys(JSON.parse(fs.readFileSync(join(cwd, "package-lock.json"), "utf8")).packages)
    .filter(Boolean)
    .map((path) => path.split("node_modules/").at(-1));

/** Gives the size of an install of the two commands, which must be small and carry the licence of sql.js. */
const checkFiles = (root) => {
  const files = fs
    .readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const bytes = files.reduce((sum, path) => sum + fs.statSync(path).size, 0);
  const size = `${(bytes / 1e6).toFixed(1)} MB`;
  assert.ok(bytes < MOST_BYTES, `The install takes ${size}.`);
  const notices = files.filter((path) => path.endsWith("THIRD-PARTY-LICENSES.txt"));
  assert.equal(notices.length, 2);
  for (const path of notices) assert.match(fs.readFileSync(path, "utf8"), /==== sql\.js .+\s+MIT license/i);
  return size;
};

const entryPointsOf = ({ name, exports }) => Object.keys(exports).map((subpath) => name + subpath.slice(1));

const runModule = (cwd, source, env) => run("node", ["--input-type=module", "--eval", source], { cwd, env });

const USE_ADAPTER = `import { createGitHubClient } from "@pullscope/github-adapter";
const client = createGitHubClient({ token: process.env.GH_TOKEN, env: process.env });
console.log((await client.pullRequestContext("acme/widgets#8")).details.title);`;

/** With no token the diagnosis sends nothing, and yet loads all of the adapter. */
const USE_BITBUCKET = `import { createBitbucketClient } from "@pullscope/bitbucket-adapter";
console.log(await createBitbucketClient({ token: null }).diagnose());`;

const USE_GITLAB = `import { createGitLabClient } from "@pullscope/gitlab-adapter";
import { startFakeGitLab } from "${pathToFileURL(join(ROOT, "packages/fake-gitlab/dist/index.js"))}";
const gitlab = await startFakeGitLab();
gitlab.addProject("acme/widgets").addMergeRequest({ title: "Honour Retry-After" });
const client = createGitLabClient({ token: gitlab.token, env: { PULLSCOPE_GITLAB_API_URL: gitlab.url + "/api/v4" } });
console.log((await client.pullRequestContext("gitlab.com/acme/widgets!1")).details.title);
await gitlab.close();`;

const USE_CORPUS = `import { storeAndSearch } from "./use-corpus.mjs";
console.log(await storeAndSearch());`;

const report = async (title, check) => {
  const started = Date.now();
  try {
    const size = await check();
    console.log(`ok      ${title} (${size ? `${size}, ` : ""}${Math.round((Date.now() - started) / 1000)} s)`);
  } catch (error) {
    console.error(`FAILED  ${title}\n${error.stack}`);
    process.exitCode = 1;
  }
};

let world;
try {
  const built = pnpm("run", "build");
  const [env, newest, packed] = await Promise.all([
    installOldestNode().then((owner) => outsiderEnvironment(owner, OLDEST_NODE)),
    built.then(() => outsiderEnvironment(ROOT, manifestOf(ROOT).devDependencies.node)),
    built.then(() => packAll(folder("tarballs"))),
  ]);
  world = await startGitHub();

  const onBothNodes = (use) => Promise.all([env, newest].map(({ PATH }) => use(PATH)));
  const tarballsOf = (names) => packed.filter(({ folder }) => names.includes(folder)).map(({ tarball }) => tarball);

  const checkGlobalInstall = async (name, sources) => {
    const prefix = folder(name);
    await npmInstall(prefix, ["--global", "--prefix", prefix, ...sources], env);
    await onBothNodes((PATH) => useExecutables(join(prefix, "bin"), world, PATH));
    return checkFiles(prefix);
  };

  /** Installs these packages' tarballs, and insists that no other of ours, and none of `unwanted`, came along. */
  const installTarballs = async (names, unwanted) => {
    const cwd = project(`${names[0]}-of-${names.length}`);
    await npmInstall(cwd, tarballsOf(names), env);
    const ours = names.map((name) => `@pullscope/${name}`);
    const extra = installed(cwd).filter((name) =>
      name.startsWith("@pullscope/") ? !ours.includes(name) : unwanted.test(name),
    );
    assert.deepEqual(extra, []);
    return cwd;
  };

  const url = await snapshotUrl();
  const fromGit = report("the CLI and the MCP server, from a git URL", async () => {
    const cwd = project("git");
    await npmInstall(cwd, [url], env);
    assert.deepEqual(installed(cwd).sort(), ["pullscope"]);
    await useExecutables(join(cwd, "node_modules/.bin"), world, env.PATH);
    return checkFiles(cwd);
  });
  const fromGitGlobally = report("the CLI and the MCP server, from a git URL with --global", () =>
    checkGlobalInstall("global-git", [url]),
  );
  await report("the CLI and the MCP server, from tarballs with --global", () =>
    checkGlobalInstall("global-tarballs", tarballsOf(["cli", "mcp-host"])),
  );
  await report("github-adapter, with only core and http", async () => {
    const cwd = await installTarballs(["github-adapter", "core", "http"], /sql\.js|modelcontextprotocol/);
    assert.match(await runModule(cwd, USE_ADAPTER, { PATH: env.PATH, ...world.github.env }), /Honour Retry-After/);
  });
  await report("bitbucket-adapter, with only core and http", async () => {
    const cwd = await installTarballs(["bitbucket-adapter", "core", "http"], /sql\.js|graphql|modelcontextprotocol/);
    assert.match(await runModule(cwd, USE_BITBUCKET, { PATH: env.PATH }), /authenticated: false/);
  });
  await report("gitlab-adapter, with only core and http", async () => {
    const cwd = await installTarballs(["gitlab-adapter", "core", "http"], /sql\.js|modelcontextprotocol/);
    assert.match(await runModule(cwd, USE_GITLAB, { PATH: env.PATH }), /Honour Retry-After/);
  });
  await report("corpus, with only core and sqlite", async () => {
    const cwd = await installTarballs(["corpus", "core", "sqlite"], /graphql|^ky$|undici|modelcontextprotocol/);
    fs.copyFileSync(join(ROOT, "scripts/use-corpus.mjs"), join(cwd, "use-corpus.mjs"));
    assert.match(await runModule(cwd, USE_CORPUS, { PATH: env.PATH }), /acme\/widgets#7/);
  });
  await report("every entry point of every library", async () => {
    // The embeddings bring a native runtime of hundreds of megabytes, which no other package may pull in.
    const libraries = packed.filter(({ folder, manifest }) => manifest.exports && folder !== "embeddings");
    const cwd = await installTarballs(
      libraries.map(({ folder }) => folder),
      /onnxruntime/,
    );
    const imports = libraries.flatMap(({ manifest }) => entryPointsOf(manifest)).map((name) => `import "${name}";`);
    await onBothNodes((PATH) => runModule(cwd, imports.join("\n"), { PATH }));
  });
  await Promise.all([fromGit, fromGitGlobally]);
} finally {
  await world?.github.close();
  fs.rmSync(scratch, { recursive: true, force: true });
}
