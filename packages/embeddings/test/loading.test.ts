import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { modelFiles, startFakeHub, writeModel } from "../../../test-support/fake-hub.ts";
import { listen } from "../../../test-support/loopback.ts";
import { temporaryFolder } from "../../../test-support/world.ts";
import { loadModel } from "../src/index.ts";

const load = async (options) => {
  const model = await loadModel({ model: "acme/tiny", env: {}, ...options });
  onTestFinished(model.close);
  return model;
};
const refusal = (reason, message) => ({ reason, message: expect.stringContaining(message) });

test("downloads only when allowed, and only once", async () => {
  const { env, requests } = await startFakeHub();
  await expect(load({ env })).rejects.toMatchObject(refusal("model_not_downloaded", "pullscope embed"));
  const offline = { ...env, HF_HUB_OFFLINE: "1" };
  await expect(load({ env: offline, download: true })).rejects.toMatchObject(
    refusal("model_not_downloaded", "HF_HUB_OFFLINE"),
  );
  expect(requests).toEqual([]);

  const model = await load({ env: { ...env, HF_TOKEN: "hf_x" }, download: true });
  expect([...(await model.embed("An orphan"))]).toEqual([1, 0]);
  expect(requests.splice(0).map(({ method, headers }) => `${method} ${headers.authorization}`)).toEqual(
    Array(4).fill("GET Bearer hf_x"),
  );
  expect((await load({ env, download: true })).id).toBe(model.id);
  expect(requests).toEqual([]);
});

test("knows a model by its files, in a folder or in the cache of the hub's own tools", async () => {
  const HF_HOME = temporaryFolder();
  writeModel({ "refs/main": "abc" }, join(HF_HOME, "hub/models--acme--tiny"));
  writeModel(modelFiles(), join(HF_HOME, "hub/models--acme--tiny/snapshots/abc"));
  const { id } = await load({ env: { HF_HOME } });
  const home = temporaryFolder();
  writeModel(modelFiles(), join(home, "my/model"));
  expect((await load({ model: "my/model", cwd: home })).id).toBe(id);
  expect((await load({ model: "~/my/model", env: { HOME: home } })).id).toBe(id);
  expect((await load({ model: writeModel(modelFiles(["a b", "c"])) })).id).not.toBe(id);
});

test("a download that breaks off leaves no part of a file, and the next one works", async () => {
  let broken = true;
  const intercept = (request, response) => {
    if (!broken || !request.url.endsWith("/model.onnx")) return false;
    response.writeHead(200, { "content-length": 999 }).write("ab", () => response.destroy());
    return true;
  };
  const { env } = await startFakeHub({ intercept });
  await expect(load({ env, download: true })).rejects.toMatchObject({
    status: "retryable",
    reason: "model_download_failed",
  });
  expect(readdirSync(env.HF_HOME, { recursive: true }).filter((path) => path.includes("model.onnx"))).toEqual([]);
  broken = false;
  expect(await (await load({ env, download: true })).embed("crash")).toHaveLength(2);
});

test("goes through HTTPS_PROXY", async () => {
  const { server, address } = await listen();
  const tunnels = [];
  server.on("connect", (request, socket) => {
    tunnels.push(request.url);
    socket.end("HTTP/1.1 502 Bad Gateway\r\n\r\n");
  });
  const env = { HF_HOME: temporaryFolder(), HF_ENDPOINT: `https://${address}`, HTTPS_PROXY: address };
  await expect(load({ env, download: true })).rejects.toMatchObject(refusal("model_download_failed", "HTTPS_PROXY"));
  expect(tunnels).toEqual([address]);
});

test("says what is wrong with a name, a folder or a file", async () => {
  const { env } = await startFakeHub();
  const loading = (model) => expect(load({ model, env, download: true })).rejects;
  await loading("acme/other").toMatchObject(refusal("model_not_found", "Check its name"));
  await loading(temporaryFolder()).toMatchObject(refusal("model_not_found", "tokenizer.json"));
  await loading("./missing").toMatchObject(refusal("model_not_found", "There is no model in"));
  await loading(writeModel({ ...modelFiles(), "onnx/model.onnx": "<html>" })).toMatchObject(
    refusal("invalid_model", "model.onnx"),
  );
});
