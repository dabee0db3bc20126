// Preloaded into a measured process, to print the most that it held. Plain JavaScript, so that Node's type stripper
// is not loaded and counted.
import { existsSync, readFileSync, writeSync } from "node:fs";

process.on("exit", () => {
  // On Linux, maxRSS starts from the size of the parent.
  const status = existsSync("/proc/self/status") ? readFileSync("/proc/self/status", "utf8") : "";
  const kibibytes = Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS);
  writeSync(2, `\npeak bytes: ${kibibytes * 1_024}\n`);
});
