import { Client as NextClient } from "@modelcontextprotocol/client";
import { StdioClientTransport as NextTransport } from "@modelcontextprotocol/client/stdio";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, onTestFinished } from "vitest";
import { MCP_SERVER } from "../../../test-support/executables.ts";
import { checkOutput } from "../../workflows/test/support.ts";

export const CLIENTS = { sdk: [Client, StdioClientTransport], client: [NextClient, NextTransport] };

/** Launches the built server and connects a real client to it. */
export const connect = async (env, { flags = [], kind = "sdk", script = MCP_SERVER } = {}) => {
  const [SomeClient, SomeTransport] = CLIENTS[kind];
  const client = new SomeClient({ name: "test", version: "1.0.0" });
  await client.connect(new SomeTransport({ command: process.execPath, args: [script, ...flags], env, cwd: env.HOME }));
  onTestFinished(() => client.close());
  return client;
};

/** A server whose `run` gives a tool's checked result, or throws the text of its error. */
export const startServer = async (env, options) => {
  const client = await connect(env, options);
  const run = async (name, input, callOptions) => {
    const result = await client.callTool({ name, arguments: input }, undefined, callOptions);
    if (result.isError) throw new Error(result.content[0].text);
    expect(JSON.parse(result.content[0].text)).toEqual(result.structuredContent);
    checkOutput(name, result.structuredContent);
    return result.structuredContent;
  };
  const finish = async (name, input) => (await run(name, { ...input, wait_ms: 50_000 })).result;
  const job = async (id, wait_ms = 0) => (await run("jobs_get", { ids: [id], wait_ms })).items[0].value;
  return { client, run, finish, job };
};
