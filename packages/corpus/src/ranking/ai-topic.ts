// Which sentences of the guidance are about AI: those that name it, and those that stand under it.
import { anyOf, documentSentences, type GuidanceDocument, linesOutsideCode } from "@pullscope/core";

const r = String.raw;

export type Document = Pick<GuidanceDocument, "path" | "text"> & Partial<Pick<GuidanceDocument, "kind">>;

export const AI = r`(?:\b(?:ai|a\.i|llms?|genai|(?:chat)?gpt|copilot|claude|codex|gemini|language[ -]models?|artificial intelligence|generative (?:tool|model)s?|(?:coding|autonomous|automated) (?:agent|assistant)s?|(?:machine|model|agent)[ -](?:generated|written|authored)|vibe[ -]?cod\w{1,3})\b)`;
const NAMES_AI = anyOf(AI);

/** These words have other senses, so they count only where the talk is of who makes a contribution. */
const MAY_NAME_AI = anyOf(
  r`\b(?:chat ?bots?|openai|anthropic|windsurf|devin|deepseek|neural net\w{0,5}|code (?:generators?|assistants?))\b`,
  r`\b(?:by|from|with|using|use) (?:an? )?(?:bots? or |automated )?(?:agents?|assistants?|cursor)\b|\bagent(?:ic|s?) (?:contribution|pull|pr|patch|tool|cod)`,
  r`\bhuman[ -](?:authored|written|made)\b|\b(?:written|authored|made) (?:\w{1,10}ly )?by (?:an? )?(?:humans?|real pe\w{4})\b|\bhumans? only\b|\bfor humans\b`,
);
const OF_CONTRIBUTING =
  /\b(?:prs?|pull requests?|patch(?:es)?|contribut\w{1,5}|submi\w{1,7}|accept\w{0,4}|review|allowed|welcome|banned|off limits|issues?|written by)\b/i;
const REFERS_BACK =
  /^(?:(?:but|however|still),? )?(?:they|these|those|such|it|this|that|doing so|their)\b|\b(?:them|(?:such|these) tools)\b/i;
const HEADING = /^ {0,3}(#{1,6}) /;

/** In a file for agents, the agent is "you", and what it must not do at all is a rule on AI. */
const BARS_THE_AGENT =
  /\b(?:not|never|don't)\b (?:\w{1,12},? ){0,3}?(?:open|create|submit|send|file|make|contribute|work on)\b[^.;]{0,20}?\b(?:prs?|pull requests?|merge requests?|contributions?|patches|good first issues?|to this (?:repo\w{0,6}|project))\b(?!.{0,60}\b(?:without|unless|until|before|that|with|against|if|when|from|larger|titles?|descriptions?)\b)/i;

interface Section {
  readonly lines: Array<string>;
  /** Its heading, or one above it, names AI. */
  readonly onAi: boolean;
}

const sectionsOf = (text: string): Array<Section> => {
  const sections: Array<Section> = [{ lines: [], onAi: false }];
  let aiDepth: number | undefined;
  // Comments of a template address the reader, so they are kept.
  for (const line of linesOutsideCode(text.replace(/<!--|-->/g, "\n\n"))) {
    const depth = HEADING.exec(line)?.[1]?.length;
    if (depth !== undefined) {
      if (aiDepth !== undefined && depth <= aiDepth) aiDepth = undefined;
      // A title names the project, which may be about AI itself.
      if (depth > 1 && NAMES_AI.test(line)) aiDepth ??= depth;
      sections.push({ lines: [], onAi: aiDepth !== undefined });
    }
    sections.at(-1)?.lines.push(line);
  }
  return sections;
};

/** `restricts` tells a prohibition or a condition. A sentence that does not itself name AI counts only if it is one. */
export const sentencesOnAi = ({ kind, text }: Document, restricts: RegExp): Array<string> => {
  if (kind === "agent_instructions") {
    // Instructions for agents name them throughout.
    return documentSentences(text).filter(
      (sentence) => (NAMES_AI.test(sentence) && restricts.test(sentence)) || BARS_THE_AGENT.test(sentence),
    );
  }
  return sectionsOf(text).flatMap(({ lines, onAi }) =>
    documentSentences(lines.join("\n")).filter((sentence, index, all) => {
      if (NAMES_AI.test(sentence) || (MAY_NAME_AI.test(sentence) && OF_CONTRIBUTING.test(sentence))) return true;
      const continues = REFERS_BACK.test(sentence) && NAMES_AI.test(all[index - 1] ?? "");
      return (onAi || kind === "ai_policy" || continues) && restricts.test(sentence);
    }),
  );
};
