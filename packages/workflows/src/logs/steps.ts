import { type Clue, Clues, kept, type Line } from "./clues.ts";
import { signOf } from "./signs.ts";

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

const GROUP = "##[group]";
const STEP_START = `${GROUP}Run `;
const CLEAN_UP = /^(?:Post job cleanup\.|Cleaning up orphan processes)$/;
const SETTINGS = /^(?:shell: |with:$|env:$)/;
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

  read(text: string): void {
    if (text.startsWith(STEP_START)) this.startStep("script");
    else if (CLEAN_UP.test(text)) this.startStep("clean-up");

    const inHeader = this.part === "script" || this.part === "settings";
    if (text === "##[endgroup]") {
      if (inHeader) this.part = "output";
    } else if (inHeader && !text.startsWith("##[error]") && this.headerLines++ < MAX_HEADER_LINES) {
      this.readHeader(text);
    } else {
      if (inHeader) this.part = "output";
      this.readOutput(text);
    }
  }

  finish(): Digest {
    this.startStep("output");
    const steps = this.failed.length > 0 ? this.failed : [this.lastWorking];
    return { jobName: this.jobName, steps, earlier: this.earlier.all };
  }

  private lineOf(text: string): Line {
    return { index: this.count++, text: text.startsWith(GROUP) ? text.slice(GROUP.length) : text };
  }

  private readHeader(text: string): void {
    if (SETTINGS.test(text)) this.part = "settings";
    const { script } = this.step;
    // The group's title repeats the script's first line.
    if (this.part === "settings" || (script.length === 1 && script[0]?.text === `Run ${text}`)) return;
    const line = this.lineOf(text);
    if (script.length < SCRIPT_LINES) script.push(kept(line));
  }

  private readOutput(text: string): void {
    const line = this.lineOf(text);
    if (text.startsWith("Complete job name: ")) this.jobName ??= kept(line);
    this.notice(line);
    this.recent.push(line);
    if (this.recent.length > 2 * TAIL_LINES) this.recent = this.recent.slice(-TAIL_LINES);
    if (text.startsWith("##[error]")) {
      this.step.failed = true;
      this.step.tail = this.recent.slice(-TAIL_LINES);
    }
  }

  private notice(line: Line): void {
    if (this.awaitingContext.length > 0) {
      const neighbour = kept(line);
      for (const clue of this.awaitingContext) clue.after.push(neighbour);
      this.awaitingContext = this.awaitingContext.filter((clue) => clue.after.length < clue.sign.after);
    }
    const sign = signOf(line.text);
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
