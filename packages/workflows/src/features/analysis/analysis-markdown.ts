import { plural, shortSha } from "@pullscope/core";
import { code, inline, link } from "../../kit/reply/markdown.ts";
import type { Analysis } from "./analysis.ts";
import type { Finding } from "./rule.ts";

const findingEntry = (finding: Finding): string =>
  `- **${finding.severity}** ${link(code(finding.code), finding.url ?? null)}${finding.cause ? ` (cause: ${finding.cause})` : ""}: ${inline(finding.evidence)}\n` +
  `  Next (${finding.owner}): ${inline(finding.recommendation)}`;

export const analysisMarkdown = (analysis: Analysis): string => {
  const { findings, not_checked, merge_unknowns, next_cursor } = analysis;
  const unknowns = merge_unknowns.length > 0 ? ` (not known: ${merge_unknowns.join(", ")})` : "";
  const gaps = not_checked.map(({ rules, reason }) => `- ${rules.map(code).join(", ")}: ${inline(reason)}`);
  const omitted = `${plural(analysis.omitted ?? 0, "finding")}. To go on, call again with cursor \`${next_cursor}\`, or raise max_chars.`;
  return [
    `# ${link(analysis.ref, analysis.url)}: ${inline(analysis.title)}`,
    `Head ${code(shortSha(analysis.head_sha))}, observed at ${analysis.coverage.observed_at}.`,
    `**Next move: ${analysis.next_move}.** ${inline(analysis.next_step ?? "")}`,
    `**Merge readiness: ${analysis.merge_readiness}**${unknowns}`,
    `## Findings, most urgent first\n${findings.map(findingEntry).join("\n") || "None in what was checked."}`,
    ...(gaps.length > 0 ? [`## Not checked in full\n${gaps.join("\n")}`] : []),
    ...(next_cursor ? [`## Omitted\n${omitted}`] : []),
  ].join("\n\n");
};
