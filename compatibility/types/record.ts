// Records this checkout's public types as those of a release: node compatibility/types/record.ts COMMIT
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readPublicTypes } from "./read.ts";

const [, , release] = process.argv;
if (!release) throw new Error("Name the release's commit.");
const { shapes, ...exports } = readPublicTypes();
const lines = shapes.map((shape) => JSON.stringify(shape)).join(",\n");
// A release's record never changes, so `wx` refuses to replace one.
writeFileSync(
  join(import.meta.dirname, "releases", `${release}.json`),
  `${JSON.stringify(exports, null, 1).slice(0, -2)},\n"shapes": [\n${lines}\n]}\n`,
  { flag: "wx" },
);
