import { EXIT, Stop } from "./exit.ts";
import { noteJob } from "./report.ts";
import { ask, requireAnswer, type Session, UNBOUNDED } from "./session.ts";

export interface RepoFlag {
  readonly repo?: string;
}

export const REPO_OPTION = ["--repo <repository>", "the checkout's repository (default: by its remotes)"] as const;

/** Pass `flags` where the command has `--repo`. */
export const checkoutRepository = async ({ pullscope, options }: Session, flags?: RepoFlag): Promise<string> => {
  if (flags?.repo !== undefined) return flags.repo;
  const found = await pullscope.currentRepository(options);
  if (found.outcome === "error" && found.problem.reason === "not_a_checkout") {
    throw new Stop(EXIT.usage, `Give a ref, or run this in a git checkout. ${found.problem.message}`);
  }
  if (flags && found.outcome === "error" && found.problem.reason === "no_github_remote") {
    throw new Stop(EXIT.failed, `${found.problem.message} To name it, add --repo owner/repo.`);
  }
  return requireAnswer(found).data;
};

/** Registers the working folder's checkout as a workspace, with its changes as they are now. */
export const registerCheckout = async (session: Session, flags: RepoFlag) => {
  const repository = await checkoutRepository(session, flags);
  const { data: job } = await ask(session, "workspace.prepare", {
    workspaces: [{ repository, path: "." }],
    ...UNBOUNDED,
  });
  const [item] = job.result?.items ?? [];
  if (item?.value === undefined) {
    throw new Stop(
      EXIT.failed,
      job.error?.message ?? (item && "message" in item ? item.message : "The job was cancelled."),
    );
  }
  noteJob(job);
  return { ...item.value, target: `workspace:${item.value.workspace_id}` };
};
