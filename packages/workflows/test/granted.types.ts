// Checked by `tsc`, and never run: a handler compiles only if its tool declares the effect that it needs.
import { CorpusReader, CorpusWriter } from "@pullscope/corpus";
import { DeepWiki } from "@pullscope/deepwiki-adapter";
import { GitHub } from "@pullscope/github-adapter";
import { Jobs } from "@pullscope/jobs";
import { Git } from "@pullscope/workspace-git";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { defineTool, jsonReply } from "../src/kit/tool/declaration.ts";

const tool = { name: "probe", description: "", input: Schema.Struct({}), output: Schema.Struct({}) };
const using =
  <Service>(service: Effect.Effect<unknown, never, Service>) =>
  () =>
    Effect.as(service, jsonReply({}, "complete"));

defineTool({ ...tool, effects: {}, run: using(CorpusReader) });
defineTool({ ...tool, effects: { network: true }, run: using(GitHub) });
defineTool({ ...tool, effects: { network: true }, run: using(DeepWiki) });
defineTool({ ...tool, effects: { write: true }, run: using(CorpusWriter) });
defineTool({ ...tool, effects: { git: true }, run: using(Git) });

// @ts-expect-error An offline tool may not read GitHub.
defineTool({ ...tool, effects: {}, run: using(GitHub) });
// @ts-expect-error Other effects do not grant the network.
defineTool({ ...tool, effects: { write: true, git: true }, run: using(DeepWiki) });
// @ts-expect-error A read-only tool may not write.
defineTool({ ...tool, effects: { network: true, git: true }, run: using(CorpusWriter) });
// @ts-expect-error Only a tool that declares git may start it.
defineTool({ ...tool, effects: { network: true, write: true }, run: using(Git) });
// @ts-expect-error A job could cross any boundary.
defineTool({ ...tool, effects: { network: true, write: true, git: true }, run: using(Jobs) });
