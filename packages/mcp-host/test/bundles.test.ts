import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { connect as connectTo } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { TLSSocket } from "node:tls";
import { describe, expect, it } from "vitest";
import { runCli } from "../../../test-support/executables.ts";
import { startFakeDeepWiki } from "../../../test-support/fake-deepwiki.ts";
import { listen } from "../../../test-support/loopback.ts";
import { startWorld, temporaryFolder, times, writeFiles } from "../../../test-support/world.ts";
import { connect } from "./support.ts";

const TITLE = "Read only with a token";
const REF = "acme/widgets#1";

const withOpenssl = it.skipIf(spawnSync("openssl", ["version"]).error);

const privateWorld = async (pr = {}) => {
  const world = await startWorld();
  world.github.addRepository("acme/widgets", { private: true }).addPullRequest({ title: TITLE, ...pr });
  return world;
};

/** Ends TLS in each tunnel and passes the rest to the fake, which speaks only http and so is reached in no other way. */
const proxyTo = async (fake) => {
  const folder = temporaryFolder();
  const request = "req -x509 -newkey rsa:2048 -nodes -days 1 -keyout key -out cert -subj /CN=localhost";
  execFileSync("openssl", [...request.split(" "), "-addext", "subjectAltName=IP:127.0.0.1"], {
    cwd: folder,
    stdio: "ignore",
  });
  const [key, cert] = ["key", "cert"].map((name) => readFileSync(join(folder, name)));
  const { server, url } = await listen((_, response) => response.end());
  server.on("connect", (_, socket) => {
    socket.write("HTTP/1.1 200 Connection established\r\n\r\n");
    const secure = new TLSSocket(socket, { isServer: true, key, cert });
    pipeline(secure, connectTo(Number(new URL(fake.url).port), "127.0.0.1"), secure, () => {});
  });
  return { HTTPS_PROXY: url, NODE_EXTRA_CA_CERTS: join(folder, "cert") };
};

const overCli = async (env) => {
  const { stdout, stderr } = await runCli(["pr", REF], { env });
  return stdout + stderr;
};

const overMcp = async (env) =>
  (await (await connect(env)).callTool({ name: "github_pr_context", arguments: { prUrl: REF } })).content[0].text;

describe.each([
  ["CLI", overCli],
  ["server", overMcp],
])("the built %s", (_, read) => {
  withOpenssl("reads over TLS through HTTPS_PROXY", async () => {
    const { github, env } = await privateWorld();
    const GITHUB_API_URL = env.GITHUB_API_URL.replace("http:", "https:");
    const proxied = { ...env, GITHUB_API_URL, ...(await proxyTo(github)) };
    expect(await read(proxied)).toContain(TITLE);
    expect(await read({ ...proxied, NO_PROXY: "127.0.0.1" })).toContain("Network error");
  });

  it("falls back on gh auth token", async () => {
    const { github, env } = await privateWorld();
    const { GH_TOKEN: _, ...tokenless } = { ...env, PATH: temporaryFolder() };
    expect(await read(tokenless)).toContain("Not found");
    writeFiles(tokenless.PATH, { gh: `#!/bin/sh\n[ "$1 $2" = "auth token" ] && echo ${github.token}\n` });
    chmodSync(join(tokenless.PATH, "gh"), 0o755);
    expect(await read(tokenless)).toContain(TITLE);
  });
});

withOpenssl("asks DeepWiki over TLS through HTTPS_PROXY", async () => {
  const deepwiki = await startFakeDeepWiki({ wikis: { "acme/widgets": { structure: "Three pages" } } });
  const PULLSCOPE_DEEPWIKI_URL = deepwiki.url.replace("http:", "https:");
  const client = await connect({ ...(await startWorld()).env, PULLSCOPE_DEEPWIKI_URL, ...(await proxyTo(deepwiki)) });
  const input = { action: "structure", repositories: ["acme/widgets"] };
  const { content } = await client.callTool({ name: "research_query_deepwiki", arguments: input });
  expect(content[0].text).toContain("Three pages");
});

it("gives a real client under 8 MiB of a pull request that holds more", async () => {
  const { env } = await privateWorld({ comments: times(70, () => ({ body: "漢".repeat(60_000) })) });
  const input = { prUrl: REF, format: "json", max_chars: 2e6 };
  const result = await (await connect(env)).callTool({ name: "github_pr_context", arguments: input });
  expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThan(8 * 1024 * 1024);
  expect(result.structuredContent.next_cursor).toEqual(expect.any(String));
  expect(result.ephemeral.json_data.notice).toContain("8 MiB");
});
