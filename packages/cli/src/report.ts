import { type Batch, joinNextActions, nextActionsIn, type Problem } from "@pullscope/core";
import type { Answer, Job, Refreshed } from "@pullscope/workflows";
import type { JsonFlag } from "./command.ts";
import { EXIT, exitStatusOf } from "./exit.ts";
import { commandFor } from "./next-step.ts";
import { note, print, printJson } from "./output.ts";
import { duration } from "./terminal/time.ts";

export type Answered<Data> = Exclude<Answer<Data>, { readonly outcome: "error" }> & {
  /** Its next actions have been run, so to offer them again would lead in a circle. */
  readonly triedFetching?: boolean;
};

const MOST_NOTES = 20;
const MOST_STEPS = 3;
const REFUSED_REF = ["invalid_ref", "unconfigured_host"];

const describe = (problem: Problem): string =>
  problem.message + (problem.retry_after_ms ? ` (Try again in ${duration(problem.retry_after_ms, Math.ceil)}.)` : "");

/** Tells, on stderr, what became of each item that is not complete. Those that share a cause share a line. */
export const noteProblems = ({ items }: Pick<Batch<unknown>, "items">): void => {
  const keysByMessage = new Map<string, Array<string>>();
  const refusedRefs = new Set(
    items.flatMap((item) => (item.status !== "complete" && REFUSED_REF.includes(item.reason) ? [item.key] : [])),
  );
  for (const item of items) {
    if (item.status === "complete") continue;
    const message = describe(item);
    keysByMessage.set(message, [...(keysByMessage.get(message) ?? []), item.key]);
  }
  for (const [message, keys] of [...keysByMessage].slice(0, MOST_NOTES)) {
    const [first = ""] = keys;
    if (keys.length > 1) note(`${first} and ${keys.length - 1} more: ${message}`);
    // A malformed ref may hold a credential, which its message has taken out.
    else note(message.includes(first) || refusedRefs.has(first) ? message : `${first}: ${message}`);
  }
  if (keysByMessage.size > MOST_NOTES)
    note(`And ${keysByMessage.size - MOST_NOTES} more problems; --json lists them all.`);
};

export const noteJob = ({ id, status, error, result }: Job): void => {
  if (error) note(describe(error));
  else if (status === "cancelled") note(`Job ${id} was cancelled. What it stored is kept.`);
  else if (result) noteProblems(result);
};

/** A value that the budget cut, unlike one whose own field `truncated` says that its list was. */
const isCutShort = (batch: Pick<Batch<unknown>, "next_cursor">, value: object): boolean =>
  batch.next_cursor !== undefined && "truncated" in value && value.truncated === true;

/** The values that can be shown, each with its key. The rest are explained on stderr. */
export const valuesOf = <A extends object>(
  batch: Pick<Batch<A>, "items" | "next_cursor">,
): Array<A & { readonly key: string }> => {
  noteProblems(batch);
  const values: Array<A & { readonly key: string }> = [];
  for (const { key, value } of batch.items) {
    if (value === undefined) continue;
    if (isCutShort(batch, value))
      note(`${key} is too large to show. Read it in parts with pullscope call, following next_cursor.`);
    else values.push({ ...value, key });
  }
  return values;
};

/** Gives the command for each `next_action` in the data. */
export const noteNextSteps = (data: unknown): void => {
  const steps = [...new Set(joinNextActions(nextActionsIn(data)).map(commandFor))];
  for (const step of steps.slice(0, MOST_STEPS)) note(`To fetch what is missing: ${step}`);
  if (steps.length > MOST_STEPS) note(`Then run this again, for ${steps.length - MOST_STEPS} more.`);
};

/** Prints an answer as JSON or for a person, and gives its exit status. */
export const report = <Data>(answer: Answered<Data>, flags: JsonFlag, render: (data: Data) => string): number => {
  if (flags.json) {
    printJson(answer.result.structuredContent);
    return exitStatusOf(answer);
  }
  const text = render(answer.data);
  if (text !== "") print(text);
  const status = exitStatusOf(answer);
  if (status !== EXIT.complete && !answer.triedFetching) noteNextSteps(answer.data);
  return status;
};

/** The same for a job, whose complete items `render` gets. */
export const reportJob = <Value>(
  answer: Answered<Omit<Job, "result"> & { readonly result?: Batch<Value> }>,
  flags: JsonFlag,
  render: (values: ReadonlyArray<Value>) => string,
): number =>
  report(answer, flags, (job) => {
    noteJob(job);
    const values = job.result?.items.flatMap((item) => item.value ?? []) ?? [];
    return values.length === 0 ? "" : render(values);
  });

/** For the jobs that prepare a command's real work: tells only their problems, and gives their exit status. */
export const noteRefresh = ({ status, jobs }: Refreshed): number => {
  for (const job of jobs) noteJob(job);
  return EXIT[status];
};

export const sections = (parts: ReadonlyArray<string | false | undefined>, between = "\n\n"): string =>
  parts.filter(Boolean).join(between);
