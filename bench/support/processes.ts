import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { MCP_SERVER } from "../../test-support/executables.ts";

export type Env = Readonly<Record<string, string | undefined>>;

/** The Node that runs what is measured. The benchmarks themselves need the workspace's, to run TypeScript. */
export const NODE = process.env.BENCH_NODE ?? process.execPath;

/** Removed when this process exits. */
export const scratchFolder = (): string => {
  const folder = mkdtempSync(join(tmpdir(), "pullscope-bench-"));
  process.setMaxListeners(0).once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
};

/** Holds the compiled code that commands save, which another build on this machine would otherwise replace. */
const TMPDIR = scratchFolder();

/** An empty home, and nothing of the developer's own but the PATH. */
export const isolatedEnv = (variables: Env = {}) => {
  const home = scratchFolder();
  return { PATH: process.env.PATH, HOME: home, PULLSCOPE_HOME: home, TMPDIR, ...variables };
};

export const corpusIn = (env: { readonly PULLSCOPE_HOME: string }): string => join(env.PULLSCOPE_HOME, "corpus.db");

/** Gives a command's output. It throws on any other exit status, so that a quick failure is never timed as a result. */
export const run = async (command: string, args: ReadonlyArray<string>, env: Env, expected = 0): Promise<string> => {
  const child = spawn(command, args, { env, cwd: env.HOME, stdio: ["ignore", "pipe", "pipe"] });
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  if (status !== expected) throw new Error(`${command} ${args.join(" ")} exited with ${status}:\n${stderr}${stdout}`);
  return stdout;
};

/** The built MCP server, over bare JSON-RPC, so that no client library's work is timed. */
export const startServer = async (
  env: Env,
  { script = MCP_SERVER, flags = [] as Array<string>, measureMemory = true } = {},
) => {
  const preload = measureMemory ? ["--import", import.meta.resolve("./peak-memory.mjs")] : [];
  const child = spawn(NODE, [...preload, script, ...flags], { env, cwd: env.HOME });
  const stderr = text(child.stderr);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = (message: object) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  let id = 0;

  /** One at a time. Gives the reply as it was sent. */
  const request = async (method: string, params: object = {}): Promise<string> => {
    send({ id: ++id, method, params });
    const { done, value } = await lines.next();
    if (done) throw new Error(`The server ended during ${method}:\n${await stderr}`);
    return value;
  };

  /** Gives a tool's data, and throws where the tool refuses. */
  const call = async (name: string, input: object = {}) => {
    const reply = await request("tools/call", { name, arguments: input });
    const { result } = JSON.parse(reply);
    if (result === undefined || result.isError) throw new Error(`${name} failed: ${reply}`);
    return result.structuredContent ?? result.ephemeral.json_data;
  };

  /** Gives a job's items, and throws unless all are complete. */
  const finish = async (name: string, input: object = {}) => {
    const wait_ms = 50_000;
    let job = await call(name, { ...input, wait_ms });
    while (job.status === "queued" || job.status === "running") {
      job = (await call("jobs.get", { ids: [job.id], wait_ms })).items[0].value;
    }
    if (job.result?.status !== "complete") throw new Error(`${name} fell short: ${JSON.stringify(job)}`);
    return job.result.items;
  };

  /** Gives the server's peak resident memory in megabytes. */
  const close = async (): Promise<number> => {
    child.stdin.end();
    return Math.round(Number(/peak bytes: (\d+)/.exec(await stderr)?.[1]) / 1e6);
  };

  const clientInfo = { name: "bench", version: "0" };
  await request("initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo });
  send({ method: "notifications/initialized" });
  return { request, call, finish, close };
};
export type Server = Awaited<ReturnType<typeof startServer>>;
