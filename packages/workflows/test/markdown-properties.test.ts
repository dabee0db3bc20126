import { revealHidden, singleLine } from "@pullscope/core";
import { Parser } from "commonmark";
import { describe, expect, it } from "vitest";
import { seeded, seeds, times } from "../../../test-support/world.ts";
import { code, fenced, inline, link } from "../src/kit/reply/markdown.ts";
import { pullRequestWorld } from "./support.ts";

const VISIBLE = [
  ...["\n", "\n", "\n\n", " ", "    ", "\t", "`", "`", "```", "`".repeat(9), "~~~", "~".repeat(11), "\\", "é", "😀"],
  ...["# ", "## FORGED", "===", "---", "- ", "1. ", "> ", "*", "<h1>", "<!--", "-->", "<pre>", "&lt;", "FORGED"],
  ...["[", "]", "(", ")", "![a](//forged.invalid)", "[a]: //forged.invalid", "<https://forged.invalid>"],
];
const ANY = [...VISIBLE, "\r", "\r\n", "\0", "\f", "\x1b[2J", "\u0085", "\u2028", "\u202e", "\u200b", "\ufeff"];

const nodesOf = (markdown) => {
  const nodes = [];
  const walker = new Parser().parse(markdown).walker();
  for (let step = walker.next(); step; step = walker.next()) if (step.entering) nodes.push(step.node);
  return nodes;
};

const WORDS = new Set(["text", "code", "emph", "strong", "softbreak"]);
const structureOf = (markdown) => nodesOf(markdown).flatMap(({ type }) => (WORDS.has(type) ? [] : [type]));
const literals = (markdown, type) => nodesOf(markdown).flatMap((node) => (node.type === type ? [node.literal] : []));
const asBlock = (text) => (text.endsWith("\n") ? text : `${text}\n`);

describe.each(seeds(1))("as CommonMark reads it: seed %i", (seed) => {
  const draws = (pieces, most) => {
    const random = seeded(seed);
    return times(500, () => times(2, () => random.text(pieces, most)));
  };

  it("a fence holds all of a text, and changes only what is hidden", () => {
    for (const [text] of draws(VISIBLE, 20)) expect(literals(fenced(text), "code_block")).toEqual([asBlock(text)]);
    for (const [text] of draws(ANY, 20)) {
      const markdown = `Quoted:\n${fenced(text)}\n## After`;
      expect(structureOf(markdown), markdown).toEqual(["document", "paragraph", "code_block", "heading"]);
      expect(literals(markdown, "code_block")).toEqual([asBlock(revealHidden(text))]);
    }
  });

  it("a code span holds all of a name, and leaves the next one whole", () => {
    for (const names of draws(ANY, 4)) {
      const markdown = `In ${names.map(code).join(" and ")}`;
      expect(literals(markdown, "code"), markdown).toEqual(names.map((name) => singleLine(name) || " "));
    }
  });

  it("words in a line open no block, HTML or link, and spoil nothing after them", () => {
    for (const [first, second] of draws(ANY, 5)) {
      const markdown = `- Said\n  ${inline(first) || "nothing"}\n  and ${inline(second)} ${code("<h1>")}`;
      expect(structureOf(markdown), markdown).toEqual(["document", "list", "item", "paragraph"]);
      expect(literals(markdown, "code").at(-1), markdown).toBe("<h1>");
    }
  });

  it("a link stays one link to its own host", () => {
    for (const [label, rest] of draws(ANY, 5)) {
      const markdown = `${link(code(label), `https://ci.invalid/${rest}?${rest}`)} ${code("<h1>")}`;
      expect(structureOf(markdown), markdown).toEqual(["document", "paragraph", "link"]);
      expect(nodesOf(markdown)[2].destination).toMatch(/^https:\/\/ci\.invalid\//);
    }
  });

  it("a pull request's reply has the same structure whatever strangers wrote in it", async () => {
    const { repo, read } = await pullRequestWorld({}, {});
    const replyTo = async (text) => {
      const path = text();
      const { url: prUrl } = repo.addPullRequest({
        title: text(),
        body: text(),
        files: [{ path, patch: `@@ -1 +1 @@\n+${text()}` }],
        comments: [{ body: text() }],
        reviews: [{ state: "CHANGES_REQUESTED", body: text() }],
        threads: [{ path, comments: [{ body: text() }, { body: text() }] }],
        checks: [{ name: text(), conclusion: "FAILURE", summary: text(), log: `error: ${text()}` }],
      });
      return [await read({ prUrl }), await read({ prUrl }, "analyze_pr")].map((reply) => structureOf(reply.text));
    };
    const plain = await replyTo(() => "plain");
    expect(plain[0].filter((type) => type === "code_block")).toHaveLength(7);
    const random = seeded(seed);
    for (let round = 0; round < 6; round++) {
      expect(await replyTo(() => `${random.text(ANY, 4)}\nplain${random.text(ANY, 4)}`.replace("<!--", ""))).toEqual(
        plain,
      );
    }
  });
});
