// What the install and browser checks do with the corpus. It uses nothing of Node's.
import { openCorpus } from "@pullscope/corpus";

/** Stores two threads, opens the exported bytes afresh, and gives the ref that a search finds there. */
export const storeAndSearch = async (options) => {
  const corpus = await openCorpus(options);
  await corpus.addThreads([
    { ref: "acme/widgets#7", title: "\uFEFFUploads stall", body: "Only behind a proxy." },
    { ref: "acme/widgets#9", title: "Add a dark theme" },
  ]);
  const reopened = await openCorpus({ ...options, bytes: await corpus.export() });
  const { matches } = await reopened.searchThreads({ query: "proxy" });
  await Promise.all([corpus.close(), reopened.close()]);

  const found = matches.map(({ ref }) => ref).join(", ");
  if (found !== "acme/widgets#7") throw new Error(`The search found ${found || "nothing"}, not acme/widgets#7.`);
  if (!matches[0].title.startsWith("\uFEFF")) throw new Error("The title lost its byte order mark.");
  return found;
};
