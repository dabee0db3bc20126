import * as Result from "effect/Result";
import { expect, test } from "vitest";
import { seeded, seeds, times } from "../../../test-support/world.ts";
import { makeBlobParser } from "../src/blob-parser.ts";
import { parseConfig, parseMergeTree, parseRefs, parseStatus, parseTree, sortedPaths } from "../src/parse.ts";

const PIECES = ["a", "src/", " ", "\t", "\n", "\r", '"', "\\", "-", "é", "😀", " -> ", "100644 blob ", "?? "];

const forSeeds = (check) => {
  for (const seed of seeds(1).flatMap((first) => times(200, (index) => first + index))) {
    const random = seeded(seed * 7919);
    const oid = () => times(random.pick([40, 64]), () => random.below(16).toString(16)).join("");
    check({
      ...random,
      oid,
      path: () => `${random.text(PIECES, 6)}x`,
      some: (make) => times(1 + random.below(6), make),
    });
  }
};

const terminated = (records) => records.map((record) => `${record}\0`).join("");

test("a tree reads back with any paths, and one cut inside a record is refused", () => {
  forSeeds(({ some, oid, path, pick, below }) => {
    const entries = some(() => ({
      path: path(),
      mode: pick(["100644", "120000"]),
      oid: oid(),
      size: pick([null, 0, below(1e9)]),
    }));
    const output = terminated(
      entries.map((e) => `${e.mode} blob ${e.oid} ${String(e.size ?? pick(["-", "BAD"])).padStart(7)}\t${e.path}`),
    );
    expect(parseTree(output)).toEqual(entries);
    const cut = output.slice(0, 1 + below(output.length - 1));
    if (!cut.endsWith("\0")) expect(parseTree(cut)).toBeNull();
  });
});

test("status and conflict listings read back with any paths, and are refused when cut short", () => {
  forSeeds(({ some, oid, path, pick }) => {
    const paths = some(path);
    const status = terminated(paths.map((one) => `${pick(["??", " M", "A ", "UU", " D", "T "])} ${one}`));
    const merge = terminated([oid(), ...paths]);
    expect(parseStatus(status)).toEqual(paths);
    expect(parseMergeTree(merge)).toEqual(sortedPaths(paths));
    expect([parseStatus(status.slice(0, -1)), parseMergeTree(merge.slice(0, -1))]).toEqual([null, null]);
  });
  expect(parseMergeTree("")).toBeNull();
});

test("settings and refs read back", () => {
  forSeeds(({ some, oid, path, below }) => {
    const settings = some(() => [`core.key${below(3)}`, path()]);
    expect(parseConfig(terminated(settings.map((pair) => pair.join("\n"))))).toEqual(new Map(settings));
    const refs = some(() => [`refs/heads/é${below(1e9)}`, oid()]);
    const parsed = parseRefs(refs.map(([name, id]) => `${id} ${name} \n`).join(""));
    expect(parsed).toEqual(new Map(refs.map(([name, id]) => [name, { oid: id, target: name }])));
  });
});

test("blobs read back wherever the output is split, even those that look like headers", () => {
  forSeeds(({ some, oid, text, below }) => {
    const blobs = some(() => [oid(), text([...PIECES, "\0", `${oid()} blob 3\n`], 12)]);
    const output = Buffer.from(blobs.map(([id, body]) => `${id} blob ${Buffer.byteLength(body)}\n${body}\n`).join(""));
    const parse = makeBlobParser();
    const read = [];
    for (let start = 0, end = 0; start < output.length; start = end) {
      end = start + 1 + below(60);
      read.push(...Result.getOrThrow(parse(output.subarray(start, end))));
    }
    expect(read.map((blob) => [blob.oid, Buffer.from(blob.content).toString()])).toEqual(blobs);
  });
});

test.each([
  ["a wrong length", `${"a".repeat(40)} blob 1\nab\n`, "git_failed"],
  ["an endless header", "a".repeat(500), "git_failed"],
  ["a huge size", `${"a".repeat(40)} blob 99999999999\n`, "too_large"],
])("blob output with %s is refused", (_, output, reason) => {
  expect(makeBlobParser()(Buffer.from(output)).failure).toMatchObject({ reason });
});
