import { existsSync, realpathSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";

export interface Launch {
  readonly command: string;
  readonly args: ReadonlyArray<string>;
}

/**
 * Desktop clients do not get the shell's PATH, so Node is named in full. A link such as Homebrew's outlives an upgrade,
 * unlike the versioned file behind it; fnm's links last only as long as one shell.
 */
const lastingNode = (): string =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => isAbsolute(folder) && !folder.includes("fnm_multishells"))
    .map((folder) => join(folder, "node"))
    .find((path) => existsSync(path) && realpathSync(path) === process.execPath) ?? process.execPath;

/** How to start the server of the copy that is running now. */
export const launchOfThisCopy = (flags: ReadonlyArray<string>): Launch => ({
  command: lastingNode(),
  args: [realpathSync(process.argv[1] ?? ""), "mcp", ...flags],
});

/** Running setup again must not lift a restriction such as `--read-only`. */
export const keepServerFlags = ({ command, args }: Launch, oldArgs: unknown): Launch => {
  const old = Array.isArray(oldArgs) ? oldArgs.map(String) : [];
  const kept = old.filter((arg, index) =>
    /^--tool-names\b/.test(arg) || old[index - 1] === "--tool-names"
      ? !args.includes("--tool-names")
      : /^--(read-only|offline)$/.test(arg),
  );
  return { command, args: [...new Set([...args.slice(0, 2), ...kept, ...args.slice(2)])] };
};
