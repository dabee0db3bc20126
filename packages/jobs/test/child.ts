import { openJobs } from "../src/index.ts";

const [scenario, place] = process.argv.slice(2);
const complete = ({ index, key }) => ({ index, item: { key, status: "complete", value: "from the child" } });

const scenarios = {
  async stall(job) {
    const [first, second] = job.pending;
    job.setPhase("fetching");
    await job.checkpoint(second.index, { page: 7 });
    await job.finish([complete(first)]);
    console.log(job.id);
    await new Promise((resolve) => job.signal.addEventListener("abort", resolve));
    console.log("aborted");
  },
  async quick(job) {
    console.log(job.id);
    await job.finish(job.pending.map(complete));
  },
};

const jobs = openJobs({ ...JSON.parse(place), kinds: [{ kind: "work", run: scenarios[scenario] }] });
const { id } = await jobs.submit({ kind: "work", arguments: {}, keys: ["a", "b", "c"] });
// It is never closed, to show that jobs at rest do not keep a process alive.
console.log((await jobs.wait([id])).items[0].value.status);
