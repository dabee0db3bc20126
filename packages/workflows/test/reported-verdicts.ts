import { check, hour, LOGS, review, running, says, UNIT } from "./verdict-world.ts";

const rules = (more) => ({ rulesets: [{ requiredChecks: ["unit"], ...more }] });
const ONE_APPROVAL = rules({ requiredApprovals: 1 });
const APPROVED = { reviews: [review("APPROVED")] };
const CHANGES = review("CHANGES_REQUESTED", "Handle the empty cart.");
const AWAITED = { labels: ["awaiting response"], labelledAt: hour(1) };
const thread = (...comments) => ({ threads: [{ comments }] });
const red = (name, more) => check(name, "FAILURE", { log: LOGS.failedTest, ...more });
const later = (at) => ({ startedAt: hour(at), completedAt: hour(at + 0.1) });
const noted = (message) => ({ annotations: [{ message, path: ".github" }] });
const pushes = (commit) => ({ commits: [{ committedAt: hour(0) }, { committedAt: hour(2), ...commit }] });

/**
 * States in which users saw another tool go wrong, each with the report. `move` is who acts, the step `says` and
 * `avoids` words, `ready` is whether the analysis may say so, and `waits` whether a wait goes on.
 */
export const REPORTED = {
  // open-telemetry/semantic-conventions-genai#248
  "an approved change is not to be merged while the author's question in a thread is open": {
    state: { ...APPROVED, ...thread(says("reviewer", "Why a list?"), says("viewer", "Would a map suit you?", 2)) },
    move: "maintainer",
    says: /thread/,
    avoids: /merge it/,
  },
  // pullreminders/backlog#44
  "a change request that was answered and pushed to is the reviewer's, though nobody asked again": {
    repository: ONE_APPROVAL,
    state: { reviews: [CHANGES], ...pushes(), comments: [says("viewer", "Handled now.", 3)] },
    move: "maintainer",
    says: /reviewer/,
  },
  // SignalK/signalk-server#2840
  "asking for the review again answers a label that awaits the author": {
    state: {
      ...AWAITED,
      reviews: [review("COMMENTED", "Is it safe?")],
      reviewRequests: [{ user: "reviewer", requestedAt: hour(2) }],
    },
    move: "maintainer",
  },
  // TauCetiProject/TauCetiRoadmap#98
  "a label that the author cannot remove yields to their push and replies": {
    state: {
      labels: ["awaiting-author"],
      labelledAt: hour(1),
      ...pushes(),
      ...thread(says("reviewer", "Rename it."), says("viewer", "Renamed.", 3)),
    },
    move: "maintainer",
  },
  // Domain-Connect/Templates#1227
  "merging the base in answers no change request": {
    state: { reviews: [CHANGES], ...pushes({ merge: true, message: "Merge branch 'main' into topic" }) },
    move: "author",
  },
  // omnigent-ai/omnigent#4170
  "a maintainer's command to a bot asks nothing of the author": {
    state: { comments: [says("maintainer", "/review")] },
    move: "maintainer",
  },
  // apache/magpie#115
  "a maintainer's question to a colleague in a thread is not the author's": {
    state: thread(says("reviewer", "@carol could you check whether this breaks the scheduler?")),
    move: "maintainer",
  },
  // apache/magpie#549
  "an author's open question to the maintainers is shown": {
    state: {
      comments: [
        says("maintainer", "Please rework the API."),
        says("viewer", "@maintainer which of the two designs do you want?", 2),
      ],
    },
    move: "maintainer",
    says: /answer|repl|designs/i,
  },
  // EmbarkStudios/octobors#29
  "a remark after one's own approval is no request": {
    state: { reviews: [review("APPROVED"), review("COMMENTED", "For the record, the old parser did the same.", 2)] },
    move: "maintainer",
    says: /merge/,
  },
  // fwouts/prmonitor#665
  "one approval does not cover another reviewer's question": {
    state: {
      reviews: [
        review("COMMENTED", "What happens on an empty cart?", 1, { author: "carol" }),
        review("APPROVED", "", 2),
      ],
    },
    move: "author",
    says: /empty cart/,
  },
  // openenclave/openenclave#1411
  "a label that forbids merging holds an approved change": {
    repository: { ...UNIT, viewerPermission: "WRITE" },
    state: { ...APPROVED, labels: ["do not merge"], labelledAt: hour(2) },
    says: /do not merge/,
    avoids: /merge it/,
  },
  // openssl/tools#225
  "so does a hold with a reason": {
    state: { ...APPROVED, labels: ["hold: committer discussion"], labelledAt: hour(2) },
    move: "maintainer",
    says: /hold/,
    avoids: /merge it/,
  },
  // neomjs/neo#15889
  "one approval does not lift another reviewer's change request": {
    state: { reviews: [{ ...CHANGES, author: "carol" }, review("APPROVED", "", 2)] },
    move: "author",
    says: /carol/,
  },
  // palantir/policy-bot#119
  "dismissing a change request revives no earlier approval": {
    state: { reviews: [review("APPROVED"), review("DISMISSED", "", 2)] },
    move: "maintainer",
    avoids: /merge it/,
  },
  // sipyourdrink-ltd/bernstein#6015
  "a dismissed approval revives no earlier change request": {
    repository: ONE_APPROVAL,
    state: { reviews: [CHANGES, review("DISMISSED", "", 1.5)], ...pushes({ merge: true }) },
    move: "maintainer",
    says: /review/,
    avoids: /empty cart/,
  },
  // Mergifyio/mergify#355
  "a later comment does not lift a change request": {
    state: { reviews: [CHANGES, review("COMMENTED", "Thanks for working on this!", 2)] },
    move: "author",
  },
  // strands-labs/robots#1905
  "a thread that was fixed and approved past is the author's to resolve": {
    repository: rules({ requireConversationResolution: true }),
    state: {
      reviews: [review("APPROVED", "", 3)],
      ...thread(says("reviewer", "Rename it."), says("viewer", "Renamed.", 2)),
    },
    move: "author",
    says: /resolve/,
    ready: false,
  },
  // strands-labs/robots#3205
  "an approval by the last pusher needs another reviewer": {
    repository: ONE_APPROVAL,
    state: {
      reviews: [review("APPROVED", "", 3)],
      ...pushes({ author: "reviewer" }),
      reviewDecision: "REVIEW_REQUIRED",
      mergeStateStatus: "BLOCKED",
    },
    move: "maintainer",
    says: /another|other than|else/,
    ready: false,
  },
  // OpenCoven/coven-cave#4072
  "a bot's thread is the author's where threads must be resolved": {
    repository: rules({ requireConversationResolution: true }),
    state: { ...APPROVED, ...thread(says("helper[bot]", "This can be null.")) },
    move: "author",
    says: /resolve/,
    ready: false,
  },
  // melodic-software/claude-code-plugins#2265
  "an unsigned commit under a rule for signatures is the author's": {
    repository: rules({ otherRules: ["REQUIRED_SIGNATURES"] }),
    state: { ...APPROVED, mergeStateStatus: "BLOCKED", commits: [{ committedAt: hour(0), signed: false }] },
    move: "author",
    says: /sign/,
    ready: false,
  },
  // ibis-coordination/Harmonic#541
  "a rule that restricts updates needs no new review": {
    repository: rules({ otherRules: ["DELETION", "NON_FAST_FORWARD", "UPDATE"] }),
    state: { ...APPROVED, mergeStateStatus: "BLOCKED" },
    move: "maintainer",
    says: /bypass|restrict|allowed/,
    ready: false,
  },
  // cesarferreira/stax#509
  "a last run that was cancelled is no pass": {
    state: { ...APPROVED, checks: [check("unit", "CANCELLED")] },
    move: "maintainer",
    says: /again/,
    ready: false,
  },
  // cesarferreira/stax#128
  "a failure that a later run passed is over": {
    state: { ...APPROVED, checks: [red("unit", { runId: 1 }), check("unit", "SUCCESS", { runId: 2, ...later(1) })] },
    move: "maintainer",
    says: /merge/,
    ready: true,
  },
  // garden-co/jazz#3152
  "the gate of a cancelled twin run is no fault of the change": {
    state: {
      checks: [
        check("test", "SUCCESS", { runId: 1 }),
        check("unit", "SUCCESS", { runId: 1 }),
        check("test", "CANCELLED", { runId: 2 }),
        red("unit", { runId: 2, log: LOGS.silent }),
      ],
    },
    move: "maintainer",
    avoids: /fix the cause/,
  },
  // wechuli/allcheckspassed#104
  "a cancelled run's unexpanded matrix name does not outlive the run that replaced it": {
    state: {
      ...APPROVED,
      checks: [
        check("e2e ($" + "{{ matrix.os }})", "CANCELLED", { runId: 1 }),
        check("e2e (linux)", "SUCCESS", { runId: 2, ...later(1) }),
        check("unit", "SUCCESS", { runId: 2, ...later(1) }),
      ],
    },
    move: "maintainer",
    says: /merge/,
  },
  // praxis-proxy/ai#607
  "a check with a conclusion is over, whatever its status says": {
    state: { ...APPROVED, checks: [check("unit", "SUCCESS", { status: "IN_PROGRESS" })], mergeStateStatus: "CLEAN" },
    move: "maintainer",
    waits: false,
  },
  // rjmurillo/ai-agents#4499
  "a skipped job does not hide a failed one of the same name in its run": {
    state: { ...APPROVED, checks: [red("unit", { runId: 1 }), check("unit", "SKIPPED", { runId: 1 })] },
    move: "author",
    says: /unit/,
  },
  // jsboige/CoursIA#11808
  "a pass in one workflow does not hide a failure of the same name in another": {
    state: {
      ...APPROVED,
      checks: [red("unit", { workflow: "A" }), check("unit", "SUCCESS", { workflow: "B", ...later(1) })],
    },
    move: "author",
    says: /unit/,
  },
  // Digital-Process-Tools/claude-supertool#1640
  "two runs of one workflow with different jobs both count": {
    repository: {},
    state: {
      checks: [
        check("unit"),
        red("Analyze (actions)", { workflow: "CodeQL", event: "dynamic", runId: 1 }),
        check("Analyze (python)", "SUCCESS", { workflow: "CodeQL", event: "dynamic", runId: 2 }),
      ],
    },
    move: "author",
    says: /Analyze \(actions\)/,
  },
  // pingdotgg/t3code#5873
  "a check that went stale is no pass": {
    state: { ...APPROVED, checks: [check("unit", "STALE")] },
    move: "maintainer",
    says: /again/,
    ready: false,
  },
  // qf-studio/pilot#4591
  "a job that billing kept from starting is the maintainer's": {
    state: {
      checks: [
        check(
          "unit",
          "FAILURE",
          noted(
            "The job was not started because recent account payments have failed or your spending limit needs to be increased.",
          ),
        ),
      ],
    },
    move: "maintainer",
    avoids: /fix the cause/,
  },
  // kirodotdev/KiroCrew#9068
  "a job that its time limit cancelled is said to have run out of time": {
    state: { checks: [check("unit", "CANCELLED", noted("The job has exceeded the maximum execution time of 15m0s"))] },
    says: /time/,
    ready: false,
  },
  // sparckles/Robyn#984
  "a preview that awaits authorisation is not the author's to fix": {
    state: { statuses: [{ context: "Vercel", state: "FAILURE", description: "Authorization required to deploy." }] },
    move: "maintainer",
  },
  // netresearch/git-workflow-skill#310
  "a fork's held runs come before a review": {
    repository: ONE_APPROVAL,
    state: {
      head: { fork: "viewer" },
      checks: [check("label", "SUCCESS", { workflow: "Label" })],
      workflowRuns: [{ name: "CI", conclusion: "ACTION_REQUIRED" }],
    },
    move: "maintainer",
    says: /approve.*(run|workflow|CI)/,
    waits: false,
  },
  // adamayoung/TMDb#475
  "a queued workflow with no job yet is awaited": {
    state: {
      ...APPROVED,
      checks: [check("label", "SUCCESS", { workflow: "Label" })],
      workflowRuns: [{ name: "CI", status: "PENDING" }],
    },
    move: "ci",
    ready: false,
    waits: true,
  },
  // netresearch/git-workflow-skill#249
  "an optional red status does not end the wait for a required check": {
    state: {
      checks: [running("unit")],
      statuses: [{ context: "codecov/project", state: "FAILURE", description: "61% (-20%)" }],
    },
    move: "ci",
    waits: true,
  },
  // netresearch/git-workflow-skill#186
  "a missing review does not end the wait for checks": {
    repository: ONE_APPROVAL,
    state: { checks: [running("unit")] },
    waits: true,
  },
  // cla-assistant/cla-assistant#502
  "a status that is pending on a signature is not waited for": {
    repository: rules({ requiredChecks: ["unit", "license/cla"] }),
    state: {
      statuses: [
        { context: "license/cla", state: "PENDING", description: "Contributor License Agreement is not signed yet." },
      ],
    },
    move: "author",
    says: /sign/,
    waits: false,
  },
  // runs-on/runs-on#429
  "a job that waits for an environment's approval needs a person": {
    state: { checks: [running("unit", { status: "WAITING" })] },
    move: "maintainer",
    says: /approve/,
    waits: false,
  },
  // Systemorph/MeshWeaver#2862
  "being thrown out of the queue outranks green checks": {
    repository: { ...rules({ mergeQueue: true }), viewerPermission: "WRITE" },
    state: { ...APPROVED, removedFromQueue: { reason: "failed_checks", at: hour(2) } },
    move: "author",
    says: /failed in the merge queue/,
  },
  // vanillagreencom/kendex#1289
  "a request made while it is queued is not waited out": {
    repository: rules({ mergeQueue: true }),
    state: {
      ...APPROVED,
      mergeQueue: { position: 1, enqueuedAt: hour(2) },
      ...thread(says("carol", "This drops the last row, please fix.", 3, { authorAssociation: "MEMBER" })),
    },
    move: "author",
    says: /thread/,
  },
  // aicokleinovink/anthem#30
  "a green layer is not to be merged into the open one below": {
    repository: { viewerPermission: "WRITE" },
    below: { head: { branch: "lower" } },
    state: { ...APPROVED, base: { branch: "lower" } },
    says: /#1/,
    ready: false,
  },
  // netresearch/git-workflow-skill#117
  "a layer whose base was merged must be retargeted first": {
    repository: { viewerPermission: "WRITE" },
    below: { head: { branch: "lower" }, state: "MERGED" },
    state: { ...APPROVED, base: { branch: "lower" } },
    move: "author",
    says: /base|target/,
    avoids: /merge it/,
  },
  // bredebjorhovd/comet-board#411
  "a dismissed request on the layer below blocks nothing": {
    repository: {},
    below: { head: { branch: "lower" }, reviews: [review("DISMISSED", "Rework it.")] },
    state: { base: { branch: "lower" } },
    move: "maintainer",
    avoids: /change/,
  },
};
