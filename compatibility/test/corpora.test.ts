import { copyFileSync, globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { createPullscope } from "../../packages/workflows/src/index.ts";
import { temporaryFolder } from "../../test-support/world.ts";

const FOLDER = join(import.meta.dirname, "../corpora");
const cases = globSync("*.db", { cwd: FOLDER }).flatMap((file) => ["native", "sqljs"].map((engine) => [file, engine]));

it("has a corpus of the first format", () => {
  expect(cases).toContainEqual(["format-1.db", "native"]);
});

it.each(cases)("%s opens whole on %s, before and after a write", async (file, engine) => {
  const { at, reads, sources } = JSON.parse(readFileSync(join(FOLDER, file.replace(/db$/, "json")), "utf8"));
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(at) });
  onTestFinished(() => vi.useRealTimers());
  const home = temporaryFolder();
  copyFileSync(join(FOLDER, file), join(home, "corpus.db"));
  const pullscope = createPullscope({ env: { PULLSCOPE_HOME: home, PULLSCOPE_ENGINE: engine } });
  onTestFinished(() => pullscope.close());

  const expectWhole = async () => {
    for (const { tool, input, data } of reads)
      expect((await pullscope.call(tool, input)).data, tool).toMatchObject(data);
    expect(await pullscope.listSources()).toMatchObject(sources);
  };
  await expectWhole();
  const links = [{ pull_request: "acme/widgets#4", opportunity_id: "retry" }];
  expect((await pullscope.call("workflow.link_pull_request", { links })).outcome).toBe("complete");
  await expectWhole();
});
