import type { ThreadRef } from "@pullscope/core";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { readDecidingLogs } from "../../kit/forges/deciding-logs.ts";
import { diagnoseFailures } from "../../kit/forges/failures.ts";
import { Forges, forgeOf } from "../../kit/forges/forges.ts";
import { threadRef } from "../../kit/forges/refs.ts";
import { listPosition } from "../../kit/reply/list-page.ts";
import { cursor, maxChars, onePullRequest } from "../../kit/tool/arguments.ts";
import { completeIf, defineTool } from "../../kit/tool/declaration.ts";
import { jsonResult, textResult } from "../../kit/tool/result.ts";
import { gapsOf } from "../pull-request/context-schema.ts";
import { Analysis, analyze } from "./analysis.ts";
import { analysisMarkdown } from "./analysis-markdown.ts";
import { CORPUS_UNREADABLE, corpusFacts } from "./corpus-facts.ts";

const USUAL_LOGS = 5;

/** Reads the logs that decide the move, and then those of other failures, so that their findings have a cause too. */
const readDiagnosed = Effect.fnUntraced(function* (ref: ThreadRef) {
  const forge = yield* forgeOf(ref);
  const read = yield* Forges.use((forges) => forges.pullRequestContext(ref, { patches: "all" }));
  const { snapshot, tried, deadline } = yield* readDecidingLogs(forge, ref, read);
  const rest = yield* diagnoseFailures(forge, ref, snapshot, {
    deadline,
    maxLogs: Math.max(0, USUAL_LOGS - tried.size),
    only: (check) => !check.diagnosis && !tried.has(check),
  });
  return rest.snapshot;
});

export const analyzePr = defineTool({
  name: "analyze_pr",
  description:
    "Whose move a pull request is and the next step, live; then findings, most urgent first, with evidence, remedy and owner. Needs no sync.",
  effects: { network: true },
  input: Schema.Struct({
    ...onePullRequest,
    max_chars: maxChars,
    cursor,
  }),
  output: Analysis,
  run: Effect.fnUntraced(function* ({ prUrl, format, ...paging }) {
    const ref = yield* threadRef(prUrl);
    const forges = yield* Forges;
    const context = yield* readDiagnosed(ref);
    const corpus = yield* corpusFacts(context, ref, forges.parser);
    const analysis = analyze(context, corpus, yield* Clock.currentTimeMillis);

    // Findings have no ids, so a cursor holds only while the list is the same.
    const query = { ...paging, list: analysis.findings.map(({ code }) => code), head: analysis.head_sha };
    const { offset, page } = yield* Effect.fromResult(listPosition(query));
    // A page's Markdown is shorter than its JSON, so one fitting serves both.
    const shown = page(analysis.findings.slice(offset), analysis.findings.length, (findings) => ({
      ...analysis,
      findings,
    }));
    const data = { ...shown, findings: analysis.findings };
    const result = format === "json" ? jsonResult(shown) : textResult(analysisMarkdown(shown));
    // The corpus is an extra: lacking one, or a sync, does not make the answer partial.
    const gaps = gapsOf(data.coverage).filter(
      ({ facet, reason }) => facet !== "corpus" || reason === CORPUS_UNREADABLE,
    );
    const outcome = completeIf(data.merge_readiness !== "unknown" && gaps.length === 0);
    return { data, outcome, result: { ...result, ephemeral: { json_data: data } } };
  }),
});
