import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { CLI, MCP_SERVER, startScript } from "../../../test-support/executables.ts";
import { listenStalling } from "../../../test-support/stalling.ts";
import { startWorld } from "../../../test-support/world.ts";

const stalledGitHub = async () => {
  const { env } = await startWorld();
  const server = await listenStalling((_request, _response, stall) => stall());
  const stalling = () => vi.waitFor(() => expect(server.stalled).not.toEqual([]), 15_000);
  return { server, stalling, env: { ...env, GITHUB_API_URL: server.url, GITHUB_GRAPHQL_URL: `${server.url}/graphql` } };
};

test("a command whose terminal closes ends in good order", async () => {
  const { env, stalling } = await stalledGitHub();
  const { child, finished } = startScript(CLI, ["pr", "acme/widgets#1"], { env });
  await stalling();
  child.kill("SIGHUP");
  expect(await finished).toMatchObject({ status: 130, stderr: expect.stringContaining("Interrupted") });
});

describe("in the middle of a call, the server", () => {
  const startCall = async () => {
    const { env, server, stalling } = await stalledGitHub();
    const child = spawn(process.execPath, [MCP_SERVER], { env, cwd: env.HOME });
    onTestFinished(() => child.kill("SIGKILL"));
    const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
    send({
      id: 1,
      method: "tools/call",
      params: { name: "github_pr_context", arguments: { prUrl: "acme/widgets#1" } },
    });
    await stalling();
    // A call that went on would time out and send its request again.
    const exited = once(child, "close").then(([status]) => ({ status, requests: server.stalled.length }));
    return { child, send, exited };
  };

  test("exits when its input closes, and says why the call has no answer", async () => {
    const { child, exited } = await startCall();
    child.stdin.end();
    const { id, result } = JSON.parse((await child.stdout.toArray()).join(""));
    expect([id, result.isError, result.content[0].text]).toEqual([1, true, expect.stringMatching(/input was closed/)]);
    expect(await exited).toEqual({ status: 0, requests: 1 });
  });

  test("exits when nobody reads its output", async () => {
    const { child, send, exited } = await startCall();
    child.stdout.destroy();
    send({ id: 2, method: "ping" });
    expect(await exited).toEqual({ status: 0, requests: 1 });
  });
});
