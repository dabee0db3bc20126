// Checks the fakes of GitLab and Bitbucket against material that is not ours to commit. FOLDER holds
// schemas/gitlab-ee.graphql.gz, schemas/bitbucket-cloud.swagger.json.gz, and recorded replies in gitlab/ and bitbucket/.
// To add a check, export `checks` from a file in scripts/forges. A check is given FOLDER and returns its problems.
import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";

type Checks = Record<string, (folder: string) => Promise<Array<string>>>;

const folder = resolve(process.env.INIT_CWD ?? ".", process.argv[2] ?? "");
if (!existsSync(join(folder, "schemas"))) {
  console.error(`${folder} has no schemas/. Run: npm run check:forges -- FOLDER (see scripts/check-forges.ts)`);
  process.exit(2);
}

for (const file of readdirSync(new URL("forges", import.meta.url))) {
  const { checks = {} }: { checks?: Checks } = await import(`./forges/${file}`);
  for (const [name, check] of Object.entries(checks)) {
    const problems = await check(folder).catch((error) => [String(error)]);
    console.log([`${problems.length ? "FAIL" : "ok  "} ${name}`, ...problems].join("\n       "));
    if (problems.length) process.exitCode = 1;
  }
}
