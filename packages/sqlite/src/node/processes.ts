import { createHash } from "node:crypto";
import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { systemCode } from "../errors.ts";

const UNKNOWN_START = "x";

const orEmpty = (read: () => string) => {
  try {
    return read();
  } catch {
    return "";
  }
};

const digest = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 10);

/** Only Linux tells this cheaply. The start time tells a process from a later one with the same pid. */
const inspect = (pid: number) => {
  const stat = orEmpty(() => readFileSync(`/proc/${pid}/stat`, "utf8"));
  if (stat === "") return undefined;
  // The command's name comes first, in parentheses, and may hold anything.
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  const boot = orEmpty(() => readFileSync("/proc/sys/kernel/random/boot_id", "utf8"));
  return { exited: fields[0] === "Z" || fields[0] === "X", start: digest(`${boot} ${fields[19]}`) };
};

let self: string | undefined;

/** Names this process to others, in characters that are safe in a file name. */
export const thisProcess = (): string => {
  // Containers may share a host name and a volume, yet not see each other's pids.
  self ??= [
    digest(hostname() + orEmpty(() => readlinkSync("/proc/self/ns/pid"))),
    process.pid,
    inspect(process.pid)?.start ?? UNKNOWN_START,
  ].join("-");
  return self;
};

/**
 * Whether the process that `thisProcess` named still runs. `unknown` is for one on another machine, and for a pid
 * that exists but may have been reused.
 */
export const processState = (name: string): "alive" | "dead" | "unknown" => {
  if (name === thisProcess()) return "alive";
  const [machine, pid, start] = name.split("-");
  if (!thisProcess().startsWith(`${machine}-`) || !(Number(pid) > 0)) return "unknown";
  try {
    process.kill(Number(pid), 0);
  } catch (error) {
    if (systemCode(error) === "ESRCH") return "dead";
  }
  const found = inspect(Number(pid));
  if (!found || start === UNKNOWN_START) return "unknown";
  return found.exited || found.start !== start ? "dead" : "alive";
};
