import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "esbuild";
import { SQL_JS_FOLDER } from "./shipped-sql-js.ts";

const noticeOf = (folder: string): string => {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice|copying)/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`==== ${name} ${version} (${license}) ====`, ...texts].join("\n\n");
};

/** A bundle holds copies of its dependencies, whose licences ask to travel with them. */
export const bundledLicenses: Plugin = {
  name: "bundled-licenses",
  setup: (build) =>
    build.onEnd(({ metafile }) => {
      const folders = Object.keys(metafile?.inputs ?? {}).flatMap(
        (input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? [],
      );
      const notices = new Set([...new Set(folders), SQL_JS_FOLDER].map(noticeOf).sort());
      mkdirSync("dist", { recursive: true });
      writeFileSync("dist/THIRD-PARTY-LICENSES.txt", `${[...notices].join("\n\n")}\n`);
    }),
};
