// Runs the built corpus on sql.js in headless Chromium, served from loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { basename, delimiter, dirname, join } from "node:path";
import { json } from "node:stream/consumers";
import { build } from "esbuild";
import { ROOT } from "./packing.mjs";

const TIMEOUT_MS = 60_000;
const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

const findChromium = () => {
  const { CHROME_PATH, PATH = "" } = process.env;
  const places = CHROME_PATH
    ? [CHROME_PATH]
    : NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = places.find((path) => existsSync(path));
  if (found) return found;
  const missing = CHROME_PATH ? `There is no ${CHROME_PATH}` : `None of ${NAMES.join(", ")} is on the PATH`;
  console.error(`${missing}. Install Chromium or Chrome, or set CHROME_PATH to its executable.`);
  process.exit(1);
};

const PAGE = `<!doctype html><script type="module">
const outcome = await import("/bundle.js")
  .then(({ storeAndSearch }) => storeAndSearch({ locateFile: (file) => "/" + file }))
  .then((found) => ({ found, browser: navigator.userAgent }), (error) => ({ error: String(error.stack ?? error) }));
await fetch("/outcome", { method: "POST", body: JSON.stringify(outcome) });
</script>`;

/** As an application's bundler would: an import of Node's own modules fails here. */
const bundle = async () => {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, "scripts/use-corpus.mjs")],
    alias: { "@pullscope/corpus": join(ROOT, "packages/corpus/dist/index.js") },
    bundle: true,
    format: "esm",
    platform: "browser",
    write: false,
  });
  return outputFiles[0].contents;
};

const serve = async (script, onOutcome) => {
  const sqlJs = dirname(createRequire(join(ROOT, "packages/sqlite/package.json")).resolve("sql.js"));
  const server = createServer(async (request, response) => {
    const send = (type, body) => response.writeHead(200, { "content-type": type }).end(body);
    const wasm = join(sqlJs, basename(request.url));
    if (request.url === "/") return send("text/html", PAGE);
    if (request.url === "/bundle.js") return send("text/javascript", script);
    if (wasm.endsWith(".wasm") && existsSync(wasm)) return send("application/wasm", readFileSync(wasm));
    if (request.url === "/outcome") onOutcome(await json(request));
    response.writeHead(request.url === "/outcome" ? 204 : 404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
};

const launch = (executable, profile, url) =>
  spawn(
    executable,
    [
      "--headless",
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      `--user-data-dir=${profile}`,
      // Chromium refuses to start as root with its sandbox on.
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
      url,
    ],
    { stdio: ["ignore", "ignore", "pipe"] },
  );

const executable = findChromium();
const script = await bundle();
let settle;
const settled = new Promise((resolve) => {
  settle = resolve;
});
const server = await serve(script, settle);
const profile = mkdtempSync(join(tmpdir(), "pullscope-browser-"));
const browser = launch(executable, profile, `http://127.0.0.1:${server.address().port}/`);
let log = "";
browser.stderr.on("data", (chunk) => {
  log += chunk;
});
const ended = once(browser, "close").then(
  () => settle({ error: `${executable} ended early.\n${log}` }),
  (error) => settle({ error: `${executable} did not start: ${error.message}` }),
);
setTimeout(() => settle({ error: `The page did not answer in ${TIMEOUT_MS / 1000} s.\n${log}` }), TIMEOUT_MS).unref();

const outcome = await settled;
browser.kill();
await ended;
server.close().closeAllConnections();
rmSync(profile, { recursive: true, force: true, maxRetries: 5 });

if (outcome.error) {
  console.error(`The corpus did not work in the browser: ${outcome.error}`);
  process.exitCode = 1;
} else {
  console.log(`The corpus stored threads and found ${outcome.found} in ${/\w*Chrome\/\d+/.exec(outcome.browser)}.`);
}
