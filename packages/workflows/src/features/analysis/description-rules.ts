import { listed } from "@pullscope/core";
import { type Advice, ifAny, type Rule } from "./rule.ts";

const HEADING = /^(?:#{1,6}\s+(\S.*)|\*\*([^*]+)\*\*:?)$/;
/** An unticked box, a rule, a bare bullet, or a closing word with no number after it. */
const SCAFFOLD = /^(?:[-*+] \[ \].*|[-*_=]+|\d+\.|(?:fixes|closes|resolves):? ?#?)$/i;
const PROMPT =
  /^(?:(?:fixes|closes|resolves):? ?# ?(?:\(issue\)|<[^>]+>|\[[^\]]+\]|x{3,}|issue\w*)\.?$|please (?:include|provide|describe|write) (?:a |the |your )(?:brief |short )?(?:summary|description|changes?|tests)\b|\[?(?:describe|explain) your changes?\b)/i;
const ISSUE_REFERENCE = /#\d|\/(?:issues|discussions)\/\d|\bGH-\d|\/browse\/[A-Z]{2,10}-\d/;

/** What a reader sees. A comment that is never closed hides the rest. */
export const visibleText = (body: string): string => body.replace(/<!--[\s\S]*?(?:-->|$)/g, "");

/** Why the description looks like a template that was not filled in. */
const templateSigns = (body: string): Array<string> => {
  if (body.trim() === "") return [];
  const lines = visibleText(body)
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  const prompts = lines.filter((line) => PROMPT.test(line));
  if (lines.every((line) => HEADING.test(line) || SCAFFOLD.test(line) || PROMPT.test(line))) {
    return ["it holds only headings, comments, prompts or unticked boxes"];
  }
  const sections: Array<{ filled: boolean }> = [];
  for (const line of lines) {
    const current = sections.at(-1);
    if (HEADING.test(line)) sections.push({ filled: false });
    else if (current && !SCAFFOLD.test(line) && !PROMPT.test(line)) current.filled = true;
  }
  const empty = sections.filter(({ filled }) => !filled).length;
  return [
    ...(empty >= 2 && empty > sections.length / 2 ? [`${empty} of its ${sections.length} sections are empty`] : []),
    ...(prompts.length > 0 ? ["a prompt or placeholder is still in it"] : []),
  ];
};

export const closedIssueAdvice = (evidence: string): Advice => ({
  severity: "warning",
  evidence,
  recommendation: "Read why it closed. If it was fixed or declined, this pull request may no longer be wanted.",
  owner: "author",
});

export const descriptionRules: ReadonlyArray<Rule> = [
  {
    code: "empty_description",
    needs: [],
    apply: ({ context }) =>
      context.details.body.trim() === ""
        ? [
            {
              severity: "warning",
              evidence: "The description is empty.",
              recommendation: "Say what changes, why, and how it was tested.",
              owner: "author",
            },
          ]
        : [],
  },
  {
    code: "unfilled_template",
    needs: [],
    apply: ({ context }) =>
      ifAny(templateSigns(context.details.body), (signs) => ({
        severity: "warning",
        evidence: `The description looks like an unfilled template: ${listed(signs)}.`,
        recommendation: "Fill in each section, and delete those that do not apply.",
        owner: "author",
      })),
  },
  {
    code: "no_linked_issue",
    needs: ["pr_closing_issues"],
    apply: ({ context: { details, pr_closing_issues: linked } }) => {
      if (linked.status !== "complete" || linked.value.length > 0 || details.author.is_bot) return [];
      // Closing words link nothing when the base is not the default branch.
      if (ISSUE_REFERENCE.test(`${details.title}\n${visibleText(details.body)}`)) return [];
      return [
        {
          severity: "info",
          evidence: "It closes no issue, and its description names none.",
          recommendation: 'If an issue describes the problem, add "Fixes #N" to the description.',
          owner: "author",
        },
      ];
    },
  },
  {
    code: "linked_issue_closed",
    needs: ["pr_closing_issues"],
    apply: ({ context }) =>
      (context.pr_closing_issues.value ?? [])
        .filter(({ state }) => state === "closed")
        .map(({ ref }) => closedIssueAdvice(`${ref}, which it would close, is already closed.`)),
  },
];
