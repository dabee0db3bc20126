import { existsSync, readFileSync } from "node:fs";

/** The most that this process has held. Measure in a process that did not build the corpus. */
export const peakMegabytes = () => {
  // On Linux, maxRSS starts from the size of the parent.
  const status = existsSync("/proc/self/status") ? readFileSync("/proc/self/status", "utf8") : "";
  return Math.round(Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS) / 1_024);
};
