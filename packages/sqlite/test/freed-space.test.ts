import { execFileSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { createFile, inspect, startChild } from "./support.ts";

// Only Linux can lift the file-size limit of a running process.
describe.runIf(process.platform === "linux")("once space is freed", () => {
  it.each([
    ["native", false, ["kept", "later"]],
    ["sqljs", false, ["kept", "later"]],
    ["sqljs", true, ["kept", "large", "later"]],
  ])("%s writes again in the same process (deferred: %s)", async (engine, deferred, texts) => {
    const path = await createFile(engine);
    const child = startChild("overflowThenGoOn", { path, engine, size: 1_000_000, deferred }, { fileBlocks: 400 });
    await child.printed(1);
    execFileSync("prlimit", [`--pid=${child.pid}`, "--fsize=unlimited"]);
    child.proceed();
    const { lines } = await child.finished;
    expect(lines[0].reason).toBe(deferred ? undefined : "disk_full");
    expect(lines[1]).toMatchObject({ changes: 1 });
    expect(inspect(path)).toEqual({ integrity: "ok", texts });
  });
});
