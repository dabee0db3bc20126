// Gives the whole catalog to an agent of the `ai` package. A scripted model stands in for a real one.
import { createPullscope } from "@pullscope/workflows";
import { generateText, isStepCount, jsonSchema, tool } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { startSampleGitHub } from "./sample-github.mjs";

const { env, pullRequest, close } = await startSampleGitHub();
const pullscope = createPullscope({ env });

const tools = Object.fromEntries(
  pullscope.tools().map(({ name, description, inputSchema, execute }) => [
    name,
    tool({
      description,
      inputSchema: jsonSchema(inputSchema),
      execute: (input, { abortSignal }) => execute(input, { signal: abortSignal }),
    }),
  ]),
);

const reply = (finish, part) => ({
  content: [part],
  finishReason: { unified: finish },
  usage: { inputTokens: {}, outputTokens: {} },
  warnings: [],
});

// It calls one tool, and then repeats the start of what the tool gave it.
const model = new MockLanguageModelV4({
  doGenerate: async ({ prompt }) => {
    const result = prompt.find(({ role }) => role === "tool")?.content[0].output.value;
    if (result) return reply("stop", { type: "text", text: `The model was shown:\n\n${result.slice(0, 900)}` });
    const input = JSON.stringify({ prUrl: pullRequest.url });
    return reply("tool-calls", { type: "tool-call", toolCallId: "1", toolName: "github_pr_context", input });
  },
});

const { text } = await generateText({
  model,
  tools,
  stopWhen: isStepCount(3),
  prompt: `What blocks ${pullRequest.url}?`,
});
console.log(text);

await pullscope.close();
await close();
