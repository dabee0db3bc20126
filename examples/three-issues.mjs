// Up to three issues worth doing: one sync, a ranking, and one live call for each finalist.
import { createPullscope } from "@pullscope/workflows";
import { startSampleGitHub } from "./sample-github.mjs";
import { shortlist } from "./shortlist.mjs";

const { env, close } = await startSampleGitHub();
// For real GitHub, leave out the options and set GH_TOKEN.
const pullscope = createPullscope({ env });

const sync = { repositories: ["acme/widgets"], state: "all", with_metadata: true };
await pullscope.call("github.sync_threads", sync, { untilDone: true });

const { reports, calls, characters } = await shortlist(pullscope, "acme/widgets");
console.log(`${reports.join("\n\n")}\n\n${calls} calls and ${characters} characters after the sync.`);

await pullscope.close();
await close();
