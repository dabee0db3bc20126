import assert from "node:assert/strict";
import type { FakeGitHub } from "@pullscope/fake-github";
import { requestsOf } from "./github.ts";
import { isolatedEnv, run, scratchFolder } from "./processes.ts";
import { inTurns, milliseconds, printRatioTarget, printTable } from "./report.ts";

/** The `gh` on the PATH, aimed at the fake, with an empty configuration. Its version is undefined where there is none. */
export const ghFor = async (github: FakeGitHub) => {
  // gh speaks plain HTTP to this host alone, so the proxy takes every request to the fake.
  const env = isolatedEnv({
    GH_HOST: "github.localhost",
    HTTP_PROXY: github.url,
    HTTPS_PROXY: github.url,
    GH_TELEMETRY: "0",
    DO_NOT_TRACK: "1",
    GH_NO_UPDATE_NOTIFIER: "1",
    GH_NO_EXTENSION_UPDATE_NOTIFIER: "1",
    GH_CONFIG_DIR: scratchFolder(),
    GH_TOKEN: github.token,
  });
  const gh = (args: ReadonlyArray<string>, status?: number) => run("gh", args, env, status);
  const version = await gh(["--version"]).then(
    (output) => /\d+\.\d+\.\d+/.exec(output)?.[0],
    (error) => (error.code === "ENOENT" ? undefined : Promise.reject(error)),
  );
  console.log(version ? `\ngh ${version}` : "\nSKIPPED the comparisons with gh, which is not on the PATH");
  return version === undefined ? undefined : gh;
};

/** A quick wrong answer must never be timed as a result. */
export const shows = (output: string, ...facts: Array<string>): void => {
  for (const fact of facts) assert(output.includes(fact), `"${fact}" is missing from:\n${output}`);
};

/** Times the commands in turns and prints them. Gives the way to hold one to a multiple of another, if both ran. */
export const race = async <Name extends string>(
  github: FakeGitHub,
  { warmUps, rounds }: { readonly warmUps: number; readonly rounds: number },
  contenders: Readonly<Record<Name, (() => Promise<unknown>) | undefined>>,
) => {
  const commands = Object.entries<(() => Promise<unknown>) | undefined>(contenders).flatMap(([name, work]) =>
    work ? [{ name, work }] : [],
  );
  // The fake is slow until its code is warm, which would count against the side with the larger queries.
  const requests = new Map<string, number>();
  for (let round = 0; round < warmUps; round++) {
    for (const { name, work } of commands) requests.set(name, (await requestsOf(github, work)).length);
  }
  const ms = await inTurns(
    rounds,
    Object.fromEntries(commands.map(({ name, work }) => [name, () => milliseconds(work)])),
  );
  printTable([...requests].map(([name, count]) => ({ Command: name, Requests: count, ms: `${ms[name]?.toFixed(0)}` })));
  return (ours: Name, theirs: Name, most: number): void => {
    const [time, baseline] = [ms[ours], ms[theirs]];
    if (time && baseline) printRatioTarget(`${ours} against ${theirs}`, time / baseline, most);
  };
};
