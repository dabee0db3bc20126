import { formatThreadRef, parseThreadRef } from "@pullscope/core";
import { decodeUserText } from "@pullscope/workflows";
import { expect, it } from "vitest";
import { seeded, seeds, times } from "../../../test-support/world.ts";
import { parseRefList } from "../src/ref-list.ts";

it.each(seeds(1))("reads every ref of a list and nothing else, however it is laid out: seed %i", (seed) => {
  const { below, pick, text } = seeded(seed);
  for (let round = 0; round < 300; round++) {
    const refs = times(1 + below(6), () => `a${text([..."b-1"], 4)}/w${text([..."x._-"], 4)}#${1 + below(999)}`);
    const written = refs.map((ref) => {
      const url = `https://github.com/${ref.replace("#", pick(["/pull/", "/issues/"]))}`;
      return pick([ref, url, `${url}#issuecomment-1`, `${url}/files?w=1`]);
    });
    const newline = pick(["\n", "\r\n", "\r"]);
    const comment = () => pick(["", " # not/this#1", `${newline}#not/this#2${newline}`]);
    const list = pick([
      written.join(pick([" ", ",", ", ", ";", "\t"])),
      written.map((ref) => `${ref}${comment()}`).join(newline),
      written.map((ref) => `${pick(["-", "*"])} ${pick([ref, `<${ref}>`, `\`${ref}\``])}${comment()}`).join(newline),
      JSON.stringify(written, null, pick([0, 2])),
    ]);
    const bytes = pick([Buffer.from(list), Buffer.from(`\ufeff${list}`), Buffer.from(`\ufeff${list}`, "utf16le")]);
    const read = parseRefList(decodeUserText(bytes)).map((word) => parseThreadRef(word).success);
    expect(
      read.map((ref) => ref && formatThreadRef(ref)),
      JSON.stringify(list),
    ).toEqual(refs);
  }
});
