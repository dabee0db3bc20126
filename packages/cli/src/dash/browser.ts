import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter } from "node:path";

const OPENERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "open",
  win32: "rundll32 url.dll,FileProtocolHandler",
};

/** A browser that is still running after this long has started well. */
const SETTLE_MS = 1_000;

const commandLine = (browser: string, url: string): Array<string> => {
  const parts = existsSync(browser) ? [browser] : browser.trim().split(/\s+/);
  return parts.some((part) => part.includes("%s"))
    ? parts.map((part) => part.replaceAll("%s", () => url))
    : [...parts, url];
};

/** Gives why it failed, or null. */
const launch = ([command = "", ...args]: ReadonlyArray<string>, env: NodeJS.ProcessEnv) =>
  new Promise<string | null>((resolve) => {
    spawn(command, args, { env, stdio: "ignore", detached: true })
      .on("error", ({ code }: NodeJS.ErrnoException) =>
        resolve(`${command} ${code === "ENOENT" ? "was not found" : `did not start (${code})`}`),
      )
      .on("exit", (status, signal) => resolve(status === 0 ? null : `${command} ended with ${status ?? signal}`))
      .unref();
    setTimeout(resolve, SETTLE_MS, null).unref();
  });

/** `BROWSER` is, by convention, a list of commands to try in turn, in which `%s` stands for the URL. */
export const openInBrowser = async (link: string, env: NodeJS.ProcessEnv): Promise<void> => {
  const url = URL.canParse(link) ? new URL(link) : null;
  if (url?.protocol !== "https:" && url?.protocol !== "http:") {
    throw new Error(`Only http and https links are opened, and this is neither: ${link}`);
  }
  const named = (env.BROWSER ?? "").split(delimiter).filter((browser) => browser.trim() !== "");
  let failure: string | null = null;
  for (const browser of named.length > 0 ? named : [OPENERS[process.platform] ?? "xdg-open"]) {
    failure = await launch(commandLine(browser, url.href), env);
    if (failure === null) return;
  }
  throw new Error(`Cannot open ${url.href}: ${failure}. Set BROWSER to your browser's command.`);
};
