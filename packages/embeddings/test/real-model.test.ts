import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { runCli } from "../../../test-support/executables.ts";
import { startWorld } from "../../../test-support/world.ts";
import { DEFAULT_MODEL, loadModel } from "../src/index.ts";

/** Kept between runs. */
const HF_HOME = fileURLToPath(new URL("../../../node_modules/.cache/huggingface", import.meta.url));

test("the real model finds a report that shares no word with the question", { timeout: 300_000 }, async ({ skip }) => {
  const signal = AbortSignal.timeout(120_000);
  const model = await loadModel({ download: true, env: { ...process.env, HF_HOME }, signal }).catch((error) => {
    if (!/^model_(not_|download_)/.test(error.reason)) throw error;
    const notice = `Skipped, as ${DEFAULT_MODEL} could not be downloaded: ${error.message}`;
    console.warn(notice);
    return skip(notice);
  });
  onTestFinished(model.close);
  expect(Math.hypot(...(await model.embed("word ".repeat(1_000))))).toBeCloseTo(1);

  const world = await startWorld();
  const repo = world.github.addRepository("acme/widgets");
  for (const title of [
    "Dark theme hides the cursor",
    "Child process is not killed on exit",
    "Export drops the timezone",
  ]) {
    repo.addIssue({ title, body: "" });
  }
  const env = { ...world.env, HF_HOME, HF_HUB_OFFLINE: "1" };
  const cli = async (...args) => {
    const { status, stdout, stderr } = await runCli(args, { env });
    expect(status, stderr).toBe(0);
    return stdout;
  };
  const ask = (text) => cli("precedents", "acme/widgets", "--text", text);
  const question = "subprocess keeps running after quitting";
  await cli("sync", "acme/widgets", "--state", "all");
  expect(await ask(question)).toBe("Nothing like it.\n");
  expect(await cli("embed", "acme/widgets")).toMatch(/acme\/widgets +3 +3 +0 +Xenova/);
  expect(await ask(question)).toMatch(/STILL OPEN.*\nacme\/widgets#2 .*\n +alike in meaning\n$/);
  expect(await ask("tomato plants have yellow leaves")).not.toMatch(/strong|possible/);
  // With its telemetry on, the runtime keeps a device id in the home folder.
  expect(readdirSync(env.HOME, { recursive: true }).filter((path) => /onnxruntime|microsoft/i.test(path))).toEqual([]);
});
