import { jointFailure, type LogFailure, type NamesChange, StepEvidence } from "./cause.ts";
import { type Clue, Clues, kept, type Line } from "./clues.ts";
import { DetailCollector } from "./details.ts";
import type { LogDialect } from "./dialect.ts";
import type { LogLine } from "./lines.ts";
import { type Sign, signOf } from "./signs.ts";

/** What is remembered of one step of a job. */
export interface Step {
  /** The start of the script that it ran. */
  readonly script: Array<Line>;
  readonly clues: Clues;
  readonly evidence: StepEvidence;
  /** How many of its lines showed each sign. */
  readonly counts: Map<Sign, number>;
  /** The number of its first line that counts as an error. */
  firstError?: number;
  /** The lines up to its last error mark, or else up to its end. */
  tail: ReadonlyArray<Line>;
  failed: boolean;
}

export interface Digest {
  readonly jobName: Line | undefined;
  /** The steps that failed, or the last one when the log marks none. */
  readonly steps: ReadonlyArray<Step>;
  /** Strong clues from the steps before them: a step can fail on the result of an earlier one. */
  readonly earlier: ReadonlyArray<Clue>;
  readonly failure: LogFailure | null;
}

/** Enough lines are remembered to fill the excerpt, if they are this long on average. */
const SHORT_LINE = 20;
const LEAST_TAIL_LINES = 60;
const SCRIPT_LINES = 10;
const MAX_FAILED_STEPS = 3;
const STRONG_WEIGHT = 7;
/** The runner closes a header within this many lines, unless a program printed the mark itself. */
const MAX_HEADER_LINES = 500;

/** Follows the runner's marks through a log, line by line, and remembers an amount in proportion to `maxChars`. */
export class StepReader {
  private readonly dialect: LogDialect;
  private readonly namesChange: NamesChange;
  private readonly tailLines: number;
  private readonly failed: Array<Step> = [];
  private readonly earlier: Clues;
  private failure: LogFailure | null = null;
  private jobName: Line | undefined;
  private step: Step;
  private lastWorking: Step;
  private part: "script" | "settings" | "output" | "clean-up" = "output";
  private headerLines = 0;
  private recent: Array<Line> = [];
  /** How many of the recent lines lead up to an error mark that the step's tail does not hold yet. */
  private upToError = 0;
  private awaitingContext: Array<Clue> = [];
  private details = new DetailCollector();
  private count = 0;

  constructor(dialect: LogDialect, maxChars: number, namesChange?: NamesChange) {
    this.dialect = dialect;
    this.namesChange = namesChange;
    this.tailLines = Math.max(LEAST_TAIL_LINES, Math.ceil(maxChars / SHORT_LINE));
    this.earlier = new Clues(2 * this.tailLines);
    this.lastWorking = this.step = this.newStep();
  }

  read(line: LogLine): void {
    const { mark } = line;
    if (mark === "header") this.startStep("script");
    else if (mark === "step" && this.part !== "clean-up") this.startStep("output");
    else if (mark === "clean-up") this.startStep("clean-up");
    else if (mark === "job-failed" && this.part === "clean-up") this.resumeLastWorking();

    const inHeader = this.part === "script" || this.part === "settings";
    if (mark === "header-end" && inHeader) this.part = "output";
    else if (line.text === "") return;
    else if (inHeader && mark !== "error" && this.headerLines++ < MAX_HEADER_LINES) this.readHeader(line);
    else {
      if (inHeader) this.part = "output";
      this.readOutput(line);
    }
  }

  finish(): Digest {
    this.startStep("output");
    const marked = this.failed.length > 0;
    return {
      jobName: this.jobName,
      steps: marked ? this.failed : [this.lastWorking],
      earlier: this.earlier.all,
      failure: marked ? this.failure : this.lastWorking.evidence.finish(),
    };
  }

  private newStep(): Step {
    const [clues, evidence] = [new Clues(2 * this.tailLines), new StepEvidence(this.dialect, this.namesChange)];
    return { script: [], clues, evidence, counts: new Map(), tail: [], failed: false };
  }

  private lineOf({ number, text }: LogLine): Line {
    return { index: this.count++, number, text };
  }

  /** The verdict on a job may follow its clean-up, and then is about the last step that did the job's work. */
  private resumeLastWorking(): void {
    if (this.failed.length > 0) return;
    this.step = this.lastWorking;
    this.recent = [...this.step.tail];
    this.upToError = 0;
    this.awaitingContext = [];
  }

  private readHeader(source: LogLine): void {
    if (source.mark === "settings") this.part = "settings";
    else if (this.part === "script") this.step.evidence.readScript(source.text);
    else this.step.evidence.readSetting(source.text);
    const { script } = this.step;
    // The header's title repeats the script's first line.
    if (this.part === "settings" || (script.length === 1 && script[0]?.text.endsWith(` ${source.text}`))) return;
    const line = this.lineOf(source);
    if (script.length < SCRIPT_LINES) script.push(kept(line));
  }

  private readOutput(source: LogLine): void {
    const { step } = this;
    const line = this.lineOf(source);
    if (source.mark === "job-name") this.jobName ??= kept(line);
    if (source.mark === "step") step.evidence.readScript(source.text);
    else step.evidence.read(source);
    if (source.mark === "step" && step.script.length === 0) step.script.push(kept(line));
    this.notice(line, signOf(source));
    this.recent.push(line);
    if (source.mark === "error" || source.mark === "job-failed") {
      step.failed = true;
      this.upToError = this.recent.length;
    }
    if (this.recent.length <= 2 * this.tailLines) return;
    this.saveTail();
    this.recent = this.recent.slice(-this.tailLines);
  }

  private saveTail(): void {
    if (this.upToError > 0) this.step.tail = this.recent.slice(0, this.upToError).slice(-this.tailLines);
    this.upToError = 0;
  }

  private notice(line: Line, sign: Sign | undefined): void {
    if (this.awaitingContext.length > 0) {
      const neighbour = kept(line);
      for (const clue of this.awaitingContext) clue.after.push(neighbour);
      this.awaitingContext = this.awaitingContext.filter((clue) => clue.after.length < clue.sign.after);
    }
    this.details.read(line, this.recent.at(-1));
    if (sign === undefined) return;
    const { clues, counts } = this.step;
    counts.set(sign, (counts.get(sign) ?? 0) + 1);
    if (sign.counted) this.step.firstError ??= line.number;
    if (clues.absorbs(sign, line) || !clues.wants(sign, line)) return;
    const shown = kept(line, line.text.search(sign.pattern));
    if (shown.text !== line.text && !clues.wants(sign, shown)) return;
    const before = this.recent.slice(Math.max(0, this.recent.length - sign.before)).map((it) => kept(it));
    const clue = { sign, line: shown, before, after: [], details: this.details.open({ sign, line }) };
    clues.add(clue);
    if (sign.after > 0) this.awaitingContext.push(clue);
  }

  private startStep(part: typeof this.part): void {
    const { step } = this;
    step.clues.close();
    this.saveTail();
    step.tail = (step.failed ? step.tail : this.recent.slice(-this.tailLines)).map((line) => kept(line));
    if (step.failed) {
      if (this.failed.length === 0) this.failure = step.evidence.finish();
      else if (this.part !== "clean-up") this.failure = jointFailure(this.failure, step.evidence.finish());
      // The first failures and the last are kept.
      this.failed[Math.min(this.failed.length, MAX_FAILED_STEPS - 1)] = step;
    } else if (this.failed.length === 0 && this.part !== "clean-up") {
      for (const clue of step.clues.all) if (clue.sign.weight >= STRONG_WEIGHT) this.earlier.add(clue);
      this.lastWorking = step;
    }
    this.step = this.newStep();
    this.part = part;
    this.headerLines = 0;
    this.recent = [];
    this.awaitingContext = [];
    this.details = new DetailCollector();
  }
}
