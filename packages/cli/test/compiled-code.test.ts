import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { CLI } from "../../../test-support/executables.ts";

const setUp = () => {
  const temp = mkdtempSync(join(tmpdir(), "pullscope-test-"));
  onTestFinished(() => rmSync(temp, { recursive: true, force: true }));
  const folder = join(temp, `pullscope-code-${process.getuid?.()}`);
  const run = (args = ["completions", "bash"], variables = {}) => {
    const env = { HOME: temp, PULLSCOPE_HOME: temp, TMPDIR: temp, ...variables };
    const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], { env, encoding: "utf8" });
    return { status, stdout, stderr };
  };
  return { temp, folder, run, saved: () => readdirSync(folder).map((name) => join(folder, name)) };
};

describe.skipIf(process.platform === "win32")("compiled code", () => {
  it("is saved once, used again, and replaced when it is another build's or cut short", () => {
    const { run, saved } = setUp();
    const first = run();
    expect(first).toMatchObject({ status: 0, stderr: "" });
    const [file = ""] = saved();
    const [{ ino }, bytes] = [statSync(file), readFileSync(file)];
    expect(run()).toEqual(first);
    expect(saved().map((it) => statSync(it).ino)).toEqual([ino]);

    for (const spoiled of [Buffer.from(bytes).fill("x", 3, 9), bytes.subarray(0, 1_000)]) {
      writeFileSync(file, spoiled);
      expect(run()).toEqual(first);
      expect(readFileSync(file).subarray(0, 2_000).equals(spoiled.subarray(0, 2_000))).toBe(false);
    }
  });

  it("is not saved after a usage error, or in a folder that others may write to", () => {
    const { folder, run, saved } = setUp();
    mkdirSync(folder, { mode: 0o700 });
    expect(run(["nonsense"]).status).toBe(2);
    chmodSync(folder, 0o777);
    expect(run().status).toBe(0);
    expect(saved()).toEqual([]);
  });

  it("is done without when it is switched off, or the temp folder cannot be written", () => {
    const { temp, run } = setUp();
    expect(run(undefined, { NODE_DISABLE_COMPILE_CACHE: "1" }).status).toBe(0);
    expect(readdirSync(temp)).toEqual([]);
    expect(run(undefined, { TMPDIR: join(CLI, "no-folder") })).toMatchObject({ status: 0, stderr: "" });
  });
});
