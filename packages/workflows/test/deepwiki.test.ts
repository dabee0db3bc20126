import { expect, it } from "vitest";
import { startFakeDeepWiki } from "../../../test-support/fake-deepwiki.ts";
import { temporaryFolder, times } from "../../../test-support/world.ts";
import { openPullscope } from "./support.ts";

const PROSE = times(600, (n) => `Section ${n}: "🦀" \\ 日本語`).join("\n");

const setUp = async (options) => {
  const deepwiki = await startFakeDeepWiki({ wikis: { "acme/widgets": { contents: PROSE } }, ...options });
  const env = { HOME: temporaryFolder(), ...deepwiki.env };
  const ask = (input, pullscope) =>
    pullscope.call("research.query_deepwiki", { repositories: ["acme/widgets"], max_chars: 4_000, ...input });
  return { deepwiki, ask, open: () => openPullscope({ env }) };
};

it.each([{ action: "contents" }, { action: "question", question: "How?" }])(
  "pages the long reply to %j within the budget, asking DeepWiki once",
  async (input) => {
    const { deepwiki, ask, open } = await setUp({ reply: () => PROSE });
    const pullscope = open();
    const pages = [];
    let cursor: string | undefined;
    do {
      const { data, result } = await ask({ ...input, ...(cursor && { cursor }) }, pullscope);
      expect(result.content[0].text.length).toBeLessThanOrEqual(4_000);
      expect([data.provenance, data.text.isWellFormed()]).toEqual(["derived_external", true]);
      pages.push(data.text);
      cursor = data.next_cursor;
    } while (cursor);
    expect(pages.join("")).toBe(PROSE);
    expect(deepwiki.calls).toHaveLength(1);
  },
);

it("refuses a cursor into prose that has since changed", async () => {
  const { deepwiki, ask, open } = await setUp();
  const { data } = await ask({ action: "contents" }, open());
  deepwiki.wikis["acme/widgets"].contents = `New. ${PROSE}`;
  expect((await ask({ action: "contents", cursor: data.next_cursor }, open())).problem.reason).toBe("invalid_cursor");
});

it("gives an error, not prose, for a repository that DeepWiki lacks", async () => {
  const { ask, open } = await setUp();
  expect((await ask({ action: "contents", repositories: ["acme/other"] }, open())).result.isError).toBe(true);
});
