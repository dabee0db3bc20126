// Whether a real tracker gives the same precedents when GitLab serves it as when GitHub does.
// Usage: node --conditions=pullscope-source bench/quality/forges.ts FOLDER [TRACKER]
import { scratchFolder } from "../support/processes.ts";
import { printTarget } from "../support/report.ts";
import { precedentsOnBothForges } from "./both-forges.ts";
import { readRecords, trackerNames } from "./trackers.ts";

const SUBJECTS = 300;

const [folder, name = "neovim"] = process.argv.slice(2);
if (folder === undefined || !trackerNames(folder).includes(name)) {
  console.error(`Usage: forges.ts FOLDER [TRACKER], where FOLDER holds threads-${name}.jsonl.gz.`);
  process.exit(2);
}

const records = readRecords(folder, name);
const subjects = records.filter((_, index) => index % Math.ceil(records.length / SUBJECTS) === 0);
const { github, gitlab } = await precedentsOnBothForges(scratchFolder(), `${name}/${name}`, records, subjects);

const differing = subjects.flatMap(({ number }, at) =>
  `${github[at]}` === `${gitlab[at]}` ? [] : `${number}\n  GitHub: ${github[at]}\n  GitLab: ${gitlab[at]}`,
);
for (const difference of differing.slice(0, 10)) console.log(difference);
printTarget(
  "The same matches, in the same order and with the same scores",
  `${subjects.length - differing.length} of ${subjects.length} subjects, ${github.flat().length} matches, ${records.length} threads`,
  differing.length === 0 && github.flat().length > 0,
);
