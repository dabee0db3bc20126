import { CALL_LIMITS, formatRepositoryRef, singleLine } from "@pullscope/core";
import type { ToolInput } from "@pullscope/workflows";
import type { Command } from "commander";
import { REPO_OPTION, type RepoFlag, registerCheckout } from "../checkout.ts";
import { addCommand, type JsonFlag } from "../command.ts";
import { EXIT, exitStatusOf, Stop, worstStatus } from "../exit.ts";
import { printJson } from "../output.ts";
import { eachCall, type FromFlag, gatherRefs, withFrom } from "../ref-list.ts";
import { refsOf } from "../refs.ts";
import { noteJob, report, sections, valuesOf } from "../report.ts";
import { ask, type Session, UNBOUNDED, withSession } from "../session.ts";
import { verdictLine } from "../views/verdicts.ts";

interface Flags extends JsonFlag, FromFlag, RepoFlag {
  readonly check?: true;
  readonly workspace?: string;
  readonly base?: string;
  readonly head?: string;
}

type Merge = ToolInput<"workspace.check_merge_conflicts">["comparisons"][number] & { readonly name: string };

const tryMerges = (session: Session, merges: ReadonlyArray<Merge>, flags: Flags): Promise<number> =>
  eachCall(merges, CALL_LIMITS.targets, async (some) => {
    const comparisons = some.map(({ name: _, ...comparison }) => comparison);
    const answer = await ask(session, "workspace.check_merge_conflicts", { comparisons, ...UNBOUNDED });
    const status = report(answer, flags, (batch) => {
      const items = batch.items.map((item, index) => ({ ...item, key: some[index]?.name ?? item.key }));
      const lines = valuesOf({ ...batch, items }).flatMap(({ key, conflicted, paths }) => [
        verdictLine(key, conflicted ? "conflicted" : "clean"),
        ...paths.map((path) => `  ${singleLine(path)}`),
      ]);
      return sections(lines, "\n");
    });
    return flags.check && answer.data.items.some(({ value }) => value?.conflicted) ? EXIT.found : status;
  });

/** One at a time, since pull requests may target different branches. */
const prepareMerges = async (session: Session, refs: ReadonlyArray<string>, flags: Flags) => {
  const { parser, isThread } = await refsOf(session);
  if (!refs.every(isThread)) throw new Stop(EXIT.usage, "Give pull requests as owner/repo#12 or as links.");
  const merges: Array<Merge> = [];
  const statuses: Array<number> = [];
  for (const [index, given] of refs.entries()) {
    const thread = parser.thread(given);
    // The tool refuses a link to a host that is not configured, with the remedy.
    const repository = thread._tag === "Success" ? formatRepositoryRef(thread.success) : given;
    const workspaces = [{ repository, pull_requests: [given] }];
    const answer = await ask(session, "workspace.prepare", { workspaces, ...UNBOUNDED });
    noteJob(answer.data);
    statuses.push(exitStatusOf(answer));
    const { workspace_id, base_oid, heads = [] } = answer.data.result?.items[0]?.value ?? {};
    for (const { ref, oid } of heads) {
      if (workspace_id && base_oid)
        merges.push({ name: ref, workspace_id, base_oid: flags.base ?? base_oid, head_oid: oid });
    }
    if (flags.json && merges.length === 0 && index === refs.length - 1) printJson(answer.data);
  }
  return { merges, status: worstStatus(statuses) };
};

const localMerge = async (session: Session, flags: Flags): Promise<Merge> => {
  const checkout = flags.workspace === undefined ? await registerCheckout(session, flags) : undefined;
  const workspace_id = flags.workspace ?? checkout?.workspace_id;
  const base_oid = flags.base ?? checkout?.base_oid;
  const head_oid = flags.head ?? checkout?.heads[0]?.oid;
  if (!workspace_id || !base_oid || !head_oid)
    throw new Stop(EXIT.usage, "Give the two commits to merge with --base and --head.");
  const name = `${flags.head?.slice(0, 10) ?? checkout?.heads[0]?.ref} into ${base_oid.slice(0, 10)}`;
  return { name, workspace_id, base_oid, head_oid };
};

export const addConflicts = (program: Command): void => {
  withFrom(
    addCommand(
      program,
      "conflicts [pull-requests...]",
      "Fetch pull requests and try merging each into its base (default: this checkout's commits, with no fetch)",
      "conflicts owner/repo#12 --check",
    ),
  )
    .option("--check", "exit with 4 when there is a conflict")
    .option("--base <oid>", "merge into this commit instead")
    .option("--head <oid>", "merge this commit instead of the checkout's")
    .option("--workspace <id>", "look for --base and --head in this workspace")
    .option(...REPO_OPTION)
    .action(async (given: Array<string>, flags: Flags) => {
      const refs = await gatherRefs(given, flags);
      if (refs.length > 0 && (flags.head || flags.workspace)) {
        throw new Stop(EXIT.usage, "Give either pull requests, or --head and --workspace.");
      }
      await withSession(async (session) => {
        if (refs.length === 0) return tryMerges(session, [await localMerge(session, flags)], flags);
        const { merges, status } = await prepareMerges(session, refs, flags);
        return worstStatus([status, await tryMerges(session, merges, flags)]);
      });
    });
};
