import { type Problem, revealHidden } from "@pullscope/core";

/** What an MCP client gets for a call. A type alias, because the SDK's result type wants an index signature. */
export type ToolResult = {
  content: Array<{ type: "text"; text: string }>;
  structuredContent?: Record<string, unknown>;
  isError?: true;
  /** For programs. MCP clients do not show it to the model. */
  ephemeral?: { json_data: unknown };
};

export const textResult = (text: string): ToolResult => ({ content: [{ type: "text", text }] });

export const jsonResult = (data: object): ToolResult => ({
  ...textResult(JSON.stringify(data)),
  structuredContent: { ...data },
});

const describeProblem = ({ message, next_action }: Problem): string =>
  revealHidden(
    next_action === undefined
      ? message
      : `${message} Next: call ${next_action.tool} with ${JSON.stringify(next_action.arguments)}.`,
  );

/** Text alone: one client throws on structured content in an error, and another hides it. */
export const errorResult = (problem: Problem): ToolResult => ({
  ...textResult(describeProblem(problem)),
  isError: true,
});
