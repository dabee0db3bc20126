import { Client as NextClient } from "@modelcontextprotocol/client";
import { StdioClientTransport as NextTransport } from "@modelcontextprotocol/client/stdio";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { onTestFinished } from "vitest";
import { MCP_SERVER } from "../../../test-support/executables.ts";

export const CLIENTS = { sdk: [Client, StdioClientTransport], client: [NextClient, NextTransport] };

/** Launches the built server and connects a real client to it. */
export const connect = async (env, { flags = [], kind = "sdk", script = MCP_SERVER } = {}) => {
  const [SomeClient, SomeTransport] = CLIENTS[kind];
  const client = new SomeClient({ name: "test", version: "1.0.0" });
  await client.connect(new SomeTransport({ command: process.execPath, args: [script, ...flags], env, cwd: env.HOME }));
  onTestFinished(() => client.close());
  return client;
};
