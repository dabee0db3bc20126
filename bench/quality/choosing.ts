// The precision and recall of claim detection, on comments that were drawn and model-labelled without the detector.
// Usage: node --conditions=pullscope-source bench/quality/choosing.ts FOLDER [--errors]
//
// A label is `ISSUE/POSITION`, counting an issue's comments from 0. A claim says or plainly implies that its writer is doing,
// will do, or offers or asks to do the work, or a part of it. To investigate, to suggest a fix, or to point to a pull request
// that is already open, is no claim.
// The draws are by hash, from the comments of at most 1,000 characters on odd-numbered issues that were never tuned on:
// - before a pull request: its writer later opened one that names the issue
// - at random: any other
// Whoever tunes on them must draw anew.
import { claimsIn } from "../../packages/corpus/src/competing/claims.ts";
import { printTable } from "../support/report.ts";
import LABELS from "./claim-labels.json" with { type: "json" };
import { readRecords, trackerNames } from "./trackers.ts";

const [folder, flag] = process.argv.slice(2);
if (folder === undefined) throw new Error("Give the folder that holds threads-NAME.jsonl.gz.");

const comments = new Map(
  trackerNames(folder).flatMap((name) =>
    readRecords(folder, name).flatMap(({ number, comments = [] }) =>
      comments.map((comment, position) => [`${name}#${number}/${position}`, comment] as const),
    ),
  ),
);

/** Each comment is read alone, on the day that it was written. */
const statesOf = (tracker: string, key: string) => {
  const comment = comments.get(key);
  if (comment === undefined) throw new Error(`${key} is labelled, but is not in ${folder}.`);
  const remark = { ...comment, author: comment.author ?? "ghost", body: comment.body ?? "", is_bot: false };
  return claimsIn([remark], Date.parse(comment.created_at), `${tracker}/${tracker}`).map(({ state }) => state);
};

const sample = Object.entries(LABELS).flatMap(([draw, groups]) =>
  Object.entries(groups).flatMap(([label, trackers]) =>
    Object.entries(trackers).flatMap(([tracker, places]) =>
      places.split(" ").map((place) => {
        const key = `${tracker}#${place}`;
        const states = statesOf(tracker, key);
        const claimed = states.includes("live");
        return { draw, key, isClaim: label === "claims", claimed, quoted: claimed || states.includes("possible") };
      }),
    ),
  ),
);

const share = (part: number, whole: number): string =>
  whole === 0 ? "none found" : `${(part / whole).toFixed(2)} (${part}/${whole})`;

printTable(
  (["claimed", "quoted"] as const).flatMap((found) =>
    [...Object.keys(LABELS), "both"].map((draw) => {
      const rows = sample.filter((row) => draw === "both" || row.draw === draw);
      const right = rows.filter((row) => row.isClaim && row[found]).length;
      return {
        "found as": found === "claimed" ? "a claim" : "a claim or a possible one",
        draw,
        comments: rows.length,
        precision: share(right, rows.filter((row) => row[found]).length),
        recall: share(right, rows.filter((row) => row.isClaim).length),
      };
    }),
  ),
);

if (flag === "--errors") {
  for (const { key, isClaim, quoted } of sample.filter((row) => row.isClaim !== row.claimed)) {
    console.log(`${isClaim ? (quoted ? "only possible" : "missed") : "wrong"}  ${key}`);
  }
}
