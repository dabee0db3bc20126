import { describe, expect, it } from "vitest";
import { damaged } from "../../../test-support/cursors.ts";
import { seeded, seeds, times } from "../../../test-support/world.ts";
import { pullRequestWorld } from "./support.ts";

describe.each(seeds(1))("github_pr_context's cursor: seed %i", (seed) => {
  const start = async () => {
    const random = seeded(seed);
    let marks = 0;
    const body = () =>
      times(1 + random.below(40), () => `§${random.text(["\n", "😀", '"', "`", "word ".repeat(9)], 9)}`);
    const remark = () => {
      const lines = body();
      marks += lines.length;
      return { body: lines.join("") };
    };
    const { read } = await pullRequestWorld(
      {},
      { ...remark(), comments: times(4, remark), threads: times(3, () => ({ comments: times(2, remark) })) },
    );
    const input = () => ({ format: random.pick(["markdown", "json"]), max_chars: 4_000 + random.below(3_000) });
    return { random, read, input, marks };
  };

  it("reaches all text once, though the budget changes between pages", async () => {
    const { read, input, marks } = await start();
    const { format } = input();
    let [seen, cursor] = [0, undefined];
    do {
      const { max_chars } = input();
      const { text, data } = await read({ format, max_chars, ...(cursor && { cursor }) });
      expect(text.length).toBeLessThanOrEqual(max_chars);
      seen += text.split("§").length - 1;
      cursor = data.next_cursor;
    } while (cursor);
    expect(seen).toBe(marks);
  });

  it("gives a page within budget or invalid_cursor when it is damaged", async () => {
    const { random, read, input } = await start();
    const { next_cursor } = (await read({ max_chars: 4_000 })).data;
    for (let round = 0; round < 40; round++) {
      const call = { ...input(), cursor: damaged(next_cursor, random) };
      const { problem, text } = await read(call);
      if (problem) expect(problem.reason, call.cursor).toBe("invalid_cursor");
      else expect(text.length, call.cursor).toBeLessThanOrEqual(call.max_chars);
    }
  });
});

it("starts a thread again when the comment that the cursor points at was deleted", async () => {
  const comments = times(8, (index) => ({ body: `comment ${index}; ${"x".repeat(1_000)}` }));
  const { github, read } = await pullRequestWorld({}, { threads: [{ comments }] });
  const { data } = await read({ max_chars: 4_000 });
  github.reset();
  const head = { sha: data.pr_metadata.head_sha };
  github.addRepository("acme/widgets").addPullRequest({ threads: [{ comments: comments.slice(-1) }], head });
  expect((await read({ cursor: data.next_cursor })).text).toContain("comment 7;");
});
