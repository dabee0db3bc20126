// Threads from a source of your own, in a corpus in memory: no GitHub, no file and no native code.
import { openCorpus } from "@pullscope/corpus";

const corpus = await openCorpus();
await corpus.addThreads(
  [
    { ref: "acme/app#1", title: "Export drops the last row", labels: ["good first issue"], comments: [] },
    { ref: "acme/app#2", title: "Dates ignore the time zone" },
    { ref: "acme/app#3", kind: "pull_request", title: "Keep the last row", body: "Fixes #1", author: "ann" },
  ],
  { complete: true },
);

const threads = await corpus.getThreads({ threads: ["acme/app#1", "acme/app#99"] });
for (const { key, value, reason } of threads.items) console.log(`${key}: ${value?.title ?? reason}`);

// The comments of #2 were not given, so nobody can say that it is free.
const competing = await corpus.findCompetingWork(["acme/app#1", "acme/app#2"]);
for (const { key, value } of competing.items) console.log(`Work on ${key}: ${value.verdict}`);

await corpus.close();
