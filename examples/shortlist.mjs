// What an agent does when asked for three issues worth doing, with nobody on them and what was tried.
// three-issues.mjs runs it, and bench/quality/three-issues.ts counts its cost on a real tracker.

/** Give it a synced repository. Returns each issue's report, and what the reader paid for them. */
export const shortlist = async (pullscope, repository) => {
  const cost = { calls: 0, characters: 0 };
  const call = async (tool, input) => {
    const answer = await pullscope.call(tool, input, { untilDone: true });
    if (answer.outcome === "error") throw new Error(answer.problem.message);
    const { text } = answer.result.content[0];
    cost.calls++;
    cost.characters += text.length;
    return { data: answer.data, text };
  };

  const rank = async () => (await call("corpus.rank_threads", { repositories: [repository], limit: 5 })).data;
  let ranking = await rank();
  // A ranking is provisional until the comments of its leaders are read.
  if (ranking.provisional) {
    await call(ranking.next_action.tool, ranking.next_action.arguments);
    ranking = await rank();
  }

  const reports = [];
  for (const { ref } of ranking.candidates) {
    const { data, text } = await call("issue_context", { url: ref, max_chars: 5_000 });
    if (data.eligibility === "eligible") reports.push(text);
    if (reports.length === 3) break;
  }
  return { reports, ...cost };
};
