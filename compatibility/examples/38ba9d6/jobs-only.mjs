// Runs a batch that survives a restart, with the jobs package alone: promises, no Effect and no GitHub.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openJobs } from "@pullscope/jobs";

const folder = mkdtempSync(join(tmpdir(), "jobs-"));
const path = join(folder, "jobs.sqlite");

const measure = {
  kind: "measure",
  async run(job) {
    // `pending` leaves out whatever an earlier run finished.
    console.log(`Working on: ${job.pending.map((item) => item.key).join(", ")}`);
    for (const { index, key } of job.pending) {
      job.setPhase(`measuring ${key}`);
      await sleep(300, undefined, { signal: job.signal });
      await job.finish([{ index, item: { key, status: "complete", value: key.length } }]);
    }
  },
};

const first = openJobs({ path, kinds: [measure] });
const { id } = await first.submit({ kind: "measure", arguments: {}, keys: ["fig", "pear", "apple", "banana"] });

// Stop part of the way through. A crash would do as well.
let job;
do job = (await first.wait([id], { timeoutMs: 20 })).items[0].value;
while (job.completed_items === 0 && !job.result);
await first.close();

const second = openJobs({ path, kinds: [measure] });
await second.adopt();
job = (await second.wait([id])).items[0].value;
console.log(`${job.status}: ${job.result.items.map(({ key, value }) => `${key}=${value}`).join(" ")}`);

await second.close();
rmSync(folder, { recursive: true });
