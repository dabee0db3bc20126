import {
  AFTERMATH,
  BLANK_SECRET,
  DISK_FULL,
  DOUBTFUL,
  FAILED_TEST,
  FAULTY_CODE,
  FETCH_FAILED,
  MISSING_LABEL,
  MISSING_SECRET,
  NO_OBSTACLE,
  NO_SUCH_THING,
  NOT_AUTHENTICATED,
  OUTAGE,
  OWN_SERVER,
  PUBLISHED_ACTION,
  RECOVERED,
  RELAY_PREFIX,
  REQUEST_FAILED,
  TESTS_RAN,
} from "./cause-wordings.ts";
import { kept } from "./clues.ts";
import type { LogCause, LogDialect } from "./dialect.ts";
import type { LogLine } from "./lines.ts";
import { anyOf } from "./patterns.ts";

/** Why a job failed, with the line that shows it. */
export interface LogFailure {
  /** A log does not say whether it ran for a fork: `needs_permission` means that a secret or a right was lacking. */
  readonly cause: LogCause;
  readonly evidence: string;
  readonly line: number;
}

/** How far below "could not download" a tool gives the reason. */
const REASON_LINES = 8;
/** The exit codes of a process that the runner told to stop. */
const STOPPED = /exit code:? (?:130|143|-1073741510)\b/;
/** Nearly every line of a log fails this one test. */
const TELLING = anyOf(
  /err|fail|fatal|not |n't|unable|curl|wget|^[eEW]: |^g[oh]: |\.go:|\.py|many|space|required|cannot|empty|missing|denied/i,
  /memory|kill|sig|exit|fault|dumped|panic|sanitizer|race|time|reference|definition|problem|offense|reformat|style|diff|hook|SC\d|[●✕]|rspec|Fetcher|YN00|secret|token/,
);

/** A line without the prefix of the tool that relayed it. */
type Unwrapped = LogLine & { readonly prefix?: string };

const evidenceAt = ({ number, text, message, prefix = "" }: Unwrapped, pattern: RegExp): string =>
  kept({ index: 0, number, text: prefix + message || text }, (prefix + message).search(pattern)).text;

const failureAt = (cause: LogCause, line: Unwrapped, pattern: RegExp): LogFailure => ({
  cause,
  evidence: evidenceAt(line, pattern),
  line: line.number,
});

const unwrapped = (line: LogLine): Unwrapped => {
  const prefix = RELAY_PREFIX.exec(line.message)?.[0];
  return prefix === undefined ? line : { ...line, prefix, message: line.message.slice(prefix.length) };
};

/** Whether a line names a file that the change touches. Undefined when those are not known. */
export type NamesChange = ((line: string) => boolean) | undefined;

/** Weighs the lines of one step. It errs towards no answer, since an excuse for a real failure hides it. */
export class StepEvidence {
  /** The first line that shows what the code may or may not have brought about. */
  doubt: string | undefined;
  private readonly dialect: LogDialect;
  /** Dropped once it has found a fault in a changed file. */
  private namesChange: NamesChange;
  private fault: LogFailure | undefined;
  /** The runner's word on why it stopped the job. */
  private stop: LogFailure | undefined;
  /** An outage or a refusal, for as long as nothing shows that the step went on after it. */
  private obstacle: LogFailure | undefined;
  /** The last outage that no tool has yet called a failed download. Some give the reason first. */
  private outage: LogFailure | undefined;
  private testsRan = false;
  private namesRemote = false;
  private namesOwnServer = false;
  /** Undefined for the runner's own steps, which have no script. */
  private isAction: boolean | undefined;
  private readonly blankSecrets: Array<string> = [];
  private failedByItself = false;
  private sinceFetchFailed = Number.POSITIVE_INFINITY;
  private last: LogLine | undefined;

  constructor(dialect: LogDialect, namesChange: NamesChange) {
    this.dialect = dialect;
    this.namesChange = namesChange;
  }

  /** Takes a line of the step's script, which may say whom its requests go to. */
  readScript(text: string): void {
    this.namesRemote ||= text.includes("https://");
    this.namesOwnServer ||= OWN_SERVER.test(text);
    this.isAction ??= PUBLISHED_ACTION.test(text);
  }

  /** Takes a line of the step's inputs and environment. */
  readSetting(text: string): void {
    const name = BLANK_SECRET.exec(text)?.[1];
    if (name !== undefined) this.blankSecrets.push(name);
  }

  read(printed: LogLine): void {
    if (printed.mark === "aside") return;
    if (this.fault === undefined) this.weigh(printed);
    if (this.fault !== undefined) this.preferChangedFile(printed);
  }

  /** Where the base fails too, the first fault may be the base's and a later one the change's. */
  private preferChangedFile(printed: LogLine): void {
    if (this.namesChange === undefined || !TELLING.test(printed.message)) return;
    const line = unwrapped(printed);
    const pattern = [FAILED_TEST, FAULTY_CODE].find((it) => it.test(line.message));
    if (pattern === undefined || !this.namesChange(line.message)) return;
    this.fault = failureAt("change", line, pattern);
    this.namesChange = undefined;
  }

  private weigh(printed: LogLine): void {
    const line = unwrapped(printed);
    const { message, mark } = line;
    const marked = mark === "error" || mark === "job-failed";
    this.last = line;
    this.sinceFetchFailed++;
    if (marked && this.readVerdict(line)) return;
    if (marked && !STOPPED.test(message)) this.failedByItself = true;
    this.testsRan ||= TESTS_RAN.test(message);
    if (this.obstacle === undefined && this.sinceFetchFailed > REASON_LINES && !marked && !TELLING.test(message))
      return;

    if (FAILED_TEST.test(message)) {
      this.fault = failureAt("change", line, FAILED_TEST);
      return;
    }
    this.noteDoubt(line, DOUBTFUL);
    const downloadFailed = this.namesRemote && !this.namesOwnServer && REQUEST_FAILED.test(message);
    if (downloadFailed || FETCH_FAILED.test(message)) this.sinceFetchFailed = 0;
    const obstacle = this.obstacleAt(line, marked);
    if (obstacle !== undefined) this.obstacle = obstacle;
    else if (FAULTY_CODE.test(message) && !this.followsFullDisk()) this.fault = failureAt("change", line, FAULTY_CODE);
    else if (this.obstacle !== undefined && this.goesOn(message, marked)) this.obstacle = undefined;
  }

  /** Null when the step shows no cause. */
  finish(): LogFailure | null {
    if (this.fault !== undefined) return this.fault;
    // A runner that dies may leave its last words unmarked.
    if (this.last !== undefined) this.readVerdict(this.last);
    if (this.doubt !== undefined) return null;
    if (this.stop !== undefined && !this.failedByItself) return this.stop;
    return this.obstacle ?? null;
  }

  private noteDoubt(line: LogLine, pattern: RegExp): void {
    if (this.doubt === undefined && pattern.test(line.message)) this.doubt = evidenceAt(line, pattern);
  }

  private readVerdict(line: LogLine): boolean {
    const verdict = this.dialect.verdicts.find(({ pattern }) => pattern.test(line.message));
    if (verdict === undefined) return false;
    // A runner may call it a failure of its own when the job used up its memory.
    this.noteDoubt(line, DOUBTFUL);
    if (verdict.cause === null) this.noteDoubt(line, verdict.pattern);
    // A runner that shuts down goes on to say that it cancelled the job.
    else if (this.stop?.cause !== "infrastructure") this.stop = failureAt(verdict.cause, line, verdict.pattern);
    return true;
  }

  private obstacleAt(line: LogLine, marked: boolean): LogFailure | undefined {
    const { message } = line;
    // A compiler may name a secret, or a refusal, as it does any other identifier.
    const mayBeRefusal = !FAULTY_CODE.test(message);
    if (mayBeRefusal && this.lacksBlankSecret(message)) return failureAt("needs_permission", line, NOT_AUTHENTICATED);
    if (this.testsRan) return undefined;
    // An error that the project's own script marks may be about the server that it tests.
    const aboutOthers = marked && (this.isAction !== false || (this.namesRemote && !this.namesOwnServer));
    const found = (cause: LogCause, pattern: RegExp | undefined) =>
      pattern?.test(message) && !NO_OBSTACLE.test(message) ? failureAt(cause, line, pattern) : undefined;
    const outage = found("infrastructure", OUTAGE);
    const earlier = this.outage && line.number - this.outage.line <= REASON_LINES ? this.outage : undefined;
    const counts = aboutOthers || this.sinceFetchFailed <= REASON_LINES;
    this.outage = NO_SUCH_THING.test(message) ? undefined : outage && !counts ? outage : earlier;
    return (
      found("infrastructure", DISK_FULL) ??
      (counts ? outage : undefined) ??
      (/(?:failed|unable) to download/i.test(message) && !NO_OBSTACLE.test(message) ? this.outage : undefined) ??
      found("needs_permission", this.dialect.denial) ??
      (marked ? found("needs_permission", MISSING_LABEL) : undefined) ??
      (mayBeRefusal ? found("needs_permission", MISSING_SECRET) : undefined)
    );
  }

  /** Once tests have run, a refusal may be what one of them prints, unless it names the secret. */
  private lacksBlankSecret(message: string): boolean {
    if (this.blankSecrets.length === 0 || !/error|fail|fatal/i.test(message) || NO_OBSTACLE.test(message)) return false;
    const named = this.blankSecrets.some((name) => name.includes("_") && message.includes(name));
    return named || (!this.testsRan && NOT_AUTHENTICATED.test(message));
  }

  /** Cargo counts a write that failed among a crate's errors. */
  private followsFullDisk(): boolean {
    return DISK_FULL.test(this.obstacle?.evidence ?? "") && /could not compile/.test(this.last?.message ?? "");
  }

  private goesOn(message: string, marked: boolean): boolean {
    if (RECOVERED.test(message) && !/not complete successfully/.test(message)) return true;
    if (NO_SUCH_THING.test(message)) return true;
    // An action ends at its error, and what it prints then is advice.
    if (this.isAction && this.failedByItself && !marked) return false;
    return this.sinceFetchFailed > 0 && !AFTERMATH.test(message);
  }
}

/** The cause of a job from those of two of its failed steps: a real failure wins, and one without a cause excuses nothing. */
export const jointFailure = (first: LogFailure | null, later: LogFailure | null): LogFailure | null => {
  if (first?.cause === "change") return first;
  return later === null || later.cause === "change" ? later : first;
};
