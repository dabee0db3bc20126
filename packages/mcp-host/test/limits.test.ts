import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { describe, expect, it } from "vitest";
import { MCP_SERVER, runCli, startScript } from "../../../test-support/executables.ts";
import { listen } from "../../../test-support/loopback.ts";
import { startWorld, times, writeFiles } from "../../../test-support/world.ts";
import { connect } from "./support.ts";

const capped = async (more = {}) => ({
  ...(await startWorld()).env,
  NODE_OPTIONS: "--max-old-space-size=96",
  ...more,
});

const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);

/** Answers every request with JSON that never ends. */
const endless = async (start, piece) => {
  const { url } = await listen((_, response) => {
    response.writeHead(200, { "content-type": "application/json" }).write(start);
    const chunk = piece.repeat(65_536);
    const chunks = function* () {
      for (;;) yield chunk;
    };
    // It ends when the client hangs up.
    pipeline(Readable.from(chunks()), response).catch(() => {});
  });
  return url;
};

describe("with a heap of 96 MB", () => {
  it("refuses each message past a limit by its id, and answers the next", async () => {
    const call = (threads) =>
      `"method":"tools/call","params":{"name":"corpus_get_threads","arguments":{"threads":${threads}}}`;
    const input = [
      `{"jsonrpc":"2.0","id":1,${call(`["${"x".repeat(40e6)}"]`)}}`,
      `{${call(nested(3e6))},"jsonrpc":"2.0","id":2}`,
      `{${call(`[${"{},".repeat(2e6)}{}]`)},"id":"third","jsonrpc":"2.0"}`,
      `{"jsonrpc":"2.0","id":4,${call(`[${"0,".repeat(90_000)}0]`)}}`,
      `{"jsonrpc":"2.0","id":5,${call(`[${"0,".repeat(9_000)}0]`)}}`,
      `{"jsonrpc":"2.0","id":6,${call(`["${"x".repeat(8e6)}"]`)}}`,
      `{"jsonrpc":"2.0","id":7,${call(JSON.stringify(times(100, (n) => `acme/widgets#${n + 1}`)))}}\n`,
    ].join("\n");
    const { status, stdout } = await startScript(MCP_SERVER, [], { env: await capped(), input }).finished;
    const replies = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const said = replies.map(({ id, error, result }) => [id, error?.message ?? result.content[0].text]);
    expect([status, Object.fromEntries(said)]).toEqual([
      0,
      {
        1: expect.stringContaining("larger than 8 MiB"),
        2: expect.stringContaining("nested more than 64 deep"),
        third: expect.stringContaining("more than 100000 values"),
        4: expect.stringContaining("more than 10000 values"),
        5: expect.stringContaining("Invalid arguments"),
        6: expect.stringContaining("at most 4096 characters"),
        7: expect.stringContaining("acme/widgets#100"),
      },
    ]);
  });

  it("tells a real client that its call was too large", async () => {
    const client = await connect(await capped());
    const call = client.callTool({ name: "corpus_search_threads", arguments: { query: "x".repeat(11e6) } });
    await expect(call).rejects.toThrow("larger than 8 MiB");
    expect((await client.listTools()).tools).not.toEqual([]);
  });

  it.each(
    [
      ["long", `"${"x".repeat(9e6)}"`, "larger than 8 MiB"],
      ["deep", nested(3e6), "nested more than 64 deep"],
    ].map(([name, input, message]) => ({ name, input, message })),
  )("pullscope call refuses $name input", async ({ input, message }) => {
    const env = await capped();
    writeFiles(env.HOME, { "input.json": input });
    const { status, stderr } = await runCli(["call", "corpus_get_threads", "--input", "input.json"], { env });
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });

  it.each([
    ["length", '"', "x", /passed \d+ bytes/],
    ["depth", "[", "[", /nested more than 64 deep/],
    ["width", "[", "{},", /more than \d+ values/],
  ])("refuses a reply of endless %s from GitHub or DeepWiki", async (_, start, piece, message) => {
    const url = await endless(start, piece);
    const client = await connect(await capped({ GITHUB_API_URL: url, PULLSCOPE_DEEPWIKI_URL: url }));
    for (const [name, input] of [
      ["github_pr_context", { prUrl: "acme/widgets#1" }],
      ["research_query_deepwiki", { action: "structure", repositories: ["acme/widgets"] }],
    ]) {
      expect((await client.callTool({ name, arguments: input })).content[0].text).toMatch(message);
    }
  });
});
