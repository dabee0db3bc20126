// The process that precedents.ts measures. It is plain JavaScript, so that Node does not load its type stripper.
import { openCorpus } from "@pullscope/corpus";
import { fileLayer } from "@pullscope/sqlite/node";
import { peakMegabytes } from "../support/memory.mjs";

const { path, engine, refs, queries } = JSON.parse(process.argv[2]);
const corpus = await openCorpus({ storage: fileLayer({ path, engine }) });

const timesOf = async (inputs, work) => {
  const times = [];
  for (const input of inputs) {
    const start = performance.now();
    await work(input);
    times.push(performance.now() - start);
  }
  return times;
};

const firstMatches = [];
const precedents = await timesOf(refs, async (ref) => {
  const { items } = await corpus.findPrecedents({ threads: [ref] });
  firstMatches.push(items[0].value.matches[0]?.ref);
});
const searches = await timesOf(queries, (query) => corpus.searchThreads({ query, state: "open" }));
await corpus.close();

console.log(JSON.stringify({ repeated: firstMatches[0], precedents, searches, megabytes: peakMegabytes() }));
