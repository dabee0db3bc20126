import { expect, it } from "vitest";
import { pullRequestWorld } from "./support.ts";

it("redacts the body of a private key in a log, wherever the reading starts, and leaves a hash", async () => {
  const [wrapped, hash] = ["Zk9q".repeat(16), "a1".repeat(32)];
  const edge = (word) => `-----${word} RSA PRIVATE KEY-----`;
  const key = [edge("BEGIN"), wrapped, wrapped, `${"Zk9q".repeat(6)}==`, edge("END")];
  const log = [...key, key.join("\\n"), hash, ""].join("\n");
  const { pr, pullscope, read } = await pullRequestWorld(
    {},
    { checks: [{ name: "unit", conclusion: "FAILURE", log }] },
  );
  const from = async (from_line) =>
    (await pullscope.call("check_log", { url: pr.url, check: "unit", from_line })).data.text;
  expect(JSON.stringify([await from(1), await read()])).not.toContain("Zk9q");
  expect(await from(1)).toContain(`7: ${hash}`);
  expect(await from(3)).toMatch(/^3: \[redacted\]/);
});
