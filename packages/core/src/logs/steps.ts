import { type Clue, Clues, kept, type Line } from "./clues.ts";
import type { LogLine } from "./lines.ts";
import { type Sign, signOf } from "./signs.ts";

/** What is remembered of one step of a job. */
export interface Step {
  /** The start of the script that it ran. */
  readonly script: Array<Line>;
  readonly clues: Clues;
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
}

const TAIL_LINES = 60;
const SCRIPT_LINES = 10;
const MAX_FAILED_STEPS = 3;
const STRONG_WEIGHT = 7;

/** The runner closes the group within this many lines, unless a program printed the mark itself. */
const MAX_HEADER_LINES = 500;

const newStep = (): Step => ({ script: [], clues: new Clues(), tail: [], failed: false });

/** Follows the runner's marks through a log, line by line, and remembers a bounded amount of it. */
export class StepReader {
  private readonly failed: Array<Step> = [];
  private readonly earlier = new Clues();
  private jobName: Line | undefined;
  private step = newStep();
  private lastWorking = this.step;
  private part: "script" | "settings" | "output" | "clean-up" = "output";
  private headerLines = 0;
  private recent: Array<Line> = [];
  private awaitingContext: Array<Clue> = [];
  private count = 0;

  read(line: LogLine): void {
    const { mark } = line;
    if (mark === "header") this.startStep("script");
    else if (mark === "step") this.startStep("output");
    else if (mark === "clean-up") this.startStep("clean-up");
    else if (mark === "job-failed") this.failJob();

    const inHeader = this.part === "script" || this.part === "settings";
    if (mark === "header-end") {
      if (inHeader) this.part = "output";
    } else if (inHeader && mark !== "error" && this.headerLines++ < MAX_HEADER_LINES) {
      this.readHeader(line);
    } else {
      if (inHeader) this.part = "output";
      if (line.text !== "") this.readOutput(line);
    }
  }

  finish(): Digest {
    this.startStep("output");
    const steps = this.failed.length > 0 ? this.failed : [this.lastWorking];
    return { jobName: this.jobName, steps, earlier: this.earlier.all };
  }

  private lineOf({ number, text }: LogLine): Line {
    return { index: this.count++, number, text };
  }

  /** The verdict on a job may follow its clean-up, and then is about the last step that did the job's work. */
  private failJob(): void {
    if (this.part !== "clean-up" || this.failed.length > 0) return;
    this.lastWorking.failed = true;
    this.failed.push(this.lastWorking);
    this.step = newStep();
    this.recent = [];
  }

  private readHeader(source: LogLine): void {
    if (source.mark === "settings") this.part = "settings";
    const { script } = this.step;
    // The group's title repeats the script's first line.
    if (this.part === "settings" || (script.length === 1 && script[0]?.text.endsWith(` ${source.text}`))) return;
    if (source.text === "") return;
    const line = this.lineOf(source);
    if (script.length < SCRIPT_LINES) script.push(kept(line));
  }

  private readOutput(source: LogLine): void {
    const line = this.lineOf(source);
    if (source.mark === "job-name") this.jobName ??= kept(line);
    if (source.mark === "step") this.step.script.push(kept(line));
    this.notice(line, signOf(source));
    this.recent.push(line);
    if (this.recent.length > 2 * TAIL_LINES) this.recent = this.recent.slice(-TAIL_LINES);
    if (source.mark === "error" || source.mark === "job-failed") {
      this.step.failed = true;
      this.step.tail = this.recent.slice(-TAIL_LINES);
    }
  }

  private notice(line: Line, sign: Sign | undefined): void {
    if (this.awaitingContext.length > 0) {
      const neighbour = kept(line);
      for (const clue of this.awaitingContext) clue.after.push(neighbour);
      this.awaitingContext = this.awaitingContext.filter((clue) => clue.after.length < clue.sign.after);
    }
    if (sign === undefined || this.step.clues.absorbs(sign, line) || !this.step.clues.wants(line)) return;
    const shown = kept(line, line.text.search(sign.pattern));
    if (shown.text !== line.text && !this.step.clues.wants(shown)) return;
    const before = this.recent.slice(Math.max(0, this.recent.length - sign.before)).map((it) => kept(it));
    const clue = { sign, line: shown, before, after: [] };
    this.step.clues.add(clue);
    if (sign.after > 0) this.awaitingContext.push(clue);
  }

  private startStep(part: typeof this.part): void {
    const { step } = this;
    step.clues.close();
    step.tail = (step.failed ? step.tail : this.recent.slice(-TAIL_LINES)).map((line) => kept(line));
    if (step.failed) {
      // The first failures and the last are kept.
      this.failed[Math.min(this.failed.length, MAX_FAILED_STEPS - 1)] = step;
    } else if (this.failed.length === 0 && this.part !== "clean-up") {
      for (const clue of step.clues.all) if (clue.sign.weight >= STRONG_WEIGHT) this.earlier.add(clue);
      this.lastWorking = step;
    }
    this.step = newStep();
    this.part = part;
    this.headerLines = 0;
    this.recent = [];
    this.awaitingContext = [];
  }
}
